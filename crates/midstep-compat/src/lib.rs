//! Each folder in `tests/` holds programs in Rust and in C or C++, a script of commands and saved
//! files, as they were written for one release. They are never edited: `.ci/run` checks them against
//! `frozen.sha256`. A new release adds a folder and its sums.
