//! Putting a comparison into words: what the second line gains, and what it gives up in return.
//!
//! A reason describes where the two lines end. It never blames a single move, because a line with
//! that move left out may be no better.

use super::changes::{
    Join, finished_beyond, joins_beyond, pair_name, rank_pair_name, traced_joins,
};
use super::comparison::{Comparison, CountRow, Role, Sides};
use super::counts::Count;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::rules::spider::{Card, Column, Pile, Rank, Suits, Visible};
use crate::text::{capitalised, counted, listed};

/// A reason lists at most this many ranks. A longer list is harder to take in than a number.
const MAX_RANKS: usize = 3;

impl Comparison {
    pub fn reason(&self) -> String {
        let [first, second] = self.sides.names();
        if !self.is_explained {
            return match self.sides {
                Sides::Lines(..) if self.rows.is_empty() => {
                    "The two lines are equal in every count.".into()
                }
                Sides::Lines(..) => "By these counts, neither line is clearly ahead.".into(),
                _ => format!(
                    "The counts do not explain this one. Only a deeper search prefers {second}."
                ),
            };
        }
        let with_role = |role| self.rows.iter().filter(move |row| row.role == role);
        let next = with_role(Role::Gain).find(|row| row.count.is_of_next_card());
        let mut clauses = self.gains_on_the_table();
        if clauses.is_empty() {
            clauses.extend(next.and_then(|row| self.cause(row)));
        }
        let mut sentences = Vec::new();
        if !clauses.is_empty() {
            let when = if self.deals_sooner() && self.deals(1) { "before it deals, " } else { "" };
            sentences.push(capitalised(&format!("{when}{second} {}.", listed(&clauses, "and"))));
        }
        let subject = if clauses.is_empty() { &second } else { "it" };
        sentences.extend(next.map(|row| self.odds(row, subject, &first)));
        let prices: Vec<String> = with_role(Role::Price).map(|row| self.price(row)).collect();
        if !prices.is_empty() {
            sentences.push(format!("The price: it {}.", listed(prices, "and")));
        }
        sentences.join(" ")
    }

    /// What the second line does that the first does not, as clauses such as "keeps column 3
    /// empty".
    pub(super) fn gains_on_the_table(&self) -> Vec<String> {
        let mut gains: Vec<&CountRow> =
            self.rows.iter().filter(|row| row.role == Role::Gain).collect();
        // A join's clause can end in a clause of its own, so it comes last.
        gains.sort_by_key(|row| row.count);
        gains.into_iter().filter_map(|row| self.gain(row)).collect()
    }

    /// For each line, the ranks that help only after that line.
    pub fn helpful_ranks(
        &self,
        CountRow { figures: [first, second], .. }: &CountRow,
    ) -> [Vec<Rank>; 2] {
        let unseen = self.fork.unseen_cards();
        [first.ranks_beyond(second, &unseen), second.ranks_beyond(first, &unseen)]
    }
}

/// These methods make the clauses of a reason. The subject of each clause is the second line.
impl Comparison {
    /// What the second line does on the table that the first does not.
    fn gain(&self, row: &CountRow) -> Option<String> {
        let ([first, second], more) = (&self.ends, difference(row));
        Some(match row.count {
            Count::FinishedRuns if second.is_won() => "wins the game".into(),
            Count::FinishedRuns => format!("finishes {}", self.runs(second, first, more)),
            Count::TurnedCards => {
                let turned = second.turning_columns();
                let turned: Vec<Column> =
                    turned.filter(|&column| !first.pile(column).is_about_to_turn()).collect();
                let instead = if self.deals(0) { " instead of dealing" } else { "" };
                match turned[..] {
                    [column] if more == 1 && first.turning_column().is_some() => {
                        format!("also turns the card in column {column}")
                    }
                    [column] => format!("turns the card in column {column}{instead}"),
                    _ => format!("turns the cards in columns {}{instead}", listed(turned, "and")),
                }
            }
            Count::EmptyColumns => match self.columns_empty_in(second, first, more) {
                Some((columns, true)) => format!("keeps {columns} empty"),
                Some((columns, false)) => format!("leaves {columns} empty"),
                None => format!("leaves {}", counted(more, "more empty column")),
            },
            Count::Joins => match (self.join_made_by(1), more) {
                (Some(join), 1) if join.is_old => format!("keeps {} together", self.pair(&join)),
                (Some(join), 1) => format!("joins {}", self.placed(&join)),
                (Some(join), _) if !join.is_old => {
                    format!("makes {more} more joins in suit, such as {}", self.placed(&join))
                }
                _ => format!("has {} in suit", counted(more, "more join")),
            },
            _ => return None,
        })
    }

    /// What the second line gives up.
    fn price(&self, row: &CountRow) -> String {
        let ([first, second], fewer) = (&self.ends, difference(row));
        match row.count {
            Count::FinishedRuns => format!("leaves {} unfinished", self.runs(first, second, fewer)),
            Count::TurnedCards if second.turning_column().is_some() => "turns only one card".into(),
            Count::TurnedCards => "turns no card".into(),
            Count::EmptyColumns => match self.columns_empty_in(first, second, fewer) {
                Some((columns, true)) => format!("fills {columns}"),
                Some((columns, false)) => format!("does not empty {columns}"),
                None => format!("leaves {}", counted(fewer, "fewer empty column")),
            },
            Count::Joins => match self.join_made_by(0).filter(|_| fewer == 1) {
                Some(join) if join.is_old => format!("splits {}", self.pair(&join)),
                Some(join) => format!("does not join {}", self.pair(&join)),
                None => format!("has {} in suit", counted(fewer, "fewer join")),
            },
            Count::NextTurn => "makes another card less likely to be turned".into(),
            Count::NextEmpty => "makes an empty column less likely".into(),
            Count::NextPlace => "leaves the next card fewer places to go".into(),
            Count::NextJoin => "makes the next card less likely to join a run".into(),
        }
    }

    /// Describes a count of next cards: "After it, 34 of the 51 unseen cards let you turn another
    /// within three moves, against 12 after your line."
    fn odds(&self, row: &CountRow, second: &str, first: &str) -> String {
        let is_deal = self.deals(0);
        let (verb, rest) = match row.count {
            Count::NextTurn if is_deal => ("let", "you turn a card within three moves"),
            Count::NextTurn => ("let", "you turn another within three moves"),
            Count::NextEmpty => ("let", "you empty a column within three moves"),
            Count::NextPlace => ("fit", "on another card"),
            _ => ("join", "a run in suit"),
        };
        let ([before, after], total) =
            (row.figures.each_ref().map(|figure| figure.number), self.total);
        if let Some(column) = self.sure_column(row) {
            let aim = if row.count == Count::NextTurn { "turn a card in" } else { "empty" };
            let others = match before {
                0 => "no card lets you".into(),
                1 => format!("only 1 of the {total} unseen cards lets you"),
                _ => format!("only {before} of the {total} unseen cards let you"),
            };
            let any = if row.count == Count::NextTurn { "turn one" } else { "empty one" };
            return format!(
                "After {second} you can {aim} column {column} within three moves, whatever comes. After \
                 {first}, {others} {any}."
            );
        }
        let many = match is_deal {
            true => format!("{after} of {total} trial rows"),
            false if after as usize == total && total > 1 => format!("all {total} unseen cards"),
            false => format!("{after} of the {}", counted(total, "unseen card")),
        };
        let ending = if after == 1 { "s" } else { "" };
        let before = if before == 0 { "none".into() } else { before.to_string() };
        format!("After {second}, {many} {verb}{ending} {rest}, against {before} after {first}.")
    }

    /// The column that can be turned or emptied after the second line, whichever card comes next.
    fn sure_column(&self, row: &CountRow) -> Option<Column> {
        let is_sure = row.figures[1].cards.len() == self.total;
        let end = LineEnd { position: self.ends[1].clone(), is_deal: false };
        is_sure.then(|| row.count.sure_column(&end)).flatten()
    }

    /// What the second line does differently that gives the next card its better odds.
    fn cause(&self, row: &CountRow) -> Option<String> {
        let [first, second] = &self.ends;
        let turned =
            second.turning_column().filter(|&column| first.turning_column() != Some(column));
        let turned = turned.map(|column| match second.pile(column).face_down() {
            1 => format!("turns the last hidden card in column {column}"),
            _ => format!("turns the card in column {column}"),
        });
        let is_sure = row.figures[1].cards.len() == self.total;
        let uncovered = self
            .uncovered_for(row)
            .filter(|_| !is_sure)
            .map(|cards| format!("leaves {cards} uncovered"));
        let is_one_run = |end: &Visible, column| {
            let pile = end.pile(column);
            !pile.is_empty() && pile.run().len() == pile.len()
        };
        let nearly_empty = Column::all().find(|&column| {
            row.count == Count::NextEmpty
                && is_one_run(second, column)
                && !is_one_run(first, column)
        });
        let nearly_empty =
            nearly_empty.map(|column| format!("leaves only one run in column {column}"));
        let clauses: Vec<String> = turned.into_iter().chain(nearly_empty.or(uncovered)).collect();
        (!clauses.is_empty()).then(|| listed(clauses, "and"))
    }

    /// Names the ranks that only the second line leaves uncovered, as in "a 5 and a 9". Returns
    /// `None` unless the cards that fit on those ranks make up most of the row's difference.
    fn uncovered_for(&self, row: &CountRow) -> Option<String> {
        let [first, second] = &self.ends;
        let shows = |end: &Visible, rank| {
            end.piles().values().filter_map(Pile::top).any(|top| top.rank == rank)
        };
        let [_, helpful] = self.helpful_ranks(row);
        let parents: Vec<Rank> = (helpful.iter().filter_map(|rank| rank.above()))
            .filter(|&parent| shows(second, parent) && !shows(first, parent))
            .collect();
        let fits = |card: &&Card| card.rank.above().is_some_and(|parent| parents.contains(&parent));
        let is_most = 2 * row.figures[1].cards.iter().filter(fits).count() > difference(row);
        (is_most && parents.len() <= MAX_RANKS)
            .then(|| listed(parents.into_iter().map(with_article), "and"))
    }

    /// Names the runs that are finished only in `ahead`: "a run of spades", or "2 more runs".
    fn runs(&self, ahead: &Visible, behind: &Visible, more: usize) -> String {
        match finished_beyond(ahead, behind).filter(|_| more == 1) {
            Some(_) if behind.removed() != self.fork.removed() => "one more run".into(),
            Some(_) if self.has_one_suit() => "a run".into(),
            Some(suit) => format!("a run of {}", suit.name()),
            None => counted(more, "more run"),
        }
    }

    /// Names the columns that are empty only in `ahead`, as in "columns 3 and 5", and says whether
    /// they were all empty at the fork. Returns `None` unless there are exactly `more` of them.
    fn columns_empty_in(
        &self,
        ahead: &Visible,
        behind: &Visible,
        more: usize,
    ) -> Option<(String, bool)> {
        let columns: Vec<Column> =
            ahead.empty_columns().filter(|&column| !behind.pile(column).is_empty()).collect();
        let were_empty = columns.iter().all(|&column| self.fork.pile(column).is_empty());
        let noun = if more == 1 { "column" } else { "columns" };
        (columns.len() == more).then(|| (format!("{noun} {}", listed(columns, "and")), were_empty))
    }

    /// A join that the line on `side` has and the other line lacks. It prefers a new join to one
    /// that was only kept, and then the join in the longest run.
    fn join_made_by(&self, side: usize) -> Option<Join> {
        let Comparison { fork, lines, .. } = self;
        let surplus = joins_beyond(&self.ends[side], &self.ends[1 - side]);
        let theirs = traced_joins(fork, &lines[1 - side]);
        let is_only_ours = |join: &Join| {
            surplus.iter().any(|link| link.card == join.card)
                && theirs.iter().all(|other| other.origins != join.origins)
        };
        let joins = traced_joins(fork, &lines[side]).into_iter().filter(is_only_ours);
        joins.max_by_key(|join| (!join.is_old, join.run_length))
    }

    /// Names a join and its place: "the 8 and 7 of hearts in column 2, once the 8 is dug out".
    fn placed(&self, join: &Join) -> String {
        let buried = join.buried.map(|rank| format!(", once the {} is dug out", rank.name()));
        format!("{} in column {}{}", self.pair(join), join.column, buried.unwrap_or_default())
    }

    fn pair(&self, &Join { card, .. }: &Join) -> String {
        if self.has_one_suit() { rank_pair_name(card.rank) } else { pair_name(card) }
    }

    fn has_one_suit(&self) -> bool {
        self.fork.variant().suits == Suits::One
    }
}

fn difference(CountRow { figures: [first, second], .. }: &CountRow) -> usize {
    first.number.abs_diff(second.number)
}

/// Names a rank with its article: "a 7", "an 8".
fn with_article(rank: Rank) -> String {
    format!("{} {}", if matches!(rank.number(), 1 | 8) { "an" } else { "a" }, rank.name())
}
