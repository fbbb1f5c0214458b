//! A game: its opening board, and every step that has been tried from there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Board, Card, Column, DealNumber, Move, Outcome, Refusal, Variant, Visible};
use crate::rules::{History, Place};

/// Who chose a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Author {
    Player,
    /// A hint that the player followed.
    Hint,
    /// The expert, playing while the player watched.
    Expert,
    Solver,
    /// The automatic finish, which plays the obvious moves at the end of a game.
    Finish,
}

/// What one undo takes back: a single move, or all the moves that carried a sequence of mixed suits
/// to another column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub moves: Arc<[Move]>,
    /// The combined outcome of the moves. `moved` lists each card once, in the order that the cards
    /// lie after the step.
    pub outcome: Outcome,
    pub author: Author,
    /// Whether the step shows a card or a row that another line had already shown.
    pub was_seen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The deal's number, if it has one. This is only a label: the opening board is in `history`.
    pub deal: Option<DealNumber>,
    pub history: History<Board, Step>,
}

impl Game {
    pub fn starting_from(board: Board, deal: Option<DealNumber>) -> Self {
        Self { deal, history: History::new(board) }
    }

    pub fn numbered(deal: DealNumber, variant: Variant) -> Self {
        Self::starting_from(Board::numbered(deal, variant), Some(deal))
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// Plays `moves` as one step, chosen by the player.
    pub fn play(&self, moves: &[Move]) -> Result<Self, Refusal> {
        self.play_by(Author::Player, moves)
    }

    /// Plays `moves` as one step. If the same step has been tried from here before, the cursor
    /// moves to it instead, and it keeps its original author.
    pub fn play_by(&self, author: Author, moves: &[Move]) -> Result<Self, Refusal> {
        let history = &self.history;
        if history.future().next().is_some_and(|(step, _)| *step.moves == *moves) {
            return Ok(self.seek(history.cursor() + 1));
        }
        let mut tried = history.tried_from(history.cursor());
        if let Some((place, _)) = tried.find(|(_, step)| *step.moves == *moves) {
            return Ok(self.go_to(place));
        }
        let (step, board) = Step::taken(self.board(), moves)?;
        let deals_left = self.board().visible().deals_left();
        let was_seen =
            step.outcome.turned.iter().any(|&(column, _)| !self.seen_in(column).is_empty())
                || (step.is_deal()
                    && history.ends().any(|end| end.visible().deals_left() < deals_left));
        Ok(self.with(history.then(Step { author, was_seen, ..step }, board)))
    }

    pub fn with(&self, history: History<Board, Step>) -> Self {
        Self { deal: self.deal, history }
    }

    pub fn seek(&self, cursor: usize) -> Self {
        self.with(self.history.seek(cursor))
    }

    pub fn go_to(&self, place: Place) -> Self {
        self.with(self.history.go_to(place))
    }

    /// Merges in the lines of another copy of this game, and takes that copy's cursor. Returns
    /// `None` if the two disagree about a card.
    pub fn with_lines_of(&self, other: &Self) -> Option<Self> {
        let start = self.history.start().with_cards_known_to(other.history.start())?;
        let [ours, theirs] = [self, other].map(|game| game.with_hidden_of(&start).history);
        Some(self.with(ours.with_lines_of(&theirs, |one, other| one.0.moves == other.0.moves)))
    }

    /// The place to go when the player picks `row` of the move list. That is normally the board
    /// after the row's step. If the cursor is already there, it is the next alternative to that
    /// step, so picking the row repeatedly cycles through everything that was tried.
    pub fn place_for_row(&self, row: usize) -> Place {
        let here = self.history.here();
        match self.choices_at(row) {
            (index, places) if row == here.depth && places.len() > 1 => {
                places[(index + 1) % places.len()]
            }
            _ => Place { depth: row, ..here },
        }
    }

    /// Lists the steps that have been tried as step number `row` of the current line. Returns the
    /// index of the one that the line takes, and the place that each of them leads to.
    pub fn choices_at(&self, row: usize) -> (usize, Vec<Place>) {
        let taken = self.history.at(row).map(|(step, _)| &step.moves);
        let tried: Vec<_> =
            self.history.tried_from(row.saturating_sub(1)).filter(|_| taken.is_some()).collect();
        let index = tried.iter().position(|(_, step)| Some(&step.moves) == taken);
        (index.unwrap_or_default(), tried.into_iter().map(|(place, _)| place).collect())
    }

    /// The index of another line that forks from the current one. The nearest fork before the
    /// cursor is preferred, and then the nearest after it.
    pub fn nearest_other_line(&self) -> Option<usize> {
        let cursor = self.history.cursor();
        let mut rows = (1..=cursor).rev().chain(cursor + 1..=self.history.length());
        rows.find_map(|row| {
            let (taken, places) = self.choices_at(row);
            (places.len() > 1).then(|| places[(taken + 1) % places.len()].line)
        })
    }

    /// The position where the current line and line `other` diverge, and the moves of each from
    /// there.
    pub fn fork_with(&self, other: usize) -> Option<(Visible, [Vec<Move>; 2])> {
        let starts = [self.history.seek(0), self.history.go_to(Place { line: other, depth: 0 })];
        let mut pairs = starts[0].future().zip(starts[1].future());
        let shared = pairs.position(|((ours, _), (theirs, _))| ours.moves != theirs.moves)?;
        let rest = |start: &History<Board, Step>| {
            start.future().skip(shared).flat_map(|(step, _)| step.moves.iter().copied()).collect()
        };
        Some((self.seek(shared).board().visible().clone(), starts.each_ref().map(rest)))
    }

    /// The face-down cards of `column` that have been face up on some line, deepest first.
    pub fn seen_in(&self, column: Column) -> Vec<Card> {
        let cards = self.board().face_down_cards(column);
        let face_down = self.history.ends().map(|end| end.visible().pile(column).face_down());
        let never_seen = face_down.fold(cards.len(), usize::min);
        cards[never_seen..].iter().flatten().copied().collect()
    }

    /// The depth just before the latest played step that `is_wanted`.
    pub fn before_last(&self, is_wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        let later = self.history.past().position(|(step, _)| is_wanted(step))?;
        Some(self.history.cursor() - later - 1)
    }

    /// Who gets the credit for the game up to the cursor. The solver or the expert does if it made
    /// any move, and the hints do if they made more moves than the player.
    pub fn played_by(&self) -> Author {
        let moves = |author| -> usize {
            let steps = self.history.past().filter(|(step, _)| step.author == author);
            steps.map(|(step, _)| step.moves.len()).sum()
        };
        let engine = [Author::Solver, Author::Expert].into_iter().find(|&engine| moves(engine) > 0);
        let is_mostly_hints = moves(Author::Hint) > moves(Author::Player);
        engine.unwrap_or(if is_mostly_hints { Author::Hint } else { Author::Player })
    }
}

impl Step {
    /// Plays `moves` on `from` as one step by the player. Returns the step and the new board.
    pub fn taken(from: &Board, moves: &[Move]) -> Result<(Self, Board), Refusal> {
        let mut board = from.clone();
        let mut whole = Outcome::default();
        for &next in moves {
            let (after, outcome) = board.play(next)?;
            whole.moved.extend(outcome.moved);
            whole.turned.extend(outcome.turned);
            whole.removed.extend(outcome.removed);
            board = after;
        }
        if moves.len() > 1 {
            whole.moved.sort_by_key(|card| std::cmp::Reverse(card.rank));
            whole.moved.dedup();
        }
        let step =
            Self { moves: moves.into(), outcome: whole, author: Author::Player, was_seen: false };
        Ok((step, board))
    }

    pub fn is_deal(&self) -> bool {
        self.moves.contains(&Move::Deal)
    }

    pub fn shows_a_card(&self) -> bool {
        self.is_deal() || !self.outcome.turned.is_empty()
    }

    /// Summarises the step as one move. A sequence that took several moves is shown as going
    /// straight from the first move's source to the last move's target.
    pub fn as_move(&self) -> Move {
        match (self.moves.first(), self.moves.last()) {
            (Some(&Move::Shift { from, .. }), Some(&Move::Shift { to, .. })) => {
                Move::Shift { from, to, count: self.outcome.moved.len() }
            }
            _ => Move::Deal,
        }
    }
}
