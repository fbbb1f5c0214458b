//! How lucky a turned card or a dealt row was.
//!
//! Luck averages to zero whatever the network thinks, so taking it out of a lesson's target adds
//! no bias, and it removes much of the noise that the cards put in.

use crate::engine::spider::expert::network::{Question, probability};
use crate::engine::spider::expert::search::{NodeId, Search};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::chance::Chance;
use crate::rules::spider::{Card, CardCounts, Column, Visible};

const SAMPLED_DEALS: usize = 16;

pub fn of_turn(
    search: &mut Search,
    end: NodeId,
    column: Column,
    unseen: CardCounts,
    turned: Card,
) -> f32 {
    let node = search.nodes[end as usize];
    let neighbour = Column::wrapping(column.index() + 1);
    let face_down = search.stacks[node.columns[column]].face_down - 1;
    search.judge.focus_on(&search.stacks, &node.columns);
    let mut value = |card| {
        let changes = [
            (column, search.stacks.of_runs(face_down, [&[card][..]])),
            (neighbour, node.columns[neighbour]),
        ];
        probability(
            search.judge.judge(&search.stacks, changes, node.removed.into())
                [Question::PlayOn as usize],
        )
    };
    let cards: Vec<Card> = unseen.cards().collect();
    let total: f32 =
        cards.chunk_by(Card::eq).map(|copies| value(copies[0]) * copies.len() as f32).sum();
    value(turned) - total / cards.len() as f32
}

pub fn of_deal(search: &mut Search, before: &Visible, dealt: &[Card], chance: &mut Chance) -> f32 {
    let mut value = |row: &[Card]| {
        search.start(&before.supposing_dealt(row), Breadth::Sensible);
        probability(search.nodes[0].value(Question::PlayOn))
    };
    let mut unseen: Vec<Card> = before.unseen().cards().collect();
    let sample = |_| {
        chance.shuffle(&mut unseen);
        value(&unseen)
    };
    let total: f32 = (0..SAMPLED_DEALS).map(sample).sum();
    value(dealt) - total / SAMPLED_DEALS as f32
}
