//! Saying how a better line differs from the one played, in words that a beginner can use.

use super::changes::{
    Link, Under, empty_beyond, finished_beyond, joins_beyond, links_beyond, sequence_count,
};
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::rules::spider::{Card, Move, Pile, Rank, Visible};
use crate::text::counted;

/// More than this would not be read.
const MAX_SENTENCES: usize = 2;

/// The most important differences between the ends of two lines from `start`.
pub fn contrast(start: &Visible, played: &LineEnd, better: &LineEnd) -> String {
    let pair = Contrast { start, played, better };
    let differences = [
        pair.early_deal(),
        pair.finished_run(),
        pair.empty_column(),
        pair.joins(),
        pair.order(),
        pair.other_ending(),
        pair.next_turn(),
        pair.open_rank(),
    ];
    let sentences: Vec<String> = differences.into_iter().flatten().take(MAX_SENTENCES).collect();
    if sentences.is_empty() { pair.placement() } else { sentences.join(" ") }
}

struct Contrast<'a> {
    start: &'a Visible,
    played: &'a LineEnd,
    better: &'a LineEnd,
}

impl Contrast<'_> {
    fn early_deal(&self) -> Option<String> {
        let column = self.better.position.turning_column().filter(|_| self.played.is_deal)?;
        Some(format!("You dealt while a card could still be turned in column {column}."))
    }

    fn finished_run(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        if better.is_won() {
            return Some("The better line wins the game.".into());
        }
        let suit = finished_beyond(better, played)?;
        Some(format!("A whole run of {} could have left the table.", suit.name()))
    }

    fn empty_column(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        let column = empty_beyond(better, played)?;
        if played.empty_columns().count() >= self.start.empty_columns().count() {
            return Some(format!("Column {column} could have been emptied, to take any card."));
        }
        let filled = self.start.empty_columns().find(|&it| !played.pile(it).is_empty())?;
        let card = played.pile(filled).face_up().first()?;
        Some(format!(
            "You spent an empty column on the {}; the better line keeps one free.",
            card.name()
        ))
    }

    fn joins(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        let missed = joins_beyond(better, played);
        let more = missed.len().checked_sub(joins_beyond(played, better).len() + 1)?;
        if finished_beyond(better, played).is_some() {
            return None;
        }
        let split = joins_beyond(self.start, played);
        if let Some(link) = missed.iter().find(|link| split.contains(link)) {
            return Some(format!("You split {}, which moved as one.", link.pair()));
        }
        let moved = links_beyond(played, self.start);
        let misplaced = |link: &Link| {
            let own = moved
                .iter()
                .find(|own| own.card == link.card && own.is_in_order() && !own.is_in_suit())?;
            let Under::Card(parent) = link.under else { return None };
            Some(format!(
                "You put {}; on the {} it makes a run that moves as one.",
                own.placed(),
                parent.name()
            ))
        };
        missed.iter().find_map(misplaced).or_else(|| {
            let pair = missed.first()?.pair();
            Some(match more {
                0 => format!("You could first have joined {pair} into one run."),
                _ => format!(
                    "You could first have joined {pair}, and {} in suit.",
                    counted(more, "more pair")
                ),
            })
        })
    }

    /// A card left out of order that had somewhere to go.
    fn order(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        let is_tidier = sequence_count(better) < sequence_count(played);
        let stranded = links_beyond(played, better);
        let is_stranded = |card: Card| {
            let is_blocking = |it: &Link| matches!(it.under, Under::Card(_)) && !it.is_in_order();
            stranded.iter().any(|it| it.card == card && is_blocking(it))
        };
        let mut links = links_beyond(better, played).into_iter();
        let link = links.find(|link| {
            is_tidier && link.is_in_order() && !link.is_in_suit() && is_stranded(link.card)
        })?;
        Some(format!("Putting {} would have freed the card under it.", link.placed()))
    }

    fn other_ending(&self) -> Option<String> {
        let played = self.played.position.turning_column();
        let Some(column) = self.better.position.turning_column() else {
            return (self.better.is_deal && played.is_some())
                .then(|| "It was better to deal than to turn that card.".into());
        };
        if played == Some(column) || self.played.is_deal {
            return None;
        }
        let hidden = |column| self.start.pile(column).face_down();
        Some(match played {
            None => format!("A card could have been turned in column {column}."),
            Some(own) if hidden(own) > hidden(column) => format!(
                "Column {column} was the one to dig: with {} to column {own}'s {}, it is nearer to empty.",
                counted(hidden(column), "hidden card"),
                hidden(own)
            ),
            Some(own) => {
                format!("It was better to turn the card in column {column} than in column {own}.")
            }
        })
    }

    /// A second card that one more move would turn, after the better line only.
    fn next_turn(&self) -> Option<String> {
        let ready = |end: &LineEnd| {
            let mut moves = end.position.legal_moves().into_iter().filter(|_| !end.is_deal);
            moves.find_map(|next| {
                let Move::Shift { from, count, .. } = next else { return None };
                let pile = end.position.pile(from);
                (count == pile.face_up().len() && pile.face_down() > 0).then_some(from)
            })
        };
        let column =
            ready(self.better).filter(|_| !self.played.is_deal && ready(self.played).is_none())?;
        Some(format!("The better line also leaves column {column} one move from turning a card."))
    }

    /// The likeliest next card that has a place after the better line only.
    fn open_rank(&self) -> Option<String> {
        if self.played.is_deal
            || self.better.is_deal
            || self.played.position.empty_columns().count() > 0
        {
            return None;
        }
        let has = |end: &LineEnd, rank: Rank| {
            end.position.piles().values().filter_map(Pile::top).any(|top| top.rank == rank)
        };
        let unseen = |rank| self.start.unseen().cards().filter(|card| card.rank == rank).count();
        let (below, rank) = Rank::all()
            .zip(Rank::all().skip(1))
            .filter(|&(_, rank)| has(self.better, rank) && !has(self.played, rank))
            .max_by_key(|&(below, _)| unseen(below))?;
        Some(format!(
            "After your moves no {} is uncovered, so {} has nowhere to go.",
            rank.name(),
            one(below)
        ))
    }

    /// When nothing else tells the two apart.
    fn placement(&self) -> String {
        let only_in = |position: &Visible, other: &Visible| {
            let moved = links_beyond(position, self.start);
            let mut links = links_beyond(position, other).into_iter();
            links.find(|link| moved.contains(link)).map(|link| link.placed())
        };
        let (better, played) = (&self.better.position, &self.played.position);
        match (only_in(better, played), only_in(played, better)) {
            (Some(theirs), Some(ours)) => format!("It was better to put {theirs} than {ours}."),
            (Some(theirs), None) => format!("It was better to put {theirs} as well."),
            (None, Some(ours)) => format!("It was better not to put {ours} yet."),
            (None, None) => "The better line builds the same pairs, in more useful columns.".into(),
        }
    }
}

/// "a 7", "an 8".
fn one(rank: Rank) -> String {
    format!("{} {}", if matches!(rank.number(), 1 | 8) { "an" } else { "a" }, rank.name())
}
