//! Fitting a column into the rows there are, compressing it only as far as it needs.
//!
//! In order: the last card shrinks; face-down cards become one counted row; buried cards pair up;
//! runs fold to one row; the deepest cards give way to a count.

use std::ops::Range;

use crate::rules::spider::Card;

/// What one slot shows. Ranges index the cards on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Back,
    Backs(usize),
    Card(usize),
    Pair(Range<usize>),
    Run(Range<usize>),
    More(Range<usize>),
}

impl Content {
    pub fn cards(&self) -> Range<usize> {
        match self {
            Self::Empty | Self::Back | Self::Backs(_) => 0..0,
            Self::Card(index) => *index..index + 1,
            Self::Pair(cards) | Self::Run(cards) | Self::More(cards) => cards.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// From the top of the column.
    pub row: u16,
    pub height: u16,
    pub content: Content,
}

/// The space that a column has.
#[derive(Clone, Copy)]
pub struct Room {
    pub rows: usize,
    /// The rows of a card that nothing covers, and of a covered one if there is room.
    pub card_rows: usize,
    pub covered_rows: usize,
    pub can_pair: bool,
}

pub fn fan(face_down: usize, cards: &[Card], room: Room) -> Vec<Slot> {
    let backs = match face_down {
        count if count + cards.len() <= room.rows || count <= 1 => vec![Content::Back; count],
        count => vec![Content::Backs(count)],
    };
    let faces = if cards.is_empty() {
        vec![Content::Empty]
    } else {
        squeeze(cards, room.rows.saturating_sub(backs.len()), room.can_pair)
    };
    let is_roomy =
        face_down + cards.len().saturating_sub(1) * room.covered_rows + room.card_rows <= room.rows;
    let last = backs.len() + faces.len() - 1;
    let slots = backs.into_iter().chain(faces).enumerate().scan(0, |row, (index, content)| {
        let height = match content {
            _ if index == last => room.card_rows.min(room.rows.saturating_sub(*row)),
            Content::Card(_) if is_roomy => room.covered_rows,
            _ => 1,
        };
        *row += height;
        Some(Slot { row: (*row - height) as u16, height: height as u16, content })
    });
    slots.collect()
}

/// The face-up cards in at most `rows` rows.
fn squeeze(cards: &[Card], rows: usize, can_pair: bool) -> Vec<Content> {
    let shortest_fold = if can_pair { 3 } else { 2 };
    let runs = cards.chunk_by(|lower, upper| upper.continues(*lower)).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    });
    let runs: Vec<Range<usize>> = runs.filter(|run| run.len() >= shortest_fold).collect();
    let mut attempts =
        (0..=runs.len()).map(|folded| arrange(cards.len(), &runs[..folded], rows, can_pair));
    attempts.find(|contents| contents.len() <= rows).unwrap_or_else(|| {
        let mut tightest = arrange(cards.len(), &runs, rows, can_pair);
        let shown = tightest.split_off(tightest.len() + 1 - rows.max(1));
        let hidden = 0..shown.first().map_or(cards.len(), |content| content.cards().start);
        std::iter::once(Content::More(hidden)).chain(shown).collect()
    })
}

/// Folds `runs`, and pairs other cards, deepest first, until `rows` are enough.
fn arrange(count: usize, runs: &[Range<usize>], rows: usize, can_pair: bool) -> Vec<Content> {
    let unpaired_rows = count - runs.iter().map(|run| run.len() - 1).sum::<usize>();
    let mut pairs_needed = if can_pair { unpaired_rows.saturating_sub(rows) } else { 0 };
    let run_at = |index| runs.iter().find(|run| run.start == index);
    let (mut contents, mut index) = (Vec::new(), 0);
    while index < count {
        let content = match run_at(index) {
            Some(run) => Content::Run(run.clone()),
            None if pairs_needed > 0 && index + 2 < count && run_at(index + 1).is_none() => {
                pairs_needed -= 1;
                Content::Pair(index..index + 2)
            }
            None => Content::Card(index),
        };
        index = content.cards().end;
        contents.push(content);
    }
    contents
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::Suits;

    fn room(rows: usize) -> Room {
        Room { rows, card_rows: 4, covered_rows: 1, can_pair: true }
    }

    fn contents(face_down: usize, cards: &[Card], rows: usize) -> Vec<Content> {
        fan(face_down, cards, room(rows)).into_iter().map(|slot| slot.content).collect()
    }

    #[test]
    fn each_stage_of_compression_comes_only_when_it_is_needed() {
        use Content::*;
        let cards: Vec<_> =
            ["9S", "8S", "7S", "6S", "KH", "2D", "5C"].map(|text| text.parse().unwrap()).into();
        assert_eq!(contents(2, &cards, 9)[..3], [Back, Back, Card(0)]);
        assert_eq!(contents(2, &cards, 8)[..2], [Backs(2), Card(0)]);
        assert_eq!(contents(2, &cards, 7)[..3], [Backs(2), Pair(0..2), Card(2)]);
        assert_eq!(contents(2, &cards, 4), [Backs(2), Run(0..4), Pair(4..6), Card(6)]);
        assert_eq!(contents(2, &cards, 3), [Backs(2), More(0..6), Card(6)]);
    }

    #[test]
    fn every_card_has_a_slot_and_every_slot_fits() {
        let mut deck: Vec<Card> = Suits::Four.cards().collect();
        deck.reverse();
        deck[20..60].sort();
        for (count, rows) in (1..=99).flat_map(|count| (2..30).map(move |rows| (count, rows))) {
            let slots = fan(5, &deck[..count], room(rows));
            assert!(slots.iter().flat_map(|slot| slot.content.cards()).eq(0..count));
            assert!(
                slots
                    .iter()
                    .all(|slot| slot.height > 0 && usize::from(slot.row + slot.height) <= rows)
            );
        }
    }
}
