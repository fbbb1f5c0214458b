//! What goes into `update`, and what comes out.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::actions::Action;
use super::attempt::Attempt;
use super::job::{Answer, Job, Ticket, Topic};
use super::keys::Key;
use super::records::Outcome;
use super::settings::Setting;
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
    Attended(bool),
    Elapsed(Duration),
    Answered(Ticket, Answer),
    /// Why saving has failed, or `None` once it works again.
    Warned(Option<String>),
    /// Something went wrong once, and play goes on.
    Told(String),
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
    SaveSpider(Game, Attempt),
    SaveHangman(hangman::Game, Attempt),
    SaveFocus(Focus),
    SaveSetting(Setting, String),
    Record(Outcome),
    /// Starts a job on a worker, cancelling any other on the same topic.
    Think(Ticket, Job),
    Cancel(Topic),
    Redraw,
    Suspend,
    Quit,
}
