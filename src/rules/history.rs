//! Unlimited undo and redo over any immutable board.

use rpds::ListSync;

/// The boards of one game, with a cursor.
///
/// This is a *zipper*: the steps behind the cursor and the steps ahead of it are two persistent
/// stacks. Every operation returns a new history that shares the rest with the old one, so a copy
/// costs the same after ten thousand moves as after one.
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
    start: Board,
    /// Latest first.
    past: ListSync<(Step, Board)>,
    /// Soonest first.
    future: ListSync<(Step, Board)>,
}

impl<Board: Clone, Step: Clone> History<Board, Step> {
    /// A history in which nothing has happened yet.
    pub fn new(start: Board) -> Self {
        Self { start, past: ListSync::new_sync(), future: ListSync::new_sync() }
    }

    /// The board at the cursor.
    pub fn board(&self) -> &Board {
        self.past.first().map_or(&self.start, |(_, board)| board)
    }

    /// The board before any step.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Takes a step that leads to `board`, forgetting whatever could be redone.
    #[must_use]
    pub fn then(&self, step: Step, board: Board) -> Self {
        Self {
            start: self.start.clone(),
            past: self.past.push_front((step, board)),
            future: ListSync::new_sync(),
        }
    }

    /// One step back, unless the cursor is at the start.
    pub fn undo(&self) -> Option<Self> {
        let (past, future) = move_top(&self.past, &self.future)?;
        Some(Self { start: self.start.clone(), past, future })
    }

    /// One step forward, if a step was undone.
    pub fn redo(&self) -> Option<Self> {
        let (future, past) = move_top(&self.future, &self.past)?;
        Some(Self { start: self.start.clone(), past, future })
    }

    /// How many steps lie behind the cursor.
    pub fn cursor(&self) -> usize {
        self.past.len()
    }

    /// How many steps there are on both sides of the cursor.
    pub(crate) fn length(&self) -> usize {
        self.past.len() + self.future.len()
    }

    /// The same history with the cursor as near to `cursor` as it can go.
    pub(crate) fn seek(&self, cursor: usize) -> Self {
        let step = if cursor < self.cursor() { Self::undo } else { Self::redo };
        std::iter::successors(Some(self.clone()), step)
            .take(self.cursor().abs_diff(cursor).saturating_add(1))
            .last()
            .unwrap_or_else(|| self.clone())
    }

    /// The steps behind the cursor, latest first, each with the board that it led to.
    pub(crate) fn past(&self) -> impl Iterator<Item = &(Step, Board)> {
        self.past.iter()
    }

    /// The steps that can be redone, soonest first.
    pub(crate) fn future(&self) -> impl Iterator<Item = &(Step, Board)> {
        self.future.iter()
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

    /// The same steps and cursor, with every board changed.
    pub(crate) fn map_boards(&self, change: impl Fn(&Board) -> Board) -> Self {
        let map = |steps: &ListSync<(Step, Board)>| {
            steps.iter().map(|(step, board)| (step.clone(), change(board))).collect()
        };
        Self { start: change(&self.start), past: map(&self.past), future: map(&self.future) }
    }

    /// The step that led to the board at the cursor.
    pub(crate) fn last_step(&self) -> Option<&Step> {
        self.past.first().map(|(step, _)| step)
    }
}

/// Moves the top of one stack onto the other.
fn move_top<T: Clone>(from: &ListSync<T>, to: &ListSync<T>) -> Option<(ListSync<T>, ListSync<T>)> {
    Some((from.drop_first()?, to.push_front(from.first()?.clone())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting_to(last: usize) -> History<usize, ()> {
        (1..=last).fold(History::new(0), |history, n| history.then((), n))
    }

    #[test]
    fn undo_and_redo_stop_at_the_ends() {
        assert_eq!(counting_to(0).undo(), None);
        assert_eq!(counting_to(3).redo(), None);
    }

    #[test]
    fn a_new_step_forgets_the_future() {
        let branched = counting_to(3).seek(1).then((), 9);
        assert_eq!((branched.length(), *branched.board(), branched.redo()), (2, 9, None));
    }

    #[test]
    fn seeking_goes_both_ways_and_clamps() {
        let history = counting_to(5).seek(2);
        assert_eq!(*history.board(), 2);
        assert_eq!(*history.seek(4).board(), 4);
        assert_eq!(*history.seek(usize::MAX).board(), 5);
    }

    #[test]
    fn a_very_long_history_is_dropped_without_overflowing_the_stack() {
        assert_eq!(counting_to(200_000).seek(0).length(), 200_000);
    }
}
