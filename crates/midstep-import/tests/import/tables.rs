//! Tables as people save them, through the capture reader.

use std::io::{self, Read};

use midstep_import::{ErrorKind, read_capture};

use crate::assert_refused;
use crate::captures::{EARLY, assert_is_the_run, table, times};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// The same table in every layout, each with its name.
fn layouts() -> Vec<(&'static str, String)> {
    let clean = table(EARLY);
    let commas = |text: String| text.replace('.', ",").replace("game,exe", "game.exe");
    let quoted = each_line(&clean, |line| format!("\"{}\"", line.replace(',', "\"|\"")));
    vec![
        ("semicolons", clean.replace(',', ";")),
        ("tabs", clean.replace(',', "\t")),
        ("decimal commas", commas(clean.replace(',', ";"))),
        ("quoted decimal commas", commas(quoted.clone()).replace('|', ",")),
        ("spaces before quotes", quoted.replace('|', ", ")),
        ("upper case", clean.to_uppercase().replace("GAME.EXE", "game.exe")),
        ("words", clean.replace("MsBetweenPresents", " ms between presents ")),
        ("blank rows", each_line(&clean, |line| format!("{line}\n\n  \n,,,,"))),
        ("titles", format!("sep=,\nFrame times\nRun 3, \"60 Hz\n\n# by me\n{clean}# end")),
        (
            "extra columns",
            each_line(&clean, |line| format!("x,{line},\"a,\nb\",")).replacen("a,\nb", "note", 1),
        ),
        ("no last line end", clean.trim_end().to_owned()),
        ("clean", clean),
    ]
}

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        utf16(text, u16::to_le_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ]
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

#[test]
fn every_layout_line_end_and_encoding_reads_the_same() {
    for (name, text) in layouts() {
        for line_end in ["\n", "\r\n", "\r"] {
            for bytes in encodings(&text.replace('\n', line_end)) {
                let file = read_capture(Trickle(&bytes), None);
                assert_is_the_run(&file.unwrap_or_else(|error| panic!("{name}: {error}")));
            }
        }
    }
}

#[test]
fn an_error_has_the_line_that_an_editor_shows() {
    for (name, text) in layouts() {
        let text = text.replace("17.75", "oops").replace("17,75", "oops");
        let line = text.lines().position(|line| line.contains("oops")).unwrap() as u64 + 1;
        for line_end in ["\n", "\r\n", "\r"] {
            let error = read_capture(text.replace('\n', line_end).as_bytes(), None).unwrap_err();
            assert_eq!(error.line(), Some(line), "{name}: {error}");
        }
    }
}

#[test]
fn a_name_in_a_windows_code_page_is_decoded() {
    let file = read_capture(&b"Application,FrameTime\nPok\xe9,16\nPok\xe9,17\n"[..], None).unwrap();
    assert_eq!(file.process(), Some("Poké"));
}

#[test]
fn a_last_row_cut_anywhere_is_skipped_with_a_warning() {
    let row = "game.exe,16.667,12.500";
    let whole = format!(
        "Application,MsBetweenPresents,MsUntilDisplayed\n{}",
        format!("{row}\n").repeat(10)
    );
    for length in 1..=row.len() {
        let file = read_capture(format!("{whole}{}", &row[..length]).as_bytes(), None).unwrap();
        let cut = length < row.len();
        assert_eq!(times(&file), vec![16.667; if cut { 10 } else { 11 }], "{length}");
        assert_eq!(file.warnings().iter().any(|warning| warning.starts_with("line 12: ")), cut);
    }
}

#[test]
fn a_short_row_in_the_middle_is_an_error() {
    let text = "Application,MsBetweenPresents,MsUntilDisplayed\na,16,3\na,1\na,16,3\n";
    assert_refused(read_capture(text.as_bytes(), None), &["line 3", "cut short"]);
}

#[test]
fn what_could_be_misread_is_refused() {
    let read = |text: &str| read_capture(text.as_bytes(), None);
    assert_refused(read("ms\n16.5\n16,25\n"), &["line 3", "decimal point", "--decimal-mark"]);
    assert_refused(read("frame,ms\n1,16,5\n2,16,7\n"), &["line 2", "semicolons"]);
    assert_refused(read("ms,note\n16,a\n17,b\n18,\"open\n19,c\n"), &["line 4", "quote"]);
    assert_refused(
        read(&table(EARLY).replace("game.exe", "my,game.exe")),
        &["line 2", "ProcessID"],
    );
}

#[test]
fn endless_input_is_refused() {
    for filler in *b"7\n" {
        let endless = "ms\n16\n17\n".as_bytes().chain(io::repeat(filler));
        assert_eq!(read_capture(endless, None).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    for rows in [3, 100_000] {
        let error = read_capture("16\n".repeat(rows).as_bytes().chain(Broken), None).unwrap_err();
        assert_eq!((error.kind(), error.to_string().contains("unplugged")), (ErrorKind::Io, true));
    }
}
