//! What the compiler says of a type that lacks one of the traits.

use std::io::Write;
use std::process::{Command, Stdio};

/// The errors for a program built with the traits' own source, which spares building the library.
fn errors(program: &str) -> String {
    let traits = include_str!("../../src/value/traits.rs");
    let source = format!("pub trait Float {{}} mod traits {{ {traits} }} use traits::*; {program}");
    let mut compiler = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--out-dir"])
        .args([env!("CARGO_TARGET_TMPDIR"), "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    String::from_utf8(compiler.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn a_missing_trait_suggests_the_derive_the_attribute_and_the_feature() {
    for (name, hints) in [
        ("Interpolate", ["#[derive(Clone, Interpolate)]", "#[interpolate(hold)]", "`glam-033`"]),
        ("Displace", ["Interpolate, Displace)]", "#[interpolate(hold)]", "`glam-033`"]),
        ("Vector", ["an array or a tuple", "`nalgebra-035`", "`glam-033`"]),
    ] {
        let text = errors(&format!("fn needs<T: {name}>() {{}} pub fn f() {{ needs::<u32>() }}"));
        let notes: String = text.lines().filter(|line| line.contains("= note: ")).collect();
        assert!(text.contains(&format!("does not implement `midstep::{name}`")), "{text}");
        assert!(hints.iter().all(|hint| notes.contains(hint)), "{text}");
    }
}
