//! `parlour hint`: a fair plan, and its reason.

use std::io::Write;

use serde_json::json;

use super::deal::Deal;
use super::{CliResult, write_json};
use crate::engine::spider::coach::{Advice, Goal, pursue};
use crate::engine::spider::players::Player;
use crate::rules::spider::Move;
use crate::text::spaced;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: Deal,
    /// Who advises: expert, random, greedy, reveal, suits or space
    #[arg(long, value_name = "NAME", default_value = "expert")]
    player: Player,
    /// Ask the expert for one thing: empty-column, turn-card, complete-suit, join-runs or prepare-deal
    #[arg(long)]
    goal: Option<Goal>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let game = args.deal.load(None)?;
    let visible = game.board().visible();
    let Advice { moves, goal, reason } = match args.goal {
        Some(goal) => pursue(visible, goal),
        None => Advice::explaining(visible, (args.player.plan)(visible)),
    };
    let goal = goal.or(args.goal).map_or("none".into(), |goal| goal.to_string());
    if args.json {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        return write_json(out, &json!({ "moves": moves, "goal": goal, "reason": reason }));
    }
    if !moves.is_empty() {
        writeln!(out, "Goal: {goal}\nMoves: {}", spaced(moves))?;
    }
    Ok(writeln!(out, "{reason}")?)
}
