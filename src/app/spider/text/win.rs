//! What is said about a win.

use crate::app::shared::attempt::{Aid, Attempt};
use crate::app::spider::job::Bests;
use crate::app::spider::state::State;
use crate::text::{clock, counted, listed};

pub fn result(state: &State) -> String {
    let (board, attempt) = (state.game().board(), &state.play.attempt);
    let aids = aids(attempt);
    format!(
        "Score {} in {} and {}. {aids}",
        board.score(),
        counted(board.moves_made(), "move"),
        clock(attempt.time.as_secs())
    )
}

/// What the screen says over a won game: the result, and how it stands against personal bests.
pub fn win_lines(state: &State) -> Vec<String> {
    let (board, attempt) = (state.game().board(), &state.play.attempt);
    let (score, moves, seconds) = (board.score(), board.moves_made(), attempt.time.as_secs());
    let mut lines = vec![
        "You won".into(),
        format!("Score {score} in {} and {}.", counted(moves, "move"), clock(seconds)),
        aids(attempt),
    ];
    let Some(Bests { before, streak }) = state.bests.filter(|_| !attempt.aids.contains(&Aid::File))
    else {
        return lines;
    };
    let kind = if attempt.aids.is_empty() { "clean " } else { "" };
    let Some((best_score, best_time)) = before.best_score.zip(before.fewest_seconds) else {
        lines.push(format!(
            "Your first {kind}win with {}.",
            counted(board.visible().variant().suits.count(), "suit")
        ));
        return lines;
    };
    let against = |what: &str, is_better: bool, best: String| {
        if is_better {
            format!("A new best {kind}{what}! It was {best}.")
        } else {
            format!("Your best {kind}{what} is {best}.")
        }
    };
    lines.push(against("score", score > best_score, best_score.to_string()));
    lines.push(against("time", seconds < best_time, clock(best_time)));
    if streak > 1 {
        lines.push(format!("{streak} wins in a row."));
    }
    lines
}

fn aids(attempt: &Attempt) -> String {
    match listed(&attempt.aids, "and") {
        aids if aids.is_empty() => "A clean win.".into(),
        aids => format!("With {aids}."),
    }
}
