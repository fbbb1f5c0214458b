//! Fitting a column into the available rows, and compressing it no further than it needs.
//!
//! Decoration goes first: the spacing closes up, and the last card loses its picture. Next the
//! face-down cards become one row with a count. Then runs fold to one row each, the deepest first.
//! Only after that are cards drawn two to a row. As a last resort, the deepest cards are replaced
//! by a count.

use std::ops::Range;

use crate::app::spider::table_view::TableView;
use crate::rules::spider::{Card, Column, Pile};

/// What one slot of a column shows. The indexes and ranges refer to [`ColumnCards::cards`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SlotContent {
    Empty,
    Back,
    Backs(usize),
    /// A face-down card that the player has seen.
    Seen(Card),
    Card(usize),
    Run(Range<usize>),
    Pair(Range<usize>),
    More(Range<usize>),
}

impl SlotContent {
    pub fn cards(&self) -> Range<usize> {
        match self {
            Self::Empty | Self::Back | Self::Backs(_) | Self::Seen(_) => 0..0,
            Self::Card(index) => *index..index + 1,
            Self::Pair(cards) | Self::Run(cards) | Self::More(cards) => cards.clone(),
        }
    }
}

/// The cards of a column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColumnCards {
    pub face_down: usize,
    /// The top face-down cards that the player has seen, if the settings show them.
    pub seen: Vec<Card>,
    pub cards: Vec<Card>,
    /// The index of a card that must not be folded away, because a held or hinted move starts at
    /// it.
    pub split: Option<usize>,
}

impl ColumnCards {
    pub fn plain(pile: &Pile) -> Self {
        Self { face_down: pile.face_down(), cards: pile.face_up().into(), ..Self::default() }
    }

    pub fn of(view: &TableView, column: Column) -> Self {
        let (face_down, cards) = view.column(column);
        let marked = view.held_in(column).max(view.hinted_in(column));
        Self {
            face_down,
            seen: view.seen_in(column),
            split: cards.len().checked_sub(marked),
            cards,
        }
    }
}

/// The space that a column has.
#[derive(Clone, Copy)]
pub struct Room {
    pub rows: usize,
    /// The height of a card that nothing covers.
    pub card_rows: usize,
    /// Whether covered cards get two rows each, when there is room for all of them to.
    pub is_spaced: bool,
    pub can_pair: bool,
}

/// Lays out a column. Returns its slots from the top down, each with its height.
pub fn fan(stack: &ColumnCards, room: Room) -> Vec<(SlotContent, usize)> {
    let ColumnCards { face_down, seen, cards, .. } = stack;
    let runs = foldable_runs(stack);
    let fits = |slots: usize| slots <= room.rows;
    let seen = if fits(1 + seen.len() + cards.len()) { &seen[..] } else { &[] };
    let mut contents = match face_down - seen.len() {
        0 if cards.is_empty() => vec![SlotContent::Empty],
        count if count <= 1 || fits(face_down + cards.len()) => vec![SlotContent::Back; count],
        count => vec![SlotContent::Backs(count)],
    };
    contents.extend(seen.iter().copied().map(SlotContent::Seen));
    let mut folds = (0..=runs.len()).map(|folded| arrange(cards.len(), &runs[..folded], 0));
    let whole = folds.find(|faces| fits(contents.len() + faces.len()));
    let rows = room.rows.saturating_sub(contents.len());
    contents.extend(whole.unwrap_or_else(|| squeeze(cards.len(), &runs, rows, room.can_pair)));
    let mut slots: Vec<(SlotContent, usize)> =
        contents.into_iter().map(|content| (content, 1)).collect();
    let spare = room.rows.saturating_sub(slots.len());
    let Some((last, covered)) = slots.split_last_mut() else { return slots };
    let growth = spare.min(room.card_rows - 1);
    last.1 += growth;
    if room.is_spaced && cards.len() <= spare - growth + 1 {
        for (_, height) in covered.iter_mut().filter(|slot| !slot.0.cards().is_empty()) {
            *height = 2;
        }
    }
    slots
}

/// Fits the face-up cards into at most `rows` rows, when folding every run was not enough.
fn squeeze(count: usize, runs: &[Range<usize>], rows: usize, can_pair: bool) -> Vec<SlotContent> {
    let excess = arrange(count, runs, 0).len().saturating_sub(rows);
    let mut contents = arrange(count, runs, if can_pair { excess } else { 0 });
    if contents.len() <= rows {
        return contents;
    }
    let shown = contents.split_off(contents.len() + 1 - rows.max(1));
    let hidden = 0..shown.first().map_or(count, |content| content.cards().start);
    std::iter::once(SlotContent::More(hidden)).chain(shown).collect()
}

/// The runs of two cards or more, deepest first. The last card always stays in view.
fn foldable_runs(ColumnCards { cards, split, .. }: &ColumnCards) -> Vec<Range<usize>> {
    let Some(last) = cards.len().checked_sub(1) else { return Vec::new() };
    let starts_a_run = |&index: &usize| {
        [Some(0), Some(last), *split].contains(&Some(index))
            || !cards[index].continues(cards[index - 1])
    };
    let starts: Vec<usize> = (0..=last).filter(starts_a_run).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|run| run.len() > 1).collect()
}

/// Folds `runs`, and makes up to `pairs` pairs of the other cards, deepest first.
fn arrange(count: usize, runs: &[Range<usize>], mut pairs: usize) -> Vec<SlotContent> {
    let run_at = |index| runs.iter().find(|run| run.start == index);
    let (mut contents, mut index) = (Vec::new(), 0);
    while index < count {
        let content = match run_at(index) {
            Some(run) => SlotContent::Run(run.clone()),
            None if pairs > 0 && index + 1 < count && run_at(index + 1).is_none() => {
                pairs -= 1;
                SlotContent::Pair(index..index + 2)
            }
            None => SlotContent::Card(index),
        };
        index = content.cards().end;
        contents.push(content);
    }
    contents
}

#[cfg(test)]
mod tests {
    use super::SlotContent::*;
    use super::*;
    use crate::rules::spider::Suits;

    fn room(rows: usize) -> Room {
        Room { rows, card_rows: 4, is_spaced: true, can_pair: true }
    }

    fn stack() -> ColumnCards {
        let cards = ["9S", "8S", "7S", "6S", "KH", "2D", "5C"].map(|text| text.parse().unwrap());
        ColumnCards { face_down: 2, cards: cards.into(), ..ColumnCards::default() }
    }

    fn contents(stack: &ColumnCards, rows: usize) -> Vec<SlotContent> {
        fan(stack, room(rows)).into_iter().map(|(content, _)| content).collect()
    }

    #[test]
    fn the_spacing_closes_up_all_at_once() {
        let heights =
            |rows| fan(&stack(), room(rows)).iter().map(|&(_, height)| height).collect::<Vec<_>>();
        assert_eq!(heights(18), [1, 1, 2, 2, 2, 2, 2, 2, 4]);
        assert_eq!(heights(17), [1, 1, 1, 1, 1, 1, 1, 1, 4]);
    }

    #[test]
    fn the_picture_goes_first_then_backs_fold_then_runs_and_cards_pair_up_last() {
        let stack = stack();
        assert_eq!(contents(&stack, 9)[..3], [Back, Back, Card(0)]);
        assert_eq!(contents(&stack, 8)[..3], [Backs(2), Card(0), Card(1)]);
        assert_eq!(contents(&stack, 7), [Backs(2), Run(0..4), Card(4), Card(5), Card(6)]);
        assert_eq!(contents(&stack, 5), contents(&stack, 7));
        assert_eq!(contents(&stack, 4), [Backs(2), Run(0..4), Pair(4..6), Card(6)]);
        assert_eq!(contents(&stack, 3), [Backs(2), More(0..6), Card(6)]);
    }

    #[test]
    fn a_fold_opens_where_a_move_starts() {
        let stack = ColumnCards { split: Some(2), ..stack() };
        assert_eq!(contents(&stack, 6)[1..3], [Run(0..2), Run(2..4)]);
    }

    #[test]
    fn every_card_has_a_slot_and_every_slot_fits() {
        let mut deck: Vec<_> = Suits::Four.cards().collect();
        deck.reverse();
        deck[20..60].sort();
        for (count, rows) in (0..=99).flat_map(|count| (2..30).map(move |rows| (count, rows))) {
            let stack = ColumnCards {
                face_down: 5,
                cards: deck[..count].into(),
                split: Some(count / 2),
                seen: vec![],
            };
            let slots = fan(&stack, room(rows));
            assert!(slots.iter().flat_map(|(content, _)| content.cards()).eq(0..count));
            assert!(slots.iter().map(|(_, height)| height).sum::<usize>() <= rows);
        }
    }
}
