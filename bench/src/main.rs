//! Times midstep beside its peers, after checking that both computed the same thing.

mod accuracy;
mod crowd;
mod growth;
mod jobs;
mod peers;
mod plot;
mod timing;

use std::alloc::System;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use serde::Serialize;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use jobs::{CALLS, JOBS, Job};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Times midstep beside its peers: the jobs, single calls, and growth with the number of bodies.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    part: Option<Part>,
    /// Run only this job or single call; may be repeated
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(every_job().map(|job| job.id)))]
    job: Vec<String>,
    /// Print the jobs and single calls as JSON
    #[arg(long)]
    json: bool,
    /// Draw the whole run as SVG
    #[arg(long, value_name = "FILE", conflicts_with_all = ["job", "json"])]
    plot: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Part {
    /// Time only the calls for one value
    Calls,
    /// Time only 1,000 to 10,000,000 bodies, on one thread and on two (needs 4 GB)
    Growth,
    /// Print worst errors beside the peers'
    Accuracy,
    /// Check that the two sides of every job agree, and time nothing; a debug build will do
    Check,
}

#[derive(Serialize)]
struct Row {
    job: &'static str,
    peer: &'static str,
    ours_ns: f64,
    peer_ns: f64,
    max_error: f64,
}

fn every_job() -> impl Iterator<Item = &'static Job> {
    JOBS.iter().chain(CALLS)
}

fn main() -> Result<()> {
    let Arguments { part, job, json, plot } = Arguments::parse();
    match part {
        Some(Part::Accuracy) => return accuracy::print(),
        Some(Part::Check) => return check(),
        _ => {}
    }
    ensure!(!cfg!(debug_assertions), "a debug build measures nothing; add --release");
    let chosen = every_job().filter(|known| job.is_empty() || job.iter().any(|id| id == known.id));
    if json {
        let rows: Vec<_> = chosen.map(run).collect::<Result<_>>()?;
        println!("{}", serde_json::to_string_pretty(&rows)?);
        return Ok(());
    }
    println!("{}, {}; ns an item\n", cpu(), midstep::simd_level());
    match part {
        Some(Part::Calls) => table("call", CALLS).map(drop),
        Some(_) => growth::print().map(drop),
        None if !job.is_empty() => table("job", chosen).map(drop),
        None => {
            let mut rows = table("job", JOBS)?;
            println!();
            rows.extend(table("call", CALLS)?);
            println!();
            let sizes = growth::print()?;
            plot.map_or(Ok(()), |path| {
                plot::draw(&path, &rows, &sizes).with_context(|| path.display().to_string())
            })
        }
    }
}

fn check() -> Result<()> {
    timing::only_check();
    for job in every_job() {
        println!("{:<24}agrees to {:.1e}", job.id, run(job)?.max_error);
    }
    // Enough bodies for a second thread to be used.
    growth::measure(20_000).context("growth").map(drop)
}

fn run(job: &Job) -> Result<Row> {
    let ([ours_ns, peer_ns], max_error) = (job.run)().context(job.id)?;
    Ok(Row { job: job.id, peer: job.peer, ours_ns, peer_ns, max_error })
}

/// Prints each row as soon as it is measured.
fn table(title: &str, jobs: impl IntoIterator<Item = &'static Job>) -> Result<Vec<Row>> {
    println!("{title:<24}{:>10}{:>10}{:>8}{:>12}  against", "ours", "peer", "ratio", "difference");
    let print = |job| {
        let row = run(job)?;
        let Row { job, peer, ours_ns, peer_ns, max_error } = row;
        let ratio = peer_ns / ours_ns;
        println!("{job:<24}{ours_ns:>10.2}{peer_ns:>10.2}{ratio:>8.2}{max_error:>12.1e}  {peer}");
        Ok(row)
    };
    jobs.into_iter().map(print).collect()
}

fn cpu() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    name.map_or(std::env::consts::ARCH, |(_, name)| name).to_owned()
}
