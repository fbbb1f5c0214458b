//! Keys, and which action each one means.

use std::fmt;
use std::str::FromStr;

use super::actions::{ACTIONS, Action, ActionSpec, GameKind};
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

/// What the number row of a French or Belgian keyboard types without Shift, and the digits on the
/// same keys. The last two characters are where the Belgian layout differs from the French.
const AZERTY: (&str, &str) = ("&é\"'(-è_çà§!", "123456789068");
/// The letters of a Russian keyboard, and the Latin ones on the same keys.
const RUSSIAN: (&str, &str) = ("йцукенгшщзфывапролдячсмитью", "qwertyuiopasdfghjklzxcvbnm.");

impl Key {
    /// The key in lower case, so that Caps Lock makes no difference.
    pub fn folded(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(lower_case(c)),
            Self::Ctrl(c) => Self::Ctrl(c.to_ascii_lowercase()),
            other => other,
        }
    }

    /// The digit on the same key of an AZERTY keyboard.
    pub fn azerty_digit(self) -> Option<Self> {
        self.translated(AZERTY)
    }

    /// The Latin letter on the same key of a Russian keyboard.
    pub fn latin(self) -> Option<Self> {
        self.translated(RUSSIAN)
    }

    fn translated(self, (from, to): (&str, &str)) -> Option<Self> {
        let mut pairs = from.chars().zip(to.chars());
        pairs
            .find(|&(typed, _)| self.folded() == Self::Char(typed))
            .map(|(_, meant)| Self::Char(meant))
    }

    /// Where this key moves the cursor in a list whose entries run from 0 to `last`. Returns `None`
    /// if the key does not move a cursor.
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

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is not a key (write one character, Ctrl- and a letter other than H, I, J or M, F1 to F12, {})",
    quoted(.0),
    listed(NAMED_KEYS.map(|(name, _)| name), "or")
)]
pub struct NotAKey(String);

impl FromStr for Key {
    type Err = NotAKey;

    fn from_str(text: &str) -> Result<Self, NotAKey> {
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
                .filter(|number| (1..=12).contains(number))
                .map(Self::Function)
        };
        named
            .or_else(single)
            .or_else(control)
            .or_else(function)
            .map(Self::folded)
            .ok_or_else(|| NotAKey(text.into()))
    }
}

/// A row of [`ACTIONS`], and its keys.
pub type Binding = (&'static ActionSpec, Vec<Key>);

/// The keys in force for every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap(Vec<Binding>);

fn default_keys(entry: &ActionSpec) -> Vec<Key> {
    entry.default_keys.split(' ').flat_map(str::parse).collect()
}

impl KeyMap {
    /// Applies the player's bindings on top of the defaults.
    ///
    /// If the player gives a key to one action, any other action that has the key by default loses
    /// it. A binding that only repeats its default is treated as a default, so it can lose a key
    /// too.
    pub fn new(bindings: &[Binding]) -> Self {
        let changed: Vec<&Binding> =
            bindings.iter().filter(|(entry, keys)| *keys != default_keys(entry)).collect();
        let binding = |entry: &'static ActionSpec| {
            let rivals = changed
                .iter()
                .filter(|(rival, _)| rival.game.is_none_or(|game| entry.applies_to(game)));
            let is_free = |key: &Key| !rivals.clone().any(|(_, keys)| keys.contains(key));
            let defaults = (entry, default_keys(entry).into_iter().filter(is_free).collect());
            changed.iter().copied().find(|(bound, _)| *bound == entry).cloned().unwrap_or(defaults)
        };
        Self(ACTIONS.iter().map(binding).collect())
    }

    pub fn entries(&self, focus: GameKind) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |(entry, _)| entry.applies_to(focus))
    }

    pub fn action(&self, focus: GameKind, key: Key) -> Option<Action> {
        let found = self.entries(focus).find(|(_, keys)| keys.contains(&key.folded()));
        found.map(|(entry, _)| entry.action)
    }

    pub fn key(&self, focus: GameKind, action: Action) -> Option<Key> {
        let found = self.entries(focus).find(|(entry, _)| entry.action == action);
        found.and_then(|(_, keys)| keys.first().copied())
    }

    /// The name of an action's first key, for use in a message.
    pub fn name(&self, focus: GameKind, action: Action) -> String {
        self.key(focus, action).map_or("(no key)".into(), |key| key.to_string())
    }

    /// A short name for the keys of several actions, such as `1-0`, `Arrows`, `hjkl`, `1/2` or
    /// `1-5/F6/7-0`.
    pub fn group_name(&self, focus: GameKind, actions: &[Action]) -> String {
        let keys: Vec<Key> = actions.iter().filter_map(|&action| self.key(focus, action)).collect();
        if keys == [Key::Left, Key::Right, Key::Up, Key::Down] {
            return "Arrows".into();
        }
        let is_next = |before: &Key, after: &Key| match (*before, *after) {
            (Key::Function(before), Key::Function(after)) => before + 1 == after,
            (Key::Char(before), Key::Char(after)) => {
                "1234567890".contains(&format!("{before}{after}"))
            }
            _ => false,
        };
        let names = |run: &[Key]| match run {
            [first, _, .., last] => vec![format!("{first}-{last}")],
            _ => run.iter().map(Key::to_string).collect(),
        };
        let names: Vec<String> = keys.chunk_by(is_next).flat_map(names).collect();
        // Digits need a slash between them, or the keys 1 and 2 would read as twelve.
        let is_letter = |name: &String| name.parse().is_ok_and(char::is_alphabetic);
        names.join(if names.iter().all(is_letter) { "" } else { "/" })
    }

    /// An error message if a key of `bound` already means something else: another action, or a
    /// guess in Hangman.
    pub fn conflict(&self, bound: &ActionSpec) -> Option<String> {
        let (_, keys) = self.0.iter().find(|(entry, _)| *entry == bound)?;
        let games = [GameKind::Spider, GameKind::Hangman]
            .into_iter()
            .filter(|&game| bound.applies_to(game));
        games.rev().flat_map(|game| keys.iter().map(move |&key| (game, key))).find_map(
            |(game, key)| {
                let rival =
                    self.entries(game).find(|(entry, keys)| *entry != bound && keys.contains(&key));
                let is_letter = matches!(key, Key::Char(c) if c.is_alphabetic());
                let meaning = match rival {
                    Some((rival, _)) => format!("is also the key for {}", rival.setting()),
                    None if game == GameKind::Hangman && is_letter => {
                        "is a guess in Hangman".into()
                    }
                    None => return None,
                };
                Some(format!("conflict: `{key}` {meaning}"))
            },
        )
    }
}
