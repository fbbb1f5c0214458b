//! Everything that Hangman knows.

use std::collections::VecDeque;
use std::time::Duration;

use super::cheat_list::CheatList;
use super::job::Job;
use super::msg::Msg;
use super::review::Reviewer;
use super::table::Table;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::seeds::Seeds;
use crate::rules::hangman::{Game, Letter, Round};

const SPINNER_FRAME: Duration = Duration::from_millis(100);
const ANIMATION_FRAME: Duration = Duration::from_millis(40);
/// The old round stays on screen this long while a new one is set up, so that nothing flashes.
const OLD_ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub table: Option<Table>,
    /// While it is on show.
    pub cheat_list: Option<CheatList>,
    pub reviewer: Option<Reviewer>,
    /// Why the last round asked for could not be started.
    pub failure: Option<String>,
    /// How long the player has been kept waiting.
    pub waited: Duration,
    /// The time since the last guess, while the board reacts to it.
    pub animation: Option<Duration>,
    pub(super) wait: Option<Wait>,
    /// The jobs that are running for the screen's sake.
    pub(super) running: Vec<Job>,
    /// Those that failed, and are not tried again.
    pub(super) failed: Vec<Job>,
    pub(super) is_shown: bool,
    /// What was read of a word list is said once, and not for every round.
    pub(super) has_told_summary: bool,
    pub(super) seeds: Seeds,
    /// Days since 1 January 1970.
    pub(super) today: i64,
}

/// The dealer is at work.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Wait {
    /// For a new round: how much longer the old one shows. `None` for the answer to a guess.
    pub old_round_time: Option<Duration>,
    /// What has been typed since.
    pub held: VecDeque<Msg>,
}

/// What the word, the keyboard and the picture show.
pub struct BoardView<'a> {
    pub round: &'a Round,
    /// Once the round is over.
    pub word: Option<&'a str>,
    pub hinted: Option<Letter>,
}

impl State {
    pub fn new(saved: Option<Playthrough<Game>>, seeds: Seeds, today: i64) -> Self {
        Self {
            table: saved.map(Table::new),
            cheat_list: None,
            reviewer: None,
            failure: None,
            waited: Duration::ZERO,
            animation: None,
            wait: None,
            running: Vec::new(),
            failed: Vec::new(),
            is_shown: false,
            has_told_summary: false,
            seeds,
            today,
        }
    }

    /// How long until something changes by itself; `None` is never.
    pub fn next_wake(&self) -> Option<Duration> {
        if !self.is_shown {
            None
        } else if self.animation.is_some() {
            Some(ANIMATION_FRAME)
        } else {
            self.is_busy().then_some(SPINNER_FRAME)
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn is_dealer_thinking(&self) -> bool {
        self.wait.is_some()
    }

    pub fn is_opening(&self) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.old_round_time.is_some())
    }

    /// Whether the player is waiting for something. Some work is done ahead, unnoticed.
    pub fn is_busy(&self) -> bool {
        let is_awaited = |job: &Job| match job {
            Job::Par(_) => false,
            Job::Hint(_) => self.table.iter().any(Table::is_finding_hint),
            _ => true,
        };
        self.is_dealer_thinking() || self.running.iter().any(is_awaited)
    }

    /// Whether the review is open, which takes every key.
    pub fn has_dialog(&self) -> bool {
        self.reviewer.is_some()
    }

    /// The round in progress, unless it is about to be replaced.
    pub fn table_on_show(&self) -> Option<&Table> {
        let time_left = self.wait.as_ref().and_then(|wait| wait.old_round_time);
        self.table.as_ref().filter(|_| time_left != Some(Duration::ZERO))
    }

    pub fn board_view(&self) -> Option<BoardView<'_>> {
        if let Some(reviewer) = &self.reviewer {
            let hinted = reviewer.hinted();
            return Some(BoardView { round: reviewer.round_on_show(), word: None, hinted });
        }
        let table = self.table_on_show()?;
        let hinted = table.hint().map(|hint| hint.letter);
        Some(BoardView { round: table.round(), word: table.word.as_deref(), hinted })
    }
}

impl Wait {
    pub fn for_reply() -> Self {
        Self { old_round_time: None, held: VecDeque::new() }
    }

    pub fn for_round(is_old_one_shown: bool) -> Self {
        let time = if is_old_one_shown { OLD_ROUND_TIME } else { Duration::ZERO };
        Self { old_round_time: Some(time), held: VecDeque::new() }
    }
}
