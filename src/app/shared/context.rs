//! What a screen is told about the rest of the program, and the types with which it describes its
//! panel and its footer.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::request::Notice;
use crate::data::{Action, GameKind, Key, Settings};
use crate::rules::rng::splitmix64;

/// The facts that a game or a popup may read but not change.
#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Arc<Settings>,
    pub today: Date,
    /// Whether the player has yet to record a single game.
    pub is_new_player: bool,
    /// The ids of the lessons, and of the player's own positions, that have been passed.
    pub passed: Arc<BTreeSet<String>>,
    /// The game that this context is for. `has_focus` says whether it is the game in front.
    pub game: GameKind,
    pub has_focus: bool,
    pub presence: Presence,
    pub frontend: Frontend,
    /// The game's part of the screen, or `None` while the game is not drawn.
    pub area: Option<Rect>,
    pub notice: Option<Notice>,
    /// The progress of the job that the player is waiting for.
    pub progress: JobProgress,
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
    /// The other game has the keyboard, or a popup is open over this one.
    Behind,
    /// The game is in front, but the terminal's window is not. A playback keeps running, and the
    /// clock stops.
    WindowBehind,
    InFront,
}

/// How often the spinner turns while a job runs.
pub const SPINNER_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JobProgress {
    pub time: Duration,
    /// The share of the job that is done, from 0 to 1, if the job reports it.
    pub share: Option<f32>,
}

impl Context {
    /// The name of an action's key, for use in a sentence. In line mode it is the command to type.
    pub fn key(&self, action: Action) -> String {
        match Action::WORDS.into_iter().find(|&(_, named)| named == action) {
            Some((word, _)) if self.is_line_mode() => word.into(),
            _ => self.settings.keys.name(self.game, action),
        }
    }

    pub fn is_line_mode(&self) -> bool {
        self.frontend == Frontend::Lines
    }

    /// Whether the game is on the screen, or is being played in line mode.
    pub fn is_in_use(&self) -> bool {
        self.area.is_some() || self.presence != Presence::Behind
    }

    /// The game's area under its header.
    pub fn body(&self) -> Option<Rect> {
        self.area.map(|area| Rect { y: area.y + 1, height: area.height - 1, ..area })
    }

    /// Replaces a panel's paragraph with the notice, if there is one.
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
    /// Several keys under one name, for keys that cannot be rebound.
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

/// Randomness without side effects. A game keeps a seed in its state, and replaces it with the next
/// one at each draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn next(self) -> Self {
        Self(splitmix64(self.0))
    }
}
