//! What goes into `update`, and what comes out.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::shared::Gesture;
use super::{hangman, spider};
use crate::data::{Action, Focus, Key, Moment, Records, Setting, Settings, Write};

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
    Popup(PopupMsg),
    /// Opens a popup, in place of any other.
    Open(Route),
    Close,
    /// Moves a setting on through its choices, or back.
    Adjust(Setting, isize),
    UseWordList(Option<PathBuf>),
    /// A game was clicked.
    Focus(Focus),
    Resized(Size),
    /// The terminal's window came to the front, or left it.
    WindowFocus(bool),
    Elapsed(Duration),
    /// Comes before anything that the player does, since the program may be left open for days.
    Now(Moment),
    /// This share of a job is done.
    Progress(Ticket, f32),
    /// A job has ended, with the message that it answers with or the reason that it failed.
    Answered(Ticket, Result<Box<Msg>, String>),
    /// Why saving has failed, or `None` once it works again.
    SaveStatus(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PopupMsg {
    Key(Key),
    Paste(String),
    /// A click on this row of its body, this many cells from the left.
    Click(usize, u16),
    /// With a note if some of their lines could not be read.
    Records(Arc<Records>, Option<String>),
    /// The message that hands a past game to its kind of game.
    PastGame(Box<Msg>),
    WordList {
        path: PathBuf,
        summary: String,
    },
}

/// The name of a popup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Menu(Page),
    Prompt(Field),
    Help,
    Records,
    PastGames,
    Calendar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Main,
    Spider,
    Hangman,
    Appearance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    DealNumber,
    GameFile,
    WordList,
}

/// Something to be done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Write(Write),
    /// Starts a job on a worker.
    Spawn(Ticket, Box<Job>),
    Cancel(Ticket),
    Redraw,
    Suspend,
    Quit,
}

/// Ties an answer to one run of a job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ticket(pub(super) u64);

/// Work that is too slow for `update`.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Spider(spider::Job),
    Hangman(hangman::Job),
    LoadRecords,
    OpenPastGame(u64, OpenFor),
    /// Reads the word list at a path as it was typed, quoted or dragged.
    CheckWordList(String, Arc<Settings>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenFor {
    StepThrough,
    Review,
    TakeUp,
}

/// What a popup's `update` returns.
pub type Update<T> = (T, Vec<Request>);
pub type Request = super::shared::Request<Msg>;
