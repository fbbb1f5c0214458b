//! Ranks, suits and cards.

use std::fmt;
use std::str::FromStr;

use super::ParseError;

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the variants need no explanation")]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];

    pub(crate) fn letter(self) -> char {
        ['C', 'S', 'H', 'D'][self as usize]
    }

    pub(crate) fn symbol(self) -> char {
        ['♣', '♠', '♥', '♦'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        match character.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'S' | '♠' | '♤' => Some(Self::Spades),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            _ => None,
        }
    }
}

/// A card's rank, from the ace up to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const KING: Self = Self(12);

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=Self::KING.0).map(Self)
    }

    /// The rank as a number, from 1 for the ace to 13 for the king.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The next rank up. The king has none.
    pub(crate) fn above(self) -> Option<Self> {
        (self < Self::KING).then_some(Self(self.0 + 1))
    }

    /// The rank as it is printed on a card. Ten is `10` here, but `T` in files.
    pub(crate) fn label(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.index()]
    }

    pub(crate) fn name(self) -> &'static str {
        match self.number() {
            1 => "ace",
            11 => "jack",
            12 => "queen",
            13 => "king",
            _ => self.label(),
        }
    }

    pub(crate) fn letter(self) -> char {
        char::from(b"A23456789TJQK"[self.index()])
    }

    pub(crate) fn from_label(text: &str) -> Option<Self> {
        let text = if text.eq_ignore_ascii_case("T") { "10" } else { text };
        Self::all().find(|rank| rank.label().eq_ignore_ascii_case(text))
    }
}

/// A playing card. It prints as `TH`, and parses from `TH`, `10h` or `T♥`.
///
/// ```
/// use parlour::spider::{Card, Suit};
///
/// let ten: Card = "10h".parse()?;
/// assert_eq!((ten.rank.number(), ten.suit), (10, Suit::Hearts));
/// assert_eq!(ten.to_string(), "TH");
///
/// // A ten fits on any jack, but forms a run only with the jack of its own suit.
/// assert!(ten.fits_on("JC".parse()?) && !ten.continues("JC".parse()?));
/// assert!(ten.continues("JH".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// The card's rank.
    pub rank: Rank,
    /// The card's suit.
    pub suit: Suit,
}

impl Card {
    /// Splits the cards of a column into runs, each of which descends in one suit.
    pub(crate) fn runs(cards: &[Self]) -> impl DoubleEndedIterator<Item = &[Self]> {
        cards.chunk_by(|lower, upper| upper.continues(*lower))
    }

    /// Whether this card may be moved onto `other`, which must be one rank higher. The suits do not
    /// matter.
    pub fn fits_on(self, other: Self) -> bool {
        self.rank.above() == Some(other.rank)
    }

    /// Whether this card fits on `other` and has the same suit, so that the two can move together.
    pub fn continues(self, other: Self) -> bool {
        self.fits_on(other) && self.suit == other.suit
    }

    /// The card as the screen shows it, such as `10♥`.
    pub(crate) fn label(self) -> String {
        format!("{}{}", self.rank.label(), self.suit.symbol())
    }

    /// The card in words, such as `queen of hearts`.
    pub(crate) fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }

    pub(crate) fn of_suit(suit: Suit) -> impl Iterator<Item = Self> + Clone {
        Rank::all().map(move |rank| Self { rank, suit })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Phones put a variation selector after a suit symbol.
        let mut chars = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = chars.next_back().and_then(Suit::from_char);
        let card =
            Rank::from_label(chars.as_str()).zip(suit).map(|(rank, suit)| Self { rank, suit });
        card.ok_or_else(|| ParseError::new(text, "a card (write one like AS, 7D or 10h)"))
    }
}

/// A multiset of cards. It holds only a count of each card, so it cannot reveal the order of the
/// hidden ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardCounts([[u8; 13]; 4]);

impl CardCounts {
    pub fn of(&self, card: Card) -> usize {
        usize::from(self.0[card.suit as usize][card.rank.index()])
    }

    /// Every copy of every card, sorted by suit and rank.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let pack = Suit::ALL.into_iter().flat_map(Card::of_suit);
        pack.flat_map(move |card| std::iter::repeat_n(card, self.of(card)))
    }

    /// Removes one copy of each of `cards`, ignoring any that are not there.
    pub fn without(mut self, cards: impl IntoIterator<Item = Card>) -> Self {
        for card in cards {
            let count = &mut self.0[card.suit as usize][card.rank.index()];
            *count = count.saturating_sub(1);
        }
        self
    }
}

impl FromIterator<Card> for CardCounts {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |mut counts, card| {
            let count = &mut counts.0[card.suit as usize][card.rank.index()];
            // A game file can list a card any number of times.
            *count = count.saturating_add(1);
            counts
        })
    }
}
