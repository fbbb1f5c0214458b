//! The jobs that turn past games into a rating, and into practice.

use std::collections::BTreeSet;

use super::context::{Failure, JobContext};
use crate::app::spider::{Msg, Practice, Problem};
use crate::data::{MissedPosition, Records, ReviewRecord};
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{self, Comparison, Decision};
use crate::rules::spider::{Board, Game};
use crate::store::games::Games;
use crate::store::input::FileError;
use crate::store::past_games;
use crate::store::paths::Paths;

/// Loads a past game, positioned on the line of play that its review covers.
fn load_for_review(paths: &Paths, id: u64) -> Option<Game> {
    Some(Games::without_importing(paths).load(id).ok()?.play.spider()?.on_main_line().game)
}

/// Reviews the first game that needs a review, skipping any that is in `done` or cannot be read.
pub fn review_next(
    records: &Records,
    done: &[u64],
    paths: &Paths,
    cancel: &Cancel,
) -> Option<ReviewRecord> {
    let mut waiting = records.unreviewed().filter(|id| !done.contains(id));
    let (id, game) = waiting.find_map(|id| Some((id, load_for_review(paths, id)?)))?;
    Some(ReviewRecord::of(id, &coach::review(&game.as_seen(), cancel, |_, _| ()).ok()?))
}

/// Reviews every game that needs it, for commands, which cannot do so in the background.
pub fn review_all(paths: &Paths) -> Result<(), FileError> {
    let (records, mut done) = (past_games::records(paths)?.0, Vec::new());
    while let Some(report) = review_next(&records, &done, paths, &Cancel::default()) {
        past_games::note_report(paths, &report)?;
        done.push(report.attempt);
    }
    Ok(())
}

/// Finds a position to practise: the player's latest mistake of the wanted kind that is in neither
/// `passed` nor `shown`, or else a newly generated position.
pub fn find_practice(
    seed: u64,
    practice: Practice,
    passed: &BTreeSet<String>,
    shown: Vec<MissedPosition>,
    context: &JobContext,
) -> Result<Msg, Failure> {
    let mut candidates = Vec::new();
    if let Some(kind) = practice.kind {
        candidates.extend(context.records()?.missed(practice.suits, kind));
    }
    candidates.retain(|missed| !passed.contains(&missed.id()) && !shown.contains(missed));
    let to_problem = |missed: MissedPosition| {
        let game = load_for_review(context.paths, missed.attempt)?;
        let tries = game.tries().into_iter().nth(missed.decision)?;
        let whole = coach::grade_line(&tries.first().position, &tries.first().moves, &tries.peeked);
        // Start where the two lines of play part, if the same mistake is still found from there.
        let (kind, Comparison { fork, lines: [rest, _], .. }) = whole.mistake()?;
        let part = coach::grade_line(fork, rest, &tries.peeked);
        let is_same_mistake = part.mistake().is_some_and(|(part_kind, _)| part_kind == kind);
        let decision = if is_same_mistake { part } else { whole };
        let best = decision.mistake()?.1.whole_second_line();
        let Decision { position, played, .. } = decision;
        // The answer ends before any hidden card is revealed, so their order does not matter.
        let board = Board::with_unseen(&position, position.unseen().cards());
        Some(Msg::FoundPractice(
            Box::new(board),
            Problem { practice, best, played, missed: Some(missed), shown: shown.clone() },
        ))
    };
    if let Some(found) = candidates.into_iter().find_map(to_problem) {
        return Ok(found);
    }
    let board = coach::practice_position(seed, practice.suits, context.cancel)?;
    let best = coach::advise(board.visible()).swap_remove(0).moves;
    Ok(Msg::FoundPractice(
        Box::new(board),
        Problem { practice, best, played: vec![], missed: None, shown },
    ))
}
