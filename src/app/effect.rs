//! What comes out of `update`.

use super::shared::focus::Focus;
use super::shared::playthrough::Playthrough;
use super::shared::records::GameResult;
use super::shared::settings::Setting;
use super::shared::tickets::{Ticket, Topic};
use super::{hangman, overlay, spider};
use crate::rules;

/// Something to be done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    SaveSpider(Playthrough<rules::spider::Game>),
    SaveHangman(Playthrough<rules::hangman::Game>),
    SaveFocus(Focus),
    SaveSetting(Setting, String),
    /// The ids of the lessons that have been passed.
    SaveLessons(std::collections::BTreeSet<String>),
    Record(GameResult),
    /// Keeps a game that has ended, or is about to be replaced, among the past games.
    KeepSpider(Playthrough<rules::spider::Game>),
    KeepHangman(Playthrough<rules::hangman::Game>),
    /// Starts a job on a worker, cancelling any other on the same topic.
    Spawn(Ticket, Job),
    Cancel(Topic),
    Redraw,
    Suspend,
    Quit,
}

/// Work that is too slow for `update`, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Spider(spider::Job),
    Hangman(hangman::Job),
    Overlay(overlay::Job),
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Spider(job) => job.topic(),
            Self::Hangman(job) => job.topic(),
            Self::Overlay(_) => Topic::Overlay,
        }
    }
}
