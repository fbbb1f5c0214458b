//! What the Windows console's events mean. This is compiled for the tests on every system.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use crate::app::{Gesture, Msg};
use crate::data::Key;

/// Two keys can be struck at once, but hardly three.
const MIN_PASTE_LENGTH: usize = 3;

/// The messages for events that came with no pause between them.
///
/// The console sends a paste as keys, so a burst of text is taken for one.
pub fn messages(burst: Vec<event::Event>) -> Vec<Msg> {
    let messages: Vec<Msg> = burst.into_iter().filter_map(message).collect();
    let text: String = messages.iter().filter_map(character).collect();
    if text.chars().count() < MIN_PASTE_LENGTH {
        return messages;
    }
    let others = messages.into_iter().filter(|msg| character(msg).is_none());
    std::iter::once(Msg::Paste(text)).chain(others).collect()
}

fn character(msg: &Msg) -> Option<char> {
    match msg {
        Msg::Key(Key::Char(c)) => Some(*c),
        Msg::Key(Key::Enter) => Some('\n'),
        Msg::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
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
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let modifiers = event.modifiers - KeyModifiers::SHIFT;
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if !modifiers.is_empty() {
        return match event.code {
            KeyCode::Char(c) if modifiers == KeyModifiers::CONTROL => Some(Key::Ctrl(c)),
            // AltGr comes as Ctrl with Alt. With a plain letter or digit, it is really those two.
            KeyCode::Char(c) if modifiers == alt_gr && !c.is_ascii_alphanumeric() => {
                Some(Key::Char(c))
            }
            _ => None,
        };
    }
    Some(match event.code {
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

    /// A press and a release for each character.
    fn typed(text: &str, modifiers: KeyModifiers) -> Vec<Msg> {
        let events = text.chars().flat_map(|c| {
            let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| event::Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
        });
        messages(events.collect())
    }

    #[test]
    fn two_keys_at_once_are_keys_and_more_are_a_paste() {
        assert_eq!(typed("61", KeyModifiers::NONE), ['6', '1'].map(|c| Msg::Key(Key::Char(c))));
        assert_eq!(typed("add\n", KeyModifiers::NONE), [Msg::Paste("add\n".into())]);
    }

    #[test]
    fn alt_gr_types_symbols_but_modified_letters_are_not_letters() {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(typed("\\ż", alt_gr), ['\\', 'ż'].map(|c| Msg::Key(Key::Char(c))));
        assert_eq!([typed("d", alt_gr), typed("d", KeyModifiers::ALT)], [[], []]);
    }
}
