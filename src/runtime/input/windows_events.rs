//! Turns the Windows console's events into messages. The tests compile this on every system.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use crate::app::{Gesture, Msg};
use crate::data::Key;

/// A typist may hit two keys at once, but hardly ever three.
const MIN_PASTE_LENGTH: usize = 3;

/// The keys that are being held down.
#[derive(Default)]
pub struct KeysDown(Vec<KeyCode>);

impl KeysDown {
    /// Returns the messages for a burst of events, which came with no pause between them.
    ///
    /// The console sends a paste as ordinary keys, so a burst of text is taken for a paste.
    pub fn messages(&mut self, burst: Vec<event::Event>) -> Vec<Msg> {
        let messages: Vec<Msg> =
            burst.into_iter().filter_map(|event| self.message(event)).collect();
        let text: String = messages.iter().filter_map(character).collect();
        if text.chars().count() < MIN_PASTE_LENGTH {
            return messages;
        }
        let others = messages.into_iter().filter(|msg| character(msg).is_none());
        std::iter::once(Msg::Paste(text)).chain(others).collect()
    }

    fn message(&mut self, event: event::Event) -> Option<Msg> {
        Some(match event {
            event::Event::Key(released) if released.kind == KeyEventKind::Release => {
                Msg::Key(self.release(released.code)?)
            }
            event::Event::Key(pressed) => {
                if !self.0.contains(&pressed.code) {
                    self.0.push(pressed.code);
                }
                Msg::Key(key(pressed)?)
            }
            event::Event::Mouse(mouse) => {
                Msg::Pointer(gesture(mouse.kind)?, Position::new(mouse.column, mouse.row))
            }
            event::Event::Paste(text) => Msg::Paste(text),
            event::Event::Resize(width, height) => Msg::Resized(Size::new(width, height)),
            event::Event::FocusGained => Msg::WindowFocus(true),
            event::Event::FocusLost => Msg::WindowFocus(false),
        })
    }

    /// Returns the character that was typed as an Alt code, if this release is one.
    ///
    /// An Alt code arrives only as a release, with no key down. So does a dead key, or a key that
    /// was pressed in another window, which is why only letters outside ASCII are accepted.
    fn release(&mut self, code: KeyCode) -> Option<Key> {
        if self.0.is_empty() {
            let is_letter = |c: &char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase());
            return code.as_char().filter(is_letter).map(Key::Char);
        }
        // If Shift was released first, the key is released as a different character.
        self.0.remove(self.0.iter().position(|&down| down == code).unwrap_or(0));
        None
    }
}

fn character(msg: &Msg) -> Option<char> {
    match msg {
        Msg::Key(Key::Char(c)) => Some(*c),
        Msg::Key(Key::Enter) => Some('\n'),
        Msg::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let modifiers = event.modifiers - KeyModifiers::SHIFT;
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if !modifiers.is_empty() {
        return match event.code {
            KeyCode::Char(c) if modifiers == KeyModifiers::CONTROL => match Key::Char(c).latin() {
                // The console reports the letter of the current layout, even with Ctrl.
                Some(Key::Char(latin)) => Some(Key::Ctrl(latin)),
                _ => Some(Key::Ctrl(c)),
            },
            // AltGr arrives as Ctrl+Alt. With an ASCII letter or digit, it really is Ctrl+Alt.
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

    /// The messages for one burst, with a press and a release for each character.
    fn typed(text: &str, modifiers: KeyModifiers) -> Vec<Msg> {
        let events = text.chars().flat_map(|c| {
            let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| event::Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
        });
        KeysDown::default().messages(events.collect())
    }

    #[test]
    fn an_alt_code_is_a_key_and_no_other_release_is() {
        for (strokes, expected) in [
            ("-é", "é"),
            ("+é +é -é -é", "ééé"),
            ("+ж +ф -ж -ф", "жф"),
            ("+2 -é", "2"),
            ("-´ +é -e -d", "é"),
        ] {
            let mut keys_down = KeysDown::default();
            let messages = strokes.split(' ').flat_map(|stroke| {
                let is_press = stroke.starts_with('+');
                let kind = if is_press { KeyEventKind::Press } else { KeyEventKind::Release };
                let code = KeyCode::Char(stroke.chars().last().unwrap());
                let event = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                keys_down.messages(vec![event::Event::Key(event)])
            });
            assert_eq!(messages.filter_map(|msg| character(&msg)).collect::<String>(), expected);
        }
    }

    #[test]
    fn ctrl_works_on_a_cyrillic_layout() {
        assert_eq!(typed("сЯ", KeyModifiers::CONTROL), ['c', 'z'].map(|c| Msg::Key(Key::Ctrl(c))));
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
