//! Removing needless moves from a line.
//!
//! Two edits are tried on each move: leaving it out, and sending its card straight to where that
//! card goes next. An edit is kept if the later moves are still legal, and lead back to a position
//! of the old line in fewer moves.

use rustc_hash::FxHashMap;

use super::packed::{Deck, Id, Packed, PackedMove, Shift};
use crate::rules::spider::{Column, Move, Visible};

/// An edit is abandoned if the line has not rejoined the old one after this many moves.
const MAX_MOVES_TO_REJOIN: usize = 40;

/// What a line is for, which decides what an edit must preserve.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    /// A solver's line. It must still win, but may do so in any way.
    Win,
    /// A fair player's plan. It must end in the same position, and only its last move may turn a
    /// card or finish a run.
    Plan,
}

/// A move described by its cards: "put this card on that one". Unlike a move between columns, it
/// keeps its meaning when an edit to an earlier move leaves the cards in other columns.
#[derive(Clone, Copy)]
enum Intent {
    Deal,
    Put { card: Id, on: Id, column: Column },
}

/// A line that is being shortened, with the positions along it.
struct Shortener<'a> {
    deck: &'a Deck,
    kind: LineKind,
    moves: Vec<PackedMove>,
    /// The start, and then the position after each move.
    positions: Vec<Packed>,
}

/// Shortens a winning line. The result still wins.
pub fn shorten_win(deck: &Deck, start: Packed, moves: Vec<PackedMove>) -> Vec<Move> {
    start.unpack(deck, &shorten(deck, start, moves, LineKind::Win))
}

/// Shortens a fair player's plan. The result ends in the same position.
pub fn shorten_plan(visible: &Visible, line: &[Move]) -> Vec<Move> {
    let (deck, start) = Packed::of_visible(visible);
    let shifts = line.strip_suffix(&[Move::Deal]).unwrap_or(line);
    let shortened = shorten(&deck, start, start.repack(&deck, shifts), LineKind::Plan);
    [&start.unpack(&deck, &shortened), &line[shifts.len()..]].concat()
}

fn shorten(deck: &Deck, start: Packed, moves: Vec<PackedMove>, kind: LineKind) -> Vec<PackedMove> {
    let moves = without_loops(deck, start, &moves);
    let mut shortener =
        Shortener { deck, kind, positions: positions_along(deck, start, &moves), moves };
    loop {
        let length = shortener.moves.len();
        for index in (0..length).rev() {
            shortener.improve(index);
        }
        if shortener.moves.len() == length {
            return without_loops(deck, start, &shortener.moves);
        }
    }
}

impl Shortener<'_> {
    /// Tries to drop the move at `index`, or failing that to send its card to its next destination.
    fn improve(&mut self, index: usize) {
        let Some(Intent::Put { card, .. }) = (index < self.moves.len()).then(|| self.intent(index))
        else {
            return;
        };
        let later = index + 1..self.moves.len().min(index + MAX_MOVES_TO_REJOIN);
        let onward = later
            .into_iter()
            .find(|&later| self.moves[later].is_some_and(|shift| shift.card == card));
        if !self.try_edit(index, None)
            && let Some(onward) = onward
        {
            self.try_edit(index, Some(self.intent(onward)));
        }
    }

    fn intent(&self, index: usize) -> Intent {
        self.moves[index].map_or(Intent::Deal, |Shift { to, card, .. }| Intent::Put {
            card,
            on: self.positions[index].top[to],
            column: to,
        })
    }

    /// Replaces or drops the move at `index` if that makes the line shorter, and says whether it
    /// did.
    fn try_edit(&mut self, index: usize, replacement: Option<Intent>) -> bool {
        let (mut position, mut edited) = (self.positions[index], Vec::new());
        for old in index..self.moves.len().min(index + MAX_MOVES_TO_REJOIN) {
            let intent = if old == index { replacement } else { Some(self.intent(old)) };
            let is_done = |intent: &Intent| match *intent {
                Intent::Put { card, on, .. } => position.under(card) == on,
                Intent::Deal => false,
            };
            // `edited` stands in for the old line's moves from `index` to `last`.
            let mut last = old;
            if let Some(intent) = intent.filter(|intent| !is_done(intent)) {
                let Some(next) = self.carry_out(&position, intent) else { return false };
                let before = (position.floor, position.removed);
                position.play(self.deck, next);
                edited.push(next);
                // A plan stops when a card turns or a run is finished, so this has to be its final
                // position.
                if self.kind == LineKind::Plan && before != (position.floor, position.removed) {
                    last = self.moves.len() - 1;
                    if position != self.positions[last + 1] {
                        return false;
                    }
                }
            }
            if position == self.positions[last + 1]
                || (last + 1 == self.moves.len() && position.is_won())
            {
                let is_shorter = edited.len() <= last - index;
                if is_shorter {
                    self.positions.splice(
                        index..=last + 1,
                        positions_along(self.deck, self.positions[index], &edited),
                    );
                    self.moves.splice(index..=last, edited);
                }
                return is_shorter;
            }
        }
        false
    }

    /// The move that achieves `intent` in `position`, or `None` if it is not legal there.
    fn carry_out(&self, position: &Packed, intent: Intent) -> Option<PackedMove> {
        let Intent::Put { card, on, column } = intent else {
            return position.can_deal(self.deck).then_some(None);
        };
        let to = std::iter::once(column).chain(Column::all()).find(|&to| position.top[to] == on)?;
        let may_hold = |&from: &Column| {
            (self.deck.face(position.top[from])..=self.deck.face(position.head[from]))
                .contains(&self.deck.face(card))
        };
        let from =
            Column::all().filter(may_hold).find(|&from| position.run(from).any(|id| id == card))?;
        position.takes(self.deck, to, card).then_some(Some(Shift { from, to, card }))
    }
}

fn positions_along(deck: &Deck, start: Packed, moves: &[PackedMove]) -> Vec<Packed> {
    let after = moves.iter().scan(start, |position, &next| {
        position.play(deck, next);
        Some(*position)
    });
    std::iter::once(start).chain(after).collect()
}

/// Cuts out every stretch of moves that returns to an earlier position, counting twins as equal.
fn without_loops(deck: &Deck, start: Packed, moves: &[PackedMove]) -> Vec<PackedMove> {
    let key_of = |position: &Packed| {
        let mut key = Vec::with_capacity(128);
        Column::all().for_each(|column| position.append_key(deck, column, &mut key));
        key
    };
    let keys: Vec<Vec<u8>> = positions_along(deck, start, moves).iter().map(key_of).collect();
    let last_visit: FxHashMap<&Vec<u8>, usize> = keys.iter().zip(0..).collect();
    // Twins may have swapped places during a loop, and a packed move names one of them. So the cut
    // is made in unpacked moves, which name only columns.
    let plain = start.unpack(deck, moves);
    let kept = std::iter::successors(Some(last_visit[&keys[0]]), |&index| {
        Some(last_visit[keys.get(index + 1)?])
    });
    start.repack(deck, &kept.filter_map(|index| plain.get(index).copied()).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::testing::{line, sketch};
    use crate::text::spaced;

    fn shortened(columns: &[&str], moves: &str) -> String {
        spaced(shorten_plan(sketch(columns, 0).visible(), &line(moves)))
    }

    #[test]
    fn a_move_and_its_reverse_are_dropped_even_around_another_move() {
        assert_eq!(shortened(&["9S 8H", "9D", "KS 3C", "4C"], "1-2x1 3-4x1 2-1x1"), "3-4x1");
    }

    #[test]
    fn a_card_goes_straight_to_where_it_ends_up() {
        assert_eq!(shortened(&["KS 8H", "9D", "9H"], "1-2x1 2-3x1"), "1-3x1");
    }

    #[test]
    fn cards_go_straight_to_the_run_that_they_finish() {
        let columns = ["KD QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "KH", "KS"];
        assert_eq!(shortened(&columns, "1-2x12 2-3x12"), "1-3x12");
    }

    #[test]
    fn a_run_moved_in_pieces_is_moved_whole() {
        assert_eq!(shortened(&["KS 8H 7H", "9D", ""], "1-3x1 1-2x1 3-2x1"), "1-2x2");
    }

    #[test]
    fn a_needed_stopover_stays() {
        assert_eq!(shortened(&["KS 8H 7C", "9D", ""], "1-3x1 1-2x1 3-2x1"), "1-3x1 1-2x1 3-2x1");
    }
}
