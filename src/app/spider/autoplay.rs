//! Moves that play themselves: watching the expert, playing out a line, finishing a game.

use std::time::Duration;

use super::{Counsel, Plan, Source, counsel};
use crate::app::Next;
use crate::app::shared::actions::Action;
use crate::rules::spider::Move;

/// Milliseconds between moves, slowest first.
pub const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 30];
pub const DEFAULT_SPEED: usize = 2;
const FINISHING_PACE: Duration = Duration::from_millis(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Autoplay {
    /// The expert is asked for another plan whenever one runs out.
    pub is_watching: bool,
    pub is_paused: bool,
    pub(super) wait: Duration,
}

impl Autoplay {
    const AT_ONCE: Self = Self { is_watching: false, is_paused: false, wait: Duration::ZERO };
}

/// Handles `action` if it is a control, and says so. Any other action takes the game over.
pub fn control(next: &mut Next, action: Action) -> bool {
    let spider = &mut next.model.spider;
    match (action, &mut spider.autoplay) {
        (Action::Faster | Action::Slower, _) => {
            let change = if action == Action::Faster { 1 } else { -1 };
            spider.speed = spider.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
        }
        (Action::PlayOrPause | Action::Grab, Some(autoplay)) => {
            autoplay.is_paused = !autoplay.is_paused
        }
        (Action::Watch, Some(Autoplay { is_watching: true, .. })) => spider.autoplay = None,
        (Action::Watch, _) => {
            spider.autoplay = Some(Autoplay { is_watching: true, ..Autoplay::AT_ONCE });
            if spider.plan().is_none_or(|plan| plan.source != Source::Coach) {
                counsel::hint(next);
            }
        }
        (Action::PlayOrPause, None)
            if matches!(spider.counsel, Some(Counsel::Plan(_) | Counsel::Thinking { .. })) =>
        {
            spider.autoplay = Some(Autoplay::AT_ONCE);
        }
        (Action::PlayOrPause, None) => {
            next.refuse("there is no line to play: ask for a hint or the solver first")
        }
        (Action::Step, autoplay) => {
            *autoplay = autoplay.map(|autoplay| Autoplay { is_paused: true, ..autoplay });
            counsel::follow_when_ready(next);
            advance(next);
        }
        _ => {
            spider.autoplay = None;
            return false;
        }
    }
    true
}

pub fn finish(next: &mut Next, line: Vec<Move>) {
    let plan = Plan::of_line(Source::Finish, line, "Finishing the game.".into());
    (next.model.spider.counsel, next.model.spider.autoplay) =
        (Some(Counsel::Plan(plan)), Some(Autoplay::AT_ONCE));
    while !next.model.settings.animations && next.model.spider.plan().is_some() {
        advance(next);
    }
}

pub fn on_time(next: &mut Next, time: Duration) {
    let spider = &mut next.model.spider;
    let Some(source) = spider.plan().map(|plan| plan.source) else { return };
    let Some(autoplay) = spider.autoplay.as_mut().filter(|autoplay| !autoplay.is_paused) else {
        return;
    };
    autoplay.wait = autoplay.wait.saturating_sub(time);
    if autoplay.wait.is_zero() {
        autoplay.wait = if source == Source::Finish {
            FINISHING_PACE
        } else {
            Duration::from_millis(SPEEDS[spider.speed])
        };
        advance(next);
    }
}

fn advance(next: &mut Next) {
    counsel::follow(next);
    carry_on(next);
}

/// Once the plan has run out, asks for another or stops.
pub fn carry_on(next: &mut Next) {
    let spider = &mut next.model.spider;
    let wants_more =
        spider.autoplay.is_some_and(|autoplay| autoplay.is_watching) && !spider.visible().is_won();
    match spider.counsel {
        Some(Counsel::Plan(_) | Counsel::Thinking { .. }) => {}
        None if wants_more => counsel::hint(next),
        _ => spider.autoplay = None,
    }
}
