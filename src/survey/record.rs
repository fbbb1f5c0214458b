//! One line of a survey file.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::rules::spider::{Board, DealNumber, Dealing, Setup, Suits, TypedMove, Variant};
use crate::text::printable;

pub const SOLVER: &str = "solver";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Result {
    Won,
    Lost,
    Unknown,
}

/// What the solver was allowed for one deal. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    pub seconds: Option<f64>,
    pub nodes: Option<u64>,
    pub megabytes: Option<usize>,
}

impl Allowance {
    /// Whether this allows more of anything than `other` did.
    pub fn exceeds(self, other: Self) -> bool {
        fn is_more<T: PartialOrd>(ours: Option<T>, theirs: Option<T>) -> bool {
            theirs.is_some_and(|theirs| ours.is_none_or(|ours| ours > theirs))
        }
        is_more(self.seconds, other.seconds)
            || is_more(self.nodes, other.nodes)
            || is_more(self.megabytes, other.megabytes)
    }
}

/// A family of deals that are told apart by one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    Numbered,
    Shuffled {
        seed: u64,
    },
    /// Positions with no number, told apart by a hash.
    Written,
}

/// One player's game of one deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// With `index`, which shuffle this is.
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
    pub result: Result,
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub seconds: f64,
    /// Given with `unknown`, so that only a larger budget tries again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<Allowance>,
}

/// Who played what: a survey has one result for each.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub variant: Variant,
    pub player: String,
    pub series: Series,
    pub number: u64,
}

impl Entry {
    pub fn deal_name(&self) -> String {
        match self.series {
            Series::Numbered => self.number.to_string(),
            Series::Shuffled { seed } => format!("shuffle {} of seed {seed}", self.number),
            Series::Written => format!("position {:016x}", self.number),
        }
    }
}

/// A record whose moves have been replayed and bear out its result.
#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    pub entry: Entry,
    pub result: Result,
    pub seconds: f64,
    pub moves: usize,
    pub runs: usize,
    pub turned: usize,
    pub budget: Option<Allowance>,
}

type Checking<T> = std::result::Result<T, String>;

fn worded(error: impl ToString) -> String {
    error.to_string()
}

impl Record {
    pub fn entry(&self) -> Checking<Entry> {
        let suits = self
            .suits
            .map_or(Ok(Suits::default()), |count| count.to_string().parse())
            .map_err(worded)?;
        let dealing =
            self.rules.as_deref().map_or(Ok(Dealing::default()), str::parse).map_err(worded)?;
        let (series, number) = match (&self.columns, self.seed.zip(self.index), self.deal) {
            (Some(_), Some((seed, index)), _) => (Series::Shuffled { seed }, index),
            (Some(columns), None, _) => {
                (Series::Written, FxBuildHasher.hash_one((columns, &self.stock)))
            }
            (None, _, Some(deal)) => (Series::Numbered, deal.into()),
            (None, _, None) => return Err("it has neither `deal` nor `columns`".into()),
        };
        Ok(Entry {
            variant: Variant::new(suits, dealing),
            player: printable(&self.player).replace('\n', " "),
            series,
            number,
        })
    }

    pub fn check(&self) -> Checking<Checked> {
        let entry = self.entry()?;
        let start = match &self.columns {
            Some(columns) => Setup::parse(
                entry.variant,
                columns,
                self.stock.as_deref().unwrap_or_default(),
                None,
            )
            .and_then(Board::try_from)
            .map_err(worded)?,
            None => Board::numbered(
                entry.number.to_string().parse::<DealNumber>().map_err(worded)?,
                entry.variant,
            ),
        };
        let fault = |cause: String| format!("deal {}: {cause}", entry.deal_name());
        let end = self.moves.iter().zip(1..).try_fold(start.clone(), |board, (text, number)| {
            let next = text
                .parse::<TypedMove>()
                .map_err(|error| fault(format!("move {number}: {error}")))?
                .on(board.visible());
            board.play(next).map(|(board, _)| board).map_err(|refusal| {
                fault(format!("move {number}, {next}, does not replay: {refusal}"))
            })
        })?;
        match (self.result, end.visible().is_won()) {
            (Result::Won, false) => {
                return Err(fault("it is recorded as won, but its moves do not win".into()));
            }
            (Result::Lost | Result::Unknown, true) => {
                return Err(fault("its moves win, but it is not recorded as won".into()));
            }
            _ if !(0.0..1e12).contains(&self.seconds) => {
                return Err(fault("`seconds` is out of range".into()));
            }
            _ => {}
        }
        Ok(Checked {
            entry,
            result: self.result,
            seconds: self.seconds,
            moves: self.moves.len(),
            runs: end.visible().removed().len(),
            turned: start.visible().face_down() - end.visible().face_down(),
            budget: self.budget,
        })
    }
}
