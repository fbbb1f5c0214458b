//! The differences between two positions, in terms of which card lies on which.

use std::cmp::Reverse;
use std::fmt;

use crate::rules::spider::{Card, Column, Move, PerColumn, Pile, Rank, Suit, Visible};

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
}

/// Names a card and the one that it joins: "the 8 and 7 of hearts".
pub fn pair_name(lower: Card) -> String {
    format!("{} of {}", rank_pair_name(lower.rank), lower.suit.name())
}

/// Names a rank and the one above it: "the 8 and 7".
pub fn rank_pair_name(lower: Rank) -> String {
    format!("the {} and {}", lower.above().unwrap_or(lower).name(), lower.name())
}

/// Where the highest card that has moved ends up. It prints as words that follow "put".
#[derive(PartialEq)]
pub enum Rearrangement {
    NewLink(Link),
    /// The cards went from one copy of a card to another, or from one empty column to another.
    NewColumn(Card, Column),
    Unchanged,
}

impl Rearrangement {
    pub fn between(before: &Visible, after: &Visible) -> Self {
        if let Some(&link) = links_beyond(after, before).first() {
            return Self::NewLink(link);
        }
        let grown = after.piles().iter().find_map(|(column, pile)| {
            let &card = pile.face_up().get(before.pile(column).face_up().len())?;
            Some(Self::NewColumn(card, column))
        });
        grown.unwrap_or(Self::Unchanged)
    }
}

impl fmt::Display for Rearrangement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NewLink(Link { card, under }) => match under {
                Under::Card(under) => write!(f, "the {} on the {}", card.name(), under.name()),
                Under::FaceDown => write!(f, "the {} where it was", card.name()),
                Under::Nothing => write!(f, "the {} in an empty column", card.name()),
            },
            Self::NewColumn(card, column) => write!(f, "the {} in column {column}", card.name()),
            Self::Unchanged => write!(f, "the cards back as they were"),
        }
    }
}

/// The links that `position` has and `other` lacks, highest card first. Copies of a card are not
/// told apart, and a finished run keeps its links.
fn links_beyond(position: &Visible, other: &Visible) -> Vec<Link> {
    let mut beyond = links(position);
    for link in links(other) {
        if let Some(index) = beyond.iter().position(|&candidate| candidate == link) {
            beyond.remove(index);
        }
    }
    beyond.sort_by_key(|link| Reverse(link.card.rank));
    beyond
}

/// The links in suit that `position` has and `other` lacks, highest card first.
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

/// A column that is empty in `position` and not in `other`, if `position` has more empty columns.
pub fn empty_beyond(position: &Visible, other: &Visible) -> Option<Column> {
    let has_more = position.empty_columns().count() > other.empty_columns().count();
    position.empty_columns().find(|&column| has_more && !other.pile(column).is_empty())
}

/// The suit of a run that is finished in `position` and not in `other`.
pub fn finished_beyond(position: &Visible, other: &Visible) -> Option<Suit> {
    let count =
        |position: &Visible, suit| position.removed().iter().filter(|&&run| run == suit).count();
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

/// A place on the table. The height counts face-down cards too, so it does not change when a card
/// turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPlace {
    pub column: Column,
    height: usize,
}

/// Where each face-up card at the end of `line` lay at the start. This tells copies of a card
/// apart.
pub fn origins(start: &Visible, line: &[Move]) -> PerColumn<Vec<CardPlace>> {
    let mut places = PerColumn::from_fn(|column| {
        let pile = start.pile(column);
        Vec::from_iter((pile.face_down()..pile.len()).map(|height| CardPlace { column, height }))
    });
    for (&next, after) in line.iter().zip(start.preview_all(line)) {
        if let Move::Shift { from, to, count } = next {
            let left = places[from].len() - count;
            let moved = places[from].split_off(left);
            places[to].extend(moved);
            // A finished run has left the table.
            Column::all()
                .for_each(|column| places[column].truncate(after.pile(column).face_up().len()));
        }
    }
    places
}

/// A card that lies on the next higher card of its suit at the end of a line.
pub struct Join {
    pub card: Card,
    pub column: Column,
    pub run_length: usize,
    /// Where the higher card and this card lay at the start.
    pub origins: [CardPlace; 2],
    /// Whether the two cards were already joined at the start.
    pub is_old: bool,
    /// The rank of one of the two cards, if it had to be dug out from under others.
    pub buried: Option<Rank>,
}

pub fn traced_joins(start: &Visible, line: &[Move]) -> Vec<Join> {
    let (end, places) = (start.preview_end(line), origins(start, line));
    let cards_over = |place: CardPlace| start.pile(place.column).len() - place.height - 1;
    let mut joins = Vec::new();
    for (column, pile) in end.piles().iter() {
        let mut places = &places[column][..];
        for run in pile.runs() {
            for (cards, pair) in run.windows(2).zip(places.windows(2)) {
                let [parent, child] = [pair[0], pair[1]];
                let is_child_buried = cards_over(child) >= start.pile(child.column).run().len();
                let buried = (cards_over(parent) > 0).then_some(cards[0].rank);
                joins.push(Join {
                    card: cards[1],
                    column,
                    run_length: run.len(),
                    origins: [parent, child],
                    is_old: parent.column == child.column && parent.height + 1 == child.height,
                    buried: buried.or(is_child_buried.then_some(cards[1].rank)),
                });
            }
            places = &places[run.len()..];
        }
    }
    joins
}
