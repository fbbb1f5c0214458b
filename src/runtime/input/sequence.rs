//! Turns a whole key, report or paste from a Unix terminal into a message.

use ratatui::layout::Position;
use termina::Event;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};

use super::splitter::Token;
use crate::app::{Gesture, Msg};
use crate::data::Key;

pub fn message(token: Token) -> Option<Msg> {
    let bytes = match token {
        Token::Paste(text) => return Some(Msg::Paste(text)),
        Token::PasteStalled => return Some(Msg::PasteStalled),
        Token::Sequence(bytes) => bytes,
    };
    match bytes[..] {
        // In application mode the keypad adds 64 to each character: `p` is 0, and `M` is Enter.
        [0x1b, b'O', code @ (b'M' | b'X' | b'j'..=b'y')] => parse(&[code - 64]),
        // Only these shapes of sequence go to termina. It gives up part of the way through any
        // other, and would read the remaining bytes as typed keys.
        [0x1b, b'[', b'0'..=b'9' | b'<' | b'M' | b'[', ..] | [0x1b, b'[' | b'O', _] => {
            parse(&bytes)
        }
        [0x1b, _, ..] => None,
        _ => parse(&bytes),
    }
}

fn parse(bytes: &[u8]) -> Option<Msg> {
    let mut parser = termina::Parser::default();
    parser.parse(bytes, false);
    Some(match parser.pop()? {
        Event::Key(pressed) => Msg::Key(key(pressed)?),
        Event::Mouse(mouse) => {
            Msg::Pointer(gesture(mouse.kind)?, Position::new(mouse.column, mouse.row))
        }
        Event::FocusIn => Msg::WindowFocus(true),
        Event::FocusOut => Msg::WindowFocus(false),
        _ => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    let modifiers =
        event.modifiers - (Modifiers::SHIFT | Modifiers::CAPS_LOCK | Modifiers::NUM_LOCK);
    if event.kind == KeyEventKind::Release {
        return None;
    }
    if modifiers == Modifiers::CONTROL {
        return match event.code {
            // Some terminals send these bytes for Backspace and Enter.
            KeyCode::Char('h') => Some(Key::Backspace),
            KeyCode::Char('j') => Some(Key::Enter),
            KeyCode::Char(c) => Some(Key::Ctrl(c)),
            _ => None,
        };
    }
    if !modifiers.is_empty() {
        return None;
    }
    Some(match event.code {
        KeyCode::Char(c) if !c.is_control() => Key::Char(c),
        KeyCode::Function(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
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
