//! The part of a list that is on show.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::app::layout::lists::first_listed;

pub struct Rows {
    pub area: Rect,
    pub shown: Range<usize>,
}

impl Rows {
    pub fn new(area: Rect, cursor: usize, count: usize) -> Self {
        let first = first_listed(cursor, count.saturating_sub(1), area.height);
        Self { area, shown: first..count.min(first + usize::from(area.height)) }
    }

    /// Each entry on show, with its row of the screen.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.shown.clone().zip(self.area.rows())
    }

    pub fn at(&self, position: Position) -> Option<usize> {
        self.iter().find(|(_, row)| row.contains(position)).map(|(entry, _)| entry)
    }
}
