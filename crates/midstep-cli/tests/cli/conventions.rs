//! What every command promises.

use std::fs;

use crate::sample::door;
use crate::shell::Shell;

#[test]
fn every_command_has_help_whose_examples_are_accepted() {
    let shell = Shell::new();
    let overview = shell.run("--help");
    for command in ["demo", "replay", "ease", "path", "sample", "completions"] {
        assert!(overview.text().contains(&format!("\n  {command} ")));
        let help = shell.run(&format!("{command} --help"));
        assert!(help.text().contains("Example"));
        for example in help.text().lines().filter_map(|line| line.strip_prefix("  midstep ")) {
            let parts = example.split('\'').enumerate();
            let mut words: Vec<_> =
                parts
                    .flat_map(|(i, part)| {
                        if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
                    })
                    .collect();
            // A wrong flag or value is refused before the help is reached.
            words.push("--help");
            assert_eq!(shell.run_with(&words, "").text(), help.text(), "{example}");
        }
    }
    shell.run("").refused(&["Usage"]);
    shell.run("reply").refused(&["replay"]);
}

#[test]
fn completions_know_the_flags() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(shell.run(&format!("completions {name}")).text().contains("fail-above"));
    }
    shell.run("completions dos").refused(&["bash"]);
}

#[test]
fn no_color_is_honoured() {
    let shell = Shell::new();
    let help = |no_color| {
        let mut command = shell.command(&["--help"]);
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output().unwrap().stdout
    };
    assert!(help("").contains(&0x1b));
    assert!(!help("1").contains(&0x1b));
}

#[test]
fn a_closed_pipe_is_not_an_error_and_does_not_hide_a_failed_gate() {
    let shell = Shell::with("times.txt", "10\n30\n10\n30\n");
    for (line, code) in [
        ("ease linear", 0),
        ("ease linear --samples 5000 --json", 0),
        ("path --data M0,0H9 --every 0.001 --csv", 0),
        ("completions zsh", 0),
        ("replay times.txt --fail-above 0", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            shell.command(&line.split(' ').collect::<Vec<_>>()).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.is_empty()),
            (Some(code), code == 0),
            "{line}"
        );
    }
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let shell = Shell::new();
    fs::create_dir(shell.path("here")).unwrap();
    for command in ["demo --capture", "replay", "path", "sample"] {
        shell.run(&format!("{command} absent.csv")).refused(&["absent.csv", "cannot open"]);
        shell.run(&format!("{command} here")).refused(&["here", "folder"]);
        shell.run(&format!("{command} -")).refused(&["stdin", "empty"]);
    }
}

#[test]
fn an_output_file_is_written_whole_or_not_at_all() {
    let shell = Shell::with("old.svg", "precious");
    shell.write("points.csv", "0,0\n1,1\n");
    shell.run("ease nonsense --plot old.svg").refused(&[]);
    shell.run("path points.csv --every 1e-12 --plot old.svg").refused(&[]);
    shell.run("path points.csv --plot ./points.csv").refused(&["input file"]);
    shell.run("ease linear --plot nowhere/new.svg").refused(&["nowhere/new.svg", "folder"]);
    shell.run("ease linear --plot -").refused(&["name a file"]);
    assert_eq!([shell.read("old.svg"), shell.read("points.csv")], ["precious", "0,0\n1,1\n"]);

    shell.run("ease linear --plot old.svg").text();
    shell.run("ease linear --plot new.svg").text();
    assert_eq!(shell.markup("old.svg", "svg").1, 1);
    let permissions = |name| fs::metadata(shell.path(name)).unwrap().permissions();
    assert_eq!(permissions("new.svg"), permissions("points.csv"));
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 3);
}

#[test]
fn no_output_replaces_an_input_under_another_name() {
    let shell = Shell::with("times.csv", "10\n30\n10\n");
    fs::hard_link(shell.path("times.csv"), shell.path("link.csv")).unwrap();
    shell.run("replay link.csv --report times.csv").refused(&["input file"]);

    let mut command = shell.command(&["replay", "-", "--report", "times.csv"]);
    let ran = command.stdin(fs::File::open(shell.path("times.csv")).unwrap()).output().unwrap();
    assert_eq!(ran.status.code(), Some(2));
    assert_eq!(shell.read("times.csv"), "10\n30\n10\n");
}

#[test]
fn no_number_in_any_argument_panics_hangs_or_prints_null() {
    let shell = Shell::with("times.txt", "10\n30\n10\n");
    door(&shell, "Door");
    for line in [
        "ease back-in --plot p.svg --at",
        "ease ease --plot p.svg --at",
        "ease linear --samples",
        "path --data M0,0H9V9Z --plot p.svg --at",
        "path --data M0,0H9 --every",
        "sample door.gltf --plot p.svg --at",
        "sample door.gltf --fps",
        "replay times.txt --report p.html --tick-rate",
        "replay times.txt --refresh",
    ] {
        for number in [
            "NaN",
            "inf",
            "-inf",
            "0",
            "-1",
            "5e-324",
            "0.000000001",
            "999999999999999",
            "1e308",
            "",
        ] {
            let ran = shell.run(&format!("{line}={number} --json"));
            let lost = ["value\":null", "[null", ",null", "_ms\":null"]
                .iter()
                .any(|x| ran.stdout.contains(x));
            assert!(matches!(ran.code, Some(0 | 2)) && !lost, "{line}={number}: {ran:?}");
        }
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_but_never_panics() {
    let shell = Shell::new();
    door(&shell, "Door");
    let mut random = fastrand::Rng::with_seed(5);
    for (command, original) in [
        ("replay --report p.html", crate::replay::presentmon("game.exe", 6)),
        ("path --plot p.svg", "x,y,z\n0,0,0\n1,2,3\n4,5,1e9\n".to_owned()),
        ("path --plot p.svg", crate::path::DRAWING.to_owned()),
        ("sample --at 0.3 --plot p.svg", shell.read("door.gltf")),
    ] {
        for _ in 0..20 {
            let mut bytes = original.clone().into_bytes();
            let at = random.usize(..bytes.len());
            match random.u8(..3) {
                0 => bytes.truncate(at),
                1 => bytes[at] = random.u8(..),
                _ => bytes[at] = random.choice(*b"0123456789e-.").unwrap(),
            }
            shell.write("damaged", &bytes);
            let ran = shell.run(&format!("{command} damaged"));
            assert!(
                ran.code == Some(0) || ran.code == Some(2) && ran.stderr.contains("damaged"),
                "{ran:?}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_does_not_fit_in_memory_is_an_error_and_no_abort() {
    // The JSON parser's own list is what grows here, and it does not reserve fallibly.
    let shell = Shell::with(
        "wide.json",
        format!(
            "{{\"Runs\": [{{\"CaptureData\": {{\"FrameType\": [[{}0]]}}}}]}}",
            "0,".repeat(3_000_000)
        ),
    );
    for line in ["demo --bodies 5000000", "replay wide.json"] {
        let script = format!("ulimit -v 120000 && exec \"$0\" {line}");
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_midstep")]).current_dir(shell.path(""));
        let ran = command.output().unwrap();
        let message = String::from_utf8_lossy(&ran.stderr);
        assert!(
            ran.status.code() == Some(2) && message.contains("not enough memory"),
            "{line}: {message}"
        );
    }
}
