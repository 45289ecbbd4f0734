//! Cargo merges features across a build, so any that the library turns on reach all of a game.

#![cfg(all(
    feature = "color-03",
    feature = "glam-032",
    feature = "glam-033",
    feature = "glam-034",
    feature = "mint-05",
    feature = "nalgebra-035"
))]

use std::process::Command;

#[test]
fn no_feature_changes_how_another_crate_computes() {
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--offline",
            "--package",
            "midstep",
            "--edges",
            "normal",
            "--prefix",
            "none",
        ])
        .args(["--features", "color-03,glam-032,glam-033,glam-034,mint-05,nalgebra-035"])
        .args(["--format", "{p}|{f}|"])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let tree = String::from_utf8(tree.stdout).unwrap();

    // glam's `nostd-libm` and color's `libm` apply only where `std` is off.
    let harmless: [(&str, &[&str]); 5] = [
        ("glam ", &["nostd-libm", "f64"]),
        ("color ", &["libm"]),
        ("mint ", &[]),
        ("nalgebra ", &[]),
        ("simba ", &[]),
    ];
    for (name, allowed) in harmless {
        let lines: Vec<_> = tree.lines().filter(|line| line.starts_with(name)).collect();
        assert!(!lines.is_empty(), "{name}is not in the tree");
        for line in lines {
            let mut features = line.split('|').nth(1).unwrap().split_terminator(',');
            assert!(features.all(|feature| allowed.contains(&feature)), "{line}");
        }
    }
}
