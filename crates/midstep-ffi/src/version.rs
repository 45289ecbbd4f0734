//! The version query.

/// The major version of this header.
pub const MIDSTEP_VERSION_MAJOR: u32 = 0;
/// The minor version of this header.
pub const MIDSTEP_VERSION_MINOR: u32 = 1;
/// The patch version of this header.
pub const MIDSTEP_VERSION_PATCH: u32 = 1;
/// The version of this header as one number that grows.
pub const MIDSTEP_VERSION: u32 =
    MIDSTEP_VERSION_MAJOR * 1_000_000 + MIDSTEP_VERSION_MINOR * 1000 + MIDSTEP_VERSION_PATCH;

/// The `MIDSTEP_VERSION` of the library that is linked. It should be at least the header's.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_version() -> u32 {
    MIDSTEP_VERSION
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_has_the_version_of_the_package() {
        let version =
            format!("{MIDSTEP_VERSION_MAJOR}.{MIDSTEP_VERSION_MINOR}.{MIDSTEP_VERSION_PATCH}");
        assert_eq!(version, env!("CARGO_PKG_VERSION"));
    }
}
