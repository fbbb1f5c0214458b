//! What the beam thinks each feature of a position costs.

use std::sync::LazyLock;

/// One thing that has a price. Lower totals are better.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// A card on the next rank up in another suit.
    OffSuit,
    OffSuitPerRank,
    /// A card on one more than a rank higher.
    OnHigher,
    /// A card on one that is no higher.
    OnLower,
    BreakPerRank,
    BreakPerRankBelow,
    BreakInSuit,
    KingOnCard,
    OnAce,
    OnTable,
    OnTablePerRank,
    KingOnTable,
    FaceDown,
    FaceDownSquared,
    AnyFaceDown,
    FirstHole,
    SecondHole,
    LaterHole,
    Removed,
    /// Columns that one, two or three moves would clear.
    OnePiece,
    TwoPieces,
    ThreePieces,
    /// In sixteenths, for each two cards that share a run.
    RunPairs,
    /// The last card would take the one to be dealt on it in suit, or in another suit.
    AwaitsSuit,
    AwaitsRank,
    /// The same, in choosing which positions to deal from.
    DealtInSuit,
    DealtInRank,
    Noise,
    DealNoise,
    /// In quarters: layers without progress before a stage ends.
    Patience,
    /// In thirty-seconds of the beam's width.
    Width,
    DealWidth,
}

pub const TERMS: usize = Term::DealWidth as usize + 1;
/// Prices are given for five deals left, for one, and for none, and blended in between.
pub const PHASES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub [[f32; PHASES]; TERMS]);

impl Weights {
    /// The weights that ship with the program.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("../../../../assets/solver.weights")));
        &TUNED
    }

    /// Reads one line for each term: its name, then its price in each phase.
    pub fn parse(text: &str) -> Self {
        let mut numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
        Self(std::array::from_fn(|_| std::array::from_fn(|_| numbers.next().unwrap_or(0.0))))
    }

    pub fn price(&self, term: Term, deals_left: u8) -> f32 {
        let [opening, late, last] = self.0[term as usize];
        match deals_left {
            0 => last,
            _ => late + (opening - late) * f32::from(deals_left.min(5) - 1) / 4.0,
        }
    }
}
