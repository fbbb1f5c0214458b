//! Telling the answer to the latest job from answers that nobody is waiting for any more.

use std::collections::HashMap;

/// At most one job on a topic runs at a time: the newest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Hint,
    Outlook,
    Winnable,
    NewGame,
    Chances,
    Bests,
    Tutor,
    /// The review or an exercise, of which one is on screen at a time.
    Study,
    Expert,
    Dealer,
    LetterHint,
    Families,
    Forecast,
    RoundReview,
    Overlay,
}

/// Ties an answer to the job that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub topic: Topic,
    number: u64,
}

/// The one live ticket for each topic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tickets {
    live: HashMap<Topic, u64>,
    issued: u64,
}

impl Tickets {
    pub fn issue(&mut self, topic: Topic) -> Ticket {
        self.issued += 1;
        self.live.insert(topic, self.issued);
        Ticket { topic, number: self.issued }
    }

    pub fn is_live(&self, ticket: Ticket) -> bool {
        self.live.get(&ticket.topic) == Some(&ticket.number)
    }

    /// Ends the topic's ticket, and says whether there was one.
    pub fn void(&mut self, topic: Topic) -> bool {
        self.live.remove(&topic).is_some()
    }
}
