//! Times midstep beside its peers, after checking that both computed the same thing.

mod jobs;
mod timing;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use serde::Serialize;

use jobs::{JOBS, Job};

/// Times midstep beside its peers.
#[derive(Parser)]
struct Arguments {
    /// Run only this job; may be repeated
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(JOBS.iter().map(|job| job.id)))]
    job: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    job: &'static str,
    peer: &'static str,
    ours_ns: f64,
    peer_ns: f64,
    max_error: f64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    ensure!(!cfg!(debug_assertions), "a debug build measures nothing; add --release");
    let chosen =
        |job: &&Job| arguments.job.is_empty() || arguments.job.iter().any(|id| id == job.id);
    if !arguments.json {
        println!("{}, {}; ns an item\n", cpu(), midstep::simd_level());
        println!(
            "{:<18}{:>8}{:>8}{:>8}{:>8}{:>11}  peer",
            "job", "ours", "peer", "ratio", "target", "difference"
        );
    }
    let mut rows = Vec::new();
    for job in JOBS.iter().filter(chosen) {
        let ([ours_ns, peer_ns], max_error) = (job.run)().context(job.id)?;
        if !arguments.json {
            let (ratio, Job { id, peer, target, .. }) = (peer_ns / ours_ns, job);
            println!(
                "{id:<18}{ours_ns:>8.2}{peer_ns:>8.2}{ratio:>8.2}{target:>8}{max_error:>11.1e}  {peer}"
            );
        }
        rows.push(Row { job: job.id, peer: job.peer, ours_ns, peer_ns, max_error });
    }
    if arguments.json {
        println!("{}", serde_json::to_string_pretty(&rows)?);
    }
    Ok(())
}

fn cpu() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    name.map_or(std::env::consts::ARCH, |(_, name)| name).to_owned()
}
