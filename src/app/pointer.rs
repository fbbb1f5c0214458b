//! The mouse: clicks, drags and the wheel, turned into what the keys would do.

use ratatui::layout::{Margin, Position};

use super::layout::{self, HangmanPanes, Screen, SpiderPanes};
use super::overlay::Overlay;
use super::shared::actions::Action;
use super::shared::keys::Key;
use super::spider::{self, Drag};
use super::update::{act, on_key};
use super::{Focus, Gesture, Next, hangman};

pub fn on_gesture(next: &mut Next, gesture: Gesture, at: Position) {
    let Some(screen) = Screen::of(&next.model) else { return };
    if matches!(gesture, Gesture::Drag | Gesture::Release) {
        return screen.spider.iter().for_each(|panes| on_drag(next, panes, gesture, at));
    }
    let button = layout::buttons(&next.model, screen.footer)
        .into_iter()
        .find(|button| button.area.contains(at));
    next.on_input(|next| {
        match (button.and_then(|button| button.key), &screen.spider, &screen.hangman) {
            (Some(key), ..) if gesture == Gesture::Press => on_key(next, key),
            _ if next.model.overlay.is_some() => on_overlay(next, gesture, at),
            (_, Some(panes), _) if at.x < panes.header.right() => {
                on_spider(next, panes, gesture, at)
            }
            (_, _, Some(panes)) => on_hangman(next, panes, gesture, at),
            _ => {}
        }
    });
}

fn on_overlay(next: &mut Next, gesture: Gesture, at: Position) {
    let popup = layout::popup(&next.model);
    let inner = popup.inner(Margin::new(1, 1));
    let items = match &next.model.overlay {
        Some(Overlay::Menu { page, .. }) => page.items(&next.model).len(),
        _ => 0,
    };
    // A menu has a blank row above its items.
    let item = usize::from(at.y.wrapping_sub(inner.y + 1));
    match (gesture, &mut next.model.overlay) {
        (Gesture::WheelUp, _) => on_key(next, Key::Up),
        (Gesture::WheelDown, _) => on_key(next, Key::Down),
        (Gesture::Press, Some(Overlay::Menu { selected, .. }))
            if inner.contains(at) && item < items =>
        {
            *selected = item;
            on_key(next, Key::Enter);
        }
        (_, overlay) if !popup.contains(at) => *overlay = None,
        _ => {}
    }
}

fn on_spider(next: &mut Next, panes: &SpiderPanes, gesture: Gesture, at: Position) {
    next.focus_on(Focus::Spider);
    next.model.spider.autoplay = None;
    let is_holding = next.model.spider.held.is_some();
    match (gesture, panes.history.filter(|history| history.contains(at))) {
        (Gesture::WheelUp, Some(_)) => act(next, Action::Undo),
        (Gesture::WheelDown, Some(_)) => act(next, Action::Redo),
        (Gesture::WheelUp, None) if is_holding => act(next, Action::Up),
        (Gesture::WheelDown, None) if is_holding => act(next, Action::Down),
        (Gesture::Press, Some(pane)) => {
            let (history, inner) = (&next.model.spider.game.history, pane.inner(Margin::new(1, 1)));
            let first = layout::first_listed(history.cursor(), history.length(), inner.height);
            spider::obey(
                next,
                spider::Command::Seek(first + usize::from(at.y.saturating_sub(inner.y))),
            );
        }
        (Gesture::Press, None) if panes.is_on_stock(at) => act(next, Action::Deal),
        (Gesture::Press | Gesture::RightPress, None) => press_card(next, panes, gesture, at),
        _ => {}
    }
}

fn press_card(next: &mut Next, panes: &SpiderPanes, gesture: Gesture, at: Position) {
    let spider = &mut next.model.spider;
    (spider.cursor, spider.drag) = (None, None);
    let Some((column, count)) = panes.card_at(spider, at) else {
        spider.held = None;
        return;
    };
    // A click on the last card means the column, so the count is inferred from the target.
    let count = count.filter(|&count| count > 1);
    let held = spider.held.filter(|_| gesture == Gesture::Press);
    if held.is_some_and(|held| held.column != column) {
        return spider::drop_on(next, column);
    }
    let is_second_click = held.is_some_and(|held| count.is_none_or(|count| count == held.count));
    if !is_second_click {
        spider::pick_up(next, column, count);
    }
    match gesture {
        Gesture::RightPress => spider::send(next),
        _ => next.model.spider.drag = Some(Drag { at, has_moved: false, is_second_click }),
    }
}

fn on_drag(next: &mut Next, panes: &SpiderPanes, gesture: Gesture, at: Position) {
    let spider = &mut next.model.spider;
    let Some((drag, held)) = spider.drag.take().zip(spider.held) else { return };
    let over = panes.card_at(spider, at).map(|(column, _)| column);
    match over {
        _ if gesture == Gesture::Drag => {
            spider.drag =
                Some(Drag { at, has_moved: drag.has_moved || over != Some(held.column), ..drag })
        }
        Some(column) if column != held.column => spider::drop_on(next, column),
        _ if drag.has_moved => spider.held = None,
        _ if drag.is_second_click => spider::send(next),
        _ => {}
    }
}

fn on_hangman(next: &mut Next, panes: &HangmanPanes, gesture: Gesture, at: Position) {
    let had_focus = next.model.focus == Focus::Hangman;
    next.focus_on(Focus::Hangman);
    match (gesture, panes.keyboard.iter().find(|(_, key)| key.contains(at))) {
        (Gesture::WheelUp, _) => act(next, Action::Up),
        (Gesture::WheelDown, _) => act(next, Action::Down),
        // The click that brings the game forward must not cost a life.
        (Gesture::Press, Some((letter, _))) if had_focus => {
            hangman::obey(next, hangman::Command::Guess(letter.as_char()))
        }
        _ => {}
    }
}
