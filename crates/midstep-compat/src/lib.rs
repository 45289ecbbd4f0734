//! Each folder in `tests/` holds a Rust program, a C program, a script of commands and saved files,
//! as they were written for one release. They are never edited: `.ci/run` checks them against
//! `frozen.sha256`. A new release adds a folder and its sums.
