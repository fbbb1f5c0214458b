//! Moving a sequence of mixed suits, run by run, through spare cards and empty columns.

use std::collections::HashMap;

use super::{Card, Column, Move, Refusal, Visible};

impl Visible {
    /// The most cards of the sequence on `from` that could lie on `to`. For an empty column that
    /// is the run alone, since taking more is seldom what a player means.
    pub(crate) fn sequence_that_fits(&self, from: Column, to: Column) -> Option<usize> {
        let mut counts = 1..=self.pile(from).sequence().len();
        self.run_that_fits(from, to)
            .or_else(|| counts.find(|&count| self.check_landing(from, to, count).is_ok()))
    }

    /// The fewest real moves that carry the last `count` cards of `from` onto `to`.
    ///
    /// The line stops early if a run leaves the table on the way, since its cards are then gone.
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
            let takes_it =
                |column: &Column| self.pile(*column).top().is_some_and(|top| head.fits_on(top));
            Column::all().find(takes_it)
        };
        let mut tower = Tower {
            lengths: runs.iter().map(|run| run.len()).collect(),
            spares: runs.iter().map(|run| spare_for(run[0])).collect(),
            empty_columns: self.empty_columns().filter(|&empty| empty != to).collect(),
            cheapest: HashMap::new(),
        };
        let whole = Span { first: 0, end: runs.len(), free_columns: tower.empty_columns.len() };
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

/// The Tower of Hanoi, with runs for discs: set the upper runs aside, move the lower, bring them
/// back. Each rank comes once in a sequence, so no two runs ever want the same spare card.
struct Tower {
    lengths: Vec<usize>,
    /// For each run, a column whose last card it fits on.
    spares: Vec<Option<Column>>,
    empty_columns: Vec<Column>,
    cheapest: HashMap<Span, Option<(usize, usize)>>,
}

/// Some neighbouring runs, and how many empty columns are free while they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Span {
    first: usize,
    end: usize,
    free_columns: usize,
}

impl Tower {
    /// The runs below and above `cut`, and where the upper ones wait.
    fn split(&self, span: Span, cut: usize) -> Option<(Span, Span, Column)> {
        let (parking, free_columns) = match self.spares[cut] {
            Some(spare) => (spare, span.free_columns),
            None => {
                span.free_columns.checked_sub(1).map(|left| (self.empty_columns[left], left))?
            }
        };
        Some((
            Span { end: cut, free_columns, ..span },
            Span { first: cut, free_columns, ..span },
            parking,
        ))
    }

    /// The fewest moves for a span, and the cut that achieves it.
    fn cheapest(&mut self, span: Span) -> Option<(usize, usize)> {
        if span.end - span.first == 1 {
            return Some((1, span.end));
        }
        if let Some(&known) = self.cheapest.get(&span) {
            return known;
        }
        let costs = (span.first + 1..span.end).filter_map(|cut| {
            let (lower, upper, _) = self.split(span, cut)?;
            Some((self.cheapest(lower)?.0 + 2 * self.cheapest(upper)?.0, cut))
        });
        let best = costs.min();
        self.cheapest.insert(span, best);
        best
    }

    fn moves(&mut self, span: Span, from: Column, to: Column) -> Option<Vec<Move>> {
        let (_, cut) = self.cheapest(span)?;
        if cut == span.end {
            return Some(vec![Move::Shift { from, to, count: self.lengths[span.first] }]);
        }
        let (lower, upper, parking) = self.split(span, cut)?;
        let aside = self.moves(upper, from, parking)?;
        Some([aside, self.moves(lower, from, to)?, self.moves(upper, parking, to)?].concat())
    }
}
