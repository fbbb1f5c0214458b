//! Two lines from one position, side by side: the counts in which their ends differ.

use serde::Serialize;
use strum::VariantArray;

use super::counts::{Count, CountFigure, Next};
use super::mistake::Mistake;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::rules::spider::{Column, Move, Visible};

/// The counts explain a preference if their weighted sum reaches this: a little more than one join.
const CLEAR_LEAD: f32 = 0.08;
/// The sum must also reach this share of any advantage that a search has measured. A sum of
/// `DECISIVE_LEAD` is always enough, however large the advantage.
const CLEAR_SHARE: f32 = 0.2;
const DECISIVE_LEAD: f32 = 0.22;
/// A second gain is named if it is at least this share of the first.
const SECOND_SHARE: f32 = 0.35;
/// A difference of fewer log-odds than this is shown in the table, but is not worth a sentence.
const WORTH_NAMING: f32 = 0.055;
/// A dealt row touches every column, so a count of trial rows weighs more than a count of next
/// cards.
const ROW_WEIGHT: f32 = 1.5;
/// Two counts of trial rows that differ by less than this may differ by chance alone.
const SAMPLING_NOISE: isize = 10;
const FEW_ROWS: usize = 2;

/// Which two lines are compared. The reason argues for the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    PlayedAndBetter,
    ObviousAndHint,
    FirstAndLongerHint,
    /// What was played in a game, and the answer given at the same position in practice.
    GameAndAnswer,
    /// The wrong choice in a lesson, and the answer that was given.
    TemptingAndAnswer,
    /// Two of the player's own lines, by their numbers.
    Lines(usize, usize),
}

impl Sides {
    /// The short names of the two lines, for the headings of a table.
    pub fn headings(self) -> [String; 2] {
        match self {
            Self::PlayedAndBetter => ["yours", "better"].map(String::from),
            Self::ObviousAndHint => ["obvious", "hint"].map(String::from),
            Self::FirstAndLongerHint => ["first", "longer"].map(String::from),
            Self::GameAndAnswer => ["your game", "answer"].map(String::from),
            Self::TemptingAndAnswer => ["tempting", "answer"].map(String::from),
            Self::Lines(..) => self.names(),
        }
    }

    /// The names of the two lines, as a sentence has them.
    pub fn names(self) -> [String; 2] {
        match self {
            Self::PlayedAndBetter => ["your line", "the better line"].map(String::from),
            Self::ObviousAndHint => ["the obvious line", "the hint"].map(String::from),
            Self::FirstAndLongerHint => ["the first hint", "the longer hint"].map(String::from),
            Self::GameAndAnswer => ["the line in your game", "your answer"].map(String::from),
            Self::TemptingAndAnswer => ["the tempting line", "your answer"].map(String::from),
            Self::Lines(first, second) => [first, second].map(|number| format!("line {number}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub sides: Sides,
    /// The moves that both lines begin with. `fork` is the position after them.
    pub shared: Vec<Move>,
    pub fork: Visible,
    /// The rest of each line, up to its first new card.
    pub lines: [Vec<Move>; 2],
    /// The position at the end of each line, before its card turns or its row is dealt.
    pub ends: [Visible; 2],
    /// The counts that differ. The ones that the reason names come first.
    pub rows: Vec<CountRow>,
    /// How many next cards, or trial rows, were counted.
    pub total: usize,
    /// Whether the counts account for the second line being the better one.
    pub is_explained: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountRow {
    pub count: Count,
    pub figures: [CountFigure; 2],
    pub role: Role,
    /// How far this count favours the second line, in log-odds.
    lead: f32,
}

/// How the reason uses a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Gain,
    Price,
    Unnamed,
}

impl Comparison {
    pub fn new(sides: Sides, start: &Visible, lines: [&[Move]; 2]) -> Self {
        Self::build(sides, start, lines, Next::after_both)
    }

    /// Compares only what is on the table. This suits a player who knew the next card, and so had
    /// no use for its odds.
    pub(super) fn without_next_card(sides: Sides, start: &Visible, lines: [&[Move]; 2]) -> Self {
        Self::build(sides, start, lines, |_| None)
    }

    /// Compares two of the player's own lines, each given with its number. The line that the counts
    /// favour comes second.
    pub fn of_players_lines(start: &Visible, [one, other]: [(usize, &[Move]); 2]) -> Self {
        let compared = |first: (usize, &[Move]), second: (usize, &[Move])| {
            Self::new(Sides::Lines(first.0, second.0), start, [first.1, second.1])
        };
        Some(compared(one, other))
            .filter(|both| both.lead() >= 0.0)
            .unwrap_or_else(|| compared(other, one))
    }

    fn build(
        sides: Sides,
        start: &Visible,
        lines: [&[Move]; 2],
        next: fn(&[LineEnd; 2]) -> Option<Next>,
    ) -> Self {
        let lines = lines.map(|line| start.first_decision(line).0);
        let shared = &lines[0][..shared_moves(lines)];
        let (fork, lines) =
            (start.preview_end(shared), lines.map(|line| line[shared.len()..].to_vec()));
        let ends = lines.each_ref().map(|line| LineEnd::of(&fork, line));
        let next = next(&ends);
        let rows = with_roles(rows(&fork, &ends, next.as_ref()));
        let total = next.map_or(0, |next| next.total());
        let (shared, ends) = (shared.into(), ends.map(|end| end.position));
        let comparison = Self { sides, shared, fork, lines, ends, rows, total, is_explained: true };
        comparison.with_search_advantage(0.0)
    }

    /// Decides whether the counts explain the preference, given that a search puts the second line
    /// `advantage` log-odds ahead.
    pub(super) fn with_search_advantage(self, advantage: f32) -> Self {
        // Many small differences can add up, but a reason names only the largest two.
        let named: f32 =
            self.rows.iter().filter(|row| row.role == Role::Gain).map(|row| row.lead).sum();
        let is_explained =
            self.lead().min(named) >= (CLEAR_SHARE * advantage).clamp(CLEAR_LEAD, DECISIVE_LEAD);
        Self { is_explained, ..self }
    }

    /// Accepts any lead as an explanation, which suits two lines that differ in one small thing.
    /// Returns `None` unless the counts favour the second line.
    pub fn explained_by_any_lead(self) -> Option<Self> {
        (self.lead() > 0.0).then_some(Self { is_explained: true, ..self })
    }

    /// How far the counts favour the second line, in log-odds.
    pub(super) fn lead(&self) -> f32 {
        self.rows.iter().map(|row| row.lead).sum()
    }

    /// How many rows a small screen should find room for: all that the reason names, and at least
    /// `FEW_ROWS`.
    pub fn rows_to_show_first(&self) -> usize {
        self.rows.iter().filter(|row| row.role != Role::Unnamed).count().max(FEW_ROWS)
    }

    /// The second line, with the moves that both begin with.
    pub fn whole_second_line(&self) -> Vec<Move> {
        [&self.shared[..], &self.lines[1]].concat()
    }

    pub fn differing_columns(&self) -> Vec<Column> {
        let [first, second] = &self.ends;
        Column::all().filter(|&column| first.pile(column) != second.pile(column)).collect()
    }

    pub(super) fn deals(&self, side: usize) -> bool {
        self.lines[side].last() == Some(&Move::Deal)
    }

    /// Whether the first line deals at the point where the second still has moves to make.
    pub(super) fn deals_sooner(&self) -> bool {
        self.lines[0] == [Move::Deal]
    }

    /// The kind of mistake that the first line makes. A missed run, an early deal or a lost empty
    /// column decides the kind if the reason mentions it, because the odds of the next card follow
    /// from those. Otherwise the largest difference decides.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let largest = self.rows.first().filter(|_| self.is_explained)?;
        let gains =
            |count| self.rows.iter().any(|row| (row.count, row.role) == (count, Role::Gain));
        Some(match largest.count {
            _ if gains(Count::FinishedRuns) => Mistake::MissedRun,
            _ if self.deals_sooner() || (self.deals(0) && gains(Count::TurnedCards)) => {
                Mistake::EarlyDeal
            }
            _ if gains(Count::EmptyColumns) => Mistake::EmptyColumn,
            Count::Joins => Mistake::MissedJoin,
            Count::NextEmpty => Mistake::NextEmpty,
            _ => Mistake::NextTurn,
        })
    }

    /// The row's label in a table.
    pub fn label(&self, row: &CountRow) -> &'static str {
        match row.count {
            Count::FinishedRuns => "runs finished",
            Count::TurnedCards => "cards turned",
            Count::EmptyColumns => "empty columns",
            Count::Joins => "joins made in suit",
            Count::NextTurn if self.deals(0) => "trial rows that let you turn a card",
            Count::NextEmpty if self.deals(0) => "trial rows that let you empty a column",
            Count::NextTurn => "next cards that let you turn another",
            Count::NextEmpty => "next cards that let you empty a column",
            Count::NextPlace => "next cards that fit on another card",
            Count::NextJoin => "next cards that join a run in suit",
        }
    }

    /// The row's figure for each line, such as `2` or `12 of 51`.
    pub fn figures(&self, row: &CountRow) -> [String; 2] {
        row.figures.each_ref().map(|CountFigure { number, .. }| match row.count.is_of_next_card() {
            true => format!("{number} of {}", self.total),
            false => number.to_string(),
        })
    }
}

/// How many moves two lines have in common at their start. Each line's last move is left out, so
/// that neither ends at the fork.
pub(super) fn shared_moves([one, other]: [&[Move]; 2]) -> usize {
    let shared = one.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
    shared.min(one.len().min(other.len()).saturating_sub(1))
}

/// The counts that differ, starting with the one that most favours the second line.
fn rows(fork: &Visible, ends: &[LineEnd; 2], next: Option<&Next>) -> Vec<CountRow> {
    let row = |&count: &Count| {
        let figures = count.at(fork, ends, next)?;
        let scale = match next.filter(|_| count.is_of_next_card()) {
            Some(Next::Cards(cards)) => 1.0 / cards.len() as f32,
            Some(Next::Rows(rows)) => ROW_WEIGHT / rows.len() as f32,
            None => 1.0,
        };
        let more = figures[1].number - figures[0].number;
        let lead = count.weight() * scale * more as f32;
        let is_sampled = count.is_of_next_card() && matches!(next, Some(Next::Rows(_)));
        let least = if is_sampled { SAMPLING_NOISE } else { 1 };
        (more.abs() >= least).then_some(CountRow { count, figures, role: Role::Unnamed, lead })
    };
    let mut rows: Vec<CountRow> = Count::VARIANTS.iter().filter_map(row).collect();
    // A column that is empty already is still empty after the next card. That is one fact, so it
    // gets one row, which carries the weight of both counts.
    let index_of = |rows: &[CountRow], count| rows.iter().position(|row| row.count == count);
    if let (Some(now), Some(later), Some(Next::Cards(_))) =
        (index_of(&rows, Count::EmptyColumns), index_of(&rows, Count::NextEmpty), next)
    {
        rows[now].lead += rows[later].lead;
        rows.remove(later);
    }
    rows.sort_by(|one, other| other.lead.total_cmp(&one.lead));
    rows
}

/// Picks the one or two largest gains, and the price. A finished run and an empty column are named
/// whatever their weight, because a person sees them first and would distrust a reason that did
/// not.
fn with_roles(mut rows: Vec<CountRow>) -> Vec<CountRow> {
    let is_plain = |row: &CountRow| matches!(row.count, Count::FinishedRuns | Count::EmptyColumns);
    let Some(first) = rows.first().filter(|row| row.lead > 0.0).cloned() else { return rows };
    let is_second = |row: &CountRow| {
        let are_both_next = row.count.is_of_next_card() && first.count.is_of_next_card();
        let is_part_of_run = row.count == Count::Joins && first.count == Count::FinishedRuns;
        row.lead >= WORTH_NAMING.max(SECOND_SHARE * first.lead) && !are_both_next && !is_part_of_run
    };
    let second = (1..rows.len()).find(|&index| rows[index].lead > 0.0 && is_plain(&rows[index]));
    let second = second.or((1..rows.len()).find(|&index| is_second(&rows[index])));
    let last = rows.len() - 1;
    for (index, row) in rows.iter_mut().enumerate() {
        if index == 0 || Some(index) == second {
            row.role = Role::Gain;
        } else if row.lead < 0.0 && (is_plain(row) || (index == last && row.lead <= -WORTH_NAMING))
        {
            row.role = Role::Price;
        }
    }
    rows.sort_by(|one, other| {
        one.role.cmp(&other.role).then(other.lead.abs().total_cmp(&one.lead.abs()))
    });
    rows
}

/// The form that `--json` prints.
impl Serialize for Comparison {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let texts = |moves: &[Move]| Vec::from_iter(moves.iter().map(Move::to_string));
        let count = |row: &CountRow| {
            serde_json::json!({
                "count": row.count,
                "values": row.figures.each_ref().map(|figure| figure.number),
                "of": row.count.is_of_next_card().then_some(self.total),
            })
        };
        let columns = self.differing_columns().into_iter().map(|column| column.index() + 1);
        let whole = serde_json::json!({
            "shared": texts(&self.shared),
            "lines": self.lines.each_ref().map(|line| texts(line)),
            "counts": Vec::from_iter(self.rows.iter().map(count)),
            "columns": Vec::from_iter(columns),
            "explained": self.is_explained,
            "reason": self.reason(),
        });
        whole.serialize(serializer)
    }
}
