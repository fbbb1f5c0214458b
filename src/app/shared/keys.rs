//! Keys, and which action each one means.

use std::fmt;
use std::str::FromStr;

use super::actions::{ACTIONS, Action, Entry};
use super::focus::Focus;
use crate::rules::hangman::lower_case;
use crate::text::{listed, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

const NAMED_KEYS: [(&str, Key); 14] = [
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Home", Key::Home),
    ("End", Key::End),
];

impl Key {
    /// Caps Lock changes nothing.
    pub fn folded(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(lower_case(c)),
            Self::Ctrl(c) => Self::Ctrl(c.to_ascii_lowercase()),
            other => other,
        }
    }

    /// Where this key takes the cursor of a list whose entries run from 0 to `last`.
    pub fn move_in_list(self, cursor: usize, last: usize) -> Option<usize> {
        const PAGE: isize = 10;
        let distance = match self.folded() {
            Self::Up | Self::Left | Self::Char('k') => -1,
            Self::Down | Self::Right | Self::Char('j') => 1,
            Self::PageUp => -PAGE,
            Self::PageDown => PAGE,
            Self::Home => isize::MIN,
            Self::End => isize::MAX,
            _ => return None,
        };
        Some(cursor.min(last).saturating_add_signed(distance).min(last))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Char(c)) => write!(f, "{c}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let named = NAMED_KEYS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|&(_, key)| key);
        let single = || text.parse().ok().filter(|c: &char| !c.is_control()).map(Self::Char);
        let control = || {
            let letter: char =
                lower.strip_prefix("ctrl")?.strip_prefix(['-', '+'])?.parse().ok()?;
            // Terminals send these four as Backspace, Tab and Enter.
            (letter.is_ascii_lowercase() && !"hijm".contains(letter)).then_some(Self::Ctrl(letter))
        };
        let function = || {
            lower
                .strip_prefix('f')?
                .parse()
                .ok()
                .filter(|n| (1..=12).contains(n))
                .map(Self::Function)
        };
        named.or_else(single).or_else(control).or_else(function).map(Self::folded).ok_or_else(|| {
            let names = listed(NAMED_KEYS.map(|(name, _)| name), "or");
            format!("{} is not a key (write one character, Ctrl- and a letter other than H, I, J or M, F1 to F12, {names})", quoted(text))
        })
    }
}

/// The keys in force for each row of [`ACTIONS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap(Vec<(&'static Entry, Vec<Key>)>);

impl Default for KeyMap {
    fn default() -> Self {
        let keys = |entry: &Entry| entry.default_keys.split(' ').flat_map(str::parse).collect();
        Self(ACTIONS.iter().map(|entry| (entry, keys(entry))).collect())
    }
}

impl KeyMap {
    pub fn entries(&self, focus: Focus) -> impl Iterator<Item = &(&'static Entry, Vec<Key>)> {
        self.0.iter().filter(move |(entry, _)| entry.applies_to(focus))
    }

    pub fn action(&self, focus: Focus, key: Key) -> Option<Action> {
        self.entries(focus)
            .find(|(_, keys)| keys.contains(&key.folded()))
            .map(|(entry, _)| entry.action)
    }

    pub fn key(&self, focus: Focus, action: Action) -> Option<Key> {
        self.entries(focus)
            .find(|(entry, _)| entry.action == action)
            .and_then(|(_, keys)| keys.first().copied())
    }

    /// The key to mention for an action.
    pub fn name(&self, focus: Focus, action: Action) -> String {
        self.key(focus, action).map_or("(no key)".into(), |key| key.to_string())
    }

    pub fn bind(&mut self, bound: &Entry, new_keys: Vec<Key>) {
        if let Some((_, keys)) = self.0.iter_mut().find(|(entry, _)| *entry == bound) {
            *keys = new_keys;
        }
    }

    /// Why the keys of `bound` cannot work, if they cannot.
    pub fn conflict(&self, bound: &Entry) -> Option<String> {
        let (_, keys) = self.0.iter().find(|(entry, _)| *entry == bound)?;
        let games =
            [Focus::Spider, Focus::Hangman].into_iter().filter(|&game| bound.applies_to(game));
        games.flat_map(|game| keys.iter().map(move |&key| (game, key))).find_map(|(game, key)| {
            let rival =
                self.entries(game).find(|(entry, keys)| *entry != bound && keys.contains(&key));
            let meaning = match (game, key) {
                (Focus::Spider, Key::Char('0'..='9')) => "picks a column in Spider".into(),
                (Focus::Hangman, Key::Char(c)) if c.is_alphabetic() => {
                    "is a guess in Hangman".into()
                }
                _ => format!("is also the key for {}", rival?.0.setting()),
            };
            Some(format!("conflict: `{key}` {meaning}"))
        })
    }
}
