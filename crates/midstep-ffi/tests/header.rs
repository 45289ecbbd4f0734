//! Keeps the C headers current. The tests in C and C++ are in `tests/c`, and `.ci/c` runs them.

use std::path::Path;
use std::{env, fs};

/// Each header's name, what it holds, and the modules that it is made from, in order.
const HEADERS: &[(&str, &str, &[&str])] = &[
    (
        "base",
        "Errors, time, poses, kinds of value, and lerp",
        &["boundary/status", "version", "time", "pose", "kind", "lerp"],
    ),
    ("clock", "From frames to ticks", &["clock", "pacer", "stopwatch", "latch"]),
    ("drawing", "Drawing between ticks", &["bodies/mod", "tracked"]),
    ("smoothing", "Following a target", &["smoother", "spring", "fling", "correction"]),
    (
        "animation",
        "Values that change over time",
        &["easing", "track", "playhead", "tween", "timeline"],
    ),
    ("path", "Moving along a curve", &["path", "oriented_path"]),
    ("remote", "Drawing state that arrives late", &["remote/mod"]),
];

/// The types in `base.h` that only other headers' functions name.
const SHARED: [&str; 5] =
    ["midstep_frame", "midstep_pose2", "midstep_velocity2", "midstep_pose3", "midstep_velocity3"];

fn generate(root: &Path, name: &str, job: &str, modules: &[&str]) -> String {
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.header = Some(format!("// {job}. Include midstep.h, which has the rules."));
    config.include_guard = Some(format!("MIDSTEP_{}_H", name.to_uppercase()));
    if name == "base" {
        config.sys_includes = ["stdbool.h", "stddef.h", "stdint.h"].map(String::from).into();
        config.export.include = SHARED.map(String::from).into();
    } else {
        config.includes = vec!["base.h".into()];
    }
    let mut builder = cbindgen::Builder::new().with_config(config);
    for module in modules {
        builder = builder.with_src(root.join(format!("src/{module}.rs")));
    }
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);
    String::from_utf8(generated).unwrap()
}

#[test]
fn the_headers_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, job, modules) in HEADERS {
        let generated = generate(root, name, job, modules);
        let path = root.join(format!("include/midstep/{name}.h"));
        if env::var_os("MIDSTEP_REGENERATE").is_some() {
            fs::write(&path, &generated).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap().lines().eq(generated.lines()),
            "{name}.h is out of date: run `MIDSTEP_REGENERATE=1 cargo test -p midstep-ffi`"
        );
    }
}
