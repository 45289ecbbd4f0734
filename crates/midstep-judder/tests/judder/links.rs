//! Playing delay traces.

use std::path::PathBuf;
use std::time::Duration;

use midstep::Rate;
use midstep_judder::{Lag, LinkKind, Playback, Trace};

use crate::assert_near;
use crate::baselines::geometric_mean;

fn lag(trace: &Trace, delay_ms: Option<u64>) -> Lag {
    let fps = Rate::ratio(60_000, 1001).unwrap();
    Playback::new(trace, fps, delay_ms.map(Duration::from_millis)).unwrap().lag
}

/// A minute at 20 Hz.
fn trace(arrival: impl Fn(f64) -> Option<f64>) -> Trace {
    let packet = |sent_ms: f64| (sent_ms, arrival(sent_ms));
    Trace::new((0..=1200).map(|tick| packet(50.0 * f64::from(tick)))).unwrap()
}

#[test]
fn a_fixed_delay_on_a_perfect_link_costs_that_delay() {
    let trace = trace(|sent| Some(sent + 30.0));
    let lag = Playback::new(&trace, Rate::hz(100).unwrap(), Some(Duration::from_millis(100)))
        .unwrap()
        .lag;
    assert_near(lag.delay_ms, 100.0, 0.01);
    assert_near(lag.cost, 100.0, 0.01);
}

#[test]
fn an_outage_starves_for_as_long_as_the_delay_cannot_cover() {
    // The last packet before it and the first after it are 650 ms apart, and 58 s are scored.
    let trace = trace(|sent| (!(30_000.0..30_600.0).contains(&sent)).then_some(sent));
    let starved_ms = lag(&trace, Some(100)).starved_percent / 100.0 * 58_000.0;
    assert_near(starved_ms, 550.0, 17.0);
}

#[test]
fn the_offset_between_the_clocks_does_not_matter() {
    let [near, far] =
        [30.0, 1.7e12].map(|offset| lag(&trace(|sent| Some(sent + offset + sent % 7.0)), None));
    assert_near(far.cost, near.cost, 0.05);
}

#[test]
fn on_every_kind_of_link_the_chosen_delay_costs_less_than_100_ms_does() {
    for &kind in LinkKind::ALL {
        assert_eq!((kind.to_string().parse(), kind.trace(1)), (Ok(kind), kind.trace(1)));
        let ratio =
            |seed| lag(&kind.trace(seed), None).cost / lag(&kind.trace(seed), Some(100)).cost;
        let ratios: Vec<f64> = (0..4).map(ratio).collect();
        assert!(geometric_mean(&ratios) < 1.0, "{kind}: {ratios:?}");
    }
}

#[test]
fn a_trace_that_cannot_be_played_is_refused_with_the_cause() {
    let refusal = |times: &[[f64; 2]]| {
        let packets = times.iter().map(|&[sent_ms, arrived]| (sent_ms, Some(arrived)));
        let played = Trace::new(packets)
            .and_then(|trace| Playback::new(&trace, Rate::hz(60).unwrap(), None));
        played.unwrap_err().to_string()
    };
    assert!(refusal(&[]).contains("fewer than two"));
    assert!(refusal(&[[0.0, 1.0], [0.0, 9000.0]]).contains("fewer than two"));
    assert!(refusal(&[[0.0, 1.0], [50.0, f64::NAN]]).contains("packet 2"));
    assert!(refusal(&[[0.0, 1.0], [50.0, 51.0]]).contains("first 2 s"));
    assert!(refusal(&[[0.0, 1.0], [50.0, 5e8]]).contains("too many frames"));
    assert!(refusal(&[[-1e308, 1.0], [1e308, 2.0]]).contains("a week"));
}

/// The cost of a model of Mirror's rule on each trace, as it is and with the packets dropped that
/// `real_trace` drops. docs/judder.md describes the model.
const MIRROR: [(&str, [f64; 2]); 8] = [
    ("5g-arterial", [179.7, 195.0]),
    ("5g-fading", [242.6, 258.1]),
    ("5g-fast", [65.1, 83.6]),
    ("5g-private", [119.6, 142.0]),
    ("5g-rural", [305.1, 314.8]),
    ("5g-steady", [102.3, 128.8]),
    ("5g-urban", [133.9, 145.7]),
    ("starlink", [44.3, 97.1]),
];

fn real_trace(name: &str, percent_dropped: u64) -> Trace {
    let corpus = PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is set"));
    let text = std::fs::read_to_string(corpus.join(format!("network/{name}.csv"))).unwrap();
    let mut random: u64 = 1;
    let packets = text.lines().skip(1).map(|line| {
        // Park and Miller's generator, which the model was run with too.
        random = random * 48_271 % 2_147_483_647;
        let (sent, arrived) = line.split_once(',').unwrap();
        let arrived_ms = arrived.parse().ok().filter(|_| random % 100 >= percent_dropped);
        (sent.parse().unwrap(), arrived_ms)
    });
    Trace::new(packets).unwrap()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn real_links_cost_less_than_with_mirrors_rule() {
    for (column, dropped, most) in [(0, 0, 0.75), (1, 5, 0.85)] {
        let ratios = MIRROR.map(|(name, costs)| {
            let lag = lag(&real_trace(name, dropped), None);
            println!(
                "{name}, {dropped}% dropped: {:.3} of Mirror's, {lag:.1?}",
                lag.cost / costs[column]
            );
            assert!(lag.sway_percent <= 3.0 && lag.cost <= 1.1 * costs[column]);
            lag.cost / costs[column]
        });
        println!("geometric mean: {:.3}", geometric_mean(&ratios));
        assert!(geometric_mean(&ratios) <= most);
    }
}
