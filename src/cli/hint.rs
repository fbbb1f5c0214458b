//! `parlour hint`: a plan that uses only the visible cards, and the reason for it.

use std::io::Write;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::comparison::moves_and_counts;
use super::deal::DealArgs;
use super::output::{CliResult, write_json};
use crate::engine::spider::coach::{Advice, Goal, advise, percent, pursue, with_chance};
use crate::engine::spider::players::{EXPERT, PLAYERS, Player};
use crate::rules::spider::Move;
use crate::text::spaced;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealArgs,
    /// The built-in player that gives the hint
    #[arg(long, value_name = "NAME", default_value = "expert", ignore_case = true)]
    #[arg(value_parser = players())]
    player: Player,
    /// Ask the expert for a plan with this goal, whatever --player says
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
    let Advice { moves, goal, reason, chance, stages, comparison } = match args.goal {
        Some(goal) => pursue(visible, goal),
        None if args.player.name == EXPERT.name => advise(visible).swap_remove(0),
        None => with_chance(visible, Advice::explaining(visible, (args.player.plan)(visible))),
    };
    let goal = goal.or(args.goal).map_or("none".into(), |goal| goal.to_string());
    if args.json {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        let answer = json!({
            "moves": moves, "goal": goal, "reason": reason, "chance": chance, "stages": stages,
            "comparison": comparison,
        });
        return write_json(out, &answer);
    }
    if moves.is_empty() {
        return Ok(writeln!(out, "{reason}")?);
    }
    writeln!(out, "Goal: {goal}\nMoves: {}\n{reason}", spaced(&moves))?;
    if stages.len() > 1 {
        let mut rest = moves.iter();
        for (number, stage) in (1..).zip(&stages) {
            writeln!(
                out,
                "  {number}. {}: {}",
                stage.caption,
                spaced(rest.by_ref().take(stage.moves))
            )?;
        }
    }
    if let Some(comparison) = comparison {
        writeln!(out, "{}", comparison.reason())?;
        moves_and_counts(&comparison).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    if let Some(chance) = chance {
        writeln!(out, "Chance to win: {}", percent(chance))?;
    }
    Ok(())
}
