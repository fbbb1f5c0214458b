//! What goes into `update`, and what comes out.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::job::{Answer, Job, Ticket, Topic};
use super::shared::actions::Action;
use super::shared::keys::Key;
use super::shared::playthrough::Playthrough;
use super::shared::records::GameResult;
use super::shared::settings::Setting;
use super::{Focus, hangman, spider};
use crate::rules::spider::Game;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    Pointer(Gesture, Position),
    /// An action asked for by name, as line mode does.
    Act(Action),
    Spider(spider::Command),
    Hangman(hangman::Command),
    Resized(Size),
    /// The terminal's window came to the front, or left it.
    WindowFocus(bool),
    Elapsed(Duration),
    Answered(Ticket, Answer),
    /// Why saving has failed, or `None` once it works again.
    SaveStatus(Option<String>),
    /// Something went wrong once, and play goes on.
    Error(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Release,
    RightPress,
    WheelUp,
    WheelDown,
}

/// Something to be done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    SaveSpider(Playthrough<Game>),
    SaveHangman(Playthrough<crate::rules::hangman::Game>),
    SaveFocus(Focus),
    SaveSetting(Setting, String),
    Record(GameResult),
    /// Keeps a game that has ended, or is about to be replaced, among the past games.
    KeepSpider(Playthrough<Game>),
    KeepHangman(Playthrough<crate::rules::hangman::Game>),
    /// Starts a job on a worker, cancelling any other on the same topic.
    Spawn(Ticket, Job),
    Cancel(Topic),
    Redraw,
    Suspend,
    Quit,
}
