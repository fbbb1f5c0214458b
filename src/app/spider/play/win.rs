//! What is said about a win.

use super::state::Play;
use crate::app::spider::msg::Bests;
use crate::data::{GameResult, Playable};
use crate::text::{clock, counted, listed};

impl Play {
    /// Two sentences about a win: its score, and the help that was used.
    pub(super) fn result(&self) -> [String; 2] {
        let (board, attempt) = (self.game().board(), &self.playthrough.attempt);
        let (moves, time) = (counted(board.moves_made(), "move"), clock(attempt.time.as_secs()));
        let help =
            match (self.playthrough.result().played_by_program(), listed(&attempt.aids, "and")) {
                (Some(program), _) => {
                    format!("The {program} played for you: no best and no streak.")
                }
                (None, aids) if aids.is_empty() => "A clean win.".into(),
                (None, aids) => format!("With {aids}."),
            };
        [format!("Score {} in {moves} and {time}.", board.score()), help]
    }

    /// The recorded result, while the table shows the very win that was recorded. Winning again by
    /// another line records nothing.
    pub fn recorded_win(&self) -> Option<&GameResult> {
        let result = self.playthrough.attempt.result.as_ref()?;
        let end = self.game().at_end(result).filter(|_| result.is_won())?;
        (end.history.here() == self.game().history.here()).then_some(result)
    }

    pub fn share_line(&self) -> Option<String> {
        self.recorded_win()?.share_line()
    }

    /// The lines that are drawn over a won game.
    pub fn win_lines(&self) -> Vec<String> {
        let is_earned = self.recorded_win().is_some_and(GameResult::is_earned);
        let bests =
            self.findings.bests.filter(|_| is_earned).map(|bests| self.against_bests(bests));
        [vec!["You won".into()], self.result().into(), bests.unwrap_or_default()].concat()
    }

    fn against_bests(&self, Bests { before, streak }: Bests) -> Vec<String> {
        let attempt = &self.playthrough.attempt;
        let kind = if attempt.aids.is_empty() { "clean " } else { "" };
        let Some((best_score, best_time)) = before.best_score.zip(before.fewest_seconds) else {
            let suits = counted(self.visible().variant().suits.count(), "suit");
            return vec![format!("Your first {kind}win with {suits}.")];
        };
        let against = |what: &str, is_better: bool, best: String| {
            if is_better {
                format!("A new best {kind}{what}! It was {best}.")
            } else {
                format!("Your best {kind}{what} is {best}.")
            }
        };
        let score =
            against("score", self.game().board().score() > best_score, best_score.to_string());
        let time = against("time", attempt.time.as_secs() < best_time, clock(best_time));
        [score, time]
            .into_iter()
            .chain((streak > 1).then(|| format!("{streak} wins in a row.")))
            .collect()
    }
}
