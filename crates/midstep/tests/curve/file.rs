use fastrand::Rng;
use midstep::{ErrorKind, Path, Vector};

use crate::shapes::*;

/// Version 1, as it is written. It must load for good.
const FILE: &str = r#"{
  "format": "midstep-path",
  "version": 1,
  "dimensions": 2,
  "accuracy": 0.001,
  "pieces": [
    {"move": [0.1, 0.0]},
    {"line": [4.0, 0.0]},
    {"quadratic": [[6.0, 0.0], [6.0, 2.0]]},
    {"cubic": [[6.0, 5.0], [2.0, 5.0], [0.0, 3.0]]},
    "close"
  ]
}
"#;

fn refusal(text: &str) -> String {
    Path::<[f64; 2]>::from_json(text).unwrap_err().to_string()
}

#[test]
fn version_one_is_written_and_read_as_documented() {
    let mut builder = Path::builder([0.1_f32, 0.0]);
    builder.line_to([4.0, 0.0]).quadratic_to([6.0, 0.0], [6.0, 2.0]);
    builder.cubic_to([6.0, 5.0], [2.0, 5.0], [0.0, 3.0]).close().accuracy(0.001);
    let path = builder.build().unwrap();
    assert_eq!(path.to_json(), FILE);
    assert_eq!(Path::from_json(&format!("\u{feff}{}", FILE.replace('\n', "\r\n"))), Ok(path));
    let widened = Path::<[f64; 3]>::from_json(&FILE.replace("\"accuracy\": 0.001,", "")).unwrap();
    assert_eq!((widened.point_at(0.0), widened.accuracy()), ([0.1, 0.0, 0.0], 1e-6));
}

fn round_trips<V: Vector + PartialEq + std::fmt::Debug>(rng: &mut Rng) {
    for _ in 0..40 {
        let scale = 10_f64.powi(rng.i32(-30..20));
        let mut point = || V::from_components(|_| scale * (rng.f64() - 0.5));
        let mut builder = Path::builder(point());
        builder.cubic_to(point(), point(), point()).close().line_to(point()).move_to(point());
        let path =
            builder.arc(point(), point(), 1.0).accuracy(1e-3 * (0.1 + rng.f64())).build().unwrap();
        let loaded = Path::<V>::from_json(&path.to_json()).unwrap();
        assert_eq!((&loaded, loaded.to_json()), (&path, path.to_json()));
        assert_eq!(loaded.point_at(scale), path.point_at(scale));
        assert_eq!(
            serde_json::from_str::<Path<V>>(&serde_json::to_string(&path).unwrap()).unwrap(),
            path
        );
    }
}

#[test]
fn paths_load_back_unchanged() {
    let mut rng = Rng::with_seed(23);
    round_trips::<[f32; 2]>(&mut rng);
    round_trips::<[f32; 3]>(&mut rng);
    round_trips::<[f64; 3]>(&mut rng);
    round_trips::<(f32, f64)>(&mut rng);
    assert_ne!(cubic_path(ARCH, 1e-6), cubic_path(ARCH.map(|[x, y]| [x, -y]), 1e-6));
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_it_holds() {
    assert_eq!(
        refusal(r#"{"pieces": 7, "version": 2, "format": "midstep-path"}"#),
        "midstep-path file: format version 2 is newer than version 1, which this midstep reads"
    );
}

#[test]
fn a_faulty_file_is_refused_with_the_place() {
    let cases = [
        ("midstep-path", "midstep-track", "must be \"midstep-path\", but is \"midstep-track\""),
        ("\"version\": 1", "\"version\": 0", "\"version\" must be 1 or more"),
        ("\"version\": 1,", "", "missing field `version`"),
        ("accuracy", "acuracy", "line 5, column 11: unknown field `acuracy`"),
        ("\"line\"", "\"\\u001b[2J\"", "line 8, column 16: unknown variant `\u{fffd}[2J`"),
        ("[4.0, 0.0]", "[4.0, NaN]", "line 8, column 20: "),
        ("[4.0, 0.0]", "[4.0, 1e999]", "line 8, column 24: number out of range"),
        ("[4.0, 0.0]", "[4.0]", "piece 1: a point must have 2 coordinates, but has 1"),
        ("[6.0, 2.0]", "[6.0, 1e300]", "piece 2: coordinates must be finite"),
        ("\"move\"", "\"line\"", "piece 0: a path must start with a move"),
        (
            "\"dimensions\": 2",
            "\"dimensions\": 3",
            "dimensions: the path has 3, but is being read in 2",
        ),
        ("0.001", "0", "accuracy: it must be from 1e-12 to 0.1"),
    ];
    for (from, to, expected) in cases {
        let message = refusal(&FILE.replace(from, to));
        assert!(message.contains(expected), "{message}");
    }
    let text = FILE.replace("4.0", "?");
    let error = Path::<[f64; 2]>::from_json(&text).unwrap_err();
    assert_eq!((error.kind(), error.position()), (ErrorKind::Syntax, text.find('?')));
}

#[test]
fn truncated_nested_and_tampered_files_never_panic() {
    for length in 0..FILE.len() - 1 {
        assert!(refusal(&FILE[..length]).contains("line "));
    }
    assert!(refusal(&FILE.replace("[4.0", &"[".repeat(100_000))).contains("line "));
    let (mut rng, mut loaded) = (Rng::with_seed(24), 0);
    for _ in 0..2000 {
        let mut bytes = FILE.as_bytes().to_vec();
        bytes[rng.usize(..FILE.len())] = rng.choice(*b"0199e-.,[]{}\" ").unwrap();
        if let Ok(path) = Path::<[f32; 2]>::from_json(str::from_utf8(&bytes).unwrap()) {
            assert!(path.point_at(3.0).iter().all(|x| x.is_finite()));
            loaded += 1;
        }
    }
    assert!(loaded > 100);
}
