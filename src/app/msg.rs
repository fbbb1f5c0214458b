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
use crate::data::{Action, GameKind, Key, News, Recent, Records, ReviewRecord, Setting, Write};
use crate::engine::spider::coach::Mistake;
use crate::rules::hangman::WordOptions;
use crate::rules::spider::Suits;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    /// A paste has begun and has not ended. No key can arrive until it ends.
    #[cfg_attr(not(unix), expect(dead_code, reason = "Windows does not mark pastes"))]
    PasteStalled,
    Pointer(Gesture, Position),
    /// An action that was asked for by name, as it is in line mode.
    Act(Action),
    Spider(spider::Msg),
    Hangman(hangman::Msg),
    Popup(PopupMsg),
    /// Opens a popup, in place of any other.
    Open(Route),
    Close,
    /// Moves a setting forward or back through its choices.
    Adjust(Setting, isize),
    /// Opens a word list's preview. A list that has been previewed before starts a round at once,
    /// unless the flag is `true`.
    Preview(PathBuf, bool),
    /// Plays Hangman with this word list from now on. `None` is the built-in list.
    UseList(Option<Recent>),
    /// Brings a game to the front, after a click on it.
    Focus(GameKind),
    Resized(Size),
    /// The terminal's window came to the front, or left it.
    WindowFocus(bool),
    Elapsed(Duration),
    /// Today's date. It is sent before every input, because the program may be left open for days.
    Today(Date),
    /// A job has done this share of its work, from 0 to 1.
    Progress(Ticket, f32),
    /// A job has ended. It brings its answer, or the reason that it failed.
    Answered(Ticket, Result<Box<Msg>, String>),
    /// The answer to [`Job::ReviewNext`]: the records that it read, and the review that it made, if
    /// any game needed one.
    Reviewed(Arc<Records>, Option<Box<ReviewRecord>>),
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
    /// A click on this row of the popup's body, this many cells from the left.
    Click(usize, u16),
    /// The records have been read. The text says so if some of them were unreadable.
    Records(Arc<Records>, Option<String>),
    /// A past game has been read. This message gives it to Spider or to Hangman.
    PastGame(Box<Msg>),
    /// The picker chose a folder. Each entry comes with whether it is a folder too.
    Folder(PathBuf, Arc<[(bool, PathBuf)]>),
    File(PathBuf),
    /// A word list has been read for its preview. The path is the list's absolute path.
    Reading(Box<Reading>, Arc<Listing>, PathBuf),
}

/// The name of a popup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Menu(MenuPage),
    Prompt(Field),
    Help,
    Records,
    PastGames,
    Calendar,
    /// The Progress page. The habit is selected when the player comes back from practising it.
    Progress(Option<(Suits, Mistake)>),
    Picker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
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

/// Something for the runtime to do.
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
    /// Reads a word list for its preview. The number is the length of word to be played, if one is
    /// set.
    ReadList(Recent, WordOptions, Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Path(PathBuf),
    /// Text that was typed, pasted or dragged in: either a path, or the words themselves. A
    /// relative path starts from the given folder.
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
