//! What goes into Spider's `update`, and the slow work that its screens can want.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::comparing::Comparing;
use super::selection::Mouse;
use crate::data::{Action, GameResult, Key, Missed, Playthrough, Try, Wins};
use crate::engine::spider::coach::{
    Advice, Decision, ExpertResult, Goal, Mistake, Oversight, Review,
};
use crate::engine::spider::difficulty::Difficulty;
use crate::engine::spider::rewind::{Rewind, Standing};
use crate::rules::Place;
use crate::rules::spider::{
    Board, Column, DealNumber, Game, Move, Peek, Rank, Suits, TypedMove, Variant, Visible,
};

pub type Request = crate::app::shared::Request<Msg>;
pub type Update<T> = (T, Vec<Request>);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    // For the screen in front.
    Key(Key),
    Act(Action),
    Mouse(Mouse),
    /// A click on this entry of the move list, or on this decision.
    Select(usize),
    Paste(String),
    /// As line mode reads it.
    Move(TypedMove),
    Elapsed(Duration),
    Reviewed(Review),
    ExpertPlayed(Option<ExpertResult>),
    Graded(Box<Decision>),
    LessonChecked {
        solution: Vec<Move>,
        is_out_of_reach: bool,
    },

    /// For the game in progress, whichever screen is in front.
    Play(PlayMsg),

    // From one screen to another.
    /// An action at the table that leads away from it.
    Leave(Action),
    /// Back to the table.
    Close,
    AskForCards(Purpose),
    /// The tutor has stopped a move.
    Object(Box<Comparing>),
    /// Compares the line that the game is on with this one, counted from 0.
    CompareWith(usize),
    View {
        past: Box<Playthrough<Game>>,
        /// `None` while it is in progress.
        result: Option<Box<GameResult>>,
        with_review: bool,
    },
    ListLessons,
    /// With the habit that it is for, if the Progress page opened it.
    Lesson(usize, Option<Practice>),
    /// By the id of a lesson, or of one of the player's own positions.
    Passed(String),
    Practise(Practice),
    FoundPractice(Box<Board>, Problem),

    // From one game to another.
    /// Takes up the game that is there.
    Resume,
    /// Begins another game, first asking if that would abandon one.
    AskToStart(Start),
    Start(Start),
    /// The answer to the first game's question.
    ChooseSuits(Suits),
    /// `true` if the solver has won it.
    FoundDeal(DealNumber, Variant, bool),
    /// That day's deal has not been tried yet.
    NewDaily(Date, Variant),
    FileRead(Box<Game>),

    /// Follows every other message, since the settings or the layout may have changed.
    Refresh,
    Failed(Box<Job>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayMsg {
    /// Goes back or forward, on any line.
    GoTo(Place),
    /// An action that spoils a clean game, now that the player has been asked.
    Confirmed(Action),
    Highlight(Rank),
    Pursue(Goal),
    /// Plays the plan's next move.
    Follow,
    StopPlayback,
    /// Plays moves that the tutor has objected to.
    PlayOn(Vec<Move>, Oversight),
    /// Goes back to the last new card, with the tutor's line as a hint.
    ShowBetter(Vec<Move>),
    /// Plays nothing, after the tutor has shown this line from the last new card.
    ThinkAgain(Vec<Move>),
    /// The companion's game with the cards that these moves show.
    Revealed(Box<Game>, Vec<Move>),
    Corrected(Box<Game>),
    /// The file of the game with this id holds more than this window wrote.
    Merged(u64, Box<Playthrough<Game>>),
    /// The attempt with this id is being reviewed, which is help if it is the one in progress.
    Reviewing(u64),

    // The answers to its jobs.
    Advice(Vec<Advice>),
    Solved(Standing),
    Rewound(Rewind),
    Tutored(Box<Decision>),
    Outlook(Outlook),
    Winnable(Standing),
    Chances(Vec<(Visible, f64)>),
    Bests(Option<Bests>),
    HasOtherTry(bool),
}

/// A way to begin a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random,
    /// With no date, today's.
    Daily(Option<Date>),
    Numbered(DealNumber),
    Again,
    /// To be read, and stepped through from its start.
    File(String),
    /// Read from a file already.
    Loaded(Box<Game>),
    /// A game played elsewhere, whose cards the player types in.
    Companion,
    /// The same, once its first cards have been typed.
    Following(Box<Game>),
    /// The game with this id, which has yet to be read.
    Stored(u64),
    /// A stored game, with its clock and its aids.
    TakeUp(Box<Playthrough<Game>>),
}

/// What to practise: the player's own mistakes of one kind, or with none fresh positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub suits: Suits,
    pub kind: Option<Mistake>,
}

/// What is known about a position to practise on.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub practice: Practice,
    pub best: Vec<Move>,
    /// What the player did there. A fresh position has no such moves.
    pub played: Vec<Move>,
    /// Where the player met it, if it is their own.
    pub missed: Option<Missed>,
    /// Their own positions that came before it in this spell of practice.
    pub shown: Vec<Missed>,
}

/// Which cards the companion asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// The ten face-up cards of a new game.
    Opening(Variant),
    /// The cards that these moves show.
    Reveal(Vec<Move>),
    /// The true face-up card at this index of this column.
    Correct(Column, usize),
}

impl Purpose {
    /// To correct the card at the end of a column.
    pub fn last_card(column: Column, visible: &Visible) -> Self {
        Self::Correct(column, visible.pile(column).face_up().len().saturating_sub(1))
    }
}

/// A worker does it, and answers with a message. The fair jobs carry only what is visible.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Advise(Visible),
    Pursue(Visible, Goal),
    CheckOutlook(Visible),
    /// Grades a decision before its last move is played: the tutor's, and an exercise's.
    Tutor(Visible, Vec<Move>, Vec<Peek>),
    Grade(Visible, Vec<Move>),
    Solve {
        game: Game,
        megabytes: usize,
    },
    CheckWinnable(Game),
    Rewind(Game),
    /// Finds the chance to win at each new card and now, reusing those that are known.
    Chances {
        game: Game,
        known: Vec<(Visible, f64)>,
    },
    /// Reads the records for the bests before the win with this attempt's id.
    FindBests(u64),
    FindOtherTry(Try),
    FindDaily(Date, Variant),
    /// Reads the game with this id, to take it up.
    Load(u64),
    Review(Game),
    PlayAsExpert(Game),
    CheckLesson(usize, Board),
    FindPractice {
        seed: u64,
        practice: Practice,
        passed: Arc<BTreeSet<String>>,
        shown: Vec<Missed>,
    },
    FindDeal {
        seed: u64,
        variant: Variant,
        difficulty: Option<Difficulty>,
        is_winnable: bool,
    },
    /// A path as it was typed.
    ReadFile(String),
}

/// The record to compare a win with, among games with as many suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// Without this win. For a clean win, only the clean ones.
    pub before: Wins,
    /// With this win.
    pub streak: usize,
}

/// What anyone looking at the table could say about the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// No useful move is left.
    Stuck,
    /// Every card is face up, and these obvious moves win.
    Trivial(Vec<Move>),
}
