//! Finding what was wrong with a decision: a better line that a person could have seen, and its worth.

use super::alternatives::Alternatives;
use super::benchmark::{Look, Valued, Worth, bounded_value};
use super::comparison::{Comparison, Sides, shared_moves};
use super::mistake::Mistake;
use crate::engine::Grade;
use crate::rules::spider::{Move, Peek, Suits, Visible};
use crate::text::counted;

/// A line with more moves of its own than this is a long plan, which nobody is blamed for missing.
const MAX_NEW_MOVES: usize = 7;
/// This many short plans are compared by their counts, and the best few of those by a search.
const COUNTED: usize = 8;
const SEARCHED: usize = 3;
/// A line is worth a closer look if it seems to win this share of the least that is marked.
const PROMISING: f64 = 0.5;
/// Of two better lines, a person learns more from the one that is shorter, and from the one that the
/// counts explain. These are the log-odds that each is worth when a line is chosen.
const MOVE_PRICE: f32 = 0.02;
const EXPLAINED_BONUS: f32 = 0.2;
/// A player who cannot see why a line is better often fails to follow it up, and was measured to gain
/// about this share of what the search promises.
const UNEXPLAINED_SHARE: f64 = 0.65;

/// What a decision gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// The share of games that an ordinary player would gain by the better line, from 0 to 1.
    pub cost: f64,
    /// `None` if only a plan too long for a person to see does better.
    pub grade: Grade,
    /// `None` if the counts do not explain it, or it is not marked.
    pub kind: Option<Mistake>,
}

impl Fault {
    /// "a mistake, about 7 wins in 100".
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

/// "about 7 wins in 100".
pub fn wins(share: f64) -> String {
    format!("about {} in 100", counted(in_a_hundred(share), "win"))
}

pub fn in_a_hundred(share: f64) -> usize {
    (100.0 * share).round() as usize
}

/// The least cost of an inaccuracy, a mistake and a blunder. An ordinary player loses few games with one
/// suit and wins few with four, so there a slip of the same size moves fewer games.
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

/// One decision, and what its player knew.
pub struct Trial<'a> {
    pub position: &'a Visible,
    pub played: &'a Valued<'a>,
    pub peeked: &'a [Peek],
}

impl Trial<'_> {
    /// The fault, if there is one, with the better line beside the one played.
    pub fn fault(&self, plan: &Valued, others: &Alternatives) -> Option<(Fault, Comparison)> {
        let least = least_costs(self.position.variant().suits);
        let played = Worth::new(others.played.log_odds, others.played.pieces);
        let short = others.best_for_a_person(COUNTED);
        let short =
            short.into_iter().filter(|(_, worth)| worth.wins_over(played) >= PROMISING * least[0]);
        let mut short: Vec<(Worth, f32, Valued)> = short
            .map(|(moves, worth)| (worth, self.appeal(&moves), Valued::new(self.position, moves)))
            .collect();
        short.sort_by(|one, other| (other.0.0 + other.1).total_cmp(&(one.0.0 + one.1)));

        let plan = Some(plan).filter(|plan| !plan.moves.is_empty());
        let (short_plan, long_plan) =
            (plan.filter(|plan| self.is_short(plan)), plan.filter(|plan| !self.is_short(plan)));
        let is_promising = |line: &Valued| self.gain(line, Look::First) >= PROMISING * least[0];
        let short = short.iter().take(SEARCHED).map(|(_, appeal, line)| (*appeal, line));
        let short_plan = short_plan
            .filter(|plan| is_promising(plan))
            .map(|plan| (self.appeal(&plan.moves), plan));
        let promising = short.filter(|(_, line)| is_promising(line)).chain(short_plan);
        let merits = promising.map(|(appeal, line)| (worth(line, Look::First).0 + appeal, line));
        let best = merits.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, line)| line);

        let long_plan =
            || long_plan.filter(|plan| self.gain(plan, Look::First) >= PROMISING * least[1]);
        best.and_then(|line| self.confirmed(line)).or_else(|| self.confirmed(long_plan()?))
    }

    /// The fault of missing `better`, if a second look bears it out.
    fn confirmed(&self, better: &Valued) -> Option<(Fault, Comparison)> {
        let cost = self.gain(better, Look::Second);
        let advantage = worth(better, Look::Second).0 - worth(self.played, Look::Second).0;
        let comparison = self.compared_with(&better.moves).accounting_for(advantage);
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
        let compare =
            if self.is_informed(better) { Comparison::of_tables } else { Comparison::new };
        compare(Sides::PlayedAndBetter, self.position, [&self.played.moves, better])
    }

    /// A player may choose or avoid a card because they have peeked at it. So a line gains only what it
    /// gains both with that knowledge and without it.
    fn gain(&self, line: &Valued, look: Look) -> f64 {
        let gain = |[played, other]: [f32; 2]| {
            Worth::of(&line.end.position, other)
                .wins_over(Worth::of(&self.played.end.position, played))
        };
        let blind = gain([self.played.log_odds(look), line.log_odds(look)]);
        self.informed_log_odds(line, look).map_or(blind, |informed| blind.min(gain(informed)))
    }

    /// What a line is worth as a lesson, beyond the games that it wins.
    fn appeal(&self, line: &[Move]) -> f32 {
        // The expert may put off finishing a run that is safe, but a person should not be taught to.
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

    fn is_short(&self, line: &Valued) -> bool {
        self.new_moves(&line.moves) <= MAX_NEW_MOVES
    }

    fn peek_of(&self, line: &[Move]) -> Option<&Peek> {
        self.peeked.iter().find(|peek| peek.is_shown_by(self.position, line))
    }

    /// Whether `line` or the one played shows a card that the player had peeked at.
    fn is_informed(&self, line: &[Move]) -> bool {
        self.peek_of(line).or(self.peek_of(&self.played.moves)).is_some()
    }

    /// The log-odds of the line played and of `line`, given the peeks. `None` if those bear on neither.
    pub fn informed_log_odds(&self, line: &Valued, look: Look) -> Option<[f32; 2]> {
        let log_odds = |line: &Valued| match self.peek_of(&line.moves) {
            Some(peek) => bounded_value(&line.end.showing(peek.cards())),
            None => line.log_odds(look),
        };
        self.is_informed(&line.moves).then(|| [log_odds(self.played), log_odds(line)])
    }
}

fn worth(line: &Valued, look: Look) -> Worth {
    Worth::of(&line.end.position, line.log_odds(look))
}
