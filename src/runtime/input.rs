//! The terminal's events, as messages.

use std::sync::mpsc::Sender;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::event::Event;
use crate::app::shared::keys::Key;
use crate::app::{Gesture, Msg};

/// The thread is never joined: on a closed terminal, crossterm's read does not return.
pub fn listen(events: Sender<Event>) {
    std::thread::spawn(move || {
        for msg in std::iter::from_fn(|| event::read().ok()).filter_map(message) {
            events.send(Event::Msg(msg)).ok();
        }
        events.send(Event::Hangup).ok();
    });
}

fn message(event: event::Event) -> Option<Msg> {
    Some(match event {
        event::Event::Key(pressed) => Msg::Key(key(pressed)?),
        event::Event::Mouse(mouse) => {
            Msg::Pointer(gesture(mouse.kind)?, Position::new(mouse.column, mouse.row))
        }
        event::Event::Paste(text) => Msg::Paste(text),
        event::Event::Resize(width, height) => Msg::Resized(Size::new(width, height)),
        event::Event::FocusGained => Msg::WindowFocus(true),
        event::Event::FocusLost => Msg::WindowFocus(false),
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    let modifiers = event.modifiers - KeyModifiers::SHIFT;
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        // Some terminals send these bytes for Backspace and Enter.
        KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char('j') if modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char(c) if modifiers == KeyModifiers::CONTROL => Key::Ctrl(c),
        // Windows reports AltGr, which types accented letters, as Ctrl with Alt.
        KeyCode::Char(c)
            if modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT && !c.is_ascii() =>
        {
            Key::Char(c)
        }
        _ if !modifiers.is_empty() => return None,
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let events = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| KeyEvent::new_with_kind(KeyCode::Char('d'), KeyModifiers::NONE, kind));
        assert_eq!(events.map(key), [Some(Key::Char('d')), None]);
    }

    #[test]
    fn modified_letters_are_not_letters() {
        let with = |modifiers| key(KeyEvent::new(KeyCode::Char('h'), modifiers));
        assert_eq!(
            [KeyModifiers::ALT, KeyModifiers::CONTROL].map(with),
            [None, Some(Key::Backspace)]
        );
    }
}
