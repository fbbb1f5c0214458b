//! Brief animations. They only decorate a board that is final already, so no key waits for one.

use std::time::Duration;

use crate::rules::spider::{Column, Game, Move, Suit};

pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Deal,
    Run(Column, Suit),
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    pub kind: Kind,
    age: Duration,
}

impl Animation {
    /// The animation for a change to the game, if it deserves one.
    pub(super) fn between(before: &Game, game: &Game) -> Option<Self> {
        let is_one_step_on = game.history.cursor() == before.history.cursor() + 1;
        let step = game.history.last_step().filter(|_| is_one_step_on)?;
        let kind = match (step.gist(), step.outcome.removed.first()) {
            _ if game.board().visible().is_won() => Kind::Win,
            (Move::Deal, _) => Kind::Deal,
            (Move::Shift { to, .. }, suit) => Kind::Run(to, *suit?),
        };
        Some(Self { kind, age: Duration::ZERO })
    }

    pub(super) fn aged(self, time: Duration) -> Option<Self> {
        Some(Self { age: self.age.saturating_add(time), ..self })
            .filter(|older| older.progress() < 1.0)
    }

    /// Whether it only shows cards going from one column to another.
    pub(super) fn is_plain_move(&self) -> bool {
        false
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        let seconds = match self.kind {
            Kind::Deal => 0.3,
            Kind::Run(..) => 0.5,
            Kind::Win => 3.0,
        };
        self.age.as_secs_f32() / seconds
    }
}
