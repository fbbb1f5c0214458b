//! Who plays in a survey: the solver, a strategy in Rust, or a bot.

use std::time::Duration;

use super::bot::{Bot, BotCommand, BotError};
use super::deal::Deal;
use super::record::{GameStatus, SOLVER};
use super::strategy::{BuiltIn, Ending, IllegalMove, Playout, Strategy, play_out};
use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::solver::{Verdict, solve};
use crate::rules::spider::Move;
use crate::text::{printable, quoted};

type PlayFn = dyn Fn(&Deal) -> Result<Playout, IllegalMove> + Send + Sync;

pub struct Contestant {
    pub name: String,
    kind: ContestantKind,
}

enum ContestantKind {
    Solver,
    Strategy(Box<PlayFn>),
    Bot(Bot),
}

#[derive(Debug, thiserror::Error)]
pub enum ContestantError {
    #[error("{} cannot be a player's name", quoted(.0))]
    BadName(String),
    #[error("{} is the name of a built-in player", quoted(.0))]
    TakenName(String),
    #[error("two players are named {}", quoted(.0))]
    RepeatedName(String),
    #[error("strategy {name}, {cause}")]
    Strategy { name: String, cause: IllegalMove },
    #[error("bot {name}, {cause}")]
    Bot { name: String, cause: BotError },
}

/// The result of one contestant's game of one deal.
pub struct DealResult {
    pub status: GameStatus,
    pub moves: Vec<Move>,
    /// Why a fair player's game ended. The solver has no ending.
    pub ending: Option<Ending>,
    /// The nodes that the solver searched, if it could not decide the deal.
    pub nodes: Option<u64>,
}

impl From<Playout> for DealResult {
    fn from(Playout { moves, ending, .. }: Playout) -> Self {
        let status = if ending == Ending::Won { GameStatus::Won } else { GameStatus::Lost };
        Self { status, moves, ending: Some(ending), nodes: None }
    }
}

impl Contestant {
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        std::iter::once(SOLVER).chain(BuiltIn::all().map(BuiltIn::name))
    }

    pub fn solver() -> Self {
        Self { name: SOLVER.into(), kind: ContestantKind::Solver }
    }

    pub fn built_in(name: &str) -> Option<Self> {
        if name.eq_ignore_ascii_case(SOLVER) {
            return Some(Self::solver());
        }
        name.parse().ok().map(Self::player)
    }

    pub fn player(player: BuiltIn) -> Self {
        Self::fresh_each_game(player.name(), move || player)
    }

    pub fn strategy<S: Strategy>(
        name: &str,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Result<Self, ContestantError> {
        check_name(name).map(|()| Self::fresh_each_game(name, new))
    }

    pub fn bot(command: BotCommand, time_limit: Duration) -> Result<Self, ContestantError> {
        check_name(&command.name)?;
        Ok(Self {
            name: command.name.clone(),
            kind: ContestantKind::Bot(Bot::new(command, time_limit)),
        })
    }

    /// Makes a new strategy for each game. No state passes between games, so a result does not
    /// depend on which thread played it.
    fn fresh_each_game<S: Strategy>(
        name: &str,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        let play = move |deal: &Deal| play_out(&mut new(), deal);
        Self { name: name.into(), kind: ContestantKind::Strategy(Box::new(play)) }
    }

    /// Plays one deal. If `cancel` is raised meanwhile, the result is meaningless.
    pub fn play(
        &self,
        deal: &Deal,
        budget: Budget,
        cancel: &Cancel,
    ) -> Result<DealResult, ContestantError> {
        let name = self.name.clone();
        match &self.kind {
            ContestantKind::Solver => Ok(solved(deal, budget, cancel)),
            ContestantKind::Strategy(play) => play(deal)
                .map(DealResult::from)
                .map_err(|cause| ContestantError::Strategy { name, cause }),
            ContestantKind::Bot(bot) => bot
                .play_out(deal, cancel)
                .map(DealResult::from)
                .map_err(|cause| ContestantError::Bot { name, cause }),
        }
    }
}

/// Refuses a name that cannot be printed on one line, or that a built-in player has. Survey files
/// tell players apart by name alone.
fn check_name(name: &str) -> Result<(), ContestantError> {
    if name.is_empty() || name.contains('\n') || printable(name) != name {
        Err(ContestantError::BadName(name.into()))
    } else if Contestant::built_in_names().any(|taken| taken.eq_ignore_ascii_case(name)) {
        Err(ContestantError::TakenName(name.into()))
    } else {
        Ok(())
    }
}

fn solved(deal: &Deal, budget: Budget, cancel: &Cancel) -> DealResult {
    let limiter = budget.start(cancel);
    let (status, moves, nodes) = match solve(deal.board(), &limiter) {
        Verdict::Winnable(line) => (GameStatus::Won, line, None),
        Verdict::Unwinnable => (GameStatus::Lost, Vec::new(), None),
        Verdict::Unknown => (GameStatus::Unknown, Vec::new(), Some(limiter.spent())),
    };
    DealResult { status, moves, ending: None, nodes }
}
