//! The command line.

use std::process::Command;

fn refusal(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_midstep-lab"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    let output = command.args(arguments).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_line_points_to_the_demo() {
    let message = refusal(&[]);
    assert!(message.lines().count() == 1 && message.contains("`midstep demo`"), "{message}");
}

#[test]
fn an_unknown_page_lists_the_pages() {
    let message = refusal(&["--page", "physics"]);
    assert!(midstep_lab::PageName::ALL.iter().all(|page| message.contains(page.slug())));
}
