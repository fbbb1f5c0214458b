//! The graph of the chance to win, and the review's list of decisions.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};

use super::lists::first_listed;
use super::spider::SpiderPanes;
use crate::app::spider::study::ReviewPage;

const LABEL_WIDTH: u16 = 15;
/// With fewer rows, the label stands beside the graph and not above it.
const LABEL_ABOVE_FROM_HEIGHT: u16 = 5;

/// The label and the graph in the pane for the chance to win.
pub fn graph_parts(area: Rect) -> (Rect, Rect) {
    let inner = area.inner(Margin::new(1, 0));
    if area.height >= LABEL_ABOVE_FROM_HEIGHT {
        Layout::vertical([Length(1), Fill(1)]).areas(inner).into()
    } else {
        Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(inner).into()
    }
}

pub fn first_decision_listed(page: &ReviewPage, rows: u16) -> usize {
    first_listed(page.index.unwrap_or(0), page.decisions().len().saturating_sub(1), rows)
}

/// The decision that the graph or the list has at a point.
pub fn decision_at(panes: &SpiderPanes, page: &ReviewPage, at: Position) -> Option<usize> {
    let count = page.decisions().len();
    let graph = panes.chance.map(|area| graph_parts(area).1).filter(|graph| graph.contains(at));
    let list = panes.history_entries().filter(|list| list.contains(at));
    let on_graph =
        graph.map(|graph| usize::from(at.x - graph.x) * count / usize::from(graph.width));
    let on_list =
        list.map(|list| first_decision_listed(page, list.height) + usize::from(at.y - list.y));
    on_graph.or(on_list).filter(|&index| index < count)
}
