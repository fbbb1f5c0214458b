//! The weights of the beam's heuristic.

use std::sync::LazyLock;

use crate::rules::rng::SeededRng;

/// One term of the heuristic, or a parameter of the beam. Lower totals are better.
#[derive(Clone, Copy, Debug, strum::EnumCount)]
pub enum Term {
    /// A card on the next rank up in its own suit.
    InSuit,
    /// A card on the next rank up in another suit.
    OffSuit,
    OffSuitPerRank,
    /// A card that lies on a card two or more ranks higher.
    OnHigher,
    /// A card that lies on a card of the same or a lower rank.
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
    FirstEmpty,
    SecondEmpty,
    LaterEmpty,
    Removed,
    /// Columns that one, two or three moves would clear.
    OnePiece,
    TwoPieces,
    ThreePieces,
    /// Each pair of cards in the same run. The weight is in sixteenths.
    RunPairs,
    /// A column whose last card fits the card to be dealt on it: in suit, or in rank only.
    AwaitsSuit,
    AwaitsRank,
    /// These two replace `AwaitsSuit` and `AwaitsRank` when choosing which positions to deal from.
    DealtInSuit,
    DealtInRank,
    Noise,
    DealNoise,
    /// How many layers without progress the beam allows before it deals, in quarters.
    Patience,
    /// The share of the beam's width for each layer, and for the positions to deal from, in
    /// thirty-seconds.
    Width,
    DealWidth,
}

pub const TERMS: usize = <Term as strum::EnumCount>::COUNT;
/// Weights are given for five deals left, for one, and for none, and blended in between.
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

    /// Reads one line for each term: its name, then its weight in each phase.
    pub fn parse(text: &str) -> Self {
        let mut numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
        Self(std::array::from_fn(|_| std::array::from_fn(|_| numbers.next().unwrap_or(0.0))))
    }

    /// A randomly perturbed copy, with more noise and patience. Such weights do worse on an
    /// ordinary deal, but better on a deal that the tuned weights have failed on many times.
    pub fn perturbed(&self, rng: &mut SeededRng) -> Self {
        const MAX_PERTURBATION: f32 = 18.0;
        let mut between = |min: f32, max: f32| min + (max - min) * rng.below(1000) as f32 / 1000.0;
        let mut perturbed = Self(self.0.map(|phases| {
            let perturbation = between(-MAX_PERTURBATION, MAX_PERTURBATION);
            phases.map(|weight| weight + perturbation)
        }));
        let ranges = [
            (Term::Noise, 30.0, 90.0),
            (Term::DealNoise, 15.0, 200.0),
            (Term::Patience, 40.0, 60.0),
            (Term::Width, 32.0, 32.0),
            (Term::DealWidth, 32.0, 32.0),
        ];
        for (term, min, max) in ranges {
            perturbed.0[term as usize] = [between(min, max); PHASES];
        }
        // With few suits nearly every build is in suit, and a beam that favours those never turns
        // cards.
        let in_suit = between(-50.0, 50.0).max(0.0);
        perturbed.0[Term::InSuit as usize] = [in_suit, in_suit, 0.0];
        perturbed
    }

    pub fn weight(&self, term: Term, deals_left: u8) -> f32 {
        let [opening, late, last] = self.0[term as usize];
        match deals_left {
            0 => last,
            _ => late + (opening - late) * f32::from(deals_left.min(5) - 1) / 4.0,
        }
    }
}
