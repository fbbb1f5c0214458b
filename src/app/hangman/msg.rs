//! What goes into Hangman's `update`, and what comes out.

use std::time::Duration;

use super::cheat_list::Page;
use super::job::{Answer, Job};
use super::new_round::{Draft, NewRound};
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
    /// Goes to this row of the review or the cheat list.
    Select(usize),
    /// Turns the cheat list to this page.
    Turn(Page),
    /// The player's verdict on a mystery dealer: `true` calls it a cheat.
    Accuse(bool),
    /// Takes up the round that is there.
    Resume,
    /// Begins a round with the settings in force, first asking if that would abandon one.
    AskToStart,
    Start,
    /// Goes to today's round, first asking if that would abandon another.
    AskToStartDaily,
    /// Sets up this round and begins it.
    Open(Box<NewRound>),
    /// The same, for a round whose words the command line has read already.
    Prepare(Box<Draft>),
    /// Begins a round that has been set up already.
    Begin(Box<Game>),
    /// Begins a round from a file, at its last guess.
    BeginFile(Box<Game>),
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
