//! The mouse: clicks, drags and the wheel, read against the layout and turned into messages.

mod hangman;
mod spider;

use ratatui::layout::Position;

use super::layout::{self, Popup, Screen, SpiderPanes};
use super::model::Model;
use super::msg::{Gesture, Msg};
use super::overlay::{self, Overlay};
use super::shared::actions::Action;
use super::shared::focus::Focus;
use super::shared::keys::Key;
use super::spider::Dialog;
use super::spider::Msg::GoToDecision;
use super::spider::study::ReviewPage;

pub fn messages(model: &Model, gesture: Gesture, at: Position) -> Vec<Msg> {
    let Some(screen) = Screen::of(model) else { return Vec::new() };
    let on_spider =
        |panes| spider::message(panes, &model.spider.shown_view(), gesture, at).map(Msg::Spider);
    if matches!(gesture, Gesture::Drag | Gesture::Release) {
        return screen.spider.iter().filter_map(on_spider).collect();
    }
    let buttons = layout::buttons(model, screen.footer);
    let button = buttons.iter().find(|button| button.area.contains(at));
    if let (Gesture::Press, Some(key)) = (gesture, button.and_then(|button| button.key)) {
        return vec![Msg::Key(key)];
    }
    if model.has_popup() {
        return on_popup(model, gesture, at).into_iter().collect();
    }
    if let Some(panes) = screen.spider.as_ref().filter(|panes| at.x < panes.header.right()) {
        let msg = match (&model.spider.exercise, &model.spider.review) {
            (None, Some(page)) if page.review().is_some() => on_review(panes, page, gesture, at),
            _ => on_spider(panes),
        };
        return [Msg::Focus(Focus::Spider)].into_iter().chain(msg).collect();
    }
    // The click that brings the game forward must not cost a life.
    if model.focus != Focus::Hangman {
        return vec![Msg::Focus(Focus::Hangman)];
    }
    let on_hangman = |panes| hangman::message(panes, &model.hangman, gesture, at).map(Msg::Hangman);
    screen.hangman.iter().filter_map(on_hangman).collect()
}

fn on_review(
    panes: &SpiderPanes,
    page: &ReviewPage,
    gesture: Gesture,
    at: Position,
) -> Option<Msg> {
    match gesture {
        Gesture::WheelUp => Some(Msg::Act(Action::Left)),
        Gesture::WheelDown => Some(Msg::Act(Action::Right)),
        _ => layout::decision_at(panes, page, at).map(|index| Msg::Spider(GoToDecision(index))),
    }
}

fn on_popup(model: &Model, gesture: Gesture, at: Position) -> Option<Msg> {
    let popup = Popup::of(model);
    let is_outside = !popup.area.contains(at);
    match (gesture, &model.overlay) {
        (Gesture::WheelUp, _) => Some(Msg::Key(Key::Up)),
        (Gesture::WheelDown, _) => Some(Msg::Key(Key::Down)),
        (Gesture::Press, None) if matches!(model.spider.dialog, Some(Dialog::Cards(_))) => {
            popup.card_buttons().find(|(area, ..)| area.contains(at)).map(|(.., key)| Msg::Key(key))
        }
        (_, Some(_)) if is_outside => Some(Msg::Overlay(overlay::Msg::Close)),
        // Enter closes a game's dialog, and keeps whatever was done in it.
        (_, None) if is_outside => Some(Msg::Key(Key::Enter)),
        (Gesture::Press, Some(overlay)) if popup.body.contains(at) => {
            let index = popup.first + usize::from(at.y - popup.body.y);
            let is_list = matches!(overlay, Overlay::Menu { .. } | Overlay::PastGames { .. });
            (is_list && index < popup.length).then_some(Msg::Overlay(overlay::Msg::Click(index)))
        }
        _ => None,
    }
}
