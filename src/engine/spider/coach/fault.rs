//! Finding what was wrong with a decision: a better line that a person could have seen, and how
//! many games it would win.

use super::alternatives::Alternatives;
use super::benchmark::{Precision, ValuedLine, Worth, bounded_value};
use super::comparison::{Comparison, Sides, shared_moves};
use super::mistake::Mistake;
use crate::engine::Grade;
use crate::rules::spider::{Move, Peek, Suits, Visible};
use crate::text::counted;

/// A line that needs more moves than this after it leaves the line played is a long plan. Nobody is
/// blamed for missing one.
const MAX_NEW_MOVES: usize = 7;
/// This many short plans are compared by their counts, and the best `LINES_SEARCHED` of them are
/// then valued by a search.
const LINES_COUNTED: usize = 8;
const LINES_SEARCHED: usize = 3;
/// A line is examined further if it seems to gain this share of the smallest cost that is marked.
const PROMISING: f64 = 0.5;
/// A person learns more from a line that is short, and from one that the counts explain. So when
/// the better line is chosen, each new move costs `MOVE_PRICE` and an explanation earns
/// `EXPLAINED_BONUS`, both in log-odds.
const MOVE_PRICE: f32 = 0.02;
const EXPLAINED_BONUS: f32 = 0.2;
/// A player who cannot see why a line is better often fails to follow it up, and was measured to
/// gain about this share of what the search promises.
const UNEXPLAINED_SHARE: f64 = 0.65;

/// What a decision gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// The share of games that an ordinary player would gain by the better line, from 0 to 1.
    pub cost: f64,
    /// The mark, which is `Grade::None` if only a plan too long for a person to see does better.
    pub grade: Grade,
    /// The kind of mistake. It is `None` if the fault has no mark, or the counts do not explain it.
    pub kind: Option<Mistake>,
}

impl Fault {
    /// The grade and the cost in words: "a mistake, about 7 wins in 100".
    pub fn verdict(&self) -> String {
        let what = match self.grade {
            Grade::None => "a long plan missed",
            Grade::Inaccuracy => "an inaccuracy",
            Grade::Mistake => "a mistake",
            Grade::Blunder => "a blunder",
        };
        format!("{what}, {}", wins(self.cost))
    }
}

/// A share of games in words: "about 7 wins in 100".
pub fn wins(share: f64) -> String {
    format!("about {} in 100", counted(in_a_hundred(share), "win"))
}

pub fn in_a_hundred(share: f64) -> usize {
    (100.0 * share).round() as usize
}

/// The least cost of an inaccuracy, a mistake and a blunder. An ordinary player loses few games
/// with one suit and wins few with four, so in those games the same slip changes fewer results.
fn least_costs(suits: Suits) -> [f64; 3] {
    match suits {
        Suits::One => [0.015, 0.035, 0.075],
        Suits::Two => [0.02, 0.045, 0.095],
        Suits::Four => [0.01, 0.025, 0.045],
    }
}

pub(super) fn grade(suits: Suits, cost: f64) -> Grade {
    let passed = least_costs(suits).into_iter().filter(|&least| cost >= least).count();
    [Grade::None, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed]
}

/// The moves of one decision, and what the player knew when making them.
pub struct PlayedDecision<'a> {
    pub position: &'a Visible,
    pub played: &'a ValuedLine<'a>,
    pub peeked: &'a [Peek],
}

impl PlayedDecision<'_> {
    /// Looks for a fault. Returns it with a comparison of the line played and the better line.
    pub fn fault(
        &self,
        plan: &ValuedLine,
        alternatives: &Alternatives,
    ) -> Option<(Fault, Comparison)> {
        let least = least_costs(self.position.variant().suits);
        let played = Worth::new(alternatives.played.log_odds, alternatives.played.pieces);
        let short = alternatives.best_for_a_person(LINES_COUNTED);
        let short =
            short.into_iter().filter(|(_, worth)| worth.wins_over(played) >= PROMISING * least[0]);
        let mut short: Vec<(Worth, f32, ValuedLine)> = short
            .map(|(moves, worth)| {
                (worth, self.teaching_bonus(&moves), ValuedLine::new(self.position, moves))
            })
            .collect();
        let merit = |(Worth(worth), bonus, _): &(Worth, f32, ValuedLine)| worth + bonus;
        short.sort_by(|one, other| merit(other).total_cmp(&merit(one)));

        let plan = Some(plan).filter(|plan| !plan.moves.is_empty());
        let (short_plan, long_plan) =
            (plan.filter(|plan| self.is_short(plan)), plan.filter(|plan| !self.is_short(plan)));
        let is_promising =
            |line: &ValuedLine| self.gain(line, Precision::Rough) >= PROMISING * least[0];
        let short = short.iter().take(LINES_SEARCHED).map(|(_, bonus, line)| (*bonus, line));
        let short_plan = short_plan
            .filter(|plan| is_promising(plan))
            .map(|plan| (self.teaching_bonus(&plan.moves), plan));
        let promising = short.filter(|(_, line)| is_promising(line)).chain(short_plan);
        let merits = promising.map(|(bonus, line)| (worth(line, Precision::Rough).0 + bonus, line));
        let best = merits.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, line)| line);

        let long_plan =
            || long_plan.filter(|plan| self.gain(plan, Precision::Rough) >= PROMISING * least[1]);
        best.and_then(|line| self.confirmed(line)).or_else(|| self.confirmed(long_plan()?))
    }

    /// The fault of not playing `better`, if the fine estimate confirms the rough one.
    fn confirmed(&self, better: &ValuedLine) -> Option<(Fault, Comparison)> {
        let cost = self.gain(better, Precision::Fine);
        let advantage = worth(better, Precision::Fine).0 - worth(self.played, Precision::Fine).0;
        let comparison = self.compared_with(&better.moves).with_search_advantage(advantage);
        let is_short = self.is_short(better);
        let cost =
            if is_short && !comparison.is_explained { UNEXPLAINED_SHARE * cost } else { cost };
        let grade = grade(self.position.variant().suits, cost);
        let fault = match is_short {
            true => Fault { cost, grade, kind: comparison.mistake() },
            false => Fault { cost, grade: Grade::None, kind: None },
        };
        // A small fault that has nothing to teach would only be noise in a review.
        let least = if fault.kind.is_some() { Grade::Inaccuracy } else { Grade::Mistake };
        (grade >= least).then_some((fault, comparison))
    }

    pub fn compared_with(&self, better: &[Move]) -> Comparison {
        let compare = if self.involves_a_peek(better) {
            Comparison::without_next_card
        } else {
            Comparison::new
        };
        compare(Sides::PlayedAndBetter, self.position, [&self.played.moves, better])
    }

    /// The share of games that an ordinary player would gain by `line`. A player may choose or
    /// avoid a card because they have peeked at it. So the gain is measured both with that
    /// knowledge and without it, and the smaller figure counts.
    fn gain(&self, line: &ValuedLine, precision: Precision) -> f64 {
        let gain = |[played, other]: [f32; 2]| {
            Worth::of(&line.end.position, other)
                .wins_over(Worth::of(&self.played.end.position, played))
        };
        let blind = gain([self.played.log_odds(precision), line.log_odds(precision)]);
        self.log_odds_given_peeks(line, precision)
            .map_or(blind, |informed| blind.min(gain(informed)))
    }

    /// What a line is worth as a lesson, in log-odds, beyond the games that it wins.
    fn teaching_bonus(&self, line: &[Move]) -> f32 {
        // The expert may put off finishing a safe run, but a lesson should not teach that.
        let runs = |end: &Visible| end.removed().len();
        let keeps_runs = runs(&self.position.preview_end(line)) >= runs(&self.played.end.position);
        let bonus =
            if keeps_runs && self.compared_with(line).is_explained { EXPLAINED_BONUS } else { 0.0 };
        bonus - MOVE_PRICE * self.new_moves(line) as f32
    }

    fn new_moves(&self, line: &[Move]) -> usize {
        let rest = &line[shared_moves([&self.played.moves, line])..];
        rest.iter().filter(|&&next| next != Move::Deal).count()
    }

    fn is_short(&self, line: &ValuedLine) -> bool {
        self.new_moves(&line.moves) <= MAX_NEW_MOVES
    }

    fn peek_of(&self, line: &[Move]) -> Option<&Peek> {
        self.peeked.iter().find(|peek| peek.is_shown_by(self.position, line))
    }

    /// Whether `line` or the one played shows a card that the player had peeked at.
    fn involves_a_peek(&self, line: &[Move]) -> bool {
        self.peek_of(line).or(self.peek_of(&self.played.moves)).is_some()
    }

    /// The log-odds of the line played and of `line`, with the peeked cards in place. Returns
    /// `None` if neither line shows a peeked card.
    pub fn log_odds_given_peeks(
        &self,
        line: &ValuedLine,
        precision: Precision,
    ) -> Option<[f32; 2]> {
        let log_odds = |line: &ValuedLine| match self.peek_of(&line.moves) {
            Some(peek) => bounded_value(&line.end.showing(peek.cards())),
            None => line.log_odds(precision),
        };
        self.involves_a_peek(&line.moves).then(|| [log_odds(self.played), log_odds(line)])
    }
}

fn worth(line: &ValuedLine, precision: Precision) -> Worth {
    Worth::of(&line.end.position, line.log_odds(precision))
}
