//! Cutting a game at its new cards. The moves between one new card and the next are a decision.

use crate::rules::spider::{Game, Move, Step, Visible};

/// Whether `moves` would deal or turn a card.
pub fn shows_card(visible: &Visible, moves: &[Move]) -> bool {
    moves.contains(&Move::Deal)
        || visible.preview_all(moves).any(|it| it.turning_column().is_some())
}

fn showed_card(step: &Step) -> bool {
    step.moves.contains(&Move::Deal) || !step.outcome.turned.is_empty()
}

/// The game at its last new card, and the moves played since.
pub fn current(game: &Game) -> (Game, Vec<Move>) {
    let mut since: Vec<_> =
        game.history.past().take_while(|(step, _)| !showed_card(step)).collect();
    since.reverse();
    let start = game.with(game.history.seek(game.history.cursor() - since.len()));
    (start, since.iter().flat_map(|(step, _)| step.moves.iter().copied()).collect())
}

/// The table at the start, after each new card, and now.
pub fn tables(game: &Game) -> Vec<Visible> {
    let shown = game.history.played().into_iter().filter(|(step, _)| showed_card(step));
    let boards = [game.history.start()].into_iter().chain(shown.map(|(_, board)| board));
    let mut tables: Vec<_> = boards.chain([game.board()]).map(|it| it.visible().clone()).collect();
    tables.dedup();
    tables
}
