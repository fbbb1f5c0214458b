//! One line of a survey file, and the replay that checks it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::deal::{DealId, Series};
use super::effort::GameEffort;
use super::strategy::Ending;
use crate::engine::budget::Budget;
use crate::rules::spider::{
    Board, DealNumber, Dealing, Game, Move, ParseError, Refusal, Setup, SetupError, Suits,
    TypedMove, Variant,
};
use crate::text::printable;

pub const SOLVER: &str = "solver";
const MAX_SECONDS: f64 = 1e12;

/// How a game of a survey ended. For the solver, `Lost` means proven unwinnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameStatus {
    Won,
    Lost,
    Unknown,
}

/// Which player played which deal. A survey has one result for each id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    pub variant: Variant,
    pub player: String,
    pub deal: DealId,
}

/// One player's game of one deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// `seed` and `index` together identify a shuffled deck.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub index: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub columns: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stock: Option<Vec<String>>,
    pub suits: Option<usize>,
    pub rules: Option<String>,
    pub player: String,
    pub result: GameStatus,
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub seconds: f64,
    /// `budget` and `nodes` are recorded for an unknown result, so that a resumed survey tries the
    /// deal again only if it can search further.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
    /// Why the referee stopped the game, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Ending>,
}

/// The facts that the statistics need about a record, once its moves have been replayed and found
/// to match its result.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedGame {
    pub id: GameId,
    pub status: GameStatus,
    pub effort: GameEffort,
    pub stopped: Option<Ending>,
    pub moves: usize,
    pub runs: usize,
    pub turned: usize,
}

/// Why a record cannot be counted.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it has neither `deal` nor `columns`")]
    NoDeal,
    #[error(transparent)]
    Value(#[from] ParseError),
    #[error(transparent)]
    Position(#[from] SetupError),
    #[error("deal {deal}: move {number}: {cause}")]
    NotAMove { deal: DealId, number: usize, cause: ParseError },
    #[error("deal {deal}: move {number}, {refused}, does not replay: {cause}")]
    Refused { deal: DealId, number: usize, refused: Move, cause: Refusal },
    #[error("deal {0}: it is recorded as won, but its moves do not win")]
    FalseWin(DealId),
    #[error("deal {0}: its moves win, but it is not recorded as won")]
    UnrecordedWin(DealId),
    #[error("deal {0}: `seconds` is out of range")]
    Seconds(DealId),
    #[error("deal {} is recorded as both won and lost by {}", .0.deal, .0.player)]
    WonAndLost(GameId),
}

/// A record's moves as played from its start.
pub struct ReplayedGame {
    pub deal: Option<DealNumber>,
    pub start: Board,
    pub moves: Vec<Move>,
    pub end: Board,
}

impl ReplayedGame {
    pub fn game(&self) -> Game {
        let start = Game::starting_from(self.start.clone(), self.deal);
        let played = self.moves.iter().try_fold(start, |game, &next| game.play(&[next]));
        played.expect("the moves have been replayed once")
    }
}

impl Record {
    pub fn id(&self) -> Result<GameId, RecordError> {
        let suits = self.suits.map_or(Ok(Suits::default()), |count| count.to_string().parse())?;
        let dealing = self.rules.as_deref().map_or(Ok(Dealing::default()), str::parse)?;
        let (series, number) = match (&self.columns, self.seed.zip(self.index), self.deal) {
            (Some(_), Some((seed, index)), _) => (Series::Shuffled { seed }, index),
            (Some(columns), None, _) => {
                (Series::Written, FxBuildHasher.hash_one((columns, &self.stock)))
            }
            (None, _, Some(deal)) => (Series::Numbered, deal.into()),
            (None, _, None) => return Err(RecordError::NoDeal),
        };
        Ok(GameId {
            variant: Variant::new(suits, dealing),
            player: printable(&self.player).replace('\n', " "),
            deal: DealId { series, number },
        })
    }

    pub fn effort(&self) -> GameEffort {
        GameEffort { budget: self.budget, seconds: self.seconds, nodes: self.nodes }
    }

    pub fn replay(&self) -> Result<ReplayedGame, RecordError> {
        let GameId { variant, deal, .. } = self.id()?;
        let start = match &self.columns {
            Some(columns) => {
                let stock = self.stock.as_deref().unwrap_or_default();
                Board::try_from(Setup::parse(variant, columns, stock, None)?)?
            }
            None => Board::numbered(deal.number.to_string().parse::<DealNumber>()?, variant),
        };
        let mut moves = Vec::new();
        let mut board = start.clone();
        for (text, number) in self.moves.iter().zip(1..) {
            let typed: TypedMove =
                text.parse().map_err(|cause| RecordError::NotAMove { deal, number, cause })?;
            let next = typed.on(board.visible());
            (board, _) = board.play(next).map_err(|cause| RecordError::Refused {
                deal,
                number,
                refused: next,
                cause,
            })?;
            moves.push(next);
        }
        Ok(ReplayedGame { deal: self.deal.and_then(DealNumber::new), start, moves, end: board })
    }

    pub fn check(&self) -> Result<CheckedGame, RecordError> {
        let id = self.id()?;
        let ReplayedGame { start, moves, end, .. } = self.replay()?;
        match (self.result == GameStatus::Won, end.visible().is_won()) {
            (true, false) => return Err(RecordError::FalseWin(id.deal)),
            (false, true) => return Err(RecordError::UnrecordedWin(id.deal)),
            _ => {}
        }
        if !(0.0..MAX_SECONDS).contains(&self.seconds) {
            return Err(RecordError::Seconds(id.deal));
        }
        Ok(CheckedGame {
            id,
            status: self.result,
            effort: self.effort(),
            stopped: self.stopped,
            moves: moves.len(),
            runs: end.visible().removed().len(),
            turned: start.visible().face_down() - end.visible().face_down(),
        })
    }
}
