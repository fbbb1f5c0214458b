//! How lucky a turned card or a dealt row was.
//!
//! Luck averages to zero whatever the network thinks, so taking it out of a lesson's target adds
//! no bias, and it removes much of the noise that the cards put in.

use super::MARGIN;
use crate::engine::spider::expert::network::probability;
use crate::engine::spider::expert::search::{NodeId, Search};
use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::expert::worth::consolation;
use crate::rules::chance::Chance;
use crate::rules::spider::{COLUMNS, Card, CardCounts, Column, Visible};

/// Both counts include the row that was really dealt.
const ROWS_GLANCED_AT: usize = 32;
const ROWS_SEARCHED: usize = 4;

pub fn of_turn(
    search: &mut Search,
    end: NodeId,
    column: Column,
    unseen: CardCounts,
    turned: Card,
) -> f32 {
    let mut value = search.glance_after_turning(end, column);
    let cards: Vec<Card> = unseen.cards().collect();
    let total: f32 =
        cards.chunk_by(Card::eq).map(|copies| value(copies[0]) * copies.len() as f32).sum();
    value(turned) - total / cards.len() as f32
}

/// A new row changes more than a glance can see, so a few of the rows are searched as well.
pub fn of_deal(
    search: &mut Search,
    before: &Visible,
    dealt: &[Card],
    positions: usize,
    chance: &mut Chance,
) -> f32 {
    let mut glance_and_surprise = |row: &[Card], is_searched: bool| {
        let table = before.supposing_dealt(row);
        search.start(&table, Breadth::Sensible);
        let glance = probability(search.glance());
        if !is_searched {
            return (glance, 0.0);
        }
        search.run(positions, MARGIN);
        let found = search.best().map_or_else(|| consolation(&table), |end| probability(end.value));
        (glance, found - glance)
    };
    let (glance, surprise) = glance_and_surprise(dealt, true);
    let (mut glances, mut surprises) = (glance, surprise);
    let mut unseen: Vec<Card> = before.unseen().cards().collect();
    // Rows from one shuffle share no card, so their luck evens out sooner.
    let rows_per_shuffle = unseen.len() / COLUMNS;
    for row in 1..ROWS_GLANCED_AT {
        let place = (row - 1) % rows_per_shuffle;
        if place == 0 {
            chance.shuffle(&mut unseen);
        }
        let cards = &unseen[place * COLUMNS..];
        let (glance, surprise) = glance_and_surprise(cards, row < ROWS_SEARCHED);
        (glances, surprises) = (glances + glance, surprises + surprise);
    }
    (glance - glances / ROWS_GLANCED_AT as f32) + (surprise - surprises / ROWS_SEARCHED as f32)
}
