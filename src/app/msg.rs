//! What goes into `update`.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::shared::actions::Action;
use super::shared::focus::Focus;
use super::shared::keys::Key;
use super::shared::tickets::Ticket;
use super::{hangman, overlay, spider};

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    Pointer(Gesture, Position),
    /// An action asked for by name, as line mode does.
    Act(Action),
    Spider(spider::Msg),
    Hangman(hangman::Msg),
    Overlay(overlay::Msg),
    /// A game was clicked.
    Focus(Focus),
    Resized(Size),
    /// The terminal's window came to the front, or left it.
    WindowFocus(bool),
    Elapsed(Duration),
    /// This share of a job is done.
    Progress(Ticket, f32),
    /// A job has ended, with its answer or the reason that it failed.
    Answered(Ticket, Result<Answer, String>),
    /// Why saving has failed, or `None` once it works again.
    SaveStatus(Option<String>),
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

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Spider(spider::Answer),
    Hangman(hangman::Answer),
    Overlay(overlay::Answer),
}
