//! Everything that the program knows.

use std::time::Duration;

use ratatui::layout::Size;

use super::Focus;
use super::hangman::Hangman;
use super::job::Tickets;
use super::overlay::Overlay;
use super::shared::playthrough::{Attempt, Playthrough};
use super::shared::records::Records;
use super::shared::settings::Settings;
use super::spider::Spider;
use crate::rules::rng::{SeededRng, splitmix64};
use crate::rules::spider::{DealNumber, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Refusal,
}

/// A remark that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

/// What was found on disk.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub spider: Option<Playthrough<Game>>,
    pub hangman: Option<Playthrough<crate::rules::hangman::Game>>,
    pub focus: Focus,
    pub records: Records,
    /// No game has been recorded yet.
    pub is_new_player: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub settings: Settings,
    pub focus: Focus,
    pub spider: Spider,
    pub hangman: Hangman,
    pub records: Records,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    /// Why games are not being saved, for as long as they are not.
    pub warning: Option<String>,
    pub size: Size,
    pub is_attended: bool,
    /// Days since 1 January 1970, for the daily deal.
    pub today: i64,
    pub(super) tickets: Tickets,
    seed: u64,
}

impl Model {
    pub fn new(settings: Settings, saved: Saved, seed: u64, today: i64) -> Self {
        // Until the player picks a game, a deal lies ready behind the menu.
        let (game, attempt) = saved.spider.map(|it| (it.game, it.attempt)).unwrap_or_else(|| {
            let mut rng = SeededRng::new(seed);
            (
                Game::numbered(DealNumber::drawn(&mut rng), settings.variant),
                Attempt::new(rng.bits()),
            )
        });
        Self {
            settings,
            focus: saved.focus,
            spider: Spider::new(game, attempt),
            hangman: Hangman::new(saved.hangman.map(|it| (it.game, it.attempt))),
            records: saved.records,
            overlay: None,
            notice: None,
            warning: None,
            size: Size::new(80, 24),
            is_attended: true,
            today,
            tickets: Tickets::default(),
            seed,
        }
    }

    /// Randomness without side effects: the model carries a seed, and each draw replaces it.
    pub(super) fn draw_seed(&mut self) -> u64 {
        self.seed = splitmix64(self.seed);
        self.seed
    }

    /// Whether `game` is in front of the player, with nothing over it.
    pub fn is_in_front(&self, game: Focus) -> bool {
        self.focus == game && self.overlay.is_none()
    }

    /// The attempt whose clock is running.
    pub(super) fn running_clock(&self) -> Option<Focus> {
        let is_under_way = match self.focus {
            Focus::Spider => self.spider.attempt.is_started && !self.spider.visible().is_won(),
            Focus::Hangman => self
                .hangman
                .table
                .as_ref()
                .is_some_and(|table| table.attempt.is_started && !table.is_over()),
        };
        (is_under_way && self.is_attended && self.overlay.is_none()).then_some(self.focus)
    }

    /// How long the runtime may sleep if nothing happens; `None` is for ever.
    pub fn next_wake(&self) -> Option<Duration> {
        let clock = (self.running_clock() == Some(Focus::Spider)).then(|| {
            Duration::from_secs(1)
                - Duration::from_nanos(self.spider.attempt.time.subsec_nanos().into())
        });
        clock.into_iter().chain(self.spider.next_wake(self.is_in_front(Focus::Spider))).min()
    }
}
