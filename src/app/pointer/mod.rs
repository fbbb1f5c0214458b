//! The mouse: clicks, drags and the wheel, read against the layout and turned into messages.

mod hangman;
mod spider;

use ratatui::layout::{Margin, Position};

use super::layout::{self, Screen};
use super::model::Model;
use super::msg::{Gesture, Msg};
use super::overlay::{self, Overlay};
use super::shared::focus::Focus;
use super::shared::keys::Key;

pub fn messages(model: &Model, gesture: Gesture, at: Position) -> Vec<Msg> {
    let Some(screen) = Screen::of(model) else { return Vec::new() };
    let on_spider =
        |panes| spider::message(panes, &model.spider.table_view(), gesture, at).map(Msg::Spider);
    if matches!(gesture, Gesture::Drag | Gesture::Release) {
        return screen.spider.iter().filter_map(on_spider).collect();
    }
    let buttons = layout::buttons(model, screen.footer);
    let button = buttons.iter().find(|button| button.area.contains(at));
    if let (Gesture::Press, Some(key)) = (gesture, button.and_then(|button| button.key)) {
        return vec![Msg::Key(key)];
    }
    if model.overlay.is_some() || (model.focus == Focus::Spider && model.has_dialog()) {
        return on_popup(model, gesture, at).into_iter().collect();
    }
    if let Some(panes) = screen.spider.as_ref().filter(|panes| at.x < panes.header.right()) {
        return [Msg::Focus(Focus::Spider)].into_iter().chain(on_spider(panes)).collect();
    }
    // The click that brings the game forward must not cost a life.
    if model.focus != Focus::Hangman {
        return vec![Msg::Focus(Focus::Hangman)];
    }
    let on_hangman = |panes| hangman::message(panes, &model.hangman, gesture, at).map(Msg::Hangman);
    screen.hangman.iter().filter_map(on_hangman).collect()
}

fn on_popup(model: &Model, gesture: Gesture, at: Position) -> Option<Msg> {
    let popup = layout::popup(model);
    match (gesture, &model.overlay) {
        (Gesture::WheelUp, _) => Some(Msg::Key(Key::Up)),
        (Gesture::WheelDown, _) => Some(Msg::Key(Key::Down)),
        (_, Some(_)) if !popup.contains(at) => Some(Msg::Overlay(overlay::Msg::Close)),
        // Enter closes a game's dialog, and keeps whatever was done in it.
        (_, None) if !popup.contains(at) => Some(Msg::Key(Key::Enter)),
        (Gesture::Press, Some(Overlay::Menu { page, .. })) => {
            // A menu has a blank row above its items.
            let inner = popup.inner(Margin::new(1, 1));
            let index = usize::from(at.y.checked_sub(inner.y + 1)?);
            let is_item = inner.contains(at) && index < page.items(&model.settings).len();
            is_item.then_some(Msg::Overlay(overlay::Msg::Click(index)))
        }
        _ => None,
    }
}
