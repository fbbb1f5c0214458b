//! Work that is too slow for `update`, described as data, and what comes back.

use std::path::PathBuf;

use super::hangman::Request;
use super::spider::Outlook;
use crate::engine::hangman::{Appraisal, Hint, Reply, Review};
use crate::engine::spider::coach::{Advice, Goal};
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::hangman::{Letter, Round};
use crate::rules::spider::{Board, DealNumber, Game, Variant, Visible};

/// At most one job on a topic runs at a time: the newest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Counsel,
    Outlook,
    Indicator,
    NewGame,
    Dealer,
    LetterHint,
    Appraisal,
    Review,
}

const TOPICS: usize = Topic::Review as usize + 1;

/// The fair jobs carry only what is visible.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Advise(Visible),
    Pursue(Visible, Goal),
    LookOver(Visible),
    Solve { board: Board, megabytes: usize },
    Indicate(Board),
    Rewind(Game),
    FindWinnable { seed: u64, variant: Variant },
    OpenGame(PathBuf),
    OpenRound(Request),
    Reply(crate::rules::hangman::Game, Letter),
    LetterHint(Round),
    Appraise(Round, Letter),
    Review(crate::rules::hangman::Game),
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Advise(_) | Self::Pursue(..) | Self::Solve { .. } | Self::Rewind(_) => {
                Topic::Counsel
            }
            Self::LookOver(_) => Topic::Outlook,
            Self::Indicate(_) => Topic::Indicator,
            Self::FindWinnable { .. } | Self::OpenGame(_) => Topic::NewGame,
            Self::OpenRound(_) | Self::Reply(..) => Topic::Dealer,
            Self::LetterHint(_) => Topic::LetterHint,
            Self::Appraise(..) => Topic::Appraisal,
            Self::Review(_) => Topic::Review,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Spider(SpiderAnswer),
    Hangman(HangmanAnswer),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SpiderAnswer {
    Advice(Vec<Advice>),
    Outlook(Outlook),
    Verdict(Verdict),
    Indication(Verdict),
    Rewind(Rewind),
    Winnable(DealNumber, Variant),
    Opened(Box<Game>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum HangmanAnswer {
    /// With an account of the word list, if it is the user's.
    Opened(Box<crate::rules::hangman::Game>, Option<String>),
    Reply(Letter, Reply),
    Hint(Option<Hint>),
    Appraisal(Vec<Appraisal>),
    Review(Review),
}

/// Ties an answer to the request that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub topic: Topic,
    number: u64,
}

/// The one live ticket for each topic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tickets {
    live: [Option<u64>; TOPICS],
    issued: u64,
}

impl Tickets {
    pub fn issue(&mut self, topic: Topic) -> Ticket {
        self.issued += 1;
        self.live[topic as usize] = Some(self.issued);
        Ticket { topic, number: self.issued }
    }

    /// The ticket's topic, unless the ticket is stale.
    pub fn redeem(&mut self, ticket: Ticket) -> Option<Topic> {
        self.live[ticket.topic as usize]
            .take_if(|number| *number == ticket.number)
            .map(|_| ticket.topic)
    }

    /// Whether there was a ticket to void.
    pub fn void(&mut self, topic: Topic) -> bool {
        self.live[topic as usize].take().is_some()
    }

    pub fn is_live(&self, topic: Topic) -> bool {
        self.live[topic as usize].is_some()
    }
}
