//! What goes into Spider's `update`, and what comes out.

use std::time::Duration;

use super::job::{Answer, Job};
use super::selection::Mouse;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Presence;
use crate::app::shared::keys::Key;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::records::GameResult;
use crate::app::shared::request;
use crate::app::shared::settings::Setting;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::{Advice, Goal};
use crate::rules::spider::{Column, DealNumber, Game, Move, TypedMove};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    /// An action asked for by name, as line mode does.
    Act(Action),
    Mouse(Mouse),
    Play(TypedMove),
    Pursue(Goal),
    /// Undoes or redoes until this many steps are played.
    Seek(usize),
    /// Takes up the game that is there.
    Resume,
    /// Begins another game, first asking if that would abandon one.
    AskToStart(Start),
    Start(Start),
    /// Resumes the game in progress if this describes it, and otherwise begins another.
    Open(Start),
    /// Cards for the companion, if it is asking for any.
    Paste(String),
    /// Asks the companion's player for the true card at this index of a column.
    Correct(Column, usize),
    /// Plays moves that the tutor has objected to.
    PlayOn(Vec<Move>),
    /// Goes back to the last new card, with the tutor's plan.
    ShowBetter(Advice),
    /// Shows a past game, or its review.
    View {
        game: Box<Game>,
        result: Box<GameResult>,
        is_reviewed: bool,
    },
    /// Shows this decision of the review.
    GoToDecision(usize),
    ListLessons,
    Lesson(usize),
    Practise,
    Changed(Setting),
    Elapsed(Duration, Presence),
    Progress(Topic, f32),
    Answered(Answer),
    Failed(Topic),
}

/// A way to begin a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random,
    Daily,
    Numbered(DealNumber),
    Again,
    /// To be read, and stepped through from its start.
    File(String),
    /// Read from a file already.
    Loaded(Box<Game>),
    /// A game played elsewhere, whose cards the player types in.
    Companion,
    /// A past game, with its clock and its aids.
    TakeUp(Box<Playthrough<Game>>),
}

pub type Request = request::Request<Game, Job, Msg>;
