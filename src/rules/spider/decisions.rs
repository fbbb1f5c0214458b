//! Splitting a game into *decisions*.
//!
//! A player learns nothing until a card turns up or a row is dealt, so all the moves from one new
//! card to the next can be planned together. They count as one decision.

use std::ops::Range;

use super::{Author, Board, Game, Move, Step, Visible};

impl Visible {
    /// Whether a row has been dealt or a card uncovered since `earlier`.
    pub(super) fn has_new_card_since(&self, earlier: &Self) -> bool {
        self.deals_left < earlier.deals_left
            || self.face_down() < earlier.face_down()
            || self.turning_column().is_some()
    }

    /// Returns the first decision of `line`, and whether it shows a new card. The decision ends
    /// with the first move that shows one, or else just before the first illegal move.
    pub(crate) fn first_decision<'l>(&self, line: &'l [Move]) -> (&'l [Move], bool) {
        let quiet = self.preview_all(line).take_while(|after| !after.has_new_card_since(self));
        let (count, end) = quiet.fold((0, self.clone()), |(count, _), after| (count + 1, after));
        let shows_card = line.get(count).is_some_and(|&next| end.check(next).is_ok());
        (&line[..count + usize::from(shows_card)], shows_card)
    }
}

/// One decision of a game: the moves from one new card to the next, and how they were chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct DecisionLine {
    /// The position before the first move.
    pub position: Visible,
    pub moves: Vec<Move>,
    /// The position after the last move, with the new card showing.
    pub end: Visible,
    /// Whether the player chose every move, rather than a hint or an engine.
    pub is_by_player: bool,
    /// Whether the new card had already been seen on another line.
    pub was_seen: bool,
    /// The depths in the history at which this decision's steps start. A step that started in an
    /// earlier decision does not count, so the range can be empty.
    pub(super) depths: Range<usize>,
}

impl Game {
    /// The decisions up to the undo cursor.
    pub fn decisions(&self) -> Vec<DecisionLine> {
        let from = |position: Visible, depth| DecisionLine {
            end: position.clone(),
            position,
            moves: Vec::new(),
            is_by_player: true,
            was_seen: false,
            depths: depth..depth,
        };
        let (mut decisions, mut before) = (Vec::new(), self.history.start());
        let mut decision = from(before.visible().clone(), 0);
        for ((step, after), depth) in self.history.played().into_iter().zip(1..) {
            for (&played, end) in step.moves.iter().zip(positions_within(before, step, after)) {
                decision.moves.push(played);
                decision.is_by_player &= step.author == Author::Player;
                (decision.end, decision.depths.end) = (end.clone(), depth);
                if end.has_new_card_since(&decision.position) {
                    decisions.push(DecisionLine { was_seen: step.was_seen, ..decision });
                    decision = from(end, depth);
                }
            }
            before = after;
        }
        decisions.extend((!decision.moves.is_empty()).then_some(decision));
        decisions
    }

    /// Returns the decision in progress: the game undone to its last new card, and the moves played
    /// since then.
    pub fn open_decision(&self) -> (Self, Vec<Move>) {
        let now = self.board().visible();
        let mut start = self.history.clone();
        while let Some(earlier) = start.undo()
            && !now.has_new_card_since(earlier.board().visible())
        {
            start = earlier;
        }
        let steps = start.future().take(self.history.cursor() - start.cursor());
        let moves = steps.flat_map(|(step, _)| step.moves.iter().copied()).collect();
        (self.with(start), moves)
    }

    /// Returns the starting position of the decision in progress, and its moves followed by `last`.
    pub fn decision_ending_with(&self, last: &[Move]) -> (Visible, Vec<Move>) {
        let (start, played) = self.open_decision();
        (start.board().visible().clone(), [&played[..], last].concat())
    }
}

/// The position after each move of a step. The history keeps only the last, so the moves before
/// that are replayed.
fn positions_within(before: &Board, step: &Step, after: &Board) -> Vec<Visible> {
    let earlier_moves = &step.moves[..step.moves.len().saturating_sub(1)];
    let earlier = earlier_moves.iter().scan(before.clone(), |board, &next| {
        (*board, _) = board.play(next).expect("the history holds only legal moves");
        Some(board.visible().clone())
    });
    earlier.chain([after.visible().clone()]).collect()
}
