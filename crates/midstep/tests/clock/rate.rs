use std::time::Duration;

use midstep::Rate;

#[test]
fn every_spelling_of_a_rate_is_equal() {
    let fifty = Rate::hz(50);
    for text in ["50", " 50.0 ", "100/2", "50."] {
        assert_eq!(text.parse(), fifty);
    }
    assert_eq!(Rate::from_step(Duration::from_millis(20)), fifty);
    assert_eq!("59.94".parse(), Rate::ratio(2997, 50));
    assert_eq!(Rate::ratio(120_000, 2002).unwrap().to_string(), "60000/1001");
}

#[test]
fn bad_rates_are_refused() {
    let digits = "9".repeat(38);
    let (huge, tiny) = (format!("{digits}/1"), format!("1/{digits}"));
    for text in ["", ".", "0", "-5", "1/0", "NaN", "1e3", ".+5", "1000001", "50 Hz", &huge, &tiny] {
        assert!(text.parse::<Rate>().unwrap_err().to_string().starts_with("rate: "), "{text}");
    }
    for step in [Duration::ZERO, Duration::from_nanos(999), Duration::MAX] {
        assert!(Rate::from_step(step).is_err());
    }
}
