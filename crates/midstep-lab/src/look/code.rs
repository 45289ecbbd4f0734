//! Shows a part of the lab's own source, in colour.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Label, Ui};

use super::{Palette, card};

/// The width of a letter of the monospace font, as a share of its size.
const LETTER_WIDTH: f32 = 0.605;
const KEYWORDS: [&str; 9] = ["else", "for", "if", "in", "let", "match", "move", "mut", "self"];

/// The parts of `source` between `// shown {` and `// }` lines, less their indentation.
pub fn excerpt(source: &str) -> String {
    let (mut lines, mut indent) = (Vec::new(), None);
    for line in source.lines() {
        match (line.trim(), indent) {
            ("// shown {", _) => indent = line.find('/'),
            ("// }", Some(_)) => {
                indent = None;
                lines.push("");
            }
            (_, Some(indent)) => lines.push(line.get(indent..).unwrap_or_default()),
            _ => {}
        }
    }
    lines.join("\n").trim_end().to_owned()
}

pub fn show(ui: &mut Ui, code: &str) {
    card::fitted(ui, "The code", |ui| {
        // In a narrow card the letters shrink, since wrapped code is hard to read.
        let longest = code.lines().map(str::len).max().unwrap_or(1) as f32;
        let size = (ui.available_width() / (longest * LETTER_WIDTH)).clamp(9.0, 12.0);
        let font = FontId::monospace((size * 2.0).floor() / 2.0);
        ui.add(Label::new(highlight(code, font, Palette::of(ui))).selectable(true));
    });
}

fn highlight(code: &str, font: FontId, palette: Palette) -> LayoutJob {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut job, mut rest) = (LayoutJob::default(), code);
    while let Some(first) = rest.chars().next() {
        let end = if rest.starts_with("//") {
            rest.find('\n')
        } else if in_word(first) {
            rest.find(|letter| !in_word(letter))
        } else {
            Some(first.len_utf8())
        };
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        let mut format = TextFormat::simple(font.clone(), colour(token, after, palette));
        format.line_height = Some(17.0);
        job.append(token, 0.0, format);
        rest = after;
    }
    job
}

fn colour(token: &str, after: &str, palette: Palette) -> Color32 {
    if token.starts_with("//") {
        palette.muted
    } else if KEYWORDS.contains(&token) {
        palette.violet
    } else if token.starts_with(char::is_numeric) {
        palette.amber
    } else if token.starts_with(char::is_uppercase) {
        palette.green
    } else if token.starts_with(char::is_alphabetic) && after.starts_with('(') {
        palette.blue
    } else {
        palette.text
    }
}
