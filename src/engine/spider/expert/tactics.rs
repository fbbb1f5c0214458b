//! Move generation. One step of the search is a macro move, which may take many real moves.

use super::stacks::{Ranks, Stack, StackId, Stacks};
use crate::engine::spider::packed::set_bits;
use crate::rules::spider::{Column, Move, PerColumn, Visible};

/// Which macro moves the expert knows. They can be switched off to measure what each is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactics {
    /// Passing a mixed sequence through empty columns.
    pub relay: bool,
    /// Parking part of a mixed sequence on a spare card.
    pub parking: bool,
    /// Swapping the tails of two columns.
    pub swapping: bool,
    /// Choosing what goes into empty columns before a deal, instead of taking the first card found.
    pub filling: bool,
    /// Splitting a run even when the move does not make a longer run.
    pub splitting: bool,
}

impl Tactics {
    pub const ALL: Self =
        Self { relay: true, parking: true, swapping: true, filling: true, splitting: true };
    /// Every step is one real move.
    pub const SINGLE_MOVES: Self =
        Self { relay: false, parking: false, swapping: false, ..Self::ALL };
}

/// A macro move on the cards from rank `head` down at the end of `from`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MacroMove {
    pub from: Column,
    pub to: Column,
    pub head: u8,
    /// For a swap, where these cards wait while those of `to` cross over.
    pub swap_via: Option<Column>,
}

impl MacroMove {
    /// Makes the move, and returns the new stacks of `from` and `to`.
    pub fn take(self, stacks: &mut Stacks, columns: &PerColumn<StackId>) -> [StackId; 2] {
        let (source, target) = (columns[self.from], columns[self.to]);
        let source_rest = stacks.lift(source, self.head);
        if self.swap_via.is_none() {
            return [source_rest, stacks.land(source, self.head, target)];
        }
        let target_rest = stacks.lift(target, self.head);
        [stacks.land(target, self.head, source_rest), stacks.land(source, self.head, target_rest)]
    }

    /// The real move, for a step that moves one run.
    pub fn as_single_move(self, stacks: &Stacks, columns: &PerColumn<StackId>) -> Move {
        let low = stacks[columns[self.from]].run.map_or(0, |run| run.low);
        Move::Shift { from: self.from, to: self.to, count: usize::from(self.head - low) + 1 }
    }

    /// Estimates the number of real moves. Each run but the highest is set aside and brought back.
    pub fn moves(self, stacks: &Stacks, columns: &PerColumn<StackId>) -> u16 {
        let carry = |column: Column| {
            let joints = stacks[columns[column]].joints & ((1 << self.head) - 1);
            1 + 2 * joints.count_ones() as u16
        };
        match self.swap_via {
            None => carry(self.from),
            Some(_) => 2 * carry(self.from) + carry(self.to),
        }
    }

    fn legs(self) -> Vec<(Column, Column)> {
        match self.swap_via {
            None => vec![(self.from, self.to)],
            Some(via) => vec![(self.from, via), (self.to, self.from), (via, self.to)],
        }
    }
}

/// Expands macro moves into real moves, each with the position after it. It stops early if a run is
/// finished on the way, because that removes cards that the later steps would have moved.
pub fn to_moves(start: &Visible, steps: &[MacroMove]) -> Vec<(Move, Visible)> {
    let mut line: Vec<(Move, Visible)> = Vec::new();
    for (step, (from, to)) in
        steps.iter().flat_map(|step| step.legs().into_iter().map(move |leg| (step, leg)))
    {
        let position = line.last().map_or(start, |(_, position)| position).clone();
        if position.removed() != start.removed() {
            break;
        }
        let low = position.pile(from).top().map_or(0, |top| top.rank.index());
        let moves = position.carry(from, to, (usize::from(step.head) + 1).saturating_sub(low));
        debug_assert!(moves.is_ok(), "the search and the rules disagree: {moves:?}");
        let moves = moves.unwrap_or_default();
        line.extend(moves.iter().copied().zip(position.preview_all(&moves)));
    }
    line
}

/// The kind of step to list. The first three kinds do not overlap, and together they include every
/// legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Breadth {
    /// Whole runs and sequences. A run is split only to make a longer run.
    Basic,
    /// Part of a run onto another card of its suit, without making a longer run.
    SuitSplits,
    /// Part of a run onto another suit, or into an empty column.
    Splits,
    /// Every way to fill an empty column.
    Fills,
}

impl Breadth {
    pub const EVERY_MOVE: [Self; 3] = [Self::Basic, Self::SuitSplits, Self::Splits];

    /// The kind of step to try after this one, in a search that goes no wider than `widest`.
    pub fn wider(self, widest: Self) -> Option<Self> {
        [Self::SuitSplits, Self::Splits].into_iter().find(|&next| self < next && next <= widest)
    }
}

/// Lists the macro moves of one position.
pub struct MoveGenerator<'s> {
    columns: PerColumn<&'s Stack>,
    /// For each rank, the set of columns whose last card takes it, with one bit for each column.
    takers: [u16; 13],
    /// The ranks that some column takes.
    taken: Ranks,
    first_empty: Option<Column>,
    empties: u32,
    tactics: Tactics,
}

impl<'s> MoveGenerator<'s> {
    pub fn new(stacks: &'s Stacks, ids: &PerColumn<StackId>, tactics: Tactics) -> Self {
        let columns = ids.map(|&id| &stacks[id]);
        let (mut takers, mut taken) = ([0; 13], 0);
        for (column, stack) in columns.iter() {
            if let Some(rank) = stack.run.and_then(|run| run.low.checked_sub(1)) {
                takers[usize::from(rank)] |= 1 << column.index();
                taken |= 1 << rank;
            }
        }
        let empty = || Column::all().filter(|&column| columns[column].is_empty());
        Self {
            takers,
            taken,
            first_empty: empty().next(),
            empties: empty().count() as u32,
            tactics,
            columns,
        }
    }

    pub fn list_steps(&self, breadth: Breadth, steps: &mut Vec<MacroMove>) {
        steps.clear();
        let at_hand = self.columns.values().fold(0, |cards, stack| cards | stack.sequence);
        for from in Column::all() {
            self.list_carries(from, breadth, steps);
            let wanted = self.columns[from].wanted & at_hand;
            if breadth != Breadth::Basic || !self.tactics.swapping || wanted == 0 {
                continue;
            }
            for (to, target) in self.columns.iter() {
                for parent in set_bits(wanted & target.sequence) {
                    steps.extend(self.swap(from, to, (parent % 16) as u8 - 1));
                }
            }
        }
    }

    fn list_carries(&self, from: Column, breadth: Breadth, steps: &mut Vec<MacroMove>) {
        let (source, spares) = (self.columns[from], self.taken);
        if source.run.is_none() {
            return;
        }
        let run_heads = source.joints | 1 << source.sequence_high;
        let heads = match breadth {
            Breadth::Basic => run_heads | source.sequence_ranks() & self.taken,
            Breadth::SuitSplits => source.sequence_ranks() & !run_heads & self.taken,
            Breadth::Splits => source.sequence_ranks() & !run_heads,
            Breadth::Fills => source.sequence_ranks(),
        };
        for head in set_bits(heads.into()).map(|head| head as u8) {
            if !self.has_room(source, head, spares, self.empties) {
                return;
            }
            let is_whole = run_heads & 1 << head != 0;
            let step = |to| MacroMove { from, to, head, swap_via: None };
            for to in set_bits(self.takers[usize::from(head)].into()).map(Column::wrapping) {
                let kind = if is_whole {
                    Breadth::Basic
                } else {
                    split_kind(source, head, self.columns[to])
                };
                if kind == breadth {
                    steps.push(step(to));
                }
            }
            let kind = if is_whole { Breadth::Basic } else { Breadth::Splits };
            let is_idle = head == source.sequence_high && source.is_one_sequence;
            if let Some(first_empty) = self.first_empty
                && (kind == breadth || breadth == Breadth::Fills)
                && !is_idle
                && self.has_room(source, head, spares, self.empties - 1)
            {
                steps.push(step(first_empty));
            }
        }
    }

    /// The swap that puts a tail of `from` onto its own suit in `to`, if there is room for it.
    fn swap(&self, from: Column, to: Column, head: u8) -> Option<MacroMove> {
        let (source, target) = (self.columns[from], self.columns[to]);
        if target.run?.low > head {
            return None;
        }
        let (via, empties) = match set_bits(self.takers[usize::from(head)].into()).next() {
            Some(spare) => (Column::wrapping(spare), self.empties),
            None => (self.first_empty?, self.empties - 1),
        };
        let spares = self.spares_outside(1 << from.index() | 1 << to.index());
        let fits = [source, target].iter().all(|stack| self.has_room(stack, head, spares, empties));
        fits.then_some(MacroMove { from, to, head, swap_via: Some(via) })
    }

    /// The ranks that some column outside `excluded` would take.
    fn spares_outside(&self, excluded: u16) -> Ranks {
        let mut ranks = self.taken;
        for column in set_bits(excluded.into()).map(Column::wrapping) {
            if let Some(rank) = self.columns[column].run.and_then(|run| run.low.checked_sub(1)) {
                ranks &= !(Ranks::from(self.takers[usize::from(rank)] & !excluded == 0) << rank);
            }
        }
        ranks
    }

    /// Whether there is room to move the cards of `source` from rank `head` down. A joint that can
    /// be parked on a spare card needs no room, and each empty column doubles the number of pieces
    /// that can move.
    fn has_room(&self, source: &Stack, head: u8, spares: Ranks, empties: u32) -> bool {
        let spares = if self.tactics.parking { spares } else { 0 };
        let empties = if self.tactics.relay { empties } else { 0 };
        (source.joints & ((1 << head) - 1) & !spares).count_ones() < 1 << empties
    }
}

/// The kind of step that splits a run at `head`, and puts the cards from there down on `target`.
fn split_kind(source: &Stack, head: u8, target: &Stack) -> Breadth {
    let Some(run) = target.run else { return Breadth::Splits };
    let same_suit = (source.sequence >> (run.suit * 16)) as Ranks >> head;
    match same_suit.trailing_ones() {
        0 => Breadth::Splits,
        above if above > u32::from(run.high - head) => Breadth::SuitSplits,
        _ => Breadth::Basic,
    }
}
