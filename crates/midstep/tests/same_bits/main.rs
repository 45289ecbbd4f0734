//! Checks the recorded hashes as a plain program, for targets that cannot run a test harness.
//! `.ci/platforms` runs it. The library's unit tests check the same hashes on each x86 level.
//!
//! WebAssembly has no output, so the exit code is the line of `recorded.txt` that differs first.

mod sections;

use std::process::ExitCode;

fn main() -> ExitCode {
    let level = midstep::simd_level();
    assert_eq!(level == "simd128", cfg!(target_feature = "simd128"));
    println!("level: {level}");
    let differences = sections::differences();
    differences.iter().for_each(|(_, line)| println!("differs: {line}"));
    differences.first().map_or(ExitCode::SUCCESS, |(number, _)| ExitCode::from(*number))
}
