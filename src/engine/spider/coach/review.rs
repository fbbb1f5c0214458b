//! The review of a game: how much of its result was the cards, and how much the play.

use super::chance::{chance, percent};
use super::decision::{Decision, grade_line};
use super::mistake::Habits;
use super::rating::{Evidence, Misses, Rating, Skill};
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::players::EXPERT;
use crate::rules::spider::{Game, Move, Suits, Visible};
use crate::text::{counted, listed};

/// More than this would not be remembered.
const MAX_TAKEAWAYS: usize = 3;
/// Luck within this of zero is called even.
const EVEN: f64 = 0.1;
/// A smaller loss is not worth naming.
const SLIGHT: f64 = 0.02;

/// Chances from 0 to 1, where `start + luck - loss == end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub suits: Suits,
    pub start: f64,
    pub luck: f64,
    pub loss: f64,
    pub end: f64,
    pub steps: Vec<Decision>,
    pub misses: Misses,
}

/// A decision that waits to be reviewed: the moves from one new card to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub position: Visible,
    pub moves: Vec<Move>,
    /// Moves that a hint or the solver made are not graded.
    pub is_own: bool,
}

/// Reviews the moves up to the undo cursor, all as the player's own.
pub fn review(
    game: &Game,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let own = |(position, moves)| Played { position, moves, is_own: true };
    let decisions: Vec<Played> = game.decisions().into_iter().map(own).collect();
    review_decisions(&decisions, game.board().visible(), cancel, progress)
}

/// Reviews the decisions that led to `end`, from what was visible at the time. `progress` is told
/// how many are done, and how many there are, before each.
pub fn review_decisions(
    decisions: &[Played],
    end: &Visible,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let (mut steps, mut misses) = (Vec::<Decision>::new(), Misses::default());
    for Played { position, moves, is_own } in decisions {
        progress(steps.len(), decisions.len());
        if cancel.is_raised() {
            return Err(Stopped);
        }
        let decision = if *is_own {
            misses = misses + Misses::of(position, moves);
            grade_line(position, moves)
        } else {
            let reason = "These moves were made for you, and are not graded.";
            Decision::ungraded(position, moves, chance(position), reason)
        };
        let done = steps.last().map_or(0, |step| step.last);
        steps.push(Decision { first: done + 1, last: done + moves.len(), ..decision });
    }
    let (suits, end) = (end.variant().suits, chance(end));
    let mut next = end;
    for step in steps.iter_mut().rev() {
        step.luck = next - step.chance_after();
        next = step.chance;
    }
    let total = |of: fn(&Decision) -> f64| steps.iter().map(of).fold(0.0, |sum, part| sum + part);
    let (luck, loss) = (total(|it| it.luck), total(|it| it.loss));
    Ok(Review { suits, start: next, luck, loss, end, steps, misses })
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

    /// What the game adds to a rating, and to the player's habits.
    pub fn evidence(&self) -> Evidence {
        let faults = self.steps.iter().filter_map(|step| step.fault);
        Evidence { misses: self.misses, habits: faults.map(|it| (it.kind, it.habit())).collect() }
    }

    /// The player's level, if this game alone leaves no doubt about it.
    pub fn skill(&self) -> Option<Skill> {
        Rating::of(self.suits, self.misses).filter(Rating::is_sure).map(|rating| rating.level)
    }

    /// The indexes of the decisions most worth learning from, best first: for each of the costliest
    /// kinds of mistake, its worst. Those that only a long plan avoids count if there are no others.
    pub fn takeaways(&self) -> Vec<usize> {
        let faults =
            self.steps.iter().enumerate().filter_map(|(index, it)| Some((index, it.fault?)));
        let has_easy = faults.clone().any(|(_, fault)| !fault.is_hard);
        let faults = faults.filter(|(_, fault)| !(has_easy && fault.is_hard));
        let habits: Habits = faults.clone().map(|(_, it)| (it.kind, it.habit())).collect();
        let worst = |(kind, _)| {
            let alike = faults.clone().filter(|(_, fault)| fault.kind == kind);
            alike.max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost())).map(|(index, _)| index)
        };
        habits.costliest().into_iter().filter_map(worst).take(MAX_TAKEAWAYS).collect()
    }

    /// "You started at 58%, by the expert's odds. The cards were unkind, and your costliest
    /// decision took the odds from 61% to 24%." Totals are left out, since chance that is given away
    /// and won back can add up to more than 100 points.
    pub fn summary(&self) -> String {
        // A better plan than the expert's raises the chance before it, but it is no luck.
        let found: f64 = self.steps.iter().skip(1).map(|step| step.gain).sum();
        let cards = match self.luck - found {
            luck if luck > EVEN => "kind",
            luck if luck < -EVEN => "unkind",
            _ => "about even",
        };
        let worst = self.steps.iter().max_by(|a, b| a.loss.total_cmp(&b.loss));
        let play = match worst.filter(|step| step.loss >= SLIGHT) {
            Some(step) => {
                let [before, after] = [step.chance, step.chance_after()].map(percent);
                format!("your costliest decision took the odds from {before} to {after}")
            }
            None => "no decision lowered the odds much".into(),
        };
        let ending = match self.end {
            0.0 | 1.0 => String::new(),
            end => format!(" From where you stopped they are {}.", percent(end)),
        };
        let start = percent(self.start);
        format!(
            "You started at {start}, by the expert's odds. The cards were {cards}, and {play}.{ending}"
        )
    }

    /// "You made 2 blunders and 1 inaccuracy, and beat the expert in 1 decision."
    pub fn verdict(&self) -> String {
        if self.error_rate().is_none() {
            return "There is no decision to grade.".into();
        }
        let marks = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(|grade| {
            let count = self.count(grade);
            (count > 0).then(|| counted(count, grade.into()))
        });
        let marks = listed(marks.into_iter().flatten(), "and");
        let marks = if marks.is_empty() { "no mistakes" } else { &marks };
        match self.steps.iter().filter(|step| step.is_praised()).count() {
            0 => format!("You made {marks}."),
            count => {
                format!("You made {marks}, and beat the expert in {}.", counted(count, "decision"))
            }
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
