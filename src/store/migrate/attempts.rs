//! The `[attempt]` tables of formats 1 and 2.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::Deserialize;

use super::results::{OldResult, UNKNOWN_ORDER};
use crate::data::{
    Aid, AnyPlaythrough, Attempt, Daily, Details, GameResult, Origin, Outcome, StoredGame,
};
use crate::store::document::Document;
use crate::store::input::FileError;
use crate::store::lenient::Lenient;

#[derive(Deserialize)]
struct OldSave {
    /// A Hangman round's top-level `daily` key. In format 1, nothing else marked a daily.
    daily: Option<Lenient<Date>>,
    result: Option<OldResult>,
    attempt: OldAttempt,
}

#[derive(Deserialize)]
struct OldAttempt {
    format: Option<u32>,
    id: Lenient<u64>,
    milliseconds: Lenient<u64>,
    started: bool,
    /// In format 1, this says that the game has its final result.
    #[serde(default)]
    recorded: bool,
    #[serde(default)]
    winnable: bool,
    daily: Option<Date>,
    #[serde(default)]
    late: bool,
    aids: BTreeSet<Aid>,
}

impl OldSave {
    fn daily(&self) -> Option<Daily> {
        let OldAttempt { format, daily, late, aids, .. } = &self.attempt;
        let of_round = self.daily.filter(|_| format.is_none() && !aids.contains(&Aid::File));
        daily.or(of_round.map(|Lenient(date)| date)).map(|date| Daily { date, is_late: *late })
    }

    /// The game's result. Format 1 kept results only in the index, where `indexed` looks one up.
    fn result(&self, indexed: impl FnOnce(u64) -> Option<GameResult>) -> Option<GameResult> {
        if self.attempt.format.is_some() {
            return self.result.clone().map(GameResult::from);
        }
        let result = indexed(self.attempt.id.0)?;
        Some(GameResult { daily: result.daily.or(self.daily()), ..result })
    }
}

/// The result of an older save, if it can be found without replaying the game.
pub fn result_without_replay(
    document: &Document,
    indexed: Option<&GameResult>,
) -> Option<GameResult> {
    document.read::<OldSave>().ok()?.result(|_| indexed.cloned())
}

/// Combines `play` with the attempt in an older save. Older versions kept the game in progress
/// outside the folder of past games, so `is_past_game` means that it had ended or been given up.
pub fn stored_game(
    document: &Document,
    play: AnyPlaythrough,
    is_past_game: bool,
    indexed: impl FnOnce(u64) -> Option<GameResult>,
) -> Result<StoredGame, FileError> {
    let save: OldSave = document.read()?;
    let (result, old) = (save.result(indexed), &save.attempt);
    let daily = save.daily().or(result.as_ref().and_then(|result| result.daily));
    let origin = match daily {
        Some(_) => Origin::Daily,
        None if old.aids.contains(&Aid::File) => play.attempt().origin,
        None => Origin::Ordinary,
    };
    let mut play = play.with_attempt(Attempt {
        id: old.id.0,
        origin,
        time: Duration::from_millis(old.milliseconds.0),
        aids: old.aids.clone(),
        is_started: old.started,
        is_known_winnable: old.winnable,
        daily,
        ..Attempt::default()
    });
    let reconstructed =
        || (is_past_game || old.recorded).then(|| reconstructed_result(play.result()));
    play.attempt_mut().result = result.or_else(reconstructed);
    let is_put_away = is_past_game && !play.attempt().has_ended();
    Ok(StoredGame { play, played_at: 0, is_put_away })
}

/// Works out the result of a format 1 game from its position, when its line in the index is gone.
fn reconstructed_result(mut result: GameResult) -> GameResult {
    if let Details::Spider(spider) = &mut result.details {
        // That format does not say who made each move.
        spider.played_by = None;
    }
    let outcome = if result.is_final() { result.outcome } else { Outcome::GivenUp };
    GameResult { outcome, order: UNKNOWN_ORDER, ..result }
}
