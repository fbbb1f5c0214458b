//! What goes into Hangman's `update`, and the slow work that its screens can want.

use std::time::Duration;

use jiff::civil::Date;

use super::new_round::{Draft, NewRound};
use crate::data::{Action, Aid, Key, Playthrough, ReplayQuery};
use crate::engine::hangman::{Appraisal, Forecast, GuessReview, Hint, Par, Reply, Review};
use crate::rules::hangman::{Dealer, Game, Letter, Round, WordSource};

pub type Request = crate::app::shared::Request<Msg>;
pub type Update<T> = (T, Vec<Request>);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Input(Input),
    /// A message for the play screen. It is dropped if another screen is in front.
    Play(PlayMsg),
    /// A message for the review. It is dropped if another screen is in front.
    Review(ReviewMsg),
    Elapsed(Duration),

    // Messages that change the screen or the round.
    /// Returns to the current round, if there is one.
    Resume,
    /// Begins a round with the current settings, but asks first if that would abandon a round.
    AskToStart,
    Start,
    /// Begins a pass through the words that were missed in the last pass.
    Retry,
    /// Opens the daily round of this date, or of today if there is no date.
    OpenDaily(Option<Date>),
    /// The player has seen this list in a preview, so its next round needs no summary.
    Explained(WordSource),
    /// Sets up this round and begins it.
    Open(Box<NewRound>),
    /// Like `Open`, for a round whose words the command line has already read.
    Prepare(Box<Draft>),
    /// A worker has set up a round. The summary says what was read, if the list is the player's
    /// own.
    Opened {
        game: Box<Game>,
        summary: Option<String>,
    },
    /// Begins a round that has been set up already.
    Begin(Box<Game>),
    /// Begins a round that was read from a file, at its last guess.
    BeginFile(Box<Game>),
    /// Reads the stored round with this id, and then makes it the current round.
    Load(u64),
    /// Makes a stored round the current one.
    TakeUp(Box<Playthrough<Game>>),
    /// The file of the round with this id holds more than this window wrote, and this is the merged
    /// round.
    Merged(u64, Box<Playthrough<Game>>),
    /// Opens the review of a round, leaving the current one as it is.
    View(Box<Playthrough<Game>>),
    /// Closes the review.
    Close,

    /// The root sends this after every message, because Hangman may just have come on screen and
    /// need a round.
    Refresh,
    Failed(Box<Job>, String),
}

/// Something that the player did. Its meaning depends on which screen is in front when it arrives.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Act(Action),
    Guess(char),
    /// Selects this row of the review or the cheat list.
    Row(usize),
    /// Shows this page of the cheat list.
    ShowPage(CheatListPage),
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
    /// The player's verdict on a mystery dealer: `true` means that it cheated.
    Accuse(bool),
    /// Records help that was given outside this screen, as when line mode prints the cheat list.
    Helped(Aid),

    // Answers from jobs.
    Reply(Letter, Reply),
    Hint(Option<Hint>),
    Par(Par),
    HasOtherTry(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheatListMsg {
    Select(usize),
    ShowPage(CheatListPage),
    PreviousPage,
    NextPage,

    // Answers from jobs.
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
    /// Tries this letter in place of the selected guess.
    Guess(char),
    Select(usize),

    // Answers from jobs.
    Reviewed(Review),
    Tried(Box<Trial>),
}

/// The pages of the cheat list, each a closer look than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CheatListPage {
    Words,
    Letters,
    Families,
    Family,
}

/// Slow work. A worker does the job, and answers with a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    OpenRound(NewRound),
    Prepare(Draft),
    /// Reads the stored round with this id, so that it can be taken up.
    Load(u64),
    Reply(Game, Letter),
    Hint(Round),
    /// Finds the families that a guess splits a round into.
    Split(Round, Letter),
    /// Finds the families and their values.
    Appraise(Round, Letter),
    /// Counts the words that have each letter. Given a dealer and its seed, it also finds that
    /// dealer's answer to each letter.
    Forecast(Round, Option<(Dealer, u64)>),
    Par(Round, Dealer),
    /// Searches the records for another try at the same round.
    FindOtherTry(ReplayQuery),
    Review(Game),
    /// Answers and judges a guess that is tried for practice.
    Try(Game, Letter),
}

/// The result of trying another letter in place of a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub after: Round,
    pub step: GuessReview,
}
