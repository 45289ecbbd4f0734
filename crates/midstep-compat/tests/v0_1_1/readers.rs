use midstep::Rate;
use midstep_import::{
    Overrides, PointerChannel, Reading, TimeUnit, read_arrivals, read_arrivals_with,
    read_capture_with, read_gltf, read_waypoints_with,
};
use midstep_judder::{Lag, LinkKind, Playback, PlayedFrame, Trace};

use crate::{Outcome, ms, near, read};

#[test]
fn tables_with_overrides() -> Outcome {
    let mut overrides = Overrides::default();
    overrides.columns = vec!["2".into(), "3".into()];
    overrides.lines = Some(1..=2);
    overrides.decimal_mark = Some(',');
    let table = "9;0;0\n9;3,5;4\n9;9;9\n".as_bytes();
    let waypoints = read_waypoints_with(table, &overrides)?;
    assert_eq!(waypoints.points(), [[0.0; 3], [3.5, 4.0, 0.0]]);
    let reading: &Reading = waypoints.reading();
    assert_eq!((reading.columns().len(), reading.unit(), reading.lines()), (2, None, Some(1..=2)));

    overrides.unit = Some(TimeUnit::Seconds);
    let trace = read_arrivals_with(table, &overrides)?;
    assert_eq!(trace.packets(), [(0.0, Some(0.0)), (3500.0, Some(4000.0))]);

    let mut overrides = Overrides::default();
    (overrides.process, overrides.frame_generation) = (None, Some(1));
    overrides.unit = Some(TimeUnit::Microseconds);
    let file = read_capture_with("7000\n".repeat(500).as_bytes(), &overrides)?;
    assert_eq!(file.reading().unit(), Some(TimeUnit::Microseconds));
    let mut capture = file.capture().clone();
    capture.rule_out_frame_generation();
    assert_eq!(capture.suspected_frame_generation(), None);
    Ok(())
}

#[test]
fn a_link_is_read_and_scored() -> Outcome {
    let rows: String = (0..200).map(|tick| format!("{},{}\n", 50 * tick, 50 * tick + 30)).collect();
    let file = read_arrivals(format!("sent_ms,arrived_ms\n{rows}10000,\n").as_bytes())?;
    assert_eq!((file.reading().unit(), file.warnings().len()), (Some(TimeUnit::Milliseconds), 0));
    let trace = Trace::new(file.packets().iter().copied())?;
    assert_eq!([trace.sent(), trace.lost()], [201, 1]);
    near([trace.duration_ms(), trace.least_delay_ms()], [9950.0, 30.0]);

    let Playback { frames, lag, .. } = Playback::new(&trace, Rate::hz(100)?, Some(ms(100)))?;
    let Lag { delay_ms, starved_percent, warp_percent, sway_percent, cost, .. } = lag;
    assert!((delay_ms - 100.0).abs() < 10.0 && cost >= delay_ms);
    assert!(starved_percent == 0.0 && warp_percent < 1.0 && sway_percent < 1.0);
    let PlayedFrame { client_ms, drawn_ms, newest_ms, .. } = frames[500];
    assert!(drawn_ms < newest_ms && newest_ms < client_ms);

    for kind in
        [LinkKind::Wired, LinkKind::Wifi, LinkKind::Mobile, LinkKind::Lossy, LinkKind::Thread]
    {
        assert!(LinkKind::ALL.contains(&kind) && kind.name().len() < kind.description().len());
        assert!(kind.trace(1).sent() > 100);
    }
    Ok(())
}

#[test]
fn a_gltf_file_is_played() -> Outcome {
    let file = read_gltf(read("slide.gltf")?.as_bytes(), None)?;
    let (skeleton, clip) = (file.skeleton()?, file.clip("Slide")?);
    assert_eq!((file.skins()?[0].joints(), file.files().count()), (&[1][..], 0));
    let mut poses = skeleton.rest_poses();
    clip.bind(&skeleton)?.sample(clip.duration() / 2.0, &mut poses, &mut [])?;
    near(poses[0].position, [2.0, 0.0, 0.0]);

    let zoom: &PointerChannel = &clip.pointer_channels()[0];
    assert_eq!((zoom.pointer(), zoom.node()), ("/cameras/0/perspective/yfov", None));
    near(zoom.tracks()[0].sample(0.25), 0.25);
    Ok(())
}
