//! Everything that Spider knows.

use std::time::Duration;

use super::animation::{self, Animation};
use super::hint::{DEFAULT_SPEED, Hint, Plan, Playback};
use super::job::Outlook;
use super::selection::Selection;
use crate::app::shared::attempt::Attempt;
use crate::app::shared::focus::Presence;
use crate::app::shared::playthrough::{Playable, Playthrough};
use crate::app::shared::records::{Category, GameResult};
use crate::app::shared::seeds::Seeds;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Column, DealNumber, Game, Rank, Variant, Visible};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub play: Playthrough<Game>,
    pub selection: Selection,
    pub hint: Option<Hint>,
    pub outlook: Outlook,
    /// What the live indicator found about this position.
    pub winnable: Option<Verdict>,
    /// An index into [`SPEEDS`](super::hint::SPEEDS).
    pub speed: usize,
    pub animation: Option<Animation>,
    pub found_rank: Option<Rank>,
    pub dialog: Option<Dialog>,
    pub is_debugging: bool,
    pub shows_tracker: bool,
    /// A new game is being found or read.
    pub is_dealing: bool,
    pub(super) seeds: Seeds,
    /// Days since 1 January 1970, for the daily deal.
    pub(super) today: i64,
}

/// A box over the table, which takes every key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Moving through the list moves through the game; Esc returns to `opened_at`.
    History {
        opened_at: usize,
    },
    FindRank,
    Zoom(Column),
}

impl State {
    /// With no saved game, a random deal lies ready.
    pub fn new(
        saved: Option<Playthrough<Game>>,
        variant: Variant,
        mut seeds: Seeds,
        today: i64,
    ) -> Self {
        let play = saved.unwrap_or_else(|| {
            Playthrough::new(
                Game::numbered(DealNumber::wrapping(seeds.draw()), variant),
                seeds.draw(),
            )
        });
        Self::at(play, seeds, today)
    }

    pub(super) fn at(play: Playthrough<Game>, seeds: Seeds, today: i64) -> Self {
        Self {
            play,
            selection: Selection::default(),
            hint: None,
            outlook: Outlook::Open,
            winnable: None,
            speed: DEFAULT_SPEED,
            animation: None,
            found_rank: None,
            dialog: None,
            is_debugging: false,
            shows_tracker: false,
            is_dealing: false,
            seeds,
            today,
        }
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn visible(&self) -> &Visible {
        self.game().board().visible()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.hint.as_ref()?.plan()
    }

    pub fn playback(&self) -> Option<Playback> {
        self.hint.as_ref()?.playback
    }

    /// A dialog puts the table behind it.
    pub(super) fn presence(&self, presence: Presence) -> Presence {
        if self.dialog.is_some() { Presence::Behind } else { presence }
    }

    /// How long until something changes by itself; `None` is never.
    pub fn next_wake(&self, presence: Presence) -> Option<Duration> {
        let presence = self.presence(presence);
        let into_second = Duration::from_nanos(self.play.attempt.time.subsec_nanos().into());
        let clock = (presence == Presence::InFront && self.play.is_clock_running())
            .then(|| Duration::from_secs(1) - into_second);
        let frame = self.animation.is_some().then_some(animation::FRAME);
        let next_move = self
            .playback()
            .filter(|it| presence != Presence::Behind && !it.is_paused && self.plan().is_some())
            .map(|playback| playback.wait);
        [clock, frame, next_move].into_iter().flatten().min()
    }
}

impl Playable for Game {
    fn is_over(&self) -> bool {
        self.board().visible().is_won()
    }

    fn result(&self, attempt: &Attempt) -> GameResult {
        let board = self.board();
        let category = Category::Spider { suits: board.visible().variant().suits.count() };
        GameResult {
            score: Some(board.score()),
            ..GameResult::of(attempt, category, self.is_over(), board.moves_made())
        }
    }
}
