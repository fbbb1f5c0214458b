//! Saying how a better line differs from the one played and what that leads to, in words that a
//! beginner can use.

use super::changes::{
    Link, Under, empty_beyond, finished_beyond, joins_beyond, links_beyond, sequence_count,
};
use super::mistake::Mistake;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::rules::spider::{Card, Column, Move, Pile, Rank, Suits, Visible};
use crate::text::counted;

/// The most important difference between the ends of two lines from `start`.
pub fn contrast(start: &Visible, played: &LineEnd, better: &LineEnd) -> (Mistake, String) {
    let pair = Contrast { start, played, better };
    let differences = [
        (Mistake::MissedRun, pair.finished_run()),
        (Mistake::EarlyDeal, pair.early_deal()),
        (Mistake::EmptyColumn, pair.empty_column()),
        (Mistake::MissedJoin, pair.joins()),
        (Mistake::BlockedCard, pair.order()),
        (Mistake::NextMove, pair.next_turn()),
        (Mistake::NextMove, pair.open_rank()),
        (Mistake::EmptyColumn, pair.shorter_column()),
    ];
    let found = differences.into_iter().find_map(|(kind, reason)| Some((kind, reason?)));
    let (kind, reason) = found.unwrap_or_else(|| (Mistake::NextMove, pair.placement()));
    // With one suit, its name only makes a reason longer.
    let is_one_suit = start.variant().suits == Suits::One;
    (kind, if is_one_suit { reason.replace(" of spades", "") } else { reason })
}

struct Contrast<'a> {
    start: &'a Visible,
    played: &'a LineEnd,
    better: &'a LineEnd,
}

impl Contrast<'_> {
    fn finished_run(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        if better.is_won() {
            return Some("The better line wins the game.".into());
        }
        let suit = finished_beyond(better, played)
            .filter(|_| better.removed().len() > played.removed().len())?;
        let run = format!("The better line finishes a run of {}", suit.name());
        Some(match empty_beyond(better, played) {
            Some(column) => format!("{run} and leaves column {column} empty, to take any card."),
            None => format!("{run}, which takes 13 cards out of your way."),
        })
    }

    fn early_deal(&self) -> Option<String> {
        let undone = match self.better.position.turning_column() {
            _ if !self.played.is_deal => return None,
            Some(column) => format!("a card could still be turned in column {column}"),
            None => match self.missed_joins().first() {
                Some(link) => format!("{} could still be joined", link.pair()),
                None => format!("you could still put {}", self.unblocking()?.placed()),
            },
        };
        Some(format!("You dealt while {undone}. A new row covers every column, so do that first."))
    }

    fn empty_column(&self) -> Option<String> {
        let (better, played) = (&self.better.position, &self.played.position);
        let column = empty_beyond(better, played).filter(|_| !self.better.is_deal)?;
        let how = if self.start.pile(column).is_empty() {
            format!("keeps column {column} empty")
        } else {
            format!("empties column {column}")
        };
        // The card under a run that has a place after the better line only.
        let freed = |from: Column| {
            let pile = better.pile(from);
            let (&under, run) = pile.last(pile.run().len() + 1).split_first()?;
            let is_stuck = played.pile(from) == pile && !can_lift(played, from, run.len());
            (run == pile.run() && !run[0].fits_on(under) && is_stuck)
                .then(|| format!("can free the {} in column {from}", under.name()))
        };
        let needs_it = |&from: &Column| {
            let mut tops = better.piles().values().filter_map(Pile::top);
            !tops.any(|top| better.pile(from).run()[0].fits_on(top))
        };
        let result = (self.next_card().filter(needs_it))
            .map(|from| format!("lets you turn a card in column {from} next"))
            .or_else(|| Column::all().find_map(freed))
            .unwrap_or("makes room for any card or run".into());
        Some(format!("The better line {how}, which {result}."))
    }

    /// The joins in suit that only the better line has, if it has more in all.
    fn missed_joins(&self) -> Vec<Link> {
        let (better, played) = (&self.better.position, &self.played.position);
        let missed = joins_beyond(better, played);
        if missed.len() > joins_beyond(played, better).len() { missed } else { Vec::new() }
    }

    fn joins(&self) -> Option<String> {
        let (missed, played) = (self.missed_joins(), &self.played.position);
        let split = joins_beyond(self.start, played);
        if let Some(link) = missed.iter().find(|link| split.contains(link)) {
            return Some(format!("You split {}, so they no longer move as one.", link.pair()));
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
        missed.iter().find_map(misplaced).or_else(|| self.longest_join(&missed))
    }

    fn longest_join(&self, missed: &[Link]) -> Option<String> {
        let join_in = |run: &[Card]| {
            let mut links =
                run.windows(2).map(|it| Link { card: it[1], under: Under::Card(it[0]) });
            links.find(|link| missed.contains(link))
        };
        let (column, length, link) = (self.better.position.piles().iter())
            .filter(|&(column, pile)| pile != self.played.position.pile(column))
            .flat_map(|(column, pile)| pile.runs().map(move |run| (column, run)))
            .filter_map(|(column, run)| Some((column, run.len(), join_in(run)?)))
            .max_by_key(|&(_, length, _)| length)?;
        let cards = if length == 2 { "they".into() } else { counted(length, "card") };
        let pair = link.pair();
        Some(format!("The better line joins {pair} in column {column}, so {cards} move as one."))
    }

    /// The place that the better line finds for a card that was left out of order.
    fn unblocking(&self) -> Option<Link> {
        let (better, played) = (&self.better.position, &self.played.position);
        let is_tidier = sequence_count(better) < sequence_count(played);
        let mut links = links_beyond(better, played).into_iter();
        links.find(|link| is_tidier && link.is_in_order() && self.blocked_by(link.card).is_some())
    }

    /// The card that `card` covers out of order, after the line played only.
    fn blocked_by(&self, card: Card) -> Option<Card> {
        let links = links_beyond(&self.played.position, &self.better.position);
        links.into_iter().find_map(|link| match link.under {
            Under::Card(under) if link.card == card && !link.is_in_order() => Some(under),
            _ => None,
        })
    }

    fn order(&self) -> Option<String> {
        let link = self.unblocking()?;
        let freed = self.blocked_by(link.card)?.name();
        Some(format!("The better line puts {}, which frees the {freed}.", link.placed()))
    }

    /// A column where one more move turns a card after the better line, and none after the other.
    fn next_card(&self) -> Option<Column> {
        let is_ready = |end: &LineEnd, column| {
            let pile = end.position.pile(column);
            pile.face_down() > 0 && can_lift(&end.position, column, pile.face_up().len())
        };
        let ready = |end| Column::all().filter(move |&column| is_ready(end, column));
        let has_more = ready(self.better).count() > ready(self.played).count();
        ready(self.better)
            .find(|&column| !is_ready(self.played, column))
            .filter(|_| has_more && !self.better.is_deal && !self.played.is_deal)
    }

    fn next_turn(&self) -> Option<String> {
        let next = self.next_card()?;
        Some(match self.better.position.turning_column() {
            Some(first) if self.played.position.turning_column() == Some(next) => format!(
                "Turn the card in column {first} first: the one in column {next} can still be turned next."
            ),
            _ => {
                format!("The better line leaves column {next} one move from turning another card.")
            }
        })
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
            .filter(|&(below, rank)| {
                has(self.better, rank) && !has(self.played, rank) && unseen(below) > 0
            })
            .max_by_key(|&(below, _)| unseen(below))?;
        Some(format!(
            "The better line leaves {} uncovered, so {} that turns up has somewhere to go.",
            one(rank),
            one(below)
        ))
    }

    fn shorter_column(&self) -> Option<String> {
        let column = self.better.position.turning_column()?;
        let own = self.played.position.turning_column()?;
        let [fewer, more] = [column, own].map(|it| self.start.pile(it).face_down());
        (fewer < more).then(|| {
            format!(
                "Dig column {column}: with {} to column {own}'s {more}, it is nearer to empty.",
                counted(fewer, "hidden card")
            )
        })
    }

    /// When nothing on the table shows what the difference leads to.
    fn placement(&self) -> String {
        let only_in = |position: &Visible, other: &Visible| {
            let moved = links_beyond(position, self.start);
            let mut links = links_beyond(position, other).into_iter();
            links.find(|link| moved.contains(link)).map(|link| link.placed())
        };
        let (better, played) = (&self.better.position, &self.played.position);
        let choice =
            match (better.turning_column(), only_in(better, played), only_in(played, better)) {
                _ if self.better.is_deal && !self.played.is_deal => "Dealing now".into(),
                (Some(column), ..) if played.turning_column() != Some(column) => {
                    format!("Turning the card in column {column}")
                }
                (_, Some(theirs), _) => format!("Putting {theirs}"),
                (_, None, Some(ours)) => format!("Not putting {ours}"),
                (_, None, None) => "Building the same pairs in other columns".into(),
            };
        format!("{choice} does better on average, over the cards that can come next.")
    }
}

/// Whether the last `count` cards of a column have somewhere to go.
fn can_lift(position: &Visible, from: Column, count: usize) -> bool {
    Column::all().any(|to| position.check(Move::Shift { from, to, count }).is_ok())
}

/// "a 7", "an 8".
fn one(rank: Rank) -> String {
    format!("{} {}", if matches!(rank.number(), 1 | 8) { "an" } else { "a" }, rank.name())
}
