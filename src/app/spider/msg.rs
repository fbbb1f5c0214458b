//! What goes into Spider's `update`, and the slow work that its screens can want.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::selection::Mouse;
use crate::data::{Action, GameResult, Key, Missed, Playthrough, Try, Wins};
use crate::engine::spider::coach::{
    Advice, Comparison, Decision, ExpertResult, Fault, Goal, Mistake, Oversight, Review,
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
    Input(Input),
    Screen(ScreenMsg),
    /// A message for the game in progress, which gets it whichever screen is in front.
    Play(PlayMsg),
    Elapsed(Duration),

    // From one screen to another.
    /// An action at the table that leads away from it.
    Leave(Action),
    /// Closes the screen in front, and goes back to the table.
    Close,
    /// Opens the move list. Esc there will return the game to this place.
    ListMoves(Place),
    AskForCards(Purpose),
    /// The tutor has stopped a move.
    Object(Box<(Comparison, Objection)>),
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

/// Why the tutor has stopped some moves, which wait for the player's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub fault: Fault,
    pub oversight: Oversight,
    pub moves: Vec<Move>,
    /// From the last new card.
    pub better: Vec<Move>,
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
