//! The review of a game: how much of its result was the cards, and how much the play.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::alternatives::Alternatives;
use super::chance::{chance, percent};
use super::decision::{Decision, grade_among};
use super::mistake::Habits;
use super::oversight::charge_once;
use super::strength::{Misses, Strength};
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::players::EXPERT;
use crate::rules::spider::{DecisionLine, Game, SeenGame, Suits, Tries};
use crate::text::{counted, listed};

/// A player would not remember more lessons than this from one game.
const MAX_TAKEAWAYS: usize = 3;
/// The summary treats a total of luck or loss below this as small.
const NOTABLE_TOTAL: f64 = 0.1;
/// An undo that gains less chance than this is said to have gained next to nothing.
const MIN_NAMED_GAIN: f64 = 0.02;

/// A game's result, split into luck and play. Chances run from 0 to 1, and
/// `start + luck - loss == end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub suits: Suits,
    pub end: f64,
    pub steps: Vec<Decision>,
    pub misses: Misses,
    /// How many times a card or a row was shown and undone at once.
    pub peeks: usize,
}

/// Reviews the moves up to the undo cursor, using only what was visible at the time. The decisions
/// are graded in parallel. As each one starts, `progress` is called with the number started before
/// it and the total.
pub fn review(
    game: &SeenGame,
    cancel: &Cancel,
    progress: impl Fn(usize, usize) + Sync,
) -> Result<Review, Stopped> {
    let (all, begun) = (&game.decisions, AtomicUsize::new(0));
    let graded = all.par_iter().with_max_len(1).map(|tries| {
        progress(begun.fetch_add(1, Ordering::Relaxed), all.len());
        if cancel.is_raised() { Err(Stopped) } else { Ok(grade_tries(tries)) }
    });
    let graded: Vec<(Decision, Misses)> = graded.collect::<Result<_, _>>()?;
    let (mut steps, misses) =
        (Vec::<Decision>::new(), graded.iter().map(|(_, misses)| *misses).sum());
    for ((decision, _), tries) in graded.into_iter().zip(all) {
        let done = steps.last().map_or(0, |step| step.last);
        steps.push(Decision { first: done + 1, last: done + tries.kept.moves.len(), ..decision });
    }
    charge_once(&mut steps);
    let (suits, end) = (game.end.variant().suits, chance(&game.end));
    let mut next = end;
    for step in steps.iter_mut().rev() {
        step.luck = next - step.chance_after();
        next = step.chance;
    }
    Ok(Review { suits, end, steps, misses, peeks: game.peeks })
}

/// A decision that was taken back is graded as the player first made it. A peek is the exception:
/// there the moves that were kept are graded.
fn grade_tries(tries: &Tries) -> (Decision, Misses) {
    let DecisionLine { position, moves, end, .. } = tries.first();
    if let Some(reason) = why_ungraded(tries) {
        return (Decision::ungraded(position, moves, chance(position), reason), Misses::default());
    }
    let alternatives = Alternatives::to(position, moves);
    let decision = grade_among(position, moves, &tries.peeked, &alternatives);
    let without_undo = tries.taken_back.is_some().then(|| chance(end));
    (Decision { without_undo, ..decision }, Misses::at(position, moves, &alternatives))
}

#[cfg(any(test, feature = "training"))]
impl Misses {
    /// The misses of a whole game. A review gives the same result, but takes far longer.
    pub fn of(game: &Game) -> Self {
        let all = game.tries();
        let graded = all.iter().filter(|tries| why_ungraded(tries).is_none());
        let lines = graded.map(|tries| (&tries.first().position, &tries.first().moves));
        lines.map(|(start, line)| Self::at(start, line, &Alternatives::to(start, line))).sum()
    }
}

fn why_ungraded(tries: &Tries) -> Option<&'static str> {
    let DecisionLine { position, moves, is_by_player, was_seen, .. } = tries.first();
    if !is_by_player {
        Some("These moves were chosen for you, and are not graded.")
    } else if *was_seen && !tries.peeked.iter().any(|peek| peek.is_shown_by(position, moves)) {
        Some("You had seen the next card on an earlier try, so this is not graded.")
    } else {
        None
    }
}

impl Review {
    /// The chance to win before the first decision.
    pub fn start(&self) -> f64 {
        self.steps.first().map_or(self.end, |step| step.chance)
    }

    pub fn luck(&self) -> f64 {
        self.total(|step| step.luck)
    }

    pub fn loss(&self) -> f64 {
        self.total(|step| step.loss)
    }

    /// `sum` is not used because the sum of no floats is -0.0, which prints with its sign.
    fn total(&self, part: fn(&Decision) -> f64) -> f64 {
        self.steps.iter().map(part).fold(0.0, |sum, part| sum + part)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.steps.iter().filter(|step| step.grade() == grade).count()
    }

    /// The percentage points lost per decision, or `None` if there was nothing to lose. A decision
    /// at even chances counts as one. It counts for less as the game nears a win or a loss, because
    /// there is less at stake.
    pub fn error_rate(&self) -> Option<f64> {
        let graded = || self.steps.iter().filter(|step| step.is_graded);
        let decisions: f64 = graded().map(|step| 4.0 * step.chance * (1.0 - step.chance)).sum();
        let has_decisions = graded().any(|step| step.chance > 0.0);
        has_decisions.then(|| 100.0 * self.loss() / decisions.max(1.0))
    }

    pub fn habits(&self) -> Habits {
        self.steps.iter().filter_map(Decision::habit).collect()
    }

    /// The player's rating from this game alone.
    pub fn strength(&self) -> Option<Strength> {
        Strength::of(self.suits, &[self.misses])
    }

    /// The indexes of the decisions most worth learning from: the costliest mistake of each kind,
    /// the worst first. A mark that the counts do not explain has nothing to teach, and is left
    /// out. An inaccuracy is left out too, unless nothing was worse.
    pub fn takeaways(&self) -> Vec<usize> {
        let faults =
            self.steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.fault?)));
        let mut lessons: Vec<_> = faults.filter(|(_, fault)| fault.kind.is_some()).collect();
        lessons.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        let least =
            lessons.first().map_or(Grade::None, |(_, worst)| worst.grade.min(Grade::Mistake));
        let mut kinds = BTreeSet::new();
        lessons.retain(|(_, fault)| fault.grade >= least && kinds.insert(fault.kind));
        lessons.into_iter().map(|(index, _)| index).take(MAX_TAKEAWAYS).collect()
    }

    /// Sums the game up: "Your moves cost you more than the cards did. The chance to win was 91% at
    /// the start." It gives no totals, because chance that is given away and won back can add up to
    /// more than 100 points.
    pub fn summary(&self) -> String {
        // Beating the expert's plan raises a decision's chance, and that rise lands in the luck of
        // the decision before. The cards did not cause it, so it is taken out.
        let found: f64 = self.steps.iter().skip(1).map(|step| step.gain).sum();
        let luck = self.luck() - found - self.regained();
        let cause = match (luck, self.loss()) {
            (luck, loss) if loss > NOTABLE_TOTAL && luck > NOTABLE_TOTAL => {
                "Your moves gave chances away, and the cards were kind."
            }
            (luck, loss) if loss > NOTABLE_TOTAL && loss >= -luck => {
                "Your moves cost you more than the cards did."
            }
            (luck, loss) if loss > NOTABLE_TOTAL && luck < -NOTABLE_TOTAL => {
                "The cards cost you more than your moves did."
            }
            (luck, _) if luck < -NOTABLE_TOTAL => {
                "The cards were unkind, and your moves cost little."
            }
            (luck, _) if luck > NOTABLE_TOTAL => "The cards were kind, and your moves cost little.",
            _ => "Neither your moves nor the cards cost much.",
        };
        let ending = match self.end {
            0.0 | 1.0 => String::new(),
            end => format!(", and {} where you stopped", percent(end)),
        };
        format!("{cause} The chance to win was {} at the start{ending}.", percent(self.start()))
    }

    /// The chance that was gained by taking decisions back. It is included in `luck`.
    pub fn regained(&self) -> f64 {
        self.total(|step| step.regained().unwrap_or(0.0))
    }

    /// Describes the player's peeks and the decisions that they took back, if there were any.
    pub fn undo_sentences(&self) -> Vec<String> {
        let peeks = (self.peeks > 0).then(|| {
            format!(
                "You took {} at hidden cards. Only the moves that you kept are graded.",
                counted(self.peeks, "peek")
            )
        });
        let undone = self.steps.iter().filter_map(|step| step.without_undo.zip(step.regained()));
        let count = counted(undone.clone().count(), "decision");
        let taken_back =
            undone.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(before, gain)| {
                let [from, to] = [before, before + gain].map(percent);
                match gain >= MIN_NAMED_GAIN {
                    true => format!(
                        "You took back {count}. The best undo took the chance from {from} to {to}."
                    ),
                    false => format!("You took back {count}, which gained next to nothing."),
                }
            });
        peeks.into_iter().chain(taken_back).collect()
    }

    /// Counts the marks: "You made 2 blunders and 1 inaccuracy, and beat the expert in 1 decision."
    pub fn verdict(&self) -> String {
        if self.error_rate().is_none() {
            return "There is no decision to grade.".into();
        }
        let marks = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(|grade| {
            let count = self.count(grade);
            (count > 0).then(|| counted(count, grade.into()))
        });
        let marks = Vec::from_iter(marks.into_iter().flatten());
        let marks = if marks.is_empty() { "no mistakes".into() } else { listed(marks, "and") };
        let praise = match self.steps.iter().filter(|step| step.is_praised()).count() {
            0 => String::new(),
            count => format!(", and beat the expert in {}", counted(count, "decision")),
        };
        let faults = self.steps.iter().filter_map(|step| step.fault);
        let long_plans = match faults.filter(|fault| fault.grade == Grade::None).count() {
            0 => String::new(),
            count => format!(" At {} only a long plan did better.", counted(count, "decision")),
        };
        format!("You made {marks}{praise}.{long_plans}")
    }

    /// Whether the game's result is settled, by a win or a dead end.
    pub fn is_over(&self) -> bool {
        matches!(self.end, 0.0 | 1.0)
    }
}

/// How the expert fared with the same cards. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpertResult {
    pub is_won: bool,
    pub moves: usize,
    /// The number of runs that the expert finished.
    pub runs: usize,
}

/// Lets the expert play the game from its start. Returns `None` if some cards are unknown. The
/// result gives away something about the hidden cards, so show it only once the game is over.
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
                write!(f, "The expert wins this game, in {}.", counted(self.moves, "move"))
            }
            (false, 0) => write!(f, "The expert loses this game."),
            (false, runs) => {
                write!(f, "The expert loses this game, with {} finished.", counted(runs, "run"))
            }
        }
    }
}
