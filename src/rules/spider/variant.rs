//! Which Spider is being played: how many suits, and when a deal is allowed.

use std::fmt;
use std::str::FromStr;

use super::{Card, ParseError, Suit};

/// How many different suits the 104 cards have. Fewer suits make an easier game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suits {
    /// Eight sets of spades.
    One,
    /// Four sets each of spades and hearts.
    Two,
    /// Two ordinary packs, which is the full game.
    #[default]
    Four,
}

impl Suits {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    pub(crate) fn count(self) -> usize {
        1 << self as usize
    }

    /// The suits of the eight runs, in the order that the packs are laid out before a shuffle.
    pub(crate) fn runs(self) -> impl Iterator<Item = Suit> + Clone {
        let pack = match self {
            Self::One => [Suit::Spades; 4],
            Self::Two => [Suit::Spades, Suit::Spades, Suit::Hearts, Suit::Hearts],
            Self::Four => Suit::ALL,
        };
        pack.into_iter().chain(pack)
    }

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        self.runs().flat_map(Card::of_suit)
    }
}

impl fmt::Display for Suits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.count().fmt(f)
    }
}

impl FromStr for Suits {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let suits = Self::ALL.into_iter().find(|suits| text.trim().parse() == Ok(suits.count()));
        suits.ok_or_else(|| ParseError::new(text, "a number of suits (choose 1, 2 or 4)"))
    }
}

/// The rule for when a row may be dealt from the stock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Dealing {
    /// A deal is not allowed while a column is empty, unless the table has fewer than ten cards and
    /// so cannot be filled.
    #[default]
    Standard,
    /// A deal is allowed even while a column is empty.
    Relaxed,
}

impl Dealing {
    pub(crate) const ALL: [Self; 2] = [Self::Standard, Self::Relaxed];
}

impl FromStr for Dealing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |dealing: &Self| dealing.to_string().eq_ignore_ascii_case(text.trim());
        let dealing = Self::ALL.into_iter().find(named);
        dealing.ok_or_else(|| ParseError::new(text, "a rule set (choose standard or relaxed)"))
    }
}

/// The choice of rules for a game of Spider. The default is four suits with standard dealing.
///
/// ```
/// use parlour::spider::{Board, DealNumber, Dealing, Suit, Suits, Variant};
///
/// let easiest = Variant::new(Suits::One, Dealing::Relaxed);
/// assert_eq!(easiest.to_string(), "1 suit, relaxed");
///
/// let board = Board::numbered(DealNumber::new(1).unwrap(), easiest);
/// assert!(board.visible().unseen_cards().iter().all(|card| card.suit == Suit::Spades));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// The number of suits in play.
    pub suits: Suits,
    /// The rule for when a row may be dealt.
    pub dealing: Dealing,
}

impl Variant {
    /// Returns the variant with these suits and this dealing rule.
    pub fn new(suits: Suits, dealing: Dealing) -> Self {
        Self { suits, dealing }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let relaxed = if self.dealing == Dealing::Relaxed { ", relaxed" } else { "" };
        write!(f, "{}{relaxed}", crate::text::counted(self.suits.count(), "suit"))
    }
}
