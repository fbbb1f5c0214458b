//! `parlour hint`: a fair plan, and its reason.

use std::io::Write;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::deal::Deal;
use super::{CliResult, write_json};
use crate::engine::spider::coach::{Advice, Goal, pursue};
use crate::engine::spider::players::{PLAYERS, Player};
use crate::rules::spider::Move;
use crate::text::spaced;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: Deal,
    /// Who advises
    #[arg(long, value_name = "NAME", default_value = "expert", ignore_case = true)]
    #[arg(value_parser = players())]
    player: Player,
    /// Ask the expert for one thing
    #[arg(long, ignore_case = true, value_parser = goals())]
    goal: Option<Goal>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn players() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(PLAYERS.iter().map(|player| player.name)).try_map(|name| name.parse())
}

fn goals() -> impl TypedValueParser<Value = Goal> {
    let value = |goal: Goal| {
        PossibleValue::new(goal.keyword()).aliases(goal.spellings().map(|alias| &*alias.leak()))
    };
    PossibleValuesParser::new(Goal::ALL.map(value)).try_map(|name| name.parse())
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
