//! Cutting play at its new cards. The moves from one new card to the next are a *decision*.

use std::ops::Range;

use super::{Author, Board, Game, Move, Step, Visible};

impl Visible {
    /// Whether a row has been dealt or a card uncovered since `earlier`.
    pub(super) fn has_new_card_since(&self, earlier: &Self) -> bool {
        self.deals_left < earlier.deals_left
            || self.face_down() < earlier.face_down()
            || self.turning_column().is_some()
    }

    /// The moves of `line` up to the first that shows a new card, or else as far as they are legal.
    /// Also says whether they show one.
    pub(crate) fn first_decision<'l>(&self, line: &'l [Move]) -> (&'l [Move], bool) {
        let quiet = self.preview_all(line).take_while(|after| !after.has_new_card_since(self));
        let (count, end) = quiet.fold((0, self.clone()), |(count, _), after| (count + 1, after));
        let shows_card = line.get(count).is_some_and(|&next| end.check(next).is_ok());
        (&line[..count + usize::from(shows_card)], shows_card)
    }
}

/// The moves from one new card to the next, and how they were chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub position: Visible,
    pub moves: Vec<Move>,
    /// With the new card.
    pub end: Visible,
    /// The player chose every move.
    pub is_players: bool,
    /// Its card had been seen on another line.
    pub was_seen: bool,
    /// The depths of the steps that it has moves of, apart from one that began earlier.
    pub(super) depths: Range<usize>,
}

impl Game {
    /// The decisions up to the undo cursor.
    pub fn turns(&self) -> Vec<Turn> {
        let from = |position: Visible, depth| Turn {
            end: position.clone(),
            position,
            moves: Vec::new(),
            is_players: true,
            was_seen: false,
            depths: depth..depth,
        };
        let (mut turns, mut before) = (Vec::new(), self.history.start());
        let mut turn = from(before.visible().clone(), 0);
        for ((step, after), depth) in self.history.played().into_iter().zip(1..) {
            for (&played, end) in step.moves.iter().zip(positions_within(before, step, after)) {
                turn.moves.push(played);
                turn.is_players &= step.author == Author::Player;
                (turn.end, turn.depths.end) = (end.clone(), depth);
                if played == Move::Deal || end.has_new_card_since(&turn.position) {
                    turns.push(Turn { was_seen: step.was_seen, ..turn });
                    turn = from(end, depth);
                }
            }
            before = after;
        }
        turns.extend((!turn.moves.is_empty()).then_some(turn));
        turns
    }

    /// The decision in progress: the game undone to its last new card, and the moves since.
    pub fn open_decision(&self) -> (Self, Vec<Move>) {
        let earlier = std::iter::successors(Some(self.history.clone()), |it| it.undo());
        let now = self.board().visible();
        let start = earlier.take_while(|it| !now.has_new_card_since(it.board().visible())).last();
        let start = start.unwrap_or_else(|| self.history.clone());
        let steps = start.future().take(self.history.cursor() - start.cursor());
        let moves = steps.flat_map(|(step, _)| step.moves.iter().copied()).collect();
        (self.with(start), moves)
    }

    /// The decision in progress if `last` were to end it: its starting position, and all its moves.
    pub fn decision_ending_with(&self, last: &[Move]) -> (Visible, Vec<Move>) {
        let (start, played) = self.open_decision();
        (start.board().visible().clone(), [&played[..], last].concat())
    }
}

/// The position after each move of a step. The board before it may not know the cards that it turns.
fn positions_within(before: &Board, step: &Step, after: &Board) -> Vec<Visible> {
    let (mut turned, mut rows) = (step.outcome.turned.iter(), before.stock().iter());
    let mut position = before.visible().clone();
    let mut positions = Vec::new();
    for &played in &step.moves[..step.moves.len().saturating_sub(1)] {
        position = match played {
            Move::Shift { .. } => position.preview(played).unwrap_or(position),
            Move::Deal => {
                let row =
                    rows.next().and_then(|row| row.values().copied().collect::<Option<Vec<_>>>());
                row.map_or(position.clone(), |row| position.with_dealt(&row))
            }
        };
        while let Some(column) = position.turning_column()
            && let Some(&(_, card)) = turned.next()
        {
            position = position.with_turned(column, card);
        }
        positions.push(position.clone());
    }
    positions.push(after.visible().clone());
    positions
}
