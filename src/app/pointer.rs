//! The mouse: which part of the screen a gesture is for.

use std::time::Duration;

use ratatui::layout::Position;

use super::footer::buttons;
use super::model::Model;
use super::msg::{Msg, PopupMsg};
use super::shared::Gesture;
use super::spider;
use crate::data::{Action, GameKind, Key};

/// The usual longest pause within a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Returns the messages that a gesture stands for. A double click on the stock deals only one row,
/// because undo cannot make the player unsee a second.
pub fn read(model: Model, gesture: Gesture, at: Position) -> (Model, Vec<Msg>) {
    let messages = messages(&model, gesture, at);
    let deals = messages.iter().any(|msg| match msg {
        &Msg::Key(key) => model.settings.action(model.focus, key) == Some(Action::Deal),
        msg => *msg == Msg::from(spider::Input::Act(Action::Deal)),
    });
    match deals && !model.has_box() {
        true if model.since_deal_click < DOUBLE_CLICK => (model, vec![]),
        true => (Model { since_deal_click: Duration::ZERO, ..model }, messages),
        false => (model, messages),
    }
}

fn messages(model: &Model, gesture: Gesture, at: Position) -> Vec<Msg> {
    let Some(areas) = model.areas() else { return vec![] };
    let [spider, hangman] = [GameKind::Spider, GameKind::Hangman].map(|game| model.context(game));
    let on_spider = || model.spider.read_pointer(gesture, at, &spider).map(Msg::from);
    let button = buttons(model, areas.footer).into_iter().find(|button| button.area.contains(at));
    let msg = match (gesture, button.and_then(|button| button.key), &model.popup) {
        (Gesture::Drag | Gesture::Release, ..) => spider.area.and_then(|_| on_spider()),
        (Gesture::Press, Some(key), _) => Some(Msg::Key(key)),
        (Gesture::WheelUp, ..) if model.has_box() => Some(Msg::Key(Key::Up)),
        (Gesture::WheelDown, ..) if model.has_box() => Some(Msg::Key(Key::Down)),
        (.., Some(popup)) => {
            let context = model.popup_context();
            let frame = popup.shape(&context).frame(&context);
            let row = frame.body.at(at).filter(|_| gesture == Gesture::Press);
            let click = row.map(|row| Msg::Popup(PopupMsg::Click(row, at.x - frame.body.area.x)));
            if frame.area.contains(at) { click } else { Some(Msg::Close) }
        }
        _ if model.has_box() || spider.area.is_some_and(|area| at.x < area.right()) => {
            return [Msg::Focus(GameKind::Spider)].into_iter().chain(on_spider()).collect();
        }
        // A click that brings Hangman to the front is not a guess, so it cannot cost a life.
        _ if !hangman.has_focus => Some(Msg::Focus(GameKind::Hangman)),
        _ => model.hangman.read_pointer(gesture, at, &hangman).map(Msg::from),
    };
    Vec::from_iter(msg)
}
