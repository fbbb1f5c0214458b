//! `parlour calendar`: the result of each daily game, and the days won in a row.

use std::io::Write;

use super::games;
use super::output::CliResult;
use crate::data::GameKind;
use crate::store::paths::Paths;
use crate::store::today;
use crate::text::capitalised;

pub fn run(out: &mut impl Write) -> CliResult {
    let records = games::load_records(&Paths::find()?)?;
    for game in [GameKind::Spider, GameKind::Hangman] {
        let streak = records.daily_streak(game, today());
        writeln!(out, "{}. Days won in a row: {streak}.", capitalised(&game.to_string()))?;
        for result in records.dailies(game).values() {
            if let Some(daily) = result.daily {
                writeln!(out, "  {daily}: {}", result.account())?;
            }
        }
    }
    Ok(())
}
