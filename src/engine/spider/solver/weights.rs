//! What the beam thinks each feature of a position costs.

use std::sync::LazyLock;

use crate::rules::rng::SeededRng;

/// One thing that has a price. Lower totals are better.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// A card on the next rank up in its own suit, or in another.
    InSuit,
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

    /// These weights shaken up, more noisy and more patient. They lose on an ordinary deal, but a
    /// deal that has beaten the tuned weights again and again needs a different taste.
    pub fn shaken(&self, rng: &mut SeededRng) -> Self {
        const LARGEST_NUDGE: f32 = 18.0;
        let mut between =
            |least: f32, most: f32| least + (most - least) * rng.below(1000) as f32 / 1000.0;
        let mut shaken = Self(self.0.map(|phases| {
            let nudge = between(-LARGEST_NUDGE, LARGEST_NUDGE);
            phases.map(|price| price + nudge)
        }));
        let ranges = [
            (Term::Noise, 30.0, 90.0),
            (Term::DealNoise, 15.0, 200.0),
            (Term::Patience, 40.0, 60.0),
            (Term::Width, 32.0, 32.0),
            (Term::DealWidth, 32.0, 32.0),
        ];
        for (term, least, most) in ranges {
            shaken.0[term as usize] = [between(least, most); PHASES];
        }
        // With few suits nearly every build is in suit, and a beam that loves those never digs.
        let in_suit = between(-50.0, 50.0).max(0.0);
        shaken.0[Term::InSuit as usize] = [in_suit, in_suit, 0.0];
        shaken
    }

    pub fn price(&self, term: Term, deals_left: u8) -> f32 {
        let [opening, late, last] = self.0[term as usize];
        match deals_left {
            0 => last,
            _ => late + (opening - late) * f32::from(deals_left.min(5) - 1) / 4.0,
        }
    }
}
