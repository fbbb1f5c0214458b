//! What differs between two positions, in cards.

use std::cmp::Reverse;

use crate::rules::spider::{Card, Column, Pile, Suit, Visible};

/// A face-up card, and what it lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub card: Card,
    pub under: Under,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Under {
    Card(Card),
    FaceDown,
    Nothing,
}

impl Link {
    pub fn is_in_suit(&self) -> bool {
        matches!(self.under, Under::Card(under) if self.card.continues(under))
    }

    pub fn is_in_order(&self) -> bool {
        matches!(self.under, Under::Card(under) if self.card.fits_on(under))
    }

    /// "the 7 of hearts on the 8 of clubs", or "the king of clubs in an empty column".
    pub fn placed(&self) -> String {
        match self.under {
            Under::Card(under) => format!("the {} on the {}", self.card.name(), under.name()),
            Under::FaceDown => format!("the {} where it was", self.card.name()),
            Under::Nothing => format!("the {} in an empty column", self.card.name()),
        }
    }

    /// "the 8 and 7 of hearts", for a link in suit.
    pub fn pair(&self) -> String {
        let above = self.card.rank.above().unwrap_or(self.card.rank);
        format!("the {} and {}", above.name(), self.card.name())
    }
}

/// The links that `position` has and `other` lacks, highest card first. Twin cards count alike, and a
/// finished run keeps its links.
pub fn links_beyond(position: &Visible, other: &Visible) -> Vec<Link> {
    let mut beyond = links(position);
    for link in links(other) {
        if let Some(index) = beyond.iter().position(|&it| it == link) {
            beyond.remove(index);
        }
    }
    beyond.sort_by_key(|link| Reverse(link.card.rank));
    beyond
}

/// The same, of the links in suit alone.
pub fn joins_beyond(position: &Visible, other: &Visible) -> Vec<Link> {
    links_beyond(position, other).into_iter().filter(Link::is_in_suit).collect()
}

fn links(position: &Visible) -> Vec<Link> {
    let mut links = Vec::new();
    let mut add = |mut under, cards: &[Card]| {
        for &card in cards {
            links.push(Link { card, under });
            under = Under::Card(card);
        }
    };
    for pile in position.piles().values() {
        add(if pile.face_down() > 0 { Under::FaceDown } else { Under::Nothing }, pile.face_up());
    }
    for &suit in position.removed() {
        let mut run: Vec<Card> = Card::of_suit(suit).collect();
        run.reverse();
        add(Under::FaceDown, &run);
    }
    links
}

/// A column that is empty in `position` and not in `other`, if `position` has more of them.
pub fn empty_beyond(position: &Visible, other: &Visible) -> Option<Column> {
    let has_more = position.empty_columns().count() > other.empty_columns().count();
    position.empty_columns().find(|&column| has_more && !other.pile(column).is_empty())
}

/// The suit of a run that is finished in `position` and not in `other`.
pub fn finished_beyond(position: &Visible, other: &Visible) -> Option<Suit> {
    let count =
        |position: &Visible, suit| position.removed().iter().filter(|&&it| it == suit).count();
    Suit::ALL.into_iter().find(|&suit| count(position, suit) > count(other, suit))
}

pub fn run_count(position: &Visible) -> usize {
    position.piles().values().flat_map(Pile::runs).count()
}

/// How many descending sequences, of any suits, the face-up cards make.
pub fn sequence_count(position: &Visible) -> usize {
    let count = |pile: &Pile| pile.face_up().chunk_by(|lower, upper| upper.fits_on(*lower)).count();
    position.piles().values().map(count).sum()
}
