//! What goes into Spider's `update`, and what comes out.

use std::path::PathBuf;
use std::time::Duration;

use super::job::{Answer, Job};
use super::selection::Mouse;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Presence;
use crate::app::shared::keys::Key;
use crate::app::shared::request;
use crate::app::shared::settings::Setting;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::Goal;
use crate::rules::spider::{DealNumber, Game, TypedMove};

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
    Changed(Setting),
    Elapsed(Duration, Presence),
    Answered(Answer),
    Failed(Topic),
}

/// A way to begin a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random,
    /// A winnable one-suit deal, for someone who has never played.
    Lesson,
    Daily,
    Numbered(DealNumber),
    Again,
    /// To be read, and stepped through from its start.
    File(PathBuf),
    /// Read from a file already.
    Loaded(Box<Game>),
}

pub type Request = request::Request<Game, Job, Msg>;
