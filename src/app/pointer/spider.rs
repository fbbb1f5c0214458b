//! The mouse over Spider.

use ratatui::layout::Position;

use crate::app::layout::{Scene, SpiderPanes, first_listed};
use crate::app::msg::Gesture;
use crate::app::shared::actions::Action;
use crate::app::spider::selection::Mouse;
use crate::app::spider::{Msg, TableView};

pub fn message(
    panes: &SpiderPanes,
    table: &TableView,
    gesture: Gesture,
    at: Position,
) -> Option<Msg> {
    let spot = panes.table.spot_at(&Scene::playing(table), at);
    let held = table.selection.held;
    let is_dragging = held.is_some_and(|held| held.drag.is_some());
    let column = spot.map(|spot| spot.column);
    Some(match (gesture, panes.history_entries().filter(|list| list.contains(at))) {
        (Gesture::Drag, _) if is_dragging => Msg::Mouse(Mouse::Drag(column, at)),
        (Gesture::Release, _) if is_dragging => Msg::Mouse(Mouse::Release(column)),
        (Gesture::WheelUp, Some(_)) => Msg::Act(Action::Undo),
        (Gesture::WheelDown, Some(_)) => Msg::Act(Action::Redo),
        (Gesture::WheelUp, None) if held.is_some() => Msg::Act(Action::Up),
        (Gesture::WheelDown, None) if held.is_some() => Msg::Act(Action::Down),
        (Gesture::Press, Some(list)) => {
            let first = first_listed(table.cursor(), table.length(), list.height);
            Msg::Seek(first + usize::from(at.y - list.y))
        }
        (Gesture::Press, None) if panes.table.stock().contains(at) => Msg::Act(Action::Deal),
        (Gesture::Press, None) => Msg::Mouse(Mouse::Press(spot, at)),
        (Gesture::RightPress, None) => Msg::Mouse(Mouse::RightPress(spot)),
        _ => return None,
    })
}
