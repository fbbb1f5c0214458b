//! The review of a game: how much of its result was the cards, and how much the play.

use super::alternatives::Alternatives;
use super::chance::{chance, percent};
use super::decision::{Decision, grade_among};
use super::mistake::Habits;
use super::rating::{Evidence, Misses, Rating, Skill};
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::players::EXPERT;
use crate::rules::spider::{Game, Suits, Turn};
use crate::text::{counted, listed};

/// More than this would not be remembered.
const MAX_TAKEAWAYS: usize = 3;
/// Luck within this of zero is called even.
const EVEN: f64 = 0.1;
/// A smaller gain is not worth naming.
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

/// Reviews the moves up to the undo cursor, from what was visible at the time. A decision is graded
/// as the player first made it, before its card was seen. `progress` is told how many are done, and
/// how many there are, before each.
pub fn review(
    game: &Game,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let turns = game.turns();
    let (mut steps, mut misses) = (Vec::<Decision>::new(), Misses::default());
    for (index, kept) in turns.iter().enumerate() {
        progress(index, turns.len());
        if cancel.is_raised() {
            return Err(Stopped);
        }
        let undone =
            game.first_try(index, kept).filter(|first| first.is_players && !first.was_seen);
        let Turn { position, moves, end, is_players, was_seen, .. } =
            undone.as_ref().unwrap_or(kept);
        let ungraded = |reason| Decision::ungraded(position, moves, chance(position), reason);
        let decision = if !is_players {
            ungraded("These moves were chosen for you, and are not graded.")
        } else if *was_seen {
            ungraded("You had seen this card before, so this is not graded.")
        } else {
            let others = Alternatives::to(position, moves);
            misses = misses + Misses::among(position, moves, &others);
            grade_among(position, moves, &others)
        };
        let (done, without_undo) =
            (steps.last().map_or(0, |step| step.last), undone.as_ref().map(|_| chance(end)));
        steps.push(Decision {
            first: done + 1,
            last: done + kept.moves.len(),
            without_undo,
            ..decision
        });
    }
    let (suits, end) = (game.board().visible().variant().suits, chance(game.board().visible()));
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
        let graded = || self.steps.iter().filter(|step| step.is_graded);
        let decisions: f64 = graded().map(|step| 4.0 * step.chance * (1.0 - step.chance)).sum();
        let has_decisions = graded().any(|step| step.chance > 0.0);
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

    /// "You started at 58%, by the expert's odds, and the cards were unkind." Totals are left out,
    /// since chance that is given away and won back can add up to more than 100 points.
    pub fn summary(&self) -> String {
        // A better plan than the expert's raises the chance before it, but it is no luck.
        let found: f64 = self.steps.iter().skip(1).map(|step| step.gain).sum();
        let cards = match self.luck - found - self.regained() {
            luck if luck > EVEN => "kind",
            luck if luck < -EVEN => "unkind",
            _ => "about even",
        };
        let ending = match self.end {
            0.0 | 1.0 => String::new(),
            end => format!(" The expert would win {} from where you stopped.", percent(end)),
        };
        let start = percent(self.start);
        format!("You started at {start}, by the expert's odds, and the cards were {cards}.{ending}")
    }

    /// What taking decisions back added to the chance. It is part of `luck`.
    pub fn regained(&self) -> f64 {
        self.steps.iter().filter_map(Decision::regained).fold(0.0, |sum, part| sum + part)
    }

    /// "You took back 3 decisions. The best undo took the odds from 24% to 58%."
    pub fn undoing(&self) -> Option<String> {
        let undone = self.steps.iter().filter_map(|step| step.without_undo.zip(step.regained()));
        let (before, gain) = undone.clone().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (count, [from, to]) =
            (counted(undone.count(), "decision"), [before, before + gain].map(percent));
        Some(match gain >= SLIGHT {
            true => {
                format!("You took back {count}. The best undo took the odds from {from} to {to}.")
            }
            false => format!("You took back {count}, which gained next to nothing."),
        })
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
