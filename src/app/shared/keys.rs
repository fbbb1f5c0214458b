//! Keys, and which action each one means.

use std::fmt;
use std::str::FromStr;

use super::actions::{ACTIONS, Action, Entry};
use super::focus::Focus;
use super::setting_error::SettingError;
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
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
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
        named.or_else(single).or_else(control).or_else(function).map(Self::folded).ok_or_else(
            || {
                let names = listed(NAMED_KEYS.map(|(name, _)| name), "or");
                SettingError::NotAKey { found: quoted(text), names }
            },
        )
    }
}

/// The keys in force for each row of [`ACTIONS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap {
    bindings: Vec<(&'static Entry, Vec<Key>)>,
    /// The top row of an AZERTY keyboard counts as its digits without Shift.
    pub is_azerty: bool,
}

/// The unshifted top row of a French and of a Belgian keyboard, where they differ from 1 to 0.
const AZERTY: (&str, &str) = ("&é\"'(-è_çà§!", "123456789068");
/// The letters of a Russian keyboard, and the Latin ones on the same keys.
const RUSSIAN: (&str, &str) = ("йцукенгшщзфывапролдячсмитью", "qwertyuiopasdfghjklzxcvbnm.");

impl Key {
    /// The digit on the same key of an AZERTY keyboard.
    pub fn azerty_digit(self) -> Option<Self> {
        self.translated(AZERTY)
    }

    fn translated(self, (from, to): (&str, &str)) -> Option<Self> {
        let mut pairs = from.chars().zip(to.chars());
        pairs.find(|&(typed, _)| self.folded() == Self::Char(typed)).map(|(_, it)| Self::Char(it))
    }
}

fn default_keys(entry: &Entry) -> Vec<Key> {
    entry.default_keys.split(' ').flat_map(str::parse).collect()
}

impl Default for KeyMap {
    fn default() -> Self {
        Self {
            bindings: ACTIONS.iter().map(|entry| (entry, default_keys(entry))).collect(),
            is_azerty: false,
        }
    }
}

impl KeyMap {
    pub fn entries(&self, focus: Focus) -> impl Iterator<Item = &(&'static Entry, Vec<Key>)> {
        self.bindings.iter().filter(move |(entry, _)| entry.applies_to(focus))
    }

    /// In Spider, a Russian letter that is bound to nothing counts as the Latin one on its key.
    pub fn action(&self, focus: Focus, key: Key) -> Option<Action> {
        let bound = |key: Key| {
            let found = self.entries(focus).find(|(_, keys)| keys.contains(&key.folded()));
            found.map(|(entry, _)| entry.action)
        };
        let digit = key.azerty_digit().filter(|_| self.is_azerty);
        let latin = key.translated(RUSSIAN).filter(|_| focus == Focus::Spider);
        [digit, Some(key), latin].into_iter().flatten().find_map(bound)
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

    /// A key that the player binds is taken from any new action that has it by default, so that
    /// settings written for an earlier release still load.
    pub fn bind(&mut self, bound: &Entry, new_keys: Vec<Key>) {
        let shares_a_game = |entry: &Entry| bound.game.is_none_or(|game| entry.applies_to(game));
        for (entry, keys) in &mut self.bindings {
            if *entry == bound {
                keys.clone_from(&new_keys);
            } else if entry.is_new && shares_a_game(entry) && *keys == default_keys(entry) {
                keys.retain(|key| !new_keys.contains(key));
            }
        }
    }

    /// Why the keys of `bound` cannot work, if they cannot.
    pub fn conflict(&self, bound: &Entry) -> Option<String> {
        let (_, keys) = self.bindings.iter().find(|(entry, _)| *entry == bound)?;
        let games =
            [Focus::Spider, Focus::Hangman].into_iter().filter(|&game| bound.applies_to(game));
        games.rev().flat_map(|game| keys.iter().map(move |&key| (game, key))).find_map(
            |(game, key)| {
                let rival =
                    self.entries(game).find(|(entry, keys)| *entry != bound && keys.contains(&key));
                let is_letter = matches!(key, Key::Char(c) if c.is_alphabetic());
                let meaning = match rival {
                    Some((Entry { action: Action::Column(_), .. }, _)) => {
                        "picks a column in Spider".into()
                    }
                    Some((rival, _)) => format!("is also the key for {}", rival.setting()),
                    None if game == Focus::Hangman && is_letter => "is a guess in Hangman".into(),
                    None => return None,
                };
                Some(format!("conflict: `{key}` {meaning}"))
            },
        )
    }
}
