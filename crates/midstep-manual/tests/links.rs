//! Every relative link in the manual leads to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

fn events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// The anchor of each heading, as GitHub makes them.
fn anchors(text: &str) -> Vec<String> {
    let (mut slugs, mut words) = (Vec::<String>::new(), String::new());
    let mut anchors = Vec::new();
    for event in events(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(more) | Event::Code(more) => words += &more,
            Event::End(TagEnd::Heading(_)) => {
                let mut slug = words.to_lowercase().replace(' ', "-");
                slug.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
                anchors.push(match slugs.iter().filter(|&earlier| *earlier == slug).count() {
                    0 => slug.clone(),
                    repeats => format!("{slug}-{repeats}"),
                });
                slugs.push(slug);
            }
            _ => {}
        }
    }
    anchors
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    if anchor.is_empty() {
        return target.exists();
    }
    fs::read_to_string(target).is_ok_and(|text| anchors(&text).iter().any(|found| found == anchor))
}

/// The links and pictures in `text` that lead nowhere from `page`.
fn broken(page: &Path, text: &str) -> Vec<String> {
    let links = events(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    links.filter(|link| !link.contains("://") && !resolves(page, link)).map(Into::into).collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn every_link_resolves() {
    let mut faults = Vec::new();
    for folder in [root(), root().join("docs")] {
        for entry in fs::read_dir(folder).unwrap() {
            let page = entry.unwrap().path();
            if page.extension().is_some_and(|end| end == "md") {
                for link in broken(&page, &fs::read_to_string(&page).unwrap()) {
                    faults.push(format!("{}: {link}", page.file_name().unwrap().display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "these links lead nowhere:\n{}", faults.join("\n"));
}

#[test]
fn a_missing_page_picture_or_heading_is_found() {
    let text = "[a](tutorial.md) [b](#the-clock) [c](coming-from.md#unitys-smoothdamp) \
        [d](https://example.com) [e](gone.md) ![f](gone.svg) [g](#gone) [h](tweens.md#gone)";
    let found = broken(&root().join("docs/game-loop.md"), text);
    assert_eq!(found, ["gone.md", "gone.svg", "#gone", "tweens.md#gone"]);
}
