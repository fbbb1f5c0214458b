//! What goes into Spider's `update`, and the slow work that its screens can want.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::selection::Mouse;
use crate::data::{Action, GameResult, Key, MissedPosition, Playthrough, ReplayQuery, Wins};
use crate::engine::spider::coach::{
    Advice, Comparison, Decision, ExpertResult, Fault, Goal, Mistake, Oversight, Review,
};
use crate::engine::spider::difficulty::Difficulty;
use crate::engine::spider::rewind::{GameVerdict, Rewind};
use crate::rules::Place;
use crate::rules::spider::{
    Board, Column, DealNumber, Game, Move, Peek, Rank, Suits, TypedMove, Variant, Visible,
};

pub type Request = crate::app::shared::Request<Msg>;
pub type Update<T> = (T, Vec<Request>);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Input(Input),
    Screen(ScreenMsg),
    /// A message for the game in progress, which gets it whichever screen is in front.
    Play(PlayMsg),
    Elapsed(Duration),

    // These lead from one screen to another.
    /// An action that was taken at the table and leads to another screen.
    Leave(Action),
    /// Closes the screen in front, and goes back to the table.
    Close,
    /// Opens the move list. Esc there will return the game to this place.
    ListMoves(Place),
    AskForCards(CardsWanted),
    /// The tutor has stopped a move.
    Object(Box<(Comparison, Objection)>),
    /// Compares the current line of play with the line at this index.
    CompareWith(usize),
    View {
        past: Box<Playthrough<Game>>,
        /// The game's result, or `None` if it is still in progress.
        result: Option<Box<GameResult>>,
        with_review: bool,
    },
    ListLessons,
    /// Opens the lesson at this index. If the Progress page opened it, the habit to practise
    /// afterwards comes with it.
    Lesson(usize, Option<Practice>),
    /// Records that the lesson or the practice position with this id has been passed.
    Passed(String),
    Practise(Practice),
    FoundPractice(Box<Board>, Problem),

    // These lead from one game to another.
    /// Brings the game in progress to the front.
    Resume,
    /// Begins another game, first asking if that would abandon one.
    AskToStart(Start),
    Start(Start),
    /// The player's answer to "How many suits?", which is asked before the first game.
    ChooseSuits(Suits),
    /// A deal has been found. The flag says whether the solver has shown that it can be won.
    FoundDeal(DealNumber, Variant, bool),
    /// The daily for this date has not been tried yet, so a new game begins.
    NewDaily(Date, Variant),
    FileRead(Box<Game>),

    /// Sent after every other message, because the settings or the layout may have changed.
    Refresh,
    Failed(Box<Job>),
}

/// Something that the player did. Its meaning depends on which screen is in front when it arrives.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Act(Action),
    Mouse(Mouse),
    /// A click on this row of a list of moves or decisions.
    Row(usize),
    Paste(String),
    /// A whole move, as it is typed in line mode.
    Move(TypedMove),
}

impl From<Input> for Msg {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// A message for one screen. Each screen has its own type, so it never has to ignore a message.
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenMsg {
    Table(TableMsg),
    Dialog(DialogMsg),
    Cards(CardsMsg),
    Replay(ReplayMsg),
    Review(ReviewMsg),
    Exercise(ExerciseMsg),
    Comparing(Action),
    /// The review that a replay was waiting for, which takes the replay's place.
    Reviewed(Review),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableMsg {
    Act(Action),
    Mouse(Mouse),
    Move(TypedMove),
    /// Goes to this row of the move list.
    Pick(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogMsg {
    Key(Key),
    /// Goes to this row of the move list.
    Pick(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardsMsg {
    Key(Key),
    Paste(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayMsg {
    Act(Action),
    /// Shows the game after this many steps.
    Seek(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewMsg {
    Act(Action),
    /// A key pressed while the list of decisions is open.
    ListKey(Key),
    /// Shows the decision at this index.
    Show(usize),
    ExpertPlayed(Option<ExpertResult>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseMsg {
    Act(Action),
    Mouse(Mouse),
    Move(TypedMove),
    Graded(Box<Decision>),
    LessonChecked { solution: Vec<Move>, is_out_of_reach: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayMsg {
    /// Goes to any position in the history, on any line of play.
    GoTo(Place),
    /// Carries out an action that spoils a clean game, now that the player has agreed to it.
    Confirmed(Action),
    Highlight(Rank),
    Pursue(Goal),
    /// Plays the plan's next move.
    Follow,
    StopPlayback,
    /// Plays moves that the tutor has objected to.
    PlayOn(Vec<Move>, Oversight),
    /// Goes back to the last new card, and shows the tutor's line as a hint.
    ShowBetter(Vec<Move>),
    /// Cancels the move that the tutor stopped. The player has seen this better line, so it is
    /// remembered as advice.
    ThinkAgain(Vec<Move>),
    /// The player has typed the cards that these moves turn up, and the game now knows them.
    Revealed(Box<Game>, Vec<Move>),
    Corrected(Box<Game>),
    /// The file of the game with this id has changes from another window, which are merged in here.
    Merged(u64, Box<Playthrough<Game>>),
    /// The attempt with this id is being reviewed. If it is the game in progress, that counts as
    /// help.
    Reviewing(u64),

    // The answers to jobs.
    Advice(Vec<Advice>),
    Solved(GameVerdict),
    Rewound(Rewind),
    Tutored(Box<Decision>),
    Outlook(Outlook),
    Winnable(GameVerdict),
    Chances(Vec<(Visible, f64)>),
    Bests(Option<Bests>),
    HasOtherTry(bool),
}

/// The tutor's reason for stopping some moves, which wait for the player's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub fault: Fault,
    pub oversight: Oversight,
    pub moves: Vec<Move>,
    /// The better line, which starts at the last new card.
    pub better: Vec<Move>,
}

/// A way to begin a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random,
    /// The daily for a date, or for today if there is none.
    Daily(Option<Date>),
    Numbered(DealNumber),
    Again,
    /// A game file at this path, which will be read and then stepped through from its start.
    File(String),
    /// A game that has already been read from a file.
    Loaded(Box<Game>),
    /// A game played elsewhere, whose cards the player types in.
    Companion,
    /// A companion game whose ten opening cards have been typed.
    Following(Box<Game>),
    /// The stored game with this id, which has yet to be read.
    Stored(u64),
    /// A stored game that has been read. It keeps its clock and its record of help.
    TakeUp(Box<Playthrough<Game>>),
}

/// What to practise: the player's own mistakes of one kind, or fresh positions if `kind` is `None`.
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
    /// The moves that the player made there. A fresh position has none.
    pub played: Vec<Move>,
    /// The game and the decision that the position came from, if it is the player's own.
    pub missed: Option<MissedPosition>,
    /// The player's own positions that have already been shown since practice began.
    pub shown: Vec<MissedPosition>,
}

/// Which cards the companion asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum CardsWanted {
    /// The ten face-up cards of a new game.
    Opening(Variant),
    /// The cards that these moves show.
    Reveal(Vec<Move>),
    /// A correction of the face-up card at this index of this column.
    Correct(Column, usize),
}

impl CardsWanted {
    /// A correction of the last card of a column.
    pub fn last_card(column: Column, visible: &Visible) -> Self {
        Self::Correct(column, visible.pile(column).face_up().len().saturating_sub(1))
    }
}

/// Slow work, which a worker thread does and answers with a message.
///
/// A job that carries only a [`Visible`] cannot use a hidden card. `Chances` and `Review` carry the
/// whole game, but the coach's functions accept only what the player has seen, so the worker cannot
/// pass them more. The solver's jobs use the hidden cards on purpose.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Advise(Visible),
    Pursue(Visible, Goal),
    CheckOutlook(Visible),
    /// Grades a decision before its last move is played. `Tutor` does this for the game in
    /// progress, and `Grade` for an exercise.
    Tutor(Visible, Vec<Move>, Vec<Peek>),
    Grade(Visible, Vec<Move>),
    Solve {
        game: Game,
        megabytes: usize,
    },
    CheckWinnable(Game),
    Rewind(Game),
    /// Finds the chance to win at each new card and at the current position, reusing the `known`
    /// ones.
    Chances {
        game: Game,
        known: Vec<(Visible, f64)>,
    },
    /// Finds the player's bests from before the win with this attempt id.
    FindBests(u64),
    FindOtherTry(ReplayQuery),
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
        shown: Vec<MissedPosition>,
    },
    FindDeal {
        seed: u64,
        variant: Variant,
        difficulty: Option<Difficulty>,
        is_winnable: bool,
    },
    /// Reads a game file, from a path as the player typed it.
    ReadFile(String),
}

/// The bests that a win is compared with, taken from games with the same number of suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// The earlier wins. A clean win is compared only with clean ones.
    pub before: Wins,
    /// The winning streak, including this win.
    pub streak: usize,
}

/// Whether the visible cards show that the game is as good as over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// No useful move is left.
    Stuck,
    /// Every card is face up, and these obvious moves win.
    Trivial(Vec<Move>),
}
