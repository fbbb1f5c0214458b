//! Grading one decision: the moves from one new card to the next.

use super::alternatives::{Alternatives, HORIZON};
use super::chance::{Curve, chance, percent};
use super::contrast::contrast;
use super::mistake::{Habit, Mistake};
use crate::engine::Grade;
use crate::engine::spider::expert::eval::network::log_odds;
use crate::engine::spider::expert::rollout::compare::{Effort, LineEnd, expected_value};
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::rules::spider::{Card, Move, Visible};

/// The least cost of each mark, as in GNU Backgammon.
const MARKS: [(f64, Grade); 3] =
    [(0.08, Grade::Blunder), (0.04, Grade::Mistake), (0.02, Grade::Inaccuracy)];
/// A game is decided while its chance is this close to 0 or 1.
const DECIDED: f64 = 0.05;
/// A better line must win back more than this share of the cost.
const MOST: f64 = 0.5;
/// However safe the game, a line is marked if a short plan scores this much more: over three joins.
const CARELESS: f32 = 0.65;
/// The least gain over the expert's plan that is praised.
const PRAISED: f64 = 0.03;

/// The log-odds taken off every difference. The expert chose its plan with the network that now
/// values it, and noise can add to a loss but never make one negative, so estimates run high.
const ALLOWANCE: f32 = 0.05;
const FIRST_LOOK: Effort = Effort { rounds: 1, positions: 250, seed: 1 };
/// A line that differs by this much at first look is compared again, on fresh samples.
const SUSPECT: f64 = 0.005;
const SECOND_LOOK: Effort = Effort { rounds: 2, positions: 700, seed: 2 };

fn mark(cost: f64) -> Grade {
    MARKS.into_iter().find(|&(least, _)| cost >= least).map_or(Grade::None, |(_, grade)| grade)
}

pub(super) fn grade(chance: f64, cost: f64) -> Grade {
    let is_decided = chance < DECIDED || chance - cost > 1.0 - DECIDED;
    if is_decided { Grade::None } else { mark(cost) }
}

/// All the moves between one new card and the next. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The numbers of its first and last moves, from 1.
    pub first: usize,
    pub last: usize,
    /// The position before `first`, and the moves played from it.
    pub position: Visible,
    pub played: Vec<Move>,
    /// The expert's chance to win from `position`, by its own plan or a better one that was played.
    pub chance: f64,
    /// What the moves gave away against the expert's plan. Never negative.
    pub loss: f64,
    /// What they gained over it, which is part of `chance`.
    pub gain: f64,
    /// What the card or row that came next added, and any undo.
    pub luck: f64,
    /// If `played` was taken back for other moves: the chance once its card had shown.
    pub without_undo: Option<f64>,
    /// Not if it was made for the player, or with its card known.
    pub is_graded: bool,
    pub grade: Grade,
    /// There is one unless the grade is `None`.
    pub fault: Option<Fault>,
    /// The shortest line that wins back most of a fault's cost, and otherwise `plan`.
    pub better: Vec<Move>,
    /// The expert's whole plan, or no moves if the line played has neither a loss nor a fault.
    pub plan: Vec<Move>,
    pub reason: String,
}

/// Why a decision is marked. It prints as a sentence on what was at stake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub kind: Mistake,
    /// Whether the chances are the novice's, and not the expert's.
    pub is_for_novice: bool,
    /// The chance with the best line, and with the one played.
    pub best: f64,
    pub left: f64,
    /// Whether only a plan too long for a person to see avoids it.
    pub is_hard: bool,
}

impl Fault {
    pub fn cost(&self) -> f64 {
        self.best - self.left
    }

    pub(super) fn habit(&self) -> Habit {
        Habit { count: 1, points: (100.0 * self.cost()).ceil() as u32 }
    }

    fn grade(&self) -> Grade {
        let worst = if self.is_hard { Grade::Mistake } else { Grade::Blunder };
        mark(self.cost()).clamp(Grade::Inaccuracy, worst)
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let who =
            if self.is_for_novice { "a player who sees two moves ahead" } else { "the expert" };
        let [best, left] = [self.best, self.left].map(percent);
        match mark(self.cost()) {
            Grade::None => write!(f, "It costs little this time, but for {who} such slips add up."),
            _ if self.is_hard => write!(f, "Only a long plan keeps {best}; this leaves {left}."),
            _ => write!(f, "For {who}, the chance falls from {best} to {left}."),
        }
    }
}

impl Decision {
    /// Moves that cost nothing, numbered from 1.
    pub(super) fn ungraded(position: &Visible, played: &[Move], chance: f64, reason: &str) -> Self {
        Self {
            first: 1,
            last: played.len(),
            position: position.clone(),
            played: played.to_vec(),
            chance,
            loss: 0.0,
            gain: 0.0,
            luck: 0.0,
            without_undo: None,
            is_graded: false,
            grade: Grade::None,
            fault: None,
            better: Vec::new(),
            plan: Vec::new(),
            reason: reason.into(),
        }
    }

    /// The chance after the moves, before the next card is seen.
    pub fn chance_after(&self) -> f64 {
        self.chance - self.loss
    }

    /// How many moves `played` and `better` begin with alike, short of the last of either.
    pub fn shared_moves(&self) -> usize {
        let shared = self.played.iter().zip(&self.better).take_while(|(a, b)| a == b).count();
        shared.min(self.played.len().min(self.better.len()).saturating_sub(1))
    }

    /// What taking the moves back added to the chance.
    pub fn regained(&self) -> Option<f64> {
        Some(self.chance_after() + self.luck - self.without_undo?)
    }

    /// Whether the moves are close enough to the best to count as a right answer.
    pub fn is_close_to_best(&self) -> bool {
        self.grade == Grade::None
    }

    /// Whether the moves clearly beat the expert's plan.
    pub fn is_praised(&self) -> bool {
        self.gain >= PRAISED
    }
}

/// Grades the moves of `line` up to the first that shows a new card, or as far as they are legal.
/// They are numbered from 1, and have no luck.
pub fn grade_line(position: &Visible, line: &[Move]) -> Decision {
    grade_among(position, line, &Alternatives::to(position, line))
}

pub(super) fn grade_among(position: &Visible, line: &[Move], others: &Alternatives) -> Decision {
    let (played, shows_card) = position.first_decision(line);
    let (expert, end) = (Benchmark::at(position), LineEnd::of(position, played));
    let (after, expected) = (expert.chance_after(&end), expert.chance());
    let is_same = end.is_like(&expert.end);
    // Until a card shows, nothing is given away by moves that the expert makes too, or can unmake.
    let is_open = !shows_card
        && (expert.plan.moves.starts_with(played) || can_be_taken_back(position, played));
    let before = if is_open { after } else { after.max(expected) };
    let (loss, gain) = (before - after, if is_open { 0.0 } else { (after - expected).max(0.0) });

    let for_novice = (shows_card && !is_same && gain < PRAISED)
        .then(|| novice_fault(position, &end, others))
        .flatten();
    let for_expert =
        (grade(before, loss) > Grade::None).then(|| expert.fault(played, after, others));
    let worst = [for_novice, for_expert]
        .into_iter()
        .flatten()
        .max_by_key(|(fault, _)| (!fault.is_hard, fault.grade()));
    let plan = if loss > 0.0 || worst.is_some() { expert.plan.moves } else { Vec::new() };
    let (fault, better) = worst.map_or((None, plan.clone()), |(fault, line)| (Some(fault), line));
    let reason = if loss > 0.0 || fault.is_some() {
        contrast(position, &end, &LineEnd::of(position, &better)).1
    } else if gain >= PRAISED {
        let [ours, theirs] = [after, expected].map(percent);
        format!("Well found: your line wins {ours}, and the expert's own plan {theirs}.")
    } else if before < DECIDED {
        "The game was as good as lost already.".into()
    } else if is_same {
        "The expert plays the same.".into()
    } else {
        "As good as the expert's plan.".into()
    };
    Decision {
        loss,
        gain,
        is_graded: true,
        grade: fault.map_or(Grade::None, |fault| fault.grade()),
        fault,
        better,
        plan,
        ..Decision::ungraded(position, played, before, &reason)
    }
}

/// Whether the same moves, played backward, lead to `start` again.
fn can_be_taken_back(start: &Visible, line: &[Move]) -> bool {
    let backward = line.iter().rev().map(|&played| match played {
        Move::Shift { from, to, count } => Move::Shift { from: to, to: from, count },
        Move::Deal => Move::Deal,
    });
    let there_and_back: Vec<Move> = line.iter().copied().chain(backward).collect();
    start
        .preview_all(&there_and_back)
        .skip(there_and_back.len().saturating_sub(1))
        .any(|end| end == *start)
}

/// What a line costs a novice, whose chance still moves where the expert's is all but certain.
fn novice_fault(
    position: &Visible,
    end: &LineEnd,
    others: &Alternatives,
) -> Option<(Fault, Vec<Move>)> {
    let (curve, plans) = (Curve::novice_for(position)?, others.tidiest());
    let scores = [plans.last()?.value.score, others.played.score];
    let [best, left] = scores.map(|score| curve.chance(score));
    let is_careless = scores[0] - scores[1] > CARELESS && best >= DECIDED;
    if !is_careless && grade(best, best - left) == Grade::None {
        return None;
    }
    let look = |end: &LineEnd| expected_value(position, end, FIRST_LOOK);
    let played = look(end);
    let better = plans.into_iter().find(|plan| {
        curve.chance(plan.value.score) - left > MOST * (best - left)
            && look(&LineEnd::of(position, &plan.moves)) >= played
    })?;
    let kind = contrast(position, end, &LineEnd::of(position, &better.moves)).0;
    Some((Fault { kind, is_for_novice: true, best, left, is_hard: false }, better.moves))
}

/// The expert's plan, which other lines are measured against.
struct Benchmark<'a> {
    position: &'a Visible,
    plan: Plan,
    end: LineEnd,
    /// Its log-odds at the first look and at the second, once they are needed.
    looks: [std::cell::OnceCell<f32>; 2],
}

impl<'a> Benchmark<'a> {
    fn at(position: &'a Visible) -> Self {
        let plan = expert::plans(position, SearchLimits::NORMAL, 1).pop();
        let plan = plan.unwrap_or(Plan { moves: Vec::new(), value: f32::NEG_INFINITY });
        Self { position, end: LineEnd::of(position, &plan.moves), plan, looks: Default::default() }
    }

    fn chance(&self) -> f64 {
        Curve::shipped_for(self.position).chance(self.plan.value)
    }

    fn chance_after(&self, end: &LineEnd) -> f64 {
        let (position, curve) = (self.position, Curve::shipped_for(self.position));
        let value = |end, effort| log_odds(expected_value(position, end, effort));
        match self.plan.value {
            _ if !end.shows_a_card() => chance(&end.position),
            _ if end.is_like(&self.end) => self.chance(),
            f32::NEG_INFINITY => curve.chance(value(end, SECOND_LOOK)),
            // A win is certain only when counting tells what the hidden cards are.
            f32::INFINITY => {
                chance(&end.revealed(&position.unseen().cards().collect::<Vec<Card>>()))
            }
            best => {
                let look = |index: usize, effort| {
                    let own = self.looks[index].get_or_init(|| value(&self.end, effort));
                    let lead = value(end, effort) - own;
                    curve.chance(best + lead - lead.clamp(-ALLOWANCE, ALLOWANCE))
                };
                let first = look(0, FIRST_LOOK);
                if (first - self.chance()).abs() < SUSPECT { first } else { look(1, SECOND_LOOK) }
            }
        }
    }

    /// The fault of a line that leaves a chance of `left`, and the shortest way to avoid it.
    fn fault(&self, played: &[Move], left: f64, others: &Alternatives) -> (Fault, Vec<Move>) {
        let (position, best) = (self.position, self.chance());
        let end = LineEnd::of(position, played);
        let short = others.strongest().into_iter().find(|plan| {
            plan.moves.len() < self.plan.moves.len()
                && plan.value.log_odds > others.played.log_odds
                && self.chance_after(&LineEnd::of(position, &plan.moves)) - left
                    > MOST * (best - left)
        });
        let better = short.map_or(self.plan.moves.clone(), |plan| plan.moves);
        let shared = better.iter().zip(played).take_while(|(a, b)| a == b).count();
        let is_hard = better[shared..].iter().filter(|&&it| it != Move::Deal).count() > HORIZON;
        let kind = contrast(position, &end, &LineEnd::of(position, &better)).0;
        (Fault { kind, is_for_novice: false, best, left, is_hard }, better)
    }
}
