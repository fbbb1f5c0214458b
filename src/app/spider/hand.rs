//! Picking cards up and putting them down.

use ratatui::layout::Position;

use super::{Spider, play};
use crate::app::Next;
use crate::rules::spider::{COLUMNS, Column, Move, Refusal, TypedMove, Visible};

/// Cards that the player has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub column: Column,
    pub count: usize,
    /// The player set the count, so it is not to be inferred from the target.
    pub is_exact: bool,
}

/// A mouse button that is down on the held cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub at: Position,
    /// It has left their column.
    pub has_moved: bool,
    pub is_second_click: bool,
}

/// How good a target is, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Welcome {
    Hole,
    OtherSuit,
    SameSuit,
}

impl Held {
    /// How many cards would go to `to`.
    fn count_for(self, visible: &Visible, to: Column) -> usize {
        let inferred = visible.sequence_that_fits(self.column, to).filter(|_| !self.is_exact);
        inferred.unwrap_or(self.count)
    }

    fn moves_to(self, visible: &Visible, to: Column) -> Result<Vec<Move>, Refusal> {
        visible.carry(self.column, to, self.count_for(visible, to))
    }

    /// `None` if the cards cannot go there.
    pub fn welcome(self, visible: &Visible, to: Column) -> Option<Welcome> {
        self.moves_to(visible, to).ok()?;
        let head = visible.pile(self.column).last(self.count_for(visible, to)).first()?;
        Some(match visible.pile(to).top() {
            None => Welcome::Hole,
            Some(top) if head.continues(top) => Welcome::SameSuit,
            Some(_) => Welcome::OtherSuit,
        })
    }

    /// Keeps runs whole, then prefers the same suit, more cards, and the longer run made. Among
    /// equals it takes the next to the right, so that asking again goes round them.
    fn best_target(self, visible: &Visible) -> Option<Column> {
        let others =
            (1..COLUMNS).rev().map(|offset| Column::wrapping(self.column.index() + offset));
        let rated = others.filter_map(|to| {
            let (welcome, count) = (self.welcome(visible, to)?, self.count_for(visible, to));
            let run = visible.pile(to).run().len();
            // An off-suit card is better laid on a short run than on a long one.
            let fit = if welcome == Welcome::SameSuit { run as isize } else { -(run as isize) };
            let gains =
                count >= self.count || (welcome == Welcome::SameSuit && count + run > self.count);
            Some(((gains, welcome, count, fit), to))
        });
        rated.max_by_key(|&(rating, _)| rating).map(|(_, to)| to)
    }
}

/// A column was named: the source, then the target; the same twice is the best target.
pub fn choose(next: &mut Next, column: Column) {
    let spider = &mut next.model.spider;
    spider.cursor = spider.cursor.map(|_| column);
    match spider.held {
        None => pick_up(next, column, None),
        Some(held) if held.column == column => send(next),
        Some(_) => drop_on(next, column),
    }
}

/// Picks up `count` cards, as far as they are in sequence, or else the run.
pub fn pick_up(next: &mut Next, column: Column, count: Option<usize>) {
    let pile = next.model.spider.visible().pile(column);
    if pile.is_empty() {
        return next.refuse(Refusal::NothingToMove(column));
    }
    let count = count.filter(|count| (1..=pile.sequence().len()).contains(count));
    next.model.spider.held =
        Some(Held { column, count: count.unwrap_or(pile.run().len()), is_exact: count.is_some() });
}

pub fn drop_on(next: &mut Next, to: Column) {
    let Some(held) = next.model.spider.held.take() else { return };
    match held.moves_to(next.model.spider.visible(), to) {
        Ok(moves) => play::step(next, &moves),
        Err(refusal) => next.refuse(refusal),
    }
}

/// Sends the held cards to their best target.
pub fn send(next: &mut Next) {
    let spider = &mut next.model.spider;
    let Some(held) = spider.held else { return };
    let aimed_at = spider.cursor.filter(|&cursor| cursor != held.column);
    match aimed_at.or_else(|| held.best_target(spider.visible())) {
        Some(to) => drop_on(next, to),
        None => {
            spider.held = None;
            next.refuse(format!("the cards of column {} have nowhere to go", held.column));
        }
    }
}

pub fn play_typed(next: &mut Next, typed: TypedMove) {
    let (held, to) = match typed {
        TypedMove::Whole(Move::Deal) => return play::step(next, &[Move::Deal]),
        TypedMove::Whole(Move::Shift { from, to, count }) => {
            (Held { column: from, count, is_exact: true }, to)
        }
        TypedMove::Uncounted { from, to } => (
            Held {
                column: from,
                count: next.model.spider.visible().pile(from).run().len(),
                is_exact: false,
            },
            to,
        ),
    };
    next.model.spider.held = Some(held);
    drop_on(next, to);
}

pub fn grab(next: &mut Next) {
    let spider = &mut next.model.spider;
    let cursor = place_cursor(spider);
    match spider.held {
        Some(held) if held.column == cursor => spider.held = None,
        _ => choose(next, cursor),
    }
}

pub fn move_cursor(next: &mut Next, offset: isize) {
    let spider = &mut next.model.spider;
    let index = (place_cursor(spider).index() + COLUMNS).saturating_add_signed(offset);
    spider.cursor = Some(Column::wrapping(index));
}

pub fn change_count(next: &mut Next, change: isize) {
    let spider = &mut next.model.spider;
    let Some(held) = spider.held else { return grab(next) };
    let most = spider.visible().pile(held.column).sequence().len();
    spider.held = Some(Held {
        count: held.count.saturating_add_signed(change).clamp(1, most),
        is_exact: true,
        ..held
    });
}

fn place_cursor(spider: &mut Spider) -> Column {
    *spider.cursor.get_or_insert(spider.held.map(|held| held.column).unwrap_or_default())
}

/// The column in hand or under the cursor, or else the tallest.
pub fn column_of_interest(spider: &Spider) -> Column {
    let tallest =
        Column::all().rev().max_by_key(|&column| spider.visible().pile(column).face_up().len());
    spider.held.map(|held| held.column).or(spider.cursor).or(tallest).unwrap_or_default()
}
