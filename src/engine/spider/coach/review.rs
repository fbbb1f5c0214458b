//! The review of a game: how much of its result was the cards, and how much the play.

use super::chance::chance;
use super::decision::{Decision, grade_line};
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::players::EXPERT;
use crate::rules::spider::Game;
use crate::text::{counted, listed};

/// Chances from 0 to 1, where `start + luck - loss == end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub start: f64,
    pub luck: f64,
    pub loss: f64,
    pub end: f64,
    pub steps: Vec<Decision>,
}

/// Reviews the moves up to the undo cursor, from what was visible at the time. `progress` is told
/// how many decisions are done, and how many there are, before each.
pub fn review(
    game: &Game,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let lines = game.decisions();
    let mut steps: Vec<Decision> = Vec::new();
    for (position, line) in &lines {
        progress(steps.len(), lines.len());
        if cancel.is_raised() {
            return Err(Stopped);
        }
        let done = steps.last().map_or(0, |step| step.last);
        steps.push(Decision {
            first: done + 1,
            last: done + line.len(),
            ..grade_line(position, line)
        });
    }
    let end = chance(game.board().visible());
    let mut next = end;
    for step in steps.iter_mut().rev() {
        step.luck = next - step.chance_after();
        next = step.chance;
    }
    let total = |of: fn(&Decision) -> f64| steps.iter().map(of).fold(0.0, |sum, part| sum + part);
    Ok(Review { start: next, luck: total(|it| it.luck), loss: total(|it| it.loss), end, steps })
}

impl Review {
    pub fn count(&self, grade: Grade) -> usize {
        self.steps.iter().filter(|step| step.grade == grade).count()
    }

    /// The points lost per decision. One at even chances counts whole, and others less as the game
    /// nears a win or a loss, where there is less to lose. `None` if there was nothing to lose.
    pub fn error_rate(&self) -> Option<f64> {
        let decisions: f64 =
            self.steps.iter().map(|step| 4.0 * step.chance * (1.0 - step.chance)).sum();
        let has_decisions = self.steps.iter().any(|step| step.chance > 0.0);
        has_decisions.then(|| 100.0 * self.loss / decisions.max(1.0))
    }

    /// "You started at 58%. The cards cost you 21 points, and your play 37." The rounded figures
    /// add up too.
    pub fn summary(&self) -> String {
        let [start, loss, end] =
            [self.start, self.loss, self.end].map(|it| (100.0 * it).round() as i64);
        let points = |count: i64| counted(count.unsigned_abs() as usize, "point");
        let luck = end + loss - start;
        let play = if loss == 0 { "nothing".into() } else { loss.to_string() };
        let account = match luck {
            0 if loss == 0 => "The cards were even, and your play cost nothing".into(),
            0 => format!("The cards were even, and your play cost {}", points(loss)),
            ..0 => format!("The cards cost you {}, and your play {play}", points(luck)),
            _ => format!("The cards gave you {}, and your play cost {play}", points(luck)),
        };
        let ending = match end {
            0 | 100 => String::new(),
            _ => format!(" That leaves {end}%."),
        };
        format!("You started at {start}%. {account}.{ending}")
    }

    /// "Error rate 1.4 points a decision (casual), with 2 blunders and 1 inaccuracy."
    pub fn verdict(&self) -> String {
        let Some(rate) = self.error_rate() else { return "There is no decision to grade.".into() };
        let marks = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(|grade| {
            let count = self.count(grade);
            (count > 0).then(|| counted(count, grade.into()))
        });
        let marks = listed(marks.into_iter().flatten(), "and");
        let marks = if marks.is_empty() { "no mistakes" } else { &marks };
        format!("Error rate {rate:.1} points a decision ({}), with {marks}.", Skill::of(rate))
    }
}

/// A name for an error rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Beginner,
    Casual,
    Intermediate,
    Advanced,
    Expert,
}

impl Skill {
    pub fn of(error_rate: f64) -> Self {
        match error_rate {
            ..0.35 => Self::Expert,
            ..0.85 => Self::Advanced,
            ..1.55 => Self::Intermediate,
            ..2.55 => Self::Casual,
            _ => Self::Beginner,
        }
    }
}

/// How the expert fared with the same cards. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpertResult {
    pub is_won: bool,
    pub moves: usize,
    /// How many runs it finished.
    pub runs: usize,
}

/// Lets the expert play from the game's start, or `None` if some cards are unknown.
pub fn expert_result(game: &Game) -> Option<ExpertResult> {
    let start = game.history.start();
    (start.unknown_cards() == 0).then(|| {
        let (moves, end) = EXPERT.play_out(start.clone());
        let end = end.visible();
        ExpertResult { is_won: end.is_won(), moves: moves.len(), runs: end.removed().len() }
    })
}

impl std::fmt::Display for ExpertResult {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.is_won, self.runs) {
            (true, _) => {
                write!(f, "The expert wins this deal, in {}.", counted(self.moves, "move"))
            }
            (false, 0) => write!(f, "The expert loses this deal."),
            (false, runs) => {
                write!(f, "The expert loses this deal, with {} finished.", counted(runs, "run"))
            }
        }
    }
}
