//! Saying what a plan does. Every clause is read off a replay of the plan through the rules, so it
//! is true of this position whoever made the plan.

use super::changes::{Rearrangement, empty_beyond, joins_beyond, pair_name};
use super::comparison::Comparison;
use super::goal::Goal;
use super::stages::{Stage, stages};
use crate::rules::spider::{Card, Column, Move, Pile, Visible};
use crate::text::{capitalised, counted, listed};

/// A reason first says what the plan does. At most this many more sentences say how, and at what
/// cost.
const MAX_REMARKS: usize = 2;
/// A plan longer than this parks many cards, so naming the first of them would explain little.
const MAX_MOVES_FOR_A_TACTIC: usize = 8;

/// A plan with its reason. If `moves` is empty then nothing was found, and the reason says why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub moves: Vec<Move>,
    pub goal: Option<Goal>,
    pub reason: String,
    /// The chance to win if the plan is played, from 0 to 1. [`Advice::bare`] leaves it out.
    pub chance: Option<f64>,
    /// The plan cut into stages, which together hold every move. [`Advice::bare`] leaves them out.
    pub stages: Vec<Stage>,
    /// The plan compared with one that the player may have expected instead.
    pub comparison: Option<Box<Comparison>>,
}

/// Equality is total, because a chance is never NaN.
impl Eq for Advice {}

impl Advice {
    /// A line that the coach did not make, such as the solver's.
    pub fn bare(moves: Vec<Move>, reason: impl Into<String>) -> Self {
        Self { moves, reason: reason.into(), ..Self::default() }
    }

    /// Puts a plan into words. The caller fills in the chance.
    pub fn explaining(start: &Visible, moves: Vec<Move>) -> Self {
        if moves.is_empty() {
            let reason = if start.is_won() {
                "The game is won."
            } else if start.legal_moves().is_empty() {
                "No move is left."
            } else {
                "No useful move is left: no way was found to a new card or a finished run."
            };
            return Self::bare(moves, reason);
        }
        let replay = PlanReplay::of(start, &moves);
        let achievements = replay.achievements();
        let mut reason = match achievements.as_slice() {
            [] => format!("Puts {}.", Rearrangement::between(start, replay.end())),
            achievements => {
                capitalised(&listed(achievements.iter().map(|(_, words)| words), "and")) + "."
            }
        };
        let tactic = replay.tactic().filter(|_| moves.len() <= MAX_MOVES_FOR_A_TACTIC);
        let remarks = [replay.costs(), replay.space_kept(), tactic];
        for remark in remarks.into_iter().flatten().take(MAX_REMARKS) {
            reason += &format!(" {remark}");
        }
        let goal = Goal::ALL
            .into_iter()
            .find(|&goal| achievements.iter().any(|&(achieved, _)| achieved == goal));
        let stages = stages(&replay.positions, &moves);
        Self { moves, goal, reason, chance: None, stages, comparison: None }
    }
}

/// Whether playing `moves` achieves `goal`.
pub(super) fn achieves(start: &Visible, moves: &[Move], goal: Goal) -> bool {
    PlanReplay::of(start, moves).achievements().iter().any(|&(achieved, _)| achieved == goal)
}

struct PlanReplay<'a> {
    moves: &'a [Move],
    /// The start, and then the position after each move except a deal.
    positions: Vec<Visible>,
}

impl<'a> PlanReplay<'a> {
    fn of(start: &Visible, moves: &'a [Move]) -> Self {
        Self { moves, positions: start.positions_along(moves) }
    }

    fn start(&self) -> &Visible {
        &self.positions[0]
    }

    fn end(&self) -> &Visible {
        &self.positions[self.positions.len() - 1]
    }

    fn achievements(&self) -> Vec<(Goal, String)> {
        if self.end().is_won() {
            return vec![(
                Goal::CompleteSuit,
                format!("wins the game in {}", counted(self.moves.len(), "move")),
            )];
        }
        let achievements = [
            (Goal::EmptyColumn, self.column_emptied()),
            (Goal::CompleteSuit, self.suits_completed()),
            (Goal::JoinRuns, self.run_joined()),
            (Goal::TurnCard, self.card_turned()),
            (Goal::PrepareDeal, self.dealt()),
        ];
        achievements.into_iter().filter_map(|(goal, words)| Some((goal, words?))).collect()
    }

    fn column_emptied(&self) -> Option<String> {
        let column = empty_beyond(self.end(), self.start())?;
        let moves = self.positions.iter().position(|position| position.pile(column).is_empty())?;
        Some(format!("empties column {column} in {}", counted(moves, "move")))
    }

    fn suits_completed(&self) -> Option<String> {
        match &self.end().removed()[self.start().removed().len()..] {
            [] => None,
            [suit] => Some(format!("completes a run of {}", suit.name())),
            several => Some(format!("completes {}", counted(several.len(), "run"))),
        }
    }

    /// Names the longest run that the plan builds. A run that is only a piece of an old one does
    /// not count.
    fn run_joined(&self) -> Option<String> {
        let runs = |position| Visible::piles(position).values().flat_map(Pile::runs);
        let holding = |position, run: &[Card]| {
            runs(position).filter(|other| other.windows(run.len()).any(|part| part == run)).count()
        };
        let is_new = |run: &&[Card]| holding(self.end(), run) > holding(self.start(), run);
        let run = runs(self.end()).filter(is_new).max_by_key(|run| run.len())?;
        let (high, low) = (run.first()?, run.last()?);
        Some(format!("joins {}-{} of {}", high.rank.label(), low.rank.label(), high.suit.name()))
    }

    fn card_turned(&self) -> Option<String> {
        let column = self.end().turning_column()?;
        Some(match self.end().pile(column).face_down() {
            1 => format!("turns the last card in column {column}"),
            hidden => format!("turns one of the {hidden} hidden cards in column {column}"),
        })
    }

    fn dealt(&self) -> Option<String> {
        if self.moves.last() != Some(&Move::Deal) {
            return None;
        }
        let filled: Vec<Column> = self
            .start()
            .empty_columns()
            .filter(|&column| !self.end().pile(column).is_empty())
            .collect();
        let row = if self.start().deals_left() == 1 { "the last row" } else { "a new row" };
        Some(match (filled.as_slice(), self.moves.len()) {
            ([], 1) if self.start().legal_moves().len() == 1 => {
                format!("deals {row}, since no card can move")
            }
            ([], 1) => format!("deals {row} at once"),
            ([], _) if self.run_joined().is_none() => {
                let rearrangement = Rearrangement::between(self.start(), self.end());
                format!("puts {rearrangement} before dealing {row}")
            }
            ([], _) => format!("deals {row}"),
            ([column], _) => format!("fills column {column} to deal {row}"),
            (columns, _) => format!("fills columns {} to deal {row}", listed(columns, "and")),
        })
    }

    /// Says what the plan gives up. Filling a column for a deal is left out, because `dealt` says
    /// so already.
    fn costs(&self) -> Option<String> {
        let (start, end) = (self.start(), self.end());
        let split =
            joins_beyond(start, end).first().map(|link| format!("splits {}", pair_name(link.card)));
        let is_spent = empty_beyond(start, end).is_some() && self.moves.last() != Some(&Move::Deal);
        let spent = is_spent.then(|| match end.empty_columns().count() {
            0 => "fills the last empty column".to_owned(),
            _ => "fills an empty column".to_owned(),
        });
        let costs: Vec<String> = [split, spent].into_iter().flatten().collect();
        (!costs.is_empty()).then(|| format!("The cost: it {}.", listed(costs, "and")))
    }

    /// Describes the first time that cards are parked, which means put somewhere that they leave
    /// again later.
    fn tactic(&self) -> Option<String> {
        let shifts: Vec<(Column, Column, usize)> = (self.moves.iter())
            .filter_map(|&next| match next {
                Move::Shift { from, to, count } => Some((from, to, count)),
                Move::Deal => None,
            })
            .collect();
        shifts.iter().enumerate().find_map(|(index, &(from, stop, count))| {
            let position = self.positions.get(index)?;
            let later = &shifts[index + 1..];
            let next_visit =
                later.iter().position(|&(source, target, _)| source == stop || target == stop)?;
            let (_, onward, _) = Some(later[next_visit])
                .filter(|&(source, _, cards)| source == stop && cards == count)?;
            // If a run was finished in between, the cards may have left the table with it. The
            // later move then takes other cards.
            self.positions
                .get(index + 1 + next_visit)
                .filter(|later| later.removed() == position.removed())?;
            let card = position.pile(from).last(count).first()?.name();
            Some(match position.pile(stop).top() {
                _ if next_visit == 1 && (later[0].0, later[0].1) == (onward, from) => {
                    format!("Columns {from} and {onward} swap tails by way of column {stop}.")
                }
                Some(spare) => format!("The {card} is parked on the {} meanwhile.", spare.name()),
                None => format!("The {card} passes through empty column {stop}."),
            })
        })
    }

    fn space_kept(&self) -> Option<String> {
        let empties = self.end().empty_columns().count();
        let is_worth_saying =
            empties > 0 && self.end().turning_column().is_some() && self.column_emptied().is_none();
        is_worth_saying
            .then(|| format!("That leaves {} for the new card.", counted(empties, "empty column")))
    }
}
