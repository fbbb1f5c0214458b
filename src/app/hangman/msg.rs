//! What goes into Hangman's `update`, and the slow work that its screens can want.

use std::time::Duration;

use jiff::civil::Date;

use super::new_round::{Draft, NewRound};
use crate::data::{Action, Aid, Key, Playthrough, Try};
use crate::engine::hangman::{Appraisal, Forecast, GuessReview, Hint, Par, Reply, Review};
use crate::rules::hangman::{Dealer, Game, Letter, Round, WordSource};

pub type Request = crate::app::shared::Request<Msg>;
pub type Update<T> = (T, Vec<Request>);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Input(Input),
    /// These two are each for one screen, and are dropped if it is no longer in front.
    Play(PlayMsg),
    Review(ReviewMsg),
    Elapsed(Duration),

    // From one screen or round to another.
    /// Takes up the round that is there.
    Resume,
    /// Begins a round with the settings in force, first asking if that would abandon one.
    AskToStart,
    Start,
    /// Begins a pass through the words that the last one missed.
    Retry,
    /// Goes to a day's round, or today's.
    OpenDaily(Option<Date>),
    /// This list has been shown in a preview.
    Explained(WordSource),
    /// Sets up this round and begins it.
    Open(Box<NewRound>),
    /// The same, for a round whose words the command line has read already.
    Prepare(Box<Draft>),
    /// With a summary of what was read, if the list is the user's.
    Opened {
        game: Box<Game>,
        summary: Option<String>,
    },
    /// Begins a round that has been set up already.
    Begin(Box<Game>),
    /// Begins a round from a file, at its last guess.
    BeginFile(Box<Game>),
    /// Takes up the round with this id, which has yet to be read.
    Load(u64),
    /// Makes a stored round the current one.
    TakeUp(Box<Playthrough<Game>>),
    /// The file of the round with this id holds more than this window wrote.
    Merged(u64, Box<Playthrough<Game>>),
    /// Opens the review of a round, leaving the current one as it is.
    View(Box<Playthrough<Game>>),
    /// Back from the review.
    Close,

    /// Follows every other message, since Hangman may have come on screen.
    Refresh,
    Failed(Box<Job>, String),
}

/// Something that the player did. Its meaning depends on which screen is in front when it arrives.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Act(Action),
    Guess(char),
    /// Goes to this row of the review or the cheat list.
    Row(usize),
    /// Turns the cheat list to this page.
    ShowPage(Page),
}

impl Input {
    /// A click selects a row, and a second click opens it.
    pub(super) fn click(row: usize, cursor: usize) -> Self {
        if row == cursor { Self::Act(Action::Confirm) } else { Self::Row(row) }
    }
}

impl From<Input> for Msg {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayMsg {
    Act(Action),
    Guess(char),
    CheatList(CheatListMsg),
    /// The player's verdict on a mystery dealer: `true` calls it a cheat.
    Accuse(bool),
    /// Records help that was given outside this screen, as when line mode prints the cheat list.
    Helped(Aid),

    // The answers to its jobs.
    Reply(Letter, Reply),
    Hint(Option<Hint>),
    Par(Par),
    HasOtherTry(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheatListMsg {
    Select(usize),
    ShowPage(Page),
    PreviousPage,
    NextPage,

    // The answers to its jobs.
    Families {
        families: Vec<Appraisal>,
        has_values: bool,
    },
    Forecast {
        letters: Vec<Forecast>,
        /// Whether the replies in the forecast are those of the round's own dealer.
        has_replies: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewMsg {
    Act(Action),
    /// Tries this letter in place of the guess on show.
    Guess(char),
    Select(usize),

    // The answers to its jobs.
    Reviewed(Review),
    Tried(Box<Trial>),
}

/// The pages of the cheat list, each a closer look than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Page {
    Words,
    Letters,
    Families,
    Family,
}

/// A worker does it, and answers with a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    OpenRound(NewRound),
    Prepare(Draft),
    /// Reads the round with this id, to take it up.
    Load(u64),
    Reply(Game, Letter),
    Hint(Round),
    /// Finds the families that a guess splits a round into.
    Split(Round, Letter),
    /// The same, with their values.
    Appraise(Round, Letter),
    /// Counts the words with each letter and, given a dealer and its seed, finds its answers.
    Forecast(Round, Option<(Dealer, u64)>),
    Par(Round, Dealer),
    FindOtherTry(Try),
    Review(Game),
    /// Answers and judges a guess that is tried for practice.
    Try(Game, Letter),
}

/// A letter that was tried in place of a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub after: Round,
    pub step: GuessReview,
}
