//! What a Spider table shows: the cards, and the marks on them.

use super::fan::Stack;
use crate::app::shared::keys::KeyMap;
use crate::app::spider::TableView;
use crate::app::spider::animation::Animation;
use crate::app::spider::selection::Selection;
use crate::rules::spider::{Column, Move, PerColumn, Rank, Step, Visible};

/// It needs no game, so any position can be drawn.
#[derive(Clone)]
pub struct Scene<'a> {
    pub visible: &'a Visible,
    pub selection: Selection,
    pub hinted: Option<Move>,
    pub found_rank: Option<Rank>,
    /// Marks the cards that it moved and turned.
    pub last_step: Option<&'a Step>,
    pub animation: Option<&'a Animation>,
    pub keys: Option<&'a KeyMap>,
    stacks: PerColumn<Stack>,
}

impl<'a> Scene<'a> {
    pub fn of(visible: &'a Visible) -> Self {
        let stacks = visible.piles().map(|pile| Stack {
            face_down: pile.face_down(),
            cards: pile.face_up().into(),
            split: None,
        });
        Self {
            visible,
            selection: Selection::default(),
            hinted: None,
            found_rank: None,
            last_step: None,
            animation: None,
            keys: None,
            stacks,
        }
    }

    pub fn playing(table: &TableView<'a>) -> Self {
        let stacks = PerColumn::from_fn(|column| {
            let (face_down, cards) = table.column(column);
            Stack { face_down, cards, split: None }
        });
        Self {
            visible: table.visible,
            selection: table.selection,
            hinted: table.hinted,
            found_rank: table.found_rank,
            last_step: table.last_step(),
            animation: table.animation,
            keys: table.keys,
            stacks,
        }
    }

    /// How many cards at the end of a column are held.
    pub fn held_in(&self, column: Column) -> usize {
        self.selection.held.filter(|held| held.column == column).map_or(0, |held| held.count)
    }

    /// How many cards at the end of a column the hint moves.
    pub fn hinted_in(&self, column: Column) -> usize {
        match self.hinted {
            Some(Move::Shift { from, count, .. }) if from == column => count,
            _ => 0,
        }
    }

    pub fn is_hint_target(&self, column: Column) -> bool {
        matches!(self.hinted, Some(Move::Shift { to, .. }) if to == column)
    }

    pub fn stack(&self, column: Column) -> Stack {
        let stack = self.stacks[column].clone();
        let marked = self.held_in(column).max(self.hinted_in(column));
        Stack { split: stack.cards.len().checked_sub(marked), ..stack }
    }
}
