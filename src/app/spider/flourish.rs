//! Brief animations. They only decorate a board that is final already, so no key waits for one.

use std::time::Duration;

use crate::rules::spider::{Column, Game, Move, Suit};

pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Deal,
    Run(Column, Suit),
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flourish {
    pub occasion: Occasion,
    age: Duration,
}

impl Flourish {
    /// The animation for a game's last step, if it deserves one.
    pub(super) fn after(game: &Game) -> Option<Self> {
        let step = game.history.last_step()?;
        let occasion = match (step.gist(), step.outcome.removed.first()) {
            _ if game.board().visible().is_won() => Occasion::Win,
            (Move::Deal, _) => Occasion::Deal,
            (Move::Shift { to, .. }, suit) => Occasion::Run(to, *suit?),
        };
        Some(Self { occasion, age: Duration::ZERO })
    }

    pub(super) fn aged(self, time: Duration) -> Option<Self> {
        Some(Self { age: self.age.saturating_add(time), ..self })
            .filter(|older| older.progress() < 1.0)
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        let seconds = match self.occasion {
            Occasion::Deal => 0.3,
            Occasion::Run(..) => 0.5,
            Occasion::Win => 3.0,
        };
        self.age.as_secs_f32() / seconds
    }
}
