//! Measuring what each principle of play is worth, by letting a counting player play the same decks
//! with and without it. Common advice is tested in the same way, as a term added to the player's
//! score.

use std::io::{self, Write};

use rayon::prelude::*;

use super::games::{Mean, held_out_deck};
use super::stand_in::long_runs;
use crate::engine::spider::players::counting::Counter;
use crate::engine::spider::players::play_out;
use crate::engine::spider::players::points::{Counts, POINTS, score_before_a_deal};
use crate::engine::spider::reach::Table;
use crate::rules::spider::{Move, RUN_LENGTH, Suits, Visible};

/// More points than a few moves can gain, which turns a preference into a rule.
const NEVER: i32 = 100;
const KING: u8 = RUN_LENGTH as u8 - 1;
/// The points of a player that ignores what the next card will allow. `turned_cards` is raised to
/// make up for the dropped counts, so that turning is as attractive as before and only the choice
/// among turns changes.
const TABLE_ONLY: Counts =
    Counts { turned_cards: 30, next_join: 0, next_round: 0, next_empty: 0, ..POINTS };

#[derive(clap::Args)]
pub struct Args {
    /// Try only the changes whose names contain one of these words
    only: Vec<String>,
    #[arg(long, default_value = "2")]
    suits: Suits,
    /// How many moves ahead the player looks
    #[arg(long, default_value_t = 3)]
    depth: usize,
    /// Start from a player that gives no thought to the next card
    #[arg(long)]
    table_only: bool,
    /// How many shuffled decks each version of the player plays
    #[arg(long, default_value_t = 2000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A version of the counting player.
#[derive(Clone, Copy)]
pub struct CountingStyle {
    pub depth: usize,
    pub points: Counts,
    /// Points that are added to every table's score.
    pub advice: fn(&Table) -> i32,
    pub replans_each_move: bool,
    pub prepares_deals: bool,
}

impl CountingStyle {
    pub fn with_depth(depth: usize) -> Self {
        Self { depth, points: POINTS, advice: |_| 0, replans_each_move: true, prepares_deals: true }
    }

    pub fn plan(self, start: &Visible) -> Vec<Move> {
        let Self { depth, points, advice, replans_each_move, prepares_deals } = self;
        let play = |table: &Table| Counts::of(table).score(points) + advice(table);
        let deal = |table: &Table| match prepares_deals {
            true => score_before_a_deal(table, points) + advice(table),
            false => 0,
        };
        Counter { depth, play: &play, deal: &deal, replans_each_move }.plan(start)
    }

    /// Variations on this style, each with a name and one change.
    fn changes(self) -> Vec<(&'static str, Self)> {
        let without = |points| Self { points, ..self };
        let advised = |advice| Self { advice, ..self };
        let all = self.points;
        vec![
            ("one move fewer", Self { depth: self.depth - 1, ..self }),
            ("one move more", Self { depth: self.depth + 1, ..self }),
            ("no second look", Self { replans_each_move: false, ..self }),
            ("no preparing a deal", Self { prepares_deals: false, ..self }),
            ("no finished runs", without(Counts { finished_runs: 0, ..all })),
            ("no turned cards", without(Counts { turned_cards: 0, ..all })),
            ("no empty columns", without(Counts { empty_columns: 0, ..all })),
            ("no joins", without(Counts { joins: 0, ..all })),
            ("no next place", without(Counts { next_place: 0, ..all })),
            ("no next join", without(Counts { next_join: 0, ..all })),
            ("no next turn", without(Counts { next_round: 0, ..all })),
            ("no next empty", without(Counts { next_empty: 0, ..all })),
            ("no room", without(Counts { empty_columns: 0, next_place: 0, ..all })),
            ("no thought for the next card", without(TABLE_ONLY)),
            ("put off finishing runs", advised(early_finish_penalty)),
            ("deal rather than pay for a card", without(Counts { turned_cards: -50, ..all })),
            ("take the shortest way to a card", advised(quick_turn_bonus)),
            ("fill empty columns before a turn", advised(full_table_bonus)),
            ("turn at any price", without(Counts { turned_cards: NEVER, ..all })),
            ("never fill an empty column", without(Counts { empty_columns: NEVER, ..all })),
            ("prefer the highest card", advised(|table| rank_that_turns(table) / 2)),
            ("prefer the shortest column", advised(short_column_bonus)),
            ("avoid building off suit", advised(|table| -links_off_suit(table))),
            ("never build off suit", advised(|table| -NEVER * links_off_suit(table))),
            ("never put a king in a gap", advised(|table| -NEVER * kings_in_gaps(table))),
            ("avoid a king in a gap", advised(|table| -4 * kings_in_gaps(table))),
            ("prefer a king in a gap", advised(|table| 4 * kings_in_gaps(table))),
            ("prefer long runs", advised(|table| long_runs(table) / 7)),
        ]
    }
}

/// The rank of the card whose move uncovers a face-down one, from -6 for an ace to 6 for a king.
fn rank_that_turns(table: &Table) -> i32 {
    let last = table.is_turning().then(|| table.line().pop()).flatten();
    let Some(Move::Shift { to, count, .. }) = last else {
        return 0;
    };
    table.piles()[to].run.map_or(0, |run| i32::from(run.low) + count as i32 - 7)
}

/// Makes any turn worth more than any tidying, and a short way to a turn worth far more than a long
/// way.
fn quick_turn_bonus(table: &Table) -> i32 {
    if table.is_turning() { NEVER * (10 - table.line().len() as i32) } else { 0 }
}

/// Forbids finishing a run while any card is face down.
fn early_finish_penalty(table: &Table) -> i32 {
    let has_hidden = table.piles().values().any(|pile| pile.face_down > 0);
    if has_hidden { -NEVER * table.finished_runs() as i32 } else { 0 }
}

/// Strongly prefers a turn that leaves no column empty. Other turns keep their usual score.
fn full_table_bonus(table: &Table) -> i32 {
    let is_full = table.piles().values().all(|pile| !pile.is_empty());
    if table.is_turning() && is_full { NEVER } else { 0 }
}

/// How many fewer face-down cards than average lie in the column that turns.
fn short_column_bonus(table: &Table) -> i32 {
    let piles = table.piles();
    let turning = piles.values().find(|pile| pile.is_about_to_turn());
    turning.map_or(0, |pile| 3 - i32::from(pile.face_down))
}

/// The number of cards that lie on the next rank up of another suit.
pub fn links_off_suit(table: &Table) -> i32 {
    table.piles().values().map(|pile| i32::from(pile.runs - pile.sequences)).sum()
}

/// The number of columns that begin with a face-up king.
fn kings_in_gaps(table: &Table) -> i32 {
    let piles = table.piles();
    let open = piles.iter().filter(|(_, pile)| pile.face_down == 0);
    let first_runs = open.filter_map(|(column, _)| table.runs(column).last());
    first_runs.filter(|run| run.high == KING).count() as i32
}

pub fn run(args: &Args) -> io::Result<()> {
    let wins = |style: CountingStyle| -> Vec<f64> {
        let game = |index| {
            let (board, _) = held_out_deck(args.suits, args.seed, index);
            f64::from(play_out(board, |position| style.plan(position)).1.visible().is_won())
        };
        (0..args.games).into_par_iter().map(game).collect()
    };
    let points = if args.table_only { TABLE_ONLY } else { POINTS };
    let whole = CountingStyle { points, ..CountingStyle::with_depth(args.depth.max(1)) };
    let usual = wins(whole);
    writeln!(io::stdout(), "The player won {}%.", Mean::of(usual.iter().copied()))?;
    writeln!(io::stdout(), "| change | wins gained in 100 |")?;
    for (name, style) in whole.changes() {
        if args.only.is_empty() || args.only.iter().any(|word| name.contains(word)) {
            let gains = wins(style).into_iter().zip(&usual).map(|(changed, usual)| changed - usual);
            writeln!(io::stdout(), "| {name} | {} |", Mean::of(gains))?;
        }
    }
    Ok(())
}
