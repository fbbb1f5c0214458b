//! `parlour solve`: can this position be won?

use std::io::Write;
use std::time::Instant;

use serde_json::json;

use super::deal::Deal;
use super::limits::Limits;
use super::{CliResult, write_json};
use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::solver::solve;
use crate::rules::spider::Move;
use crate::store::game_file::line_text;

const DEFAULT_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: Deal,
    #[command(flatten)]
    limits: Limits,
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
    if args.json {
        let moves: Vec<String> = verdict.line().iter().map(Move::to_string).collect();
        return write_json(
            out,
            &json!({ "verdict": verdict.name(), "moves": moves, "nodes": nodes, "seconds": seconds }),
        );
    }
    writeln!(out, "# {}: {nodes} nodes, {seconds:.3} s", verdict.name())?;
    Ok(write!(out, "{}", line_text(&game, verdict.line()))?)
}
