//! The recorded hashes hold on every instruction set that this machine has.

#[path = "../tests/same_bits/sections/mod.rs"]
mod sections;

use alloc::vec::Vec;

#[test]
fn every_level_gives_the_recorded_hashes() {
    crate::simd::testing::for_each_level(|| {
        let lines: Vec<_> = sections::differences().into_iter().map(|(_, line)| line).collect();
        assert!(
            lines.is_empty(),
            "these differ on {}; if that is meant, put them in tests/same_bits/recorded.txt:\n{}",
            crate::simd_level(),
            lines.join("\n")
        );
    });
}
