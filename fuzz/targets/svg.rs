//! Path data, a document, or one element of it makes a sound path.

#![no_main]

use midstep_fuzz::{accepted, check_message, check_path};
use midstep_import::{read_path_data, read_svg};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(path) = str::from_utf8(bytes).ok().and_then(|text| accepted(read_path_data(text))) {
        return check_path(&path);
    }
    let id = bytes.len().is_multiple_of(4).then_some("a");
    let Some(drawing) = accepted(read_svg(bytes, id)) else { return };
    drawing.warnings().iter().for_each(|warning| check_message(warning));
    check_path(drawing.path());
});
