//! Of plans that are about as good, the shorter.

use super::search::{End, Search};
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Move, Visible};

/// The moves to `end`, and the table that they leave.
pub fn shortest_like(search: &Search, start: &Visible, end: End) -> (Vec<Move>, Visible) {
    let (line, reached) = search.line_to(start, end.node, Some(end.ending));
    (shorten_plan(start, &line), reached)
}
