//! Past a limit a reader stops, and names the limit. The inputs are endless where they can be.

use std::io::{self, Read};

use midstep_import::{Error, ErrorKind, read_capture, read_gltf, read_svg};

use crate::assert_refused;

#[track_caller]
fn assert_too_large<T>(result: Result<T, Error>, limit: &str) {
    assert_eq!(result.as_ref().err().map(Error::kind), Some(ErrorKind::TooLarge));
    assert_refused(result, &[limit]);
}

#[test]
fn json_is_limited_by_its_values_before_it_is_parsed() {
    let endless = b"{\"extras\": ".chain(io::repeat(b'['));
    assert_too_large(read_gltf(endless, None), "10000000 values");
}

#[test]
fn a_session_is_limited_in_runs() {
    let session = format!("{{\"Runs\": [{}{{}}]}}", "{},".repeat(10_000));
    assert_too_large(read_capture(session.as_bytes(), None), "10000 runs");
}

#[test]
fn buffer_files_are_limited_before_they_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let size = (512 << 20) + 1;
    std::fs::File::create(folder.path().join("a.bin")).unwrap().set_len(size).unwrap();
    let buffers = serde_json::json!([{"uri": "a.bin", "byteLength": size}]);
    let file = crate::gltf_file::GltfFile::slide().with("/buffers", buffers).json.to_string();
    assert_too_large(read_gltf(file.as_bytes(), Some(folder.path())), "512 MB of buffers");
}

#[test]
fn xml_is_limited_before_it_is_parsed() {
    let read = |body: String| read_svg(format!("<svg>{body}</svg>").as_bytes(), None);
    let element = |count| {
        let attributes: String = (1..count).map(|n| format!(" a{n}='>\"'")).collect();
        format!("<path d=\"M0 0h1\"{attributes}/>{}", "'text' ".repeat(2000))
    };
    assert_eq!(read(element(1000)).unwrap().path().length(), 1.0);
    assert_too_large(read(element(1001)), "1000 attributes");
    assert_too_large(read("<".repeat(2_000_000)), "2000000 nodes");
    assert_too_large(read("=".repeat(5_000_001)), "5000000 attributes");
}
