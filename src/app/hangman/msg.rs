//! What goes into Hangman's `update`, and what comes out.

use std::time::Duration;

use super::job::{Answer, Job};
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Presence;
use crate::app::shared::keys::Key;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::request;
use crate::app::shared::tickets::Topic;
use crate::rules::hangman::Game;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    /// An action asked for by name, as line mode does.
    Act(Action),
    Guess(char),
    /// Shows the cheat list from this row.
    ScrollTo(usize),
    /// The player's verdict on a mystery dealer: `true` calls it a cheat.
    Accuse(bool),
    /// Takes up the round that is there.
    Resume,
    /// Begins a round with the settings in force, first asking if that would abandon one.
    AskToStart,
    Start,
    /// Begins a round that has been set up already.
    Begin(Box<Game>),
    /// Opens the review of a past round, leaving the current one as it is.
    View(Box<Game>),
    /// Makes a past round the current one.
    TakeUp(Box<Playthrough<Game>>),
    /// The cheat list is being shown some other way, as line mode shows it.
    Peek,
    /// The gallows came on screen, or left it.
    Shown(bool),
    Elapsed(Duration, Presence),
    Answered(Answer),
    Failed(Topic, String),
}

pub type Request = request::Request<Game, Job, Msg>;
