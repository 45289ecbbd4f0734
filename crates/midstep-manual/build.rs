//! Lists every page as a module, so that a new one is tested without being named anywhere.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    println!("cargo::rerun-if-changed={}", root.join("docs").display());
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(entry?.path());
    }
    // The Bevy crates test their own pages, against each version of Bevy that they support.
    pages.retain(|page| !page.ends_with("bevy.md") && !page.ends_with("bevy-physics.md"));
    let mut modules = String::new();
    for page in pages.iter().filter(|page| page.extension().is_some_and(|end| end == "md")) {
        let name = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let doc = match name.as_str() {
            "tutorial" => format!("{:?}", with_screen(&fs::read_to_string(page)?)?),
            _ => format!("include_str!({page:?})"),
        };
        writeln!(modules, "#[doc = {doc}] mod {} {{}}", name.replace('-', "_"))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pages.rs"), modules)?)
}

/// The tutorial's first sample is the file `screen.rs`, which each step names as a module.
fn with_screen(tutorial: &str) -> Result<String, &'static str> {
    let sample = tutorial.split("```").find_map(|block| block.strip_prefix("rust"));
    let screen = sample.ok_or("the tutorial has no Rust sample")?;
    Ok(tutorial.replace("mod screen;", &format!("mod screen {{{screen}}}")))
}
