//! The `midstep` command: arguments, tables and plots over the other crates.

mod commands;
mod flags;
mod grid;
mod input;
mod memory;
mod number;
mod output;
mod plot;
mod progress;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use commands::{demo, ease, path, playout, replay, sample};

/// Smooth motion at any frame rate: measure judder and lag, and inspect easings, paths and keyframes
#[derive(Parser)]
#[command(name = "midstep", version, max_term_width = 100)]
#[command(after_help = "Start with `midstep demo`. Each command's --help has examples.
Exit status: 0 on success, 1 if --fail-above failed, 2 on bad usage or input.")]
enum Command {
    Demo(demo::Arguments),
    Replay(replay::Arguments),
    Playout(playout::Arguments),
    Ease(ease::Arguments),
    Path(path::Arguments),
    Sample(sample::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(midstep completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        output::message("error", format_args!("{error:#}"));
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Replay(arguments) => return replay::run(&arguments),
        Command::Demo(arguments) => demo::run(&arguments)?,
        Command::Playout(arguments) => playout::run(&arguments)?,
        Command::Ease(arguments) => ease::run(&arguments)?,
        Command::Path(arguments) => path::run(&arguments)?,
        Command::Sample(arguments) => sample::run(&arguments)?,
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it does not get the pipe itself.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "midstep", &mut script);
            output::print(|out| Ok(out.write_all(&script)?))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
