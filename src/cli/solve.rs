//! `parlour solve`: can this position be won?

use std::io::Write;
use std::time::Instant;

use serde_json::json;

use super::deal::DealArgs;
use super::output::{CliResult, write_json};
use crate::engine::budget::{Budget, Cancel, DEFAULT_MEGABYTES};
use crate::engine::spider::rewind::GameVerdict;
use crate::engine::spider::solver::solve;
use crate::rules::spider::Move;
use crate::runtime::jobs::cores;
use crate::store::game_file::line_text;

const DEFAULT_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealArgs,
    #[command(flatten)]
    limits: LimitArgs,
    /// Print JSON instead of a game file
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let (game, limits) = (args.deal.load(Some("the solver"))?, args.limits);
    let threads =
        if limits.nodes.is_some() && limits.threads.is_none() { 1 } else { limits.threads() };
    let budget = Budget { threads, ..limits.budget(DEFAULT_SECONDS) };
    let (limiter, started) = (budget.start(&Cancel::default()), Instant::now());
    let verdict = solve(game.board(), &limiter);
    let (nodes, seconds) = (limiter.spent(), started.elapsed().as_micros() as f64 / 1e6);
    let finding = GameVerdict::from_verdict(verdict, &game, budget, &Cancel::default());
    let GameVerdict { verdict, last_win } = &finding;
    if args.json {
        let moves: Vec<String> = verdict.line().iter().map(Move::to_string).collect();
        return write_json(
            out,
            &json!({ "verdict": verdict.name(), "moves": moves, "nodes": nodes, "seconds": seconds, "last_win": last_win }),
        );
    }
    writeln!(out, "# {}: {nodes} nodes, {seconds:.3} s", verdict.name())?;
    if last_win.is_some() {
        writeln!(out, "# {finding}")?;
    }
    Ok(write!(out, "{}", line_text(&game, verdict.line()))?)
}

#[derive(Clone, Copy, clap::Args)]
pub struct LimitArgs {
    /// The solver's time limit for each deal [default: 60 for solve, 10 for survey, or no limit
    /// with --nodes]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<f64>,
    /// The most positions to search for each deal. With one thread, the result is reproducible
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// The number of threads [default: one per core, or just one for solve with --nodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The solver's memory limit for each deal, in megabytes
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=1e9).contains(seconds))
        .ok_or("give a number of seconds from 0 to 1000000000")
}

impl LimitArgs {
    pub fn budget(self, default_seconds: f64) -> Budget {
        let seconds = self.time.or(self.nodes.is_none().then_some(default_seconds));
        Budget { seconds, nodes: self.nodes, megabytes: Some(self.memory as usize), threads: 1 }
    }

    pub fn threads(self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}
