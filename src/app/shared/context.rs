//! What a screen is told about the rest of the program, and the terms in which it describes itself.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::request::Notice;
use crate::data::{Action, Focus, Key, Settings};
use crate::rules::rng::splitmix64;

/// What a game or a popup may read, and not change.
#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Arc<Settings>,
    pub today: Date,
    /// No game has been recorded yet.
    pub is_new_player: bool,
    /// The ids of the lessons, and of the player's own positions, that have been passed.
    pub passed: Arc<BTreeSet<String>>,
    /// Which game this is about, and whether it is the one in front.
    pub game: Focus,
    pub has_focus: bool,
    pub presence: Presence,
    pub frontend: Frontend,
    /// The game's part of the screen, or `None` while the game is not drawn.
    pub area: Option<Rect>,
    pub notice: Option<Notice>,
    /// Of the job that the player is waiting for.
    pub progress: Progress,
}

/// How the player and the program talk to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Frontend {
    FullScreen(Size),
    /// Line mode reads commands and prints sentences, for scripts and screen readers.
    #[default]
    Lines,
}

impl Frontend {
    /// The room that there is to draw in.
    pub fn size(self) -> Size {
        match self {
            Self::FullScreen(size) => size,
            Self::Lines => Size::ZERO,
        }
    }
}

/// How much of the player's attention a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The other game has the keyboard, or something is open over it.
    Behind,
    /// It is in front, but the terminal's window is not. Playback runs, and the clock does not.
    WindowBehind,
    InFront,
}

/// How often the spinner turns while a job runs.
pub const SPINNER_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub time: Duration,
    /// From 0 to 1, if the job says.
    pub share: Option<f32>,
}

impl Context {
    /// The key to mention for an action, or in line mode its word.
    pub fn key(&self, action: Action) -> String {
        match Action::WORDS.into_iter().find(|&(_, named)| named == action) {
            Some((word, _)) if self.is_line_mode() => word.into(),
            _ => self.settings.keys.name(self.game, action),
        }
    }

    pub fn is_line_mode(&self) -> bool {
        self.frontend == Frontend::Lines
    }

    /// Whether the game is on the screen, or is being played by lines.
    pub fn is_in_use(&self) -> bool {
        self.area.is_some() || self.presence != Presence::Behind
    }

    /// The game's area under its header.
    pub fn body(&self) -> Option<Rect> {
        self.area.map(|area| Rect { y: area.y + 1, height: area.height - 1, ..area })
    }

    /// A panel with the notice, if there is one, in place of its paragraph.
    pub fn with_notice(&self, panel: Panel) -> Panel {
        match self.notice.clone() {
            Some(Notice { text, is_refusal }) => {
                Panel { text, is_refusal, is_idle: false, ..panel }
            }
            None => panel,
        }
    }
}

/// A heading and a paragraph for a game's hint panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub title: String,
    pub text: String,
    pub is_refusal: bool,
    /// The panel has nothing new to say, so it may be left out to make room.
    pub is_idle: bool,
}

impl Panel {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), is_refusal: false, is_idle: false }
    }
}

/// A key and its label in the footer.
#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    /// Whichever key the settings give the action.
    Bound(Action, &'static str),
    Fixed(Key, &'static str),
    /// The keys of several actions under one name, such as `1-0`. It cannot be clicked.
    BoundGroup(&'static [Action], &'static str),
    /// The same, for keys that cannot be rebound.
    FixedGroup(&'static str, &'static str),
}

pub const ESCAPE: Shortcut = Shortcut::Fixed(Key::Esc, "back");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Release,
    RightPress,
    WheelUp,
    WheelDown,
}

/// Randomness without side effects: a game keeps one of these, and each draw gives the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn next(self) -> Self {
        Self(splitmix64(self.0))
    }
}
