//! Two lines of play shown together. The review, the exercises and the comparison screen all use
//! this.

use std::sync::Arc;

use crate::app::shared::Shortcut::{self, Bound};
use crate::data::Action;
use crate::engine::spider::coach::Comparison;
use crate::rules::spider::{Move, Visible};

pub(super) const OTHER_LINE: Shortcut = Bound(Action::Compare, "other line");
pub(super) const STEP: Shortcut = Bound(Action::Grab, "step");

#[derive(Clone, Debug, PartialEq)]
pub struct SideBySide {
    pub comparison: Arc<Comparison>,
    /// The line that Space steps through, 0 or 1. A small screen shows only this line's table.
    pub side: usize,
    /// How many of that line's moves have been made while stepping through it. `None` shows the
    /// line's end.
    moves_made: Option<usize>,
}

impl SideBySide {
    pub(super) fn new(comparison: Comparison) -> Self {
        Self { comparison: Arc::new(comparison), side: 0, moves_made: None }
    }

    /// Returns `None` if the action means nothing in a comparison.
    pub(super) fn act(&self, action: Action) -> Option<Self> {
        let length = self.comparison.lines[self.side].len();
        let (side, moves_made) = match action {
            Action::Compare => (1 - self.side, None),
            Action::Grab | Action::Step => {
                (self.side, Some(self.moves_made.map_or(0, |made| made + 1)))
            }
            Action::Preview => (self.side, self.moves_made.is_none().then_some(0)),
            _ => return None,
        };
        Some(Self { side, moves_made: moves_made.filter(|&made| made < length), ..self.clone() })
    }

    /// The moves to list for one line, and the position that they start from. While the player
    /// steps through the line, these are the moves still to come. Otherwise they are the whole
    /// line.
    pub fn moves_to_list(&self, side: usize) -> (Visible, &[Move]) {
        let (made, rest) = self.comparison.lines[side].split_at(self.stepped(side).unwrap_or(0));
        (self.comparison.fork.preview_end(made), rest)
    }

    pub(super) fn stepped(&self, side: usize) -> Option<usize> {
        self.moves_made.filter(|_| side == self.side)
    }
}
