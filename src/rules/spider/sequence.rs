//! Moving a sequence of mixed suits, one run at a time.
//!
//! The rules only move cards of one suit together. To move `9S 8H` onto a ten, the eight must first
//! be parked on another nine or in an empty column, and fetched back afterwards. The player asks
//! for the whole sequence, and this module finds those moves.

use std::collections::HashMap;

use super::{Card, Column, Move, Refusal, Visible};

impl Visible {
    /// The largest number of cards from the sequence on `from` that could lie on `to`. An empty
    /// column gets only the last run, since a player seldom means to move more there.
    pub(crate) fn sequence_that_fits(&self, from: Column, to: Column) -> Option<usize> {
        let mut counts = 1..=self.pile(from).sequence().len();
        self.run_that_fits(from, to)
            .or_else(|| counts.find(|&count| self.check_landing(from, to, count).is_ok()))
    }

    /// Finds the shortest line of legal moves that carries the last `count` cards of `from` to
    /// `to`.
    ///
    /// The line stops early if it finishes a run on the way, since those cards then leave the
    /// table.
    pub(crate) fn carry(
        &self,
        from: Column,
        to: Column,
        count: usize,
    ) -> Result<Vec<Move>, Refusal> {
        let source = self.pile(from);
        if count <= source.run().len() || count > source.sequence().len() {
            let single = Move::Shift { from, to, count };
            return self.check(single).map(|()| vec![single]);
        }
        self.check_landing(from, to, count)?;
        let runs: Vec<&[Card]> = Card::runs(source.last(count)).collect();
        let spare_for = |head: Card| {
            let takes_head =
                |column: &Column| self.pile(*column).top().is_some_and(|top| head.fits_on(top));
            Column::all().find(takes_head)
        };
        let mut tower = Tower {
            lengths: runs.iter().map(|run| run.len()).collect(),
            spares: runs.iter().map(|run| spare_for(run[0])).collect(),
            empty_columns: self.empty_columns().filter(|&empty| empty != to).collect(),
            cheapest: HashMap::new(),
        };
        let whole = RunRange { first: 0, end: runs.len(), free_columns: tower.empty_columns.len() };
        let line = tower.moves(whole, from, to).ok_or(Refusal::NoRoom)?;
        Ok(self.up_to_first_removal(line))
    }

    fn up_to_first_removal(&self, mut line: Vec<Move>) -> Vec<Move> {
        let moves_before_removal =
            self.preview_all(&line).take_while(|after| after.removed == self.removed).count();
        line.truncate(moves_before_removal + 1);
        line
    }
}

/// The Tower of Hanoi, with runs for discs: park the upper runs, move the lower ones, and put the
/// upper ones back on top. A run can be parked in an empty column, or on a *spare* card that it
/// fits on. Each rank occurs once in a sequence, so no two runs compete for a spare card.
struct Tower {
    /// The number of cards in each run, from the deepest run to the top one.
    lengths: Vec<usize>,
    /// For each run, a column whose last card it fits on.
    spares: Vec<Option<Column>>,
    empty_columns: Vec<Column>,
    /// The results of [`Self::cheapest`] so far.
    cheapest: HashMap<RunRange, Option<(usize, usize)>>,
}

/// The runs `first..end` of the tower, and how many empty columns are free while they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RunRange {
    first: usize,
    end: usize,
    free_columns: usize,
}

impl Tower {
    /// Splits the runs at `cut`. Returns the lower runs, the upper runs and the column in which to
    /// park the upper ones, or `None` if there is no such column.
    fn split(&self, range: RunRange, cut: usize) -> Option<(RunRange, RunRange, Column)> {
        let (parking, free_columns) = match self.spares[cut] {
            Some(spare) => (spare, range.free_columns),
            None => {
                range.free_columns.checked_sub(1).map(|left| (self.empty_columns[left], left))?
            }
        };
        Some((
            RunRange { end: cut, free_columns, ..range },
            RunRange { first: cut, free_columns, ..range },
            parking,
        ))
    }

    /// The fewest moves that carry these runs, and the cut that achieves it. A single run needs no
    /// cut, and gives its `end` instead.
    fn cheapest(&mut self, range: RunRange) -> Option<(usize, usize)> {
        if range.end - range.first == 1 {
            return Some((1, range.end));
        }
        if let Some(&known) = self.cheapest.get(&range) {
            return known;
        }
        let costs = (range.first + 1..range.end).filter_map(|cut| {
            let (lower, upper, _) = self.split(range, cut)?;
            Some((self.cheapest(lower)?.0 + 2 * self.cheapest(upper)?.0, cut))
        });
        let best = costs.min();
        self.cheapest.insert(range, best);
        best
    }

    fn moves(&mut self, range: RunRange, from: Column, to: Column) -> Option<Vec<Move>> {
        let (_, cut) = self.cheapest(range)?;
        if cut == range.end {
            return Some(vec![Move::Shift { from, to, count: self.lengths[range.first] }]);
        }
        let (lower, upper, parking) = self.split(range, cut)?;
        let aside = self.moves(upper, from, parking)?;
        Some([aside, self.moves(lower, from, to)?, self.moves(upper, parking, to)?].concat())
    }
}
