//! Unlimited undo and redo over any immutable board.

use std::collections::HashMap;

use rpds::VectorSync;

/// The undo history of one game: every board reached so far, and a cursor on the current one.
///
/// `Board` is any immutable state, and `Step` is whatever leads from one state to the next, such as
/// a move. Undo and redo only move the cursor. Taking a step after an undo starts a new *line* of
/// play, which redo follows from then on.
///
/// No method changes a history. Each returns a new one that shares its boards with the old one, so
/// a copy costs the same after ten thousand moves as after one.
///
/// ```
/// use parlour::History;
///
/// let history = History::new(0).then("add 2", 2).then("double", 4);
/// let undone = history.undo().unwrap();
/// assert_eq!((*history.board(), *undone.board()), (4, 2));
/// assert_eq!(*undone.redo().unwrap().board(), 4);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct History<Board, Step> {
    /// The index of the current line, which is the one that redo follows.
    line: usize,
    /// The canonical place of the current board. Before the current line's fork, this names an
    /// older line.
    cursor: Place,
    start: Board,
    /// Every line of play, oldest first. There is always at least one.
    lines: VectorSync<Line<Board, Step>>,
}

/// The address of a board in a history: the board after `depth` steps of the line at index `line`.
///
/// Lines share their early steps, so several places can name one board. The *canonical* place is
/// the one on the line that reached the board first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub line: usize,
    pub depth: usize,
}

/// One line of play. It stores only the steps that it does not share with an older line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line<Board, Step> {
    /// The canonical place where this line leaves an older one. The first line has the start here.
    pub fork: Place,
    /// Each step after the fork, with the board that it led to.
    pub steps: VectorSync<(Step, Board)>,
}

impl<Board, Step> Line<Board, Step> {
    fn starting_at(fork: Place) -> Self {
        Self { fork, steps: VectorSync::new_sync() }
    }

    fn length(&self) -> usize {
        self.fork.depth + self.steps.len()
    }
}

impl<Board: Clone, Step: Clone> History<Board, Step> {
    /// Returns a history that begins at `start` and has no steps yet.
    pub fn new(start: Board) -> Self {
        let lines = VectorSync::new_sync().push_back(Line::starting_at(Place::default()));
        Self { line: 0, cursor: Place::default(), start, lines }
    }

    /// The current board, which is the one at the cursor.
    pub fn board(&self) -> &Board {
        self.entry(self.cursor).map_or(&self.start, |(_, board)| board)
    }

    /// The board before any step.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Records that `step` leads from the current board to `board`, and moves the cursor there. Any
    /// steps that were undone can then no longer be redone.
    ///
    /// The history does not know the rules, so the caller plays the step and passes in the result.
    ///
    /// ```
    /// use parlour::History;
    ///
    /// let undone = History::new(3).then("double", 6).undo().unwrap();
    /// let squared = undone.then("square", 9);
    /// assert_eq!((*squared.board(), squared.redo()), (9, None));
    ///
    /// // The earlier history is untouched, and can still redo its own step.
    /// assert_eq!(*undone.redo().unwrap().board(), 6);
    /// ```
    #[must_use]
    pub fn then(&self, step: Step, board: Board) -> Self {
        // The `_mut` methods copy on write, so they leave `self` as it was.
        let mut next = self.clone();
        if self.cursor() < self.length() {
            next.line = self.lines.len();
            next.lines.push_back_mut(Line::starting_at(self.cursor));
        }
        next.lines[next.line].steps.push_back_mut((step, board));
        next.cursor = Place { line: next.line, depth: self.cursor() + 1 };
        next
    }

    /// Moves the cursor back one step. Returns `None` if it is already at the start.
    ///
    /// ```
    /// use parlour::History;
    /// use parlour::spider::{Board, DealNumber, Move, Variant};
    ///
    /// let start = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// let (dealt, _) = start.play(Move::Deal)?;
    /// let history = History::new(start.clone()).then(Move::Deal, dealt);
    ///
    /// // Undo does not have to reverse the deal: the old board is still there.
    /// let undone = history.undo().unwrap();
    /// assert_eq!(undone.board(), &start);
    /// assert_eq!(undone.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&self) -> Option<Self> {
        Some(Self { cursor: self.previous(self.cursor)?, ..self.clone() })
    }

    /// Moves the cursor forward one step. Returns `None` if there is no undone step to redo.
    pub fn redo(&self) -> Option<Self> {
        (self.cursor() < self.length()).then(|| self.seek(self.cursor() + 1))
    }

    /// The number of steps from the start to the current board.
    pub fn cursor(&self) -> usize {
        self.cursor.depth
    }

    /// The number of steps in the current line, including those that can be redone.
    pub(crate) fn length(&self) -> usize {
        self.lines[self.line].length()
    }

    /// Moves the cursor to this depth of the current line, or to its end if the line is shorter.
    pub(crate) fn seek(&self, cursor: usize) -> Self {
        self.go_to(Place { line: self.line, depth: cursor })
    }

    /// Makes `line` the current line and moves the cursor to `depth`. Both are clamped to what
    /// exists, so a depth of `usize::MAX` means the end of the line.
    pub(crate) fn go_to(&self, Place { line, depth }: Place) -> Self {
        let line = line.min(self.lines.len() - 1);
        Self {
            line,
            cursor: self.canonical(line, depth.min(self.lines[line].length())),
            ..self.clone()
        }
    }

    /// The cursor as a place on the current line. [`Self::go_to`] restores both from it.
    pub(crate) fn here(&self) -> Place {
        Place { line: self.line, depth: self.cursor() }
    }

    /// Whether `place` names the current board, on any of the lines that share that board.
    pub(crate) fn is_at(&self, place: Place) -> bool {
        self.cursor == self.canonical(place.line, place.depth)
    }

    /// The steps behind the cursor, latest first, each with the board that it led to.
    pub(crate) fn past(&self) -> impl Iterator<Item = &(Step, Board)> {
        std::iter::successors(Some(self.cursor), |&place| self.previous(place))
            .filter_map(|place| self.entry(place))
    }

    /// The steps that can be redone, soonest first.
    pub(crate) fn future(&self) -> impl Iterator<Item = &(Step, Board)> {
        (self.cursor() + 1..=self.length()).filter_map(|depth| self.at(depth))
    }

    /// The step that leads to `depth` on the current line, with the board that it led to.
    pub(crate) fn at(&self, depth: usize) -> Option<&(Step, Board)> {
        self.entry(self.canonical(self.line, depth))
    }

    /// The steps behind the cursor in the order they were played.
    pub(crate) fn played(&self) -> Vec<&(Step, Board)> {
        let mut steps: Vec<_> = self.past().collect();
        steps.reverse();
        steps
    }

    /// The start, and the board after each step behind the cursor.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Board> {
        std::iter::once(&self.start).chain(self.played().into_iter().map(|(_, board)| board))
    }

    /// The step that led to the board at the cursor.
    pub(crate) fn last_step(&self) -> Option<&Step> {
        self.entry(self.cursor).map(|(step, _)| step)
    }

    /// Every line of play, oldest first.
    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = &Line<Board, Step>> {
        self.lines.iter()
    }

    /// The board at the end of each line.
    pub(crate) fn ends(&self) -> impl Iterator<Item = &Board> {
        self.lines().map(|line| line.steps.last().map_or(&self.start, |(_, board)| board))
    }

    /// Moves to the end of the oldest line whose last board `is_wanted`.
    pub(crate) fn at_end_where(&self, is_wanted: impl Fn(&Board) -> bool) -> Option<Self> {
        Some(self.go_to(Place { line: self.ends().position(is_wanted)?, depth: usize::MAX }))
    }

    /// Moves to the end of the line whose last board has the greatest `distance`. The current line
    /// wins a tie.
    pub(crate) fn furthest(&self, distance: impl Fn(&Board) -> usize) -> Self {
        let ends = self.ends().enumerate();
        let furthest = ends.max_by_key(|&(line, end)| (distance(end), line == self.line));
        let (line, _) = furthest.expect("a history has at least one line");
        self.go_to(Place { line, depth: usize::MAX })
    }

    /// Every step that has been tried from the board at `depth` on the current line, each with the
    /// place that it leads to.
    pub(crate) fn tried_from(&self, depth: usize) -> impl Iterator<Item = (Place, &Step)> {
        let from = self.canonical(self.line, depth);
        let lines = self.lines().enumerate();
        let onward = lines.filter(move |&(index, line)| index == from.line || line.fork == from);
        onward.filter_map(move |(line, _)| {
            let place = Place { line, depth: depth + 1 };
            Some((place, &self.entry(place)?.0))
        })
    }

    /// Rebuilds every line from a different `start`.
    ///
    /// `replay` takes a rebuilt board and the old entry that came next, and returns the new entry.
    /// If it returns `None`, the line ends there, and lines that forked from it later are dropped.
    pub(crate) fn replayed(
        &self,
        start: Board,
        replay: impl Fn(&Board, &(Step, Board)) -> Option<(Step, Board)>,
    ) -> Self {
        let mut new = Self::new(start);
        let mut ends: Vec<Place> = Vec::new();
        for Line { fork, steps } in self.lines() {
            let reached = ends.get(fork.line).copied().unwrap_or_default();
            new = new.go_to(Place { depth: fork.depth.min(reached.depth), ..reached });
            for entry in steps.iter().take_while(|_| reached.depth >= fork.depth) {
                let Some((step, board)) = replay(new.board(), entry) else { break };
                new = new.then(step, board);
            }
            ends.push(new.here());
        }
        new.go_to(Place { depth: self.cursor().min(ends[self.line].depth), ..ends[self.line] })
    }

    /// Adds the lines of `other`, which must have the same start, and moves the cursor to where
    /// `other` has it. A [`Place`] in this history still names the same board afterwards.
    pub(crate) fn with_lines_of(
        &self,
        other: &Self,
        is_same: impl Fn(&(Step, Board), &(Step, Board)) -> bool,
    ) -> Self {
        // `tried_from` looks at every line, which would be too slow to do for every step.
        let mut forks = HashMap::<Place, Vec<usize>>::new();
        for (index, line) in self.lines().enumerate().skip(1) {
            forks.entry(line.fork).or_default().push(index);
        }
        let mut merged = self.clone();
        // For each line of `other`, the index of the merged line that takes the same steps.
        let mut lines: Vec<usize> = Vec::new();
        for Line { fork, steps } in other.lines() {
            let line = lines.get(fork.line).copied().unwrap_or_default();
            merged = merged.go_to(Place { line, ..*fork });
            for entry in steps {
                let from = merged.cursor;
                let onward = [&from.line].into_iter().chain(forks.get(&from).into_iter().flatten());
                let known = onward
                    .map(|&line| Place { line, depth: from.depth + 1 })
                    .find(|&place| merged.entry(place).is_some_and(|known| is_same(known, entry)));
                merged = match known {
                    Some(place) => merged.go_to(place),
                    None => merged.then(entry.0.clone(), entry.1.clone()),
                };
            }
            lines.push(merged.line);
        }
        merged.go_to(Place { line: lines[other.line], depth: other.cursor() })
    }

    /// The canonical place of the board at `depth` on `line`.
    fn canonical(&self, mut line: usize, depth: usize) -> Place {
        while line > 0 && depth <= self.lines[line].fork.depth {
            line = self.lines[line].fork.line;
        }
        Place { line, depth }
    }

    /// The canonical place one step before `place`.
    fn previous(&self, place: Place) -> Option<Place> {
        Some(self.canonical(place.line, place.depth.checked_sub(1)?))
    }

    /// The step that led to a canonical place, and the board there. The start has no entry.
    fn entry(&self, place: Place) -> Option<&(Step, Board)> {
        let line = &self.lines[place.line];
        line.steps.get(place.depth.checked_sub(line.fork.depth + 1)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting_to(last: usize) -> History<usize, ()> {
        (1..=last).fold(History::new(0), |history, number| history.then((), number))
    }

    /// The boards of each line, from the start to the line's end.
    fn lines(history: &History<usize, ()>) -> Vec<Vec<usize>> {
        let end_of = |line| history.go_to(Place { line, depth: usize::MAX });
        (0..history.lines().len()).map(|line| end_of(line).boards().copied().collect()).collect()
    }

    fn branched() -> History<usize, ()> {
        counting_to(3).seek(1).then((), 7).then((), 8).seek(2).then((), 9).seek(1).then((), 5)
    }

    #[test]
    fn undo_and_redo_stop_at_the_ends() {
        assert_eq!(counting_to(0).undo(), None);
        assert_eq!(counting_to(3).redo(), None);
    }

    #[test]
    fn a_step_after_an_undo_starts_another_line() {
        let history = branched();
        assert_eq!(lines(&history), [&[0, 1, 2, 3][..], &[0, 1, 7, 8], &[0, 1, 7, 9], &[0, 1, 5]]);
        assert_eq!((history.length(), *history.board(), history.redo()), (2, 5, None));
        let tried =
            |depth| history.tried_from(depth).map(|(place, _)| place.line).collect::<Vec<_>>();
        assert_eq!([0, 1, 2].map(tried), [vec![0], vec![0, 1, 3], vec![]]);
    }

    #[test]
    fn seeking_goes_both_ways_and_clamps() {
        let history = counting_to(5).seek(2);
        assert_eq!(*history.board(), 2);
        assert_eq!(*history.seek(4).board(), 4);
        assert_eq!(*history.seek(usize::MAX).board(), 5);
    }

    #[test]
    fn merging_keeps_the_lines_of_both_and_repeats_none() {
        let merge = |one: &History<usize, ()>, other| one.with_lines_of(other, PartialEq::eq);
        let (ours, theirs) = (branched(), counting_to(4).seek(1).then((), 7).then((), 6).seek(2));
        let merged = merge(&ours, &theirs);
        let expected =
            [&[0, 1, 2, 3, 4][..], &[0, 1, 7, 8], &[0, 1, 7, 9], &[0, 1, 5], &[0, 1, 7, 6]];
        assert_eq!(lines(&merged), expected);
        assert_eq!((*merged.board(), *merged.redo().unwrap().board()), (7, 6));
        assert_eq!(merge(&merged, &theirs), merged);
        assert_eq!(merge(&counting_to(0), &ours), ours);
    }

    #[test]
    fn the_furthest_line_is_found_from_anywhere() {
        assert_eq!(*branched().seek(0).furthest(|&board| board).board(), 9);
        assert_eq!(*branched().seek(0).furthest(|_| 0).board(), 5);
    }

    #[test]
    fn replaying_drops_only_what_follows_a_refused_step() {
        let without = |refused| {
            branched().replayed(0, |_, &(step, board)| (board != refused).then_some((step, board)))
        };
        assert_eq!(without(99), branched());
        assert_eq!(lines(&without(7)), [&[0, 1, 2, 3][..], &[0, 1, 5]]);
        assert_eq!(lines(&without(2)), [&[0, 1, 7, 8][..], &[0, 1, 7, 9], &[0, 1, 5]]);
        assert_eq!((*without(2).board(), *without(5).board()), (5, 1));
    }
}
