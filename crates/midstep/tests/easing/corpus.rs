//! Values from easings.net and cases from web-platform-tests.

use std::path::Path;

use midstep::Easing;

use crate::{assert_eases, parse};

fn rows(file: &str) -> Vec<Vec<String>> {
    let corpus = std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is not set");
    let text = std::fs::read_to_string(Path::new(&corpus).join(file)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn penner_functions_match_easings_net() {
    let rows = rows("easings/values.tsv");
    assert_eq!(rows.len(), 630);
    for row in rows {
        let rescaled = row[0].ends_with("Expo") || row[0].ends_with("Elastic");
        let [t, expected] = [1, 2].map(|column| row[column].parse().unwrap());
        assert_eases(&parse(&row[0]), t, expected, if rescaled { 1e-3 } else { 1e-6 });
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn css_matches_web_platform_tests() {
    let (standalone, others): (Vec<_>, _) =
        rows("css/cases.tsv").into_iter().partition(|row| row[8].is_empty());
    assert!(standalone.len() > 240);
    for row in standalone {
        let parsed = row[1].parse::<Easing>();
        assert_eq!(parsed.is_ok(), row[2] == "valid", "{}: {parsed:?}", row[1]);
        match (row[0].as_str(), parsed) {
            ("computed", Ok(easing)) => assert_eq!(easing.to_string(), row[3]),
            ("output", Ok(easing)) => {
                let [t, expected, tolerance] = [4, 5, 6].map(|column| row[column].parse().unwrap());
                assert_eases(&easing, t, expected, tolerance);
            }
            (kind, _) => assert_eq!(kind, "parse"),
        }
    }
    for row in others {
        let message = row[1].parse::<Easing>().unwrap_err().to_string();
        let cause = ["`calc()`", "`sibling-index()`", "a list"];
        assert!(cause.iter().any(|cause| message.contains(cause)), "{message}");
    }
}
