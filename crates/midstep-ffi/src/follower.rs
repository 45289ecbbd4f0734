//! The translation that smoothers and springs share. The library's two types have the same methods
//! but no trait in common, so these are macros. Each needs an unsafe block, for its pointers.

/// Does `$work` with the follower in a handle, and reports it if that skipped its `$input`.
macro_rules! change {
    ($handle:ident, $input:literal, $it:ident => $work:expr) => {
        crate::kind::edit!($handle, $it => {
            $work;
            crate::boundary::skipped_if($it.skipped_input(), $input)
        })
    };
}

/// Calls one of the `follow` methods with the values behind some pointers, and writes its result.
macro_rules! follow {
    ($handle:ident.$method:ident($($value:ident),*), $input:literal, $elapsed:ident, $out:ident) => {
        crate::follower::change!($handle, $input, it => crate::value::Out::new($out)?.write(
            it.$method(
                $(crate::value::read(stringify!($value), $value)?,)*
                crate::time::duration("elapsed", $elapsed)?,
            )
        ))
    };
}

/// Moves the follower in a handle by the offset behind a pointer.
macro_rules! carry {
    ($handle:ident, $offset:ident) => {
        crate::follower::change!($handle, "offset", it => {
            let offset = crate::value::read("offset", $offset)?;
            it.carry(|value| midstep::Displace::displaced(&value, &offset))
        })
    };
}

pub(crate) use {carry, change, follow};
