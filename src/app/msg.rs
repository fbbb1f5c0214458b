//! What goes into `update`, and what comes out.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Position, Size};

use super::reviews::ReviewPass;
use super::shared::Gesture;
use super::{hangman, spider};
use crate::data::word_list::{Listing, Reading};
use crate::data::{Action, Focus, Key, News, Recent, Records, Report, Setting, Write};
use crate::engine::spider::coach::Mistake;
use crate::rules::hangman::WordOptions;
use crate::rules::spider::Suits;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    /// A paste has begun and not ended. Until it does, no key can arrive.
    #[cfg_attr(not(unix), expect(dead_code, reason = "Windows does not mark pastes"))]
    PasteStalled,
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
    /// Opens a word list. Unless the preview is insisted on, one that has had a preview starts.
    Preview(PathBuf, bool),
    /// `None` is the built-in list.
    UseList(Option<Recent>),
    /// A game was clicked.
    Focus(Focus),
    Resized(Size),
    /// The terminal's window came to the front, or left it.
    WindowFocus(bool),
    Elapsed(Duration),
    /// Comes before anything that the player does, since the program may be left open for days.
    Today(Date),
    /// This share of a job is done.
    Progress(Ticket, f32),
    /// A job has ended, with the message that it answers with or the reason that it failed.
    Answered(Ticket, Result<Box<Msg>, String>),
    /// The records as they stood, and the review of a game that lacked one, if any did.
    Reviewed(Arc<Records>, Option<Box<Report>>),
    Stored(News),
    /// Why saving has failed, or `None` once it works again.
    SaveStatus(Option<String>),
}

impl From<spider::Input> for Msg {
    fn from(input: spider::Input) -> Self {
        Self::Spider(input.into())
    }
}

impl From<hangman::Input> for Msg {
    fn from(input: hangman::Input) -> Self {
        Self::Hangman(input.into())
    }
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
    /// What was picked: a folder with its entries, or a file.
    Folder(PathBuf, Arc<[(bool, PathBuf)]>),
    File(PathBuf),
    /// With the list's whole path.
    Reading(Box<Reading>, Arc<Listing>, PathBuf),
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
    /// With the habit to select, if the page is being come back to.
    Progress(Option<(Suits, Mistake)>),
    Picker,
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
    ReviewNext(ReviewPass),
    OpenPastGame(u64, OpenFor),
    Pick(Pick),
    /// With the length of word that is to be played, if one is set.
    ReadList(Recent, WordOptions, Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Path(PathBuf),
    /// A path as it was typed, quoted or dragged, or else the words themselves. It comes with the
    /// folder on show.
    Text(String, PathBuf),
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
