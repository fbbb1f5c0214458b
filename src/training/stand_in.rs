//! Stand-ins for people. They look a few moves ahead and judge a table by a simple weighted sum, so
//! they share no network with the coach that they are used to test.

use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::players::{EXTRA_DEPTH_WHEN_STUCK, deal_from};
use crate::engine::spider::reach::{Table, best_line};
use crate::rules::spider::{Column, Move, RUN_LENGTH, Visible};

/// This many of a stand-in's points make one of a counting player's.
const SCALE: i32 = 8;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct StandIn {
    /// How many moves ahead the stand-in looks
    #[arg(long, default_value_t = 3)]
    pub depth: usize,
    /// The stand-in's points for an empty column, where a join in suit is worth about 25
    #[arg(long, default_value_t = 28)]
    pub empty_column: i32,
    /// The stand-in's points for turning a card
    #[arg(long, default_value_t = 50)]
    pub turn: i32,
}

impl StandIn {
    fn score(self, table: &Table) -> i32 {
        let piles = table.piles();
        let columns = piles.values().map(|pile| match i32::from(pile.face_down) {
            _ if pile.is_empty() => self.empty_column,
            // A short column is nearer to empty, so its card is turned first.
            face_down if pile.is_about_to_turn() => self.turn - 2 * face_down,
            _ => -22 * i32::from(pile.runs) - 4 * i32::from(pile.sequences),
        });
        let uncovered = piles.values().filter_map(|pile| pile.run).filter(|run| run.low > 0);
        let ranks = uncovered.fold(0_u16, |ranks, run| ranks | 1 << run.low).count_ones();
        columns.sum::<i32>() + 2 * ranks as i32 + 3 * long_runs(table) / 10
    }

    /// The line to the best table within `depth` moves. It is empty if no move gains anything.
    fn best_line(self, position: &Visible, depth: usize, bias: fn(&Table) -> i32) -> Vec<Move> {
        let score = |table: &Table| self.score(table) + SCALE * bias(table);
        best_line(position, depth, &[Breadth::Basic], usize::MAX, score).1
    }

    /// The moves up to the next new card, or no moves if the stand-in gives up. `bias` is added to
    /// every score.
    pub fn plan(self, start: &Visible, bias: fn(&Table) -> i32) -> Vec<Move> {
        let (mut moves, mut position) = (Vec::new(), start.clone());
        while position.turning_column().is_none() && !position.is_won() {
            let mut line = self.best_line(&position, self.depth, bias);
            if line.is_empty() && position.deals_left() > 0 {
                moves.extend(deal_from(&position, position.clone(), Vec::new()));
                break;
            } else if line.is_empty() {
                line = self.best_line(&position, self.depth + EXTRA_DEPTH_WHEN_STUCK, bias);
            }
            if line.is_empty() {
                break;
            }
            position = position.preview_end(&line);
            moves.extend(line);
        }
        moves
    }
}

/// The sum of the squares of the runs' lengths, on the table or finished.
pub fn long_runs(table: &Table) -> i32 {
    let on_table = Column::all().flat_map(|column| table.runs(column)).map(|run| run.len());
    let lengths = on_table.chain(std::iter::repeat_n(RUN_LENGTH, table.finished_runs()));
    lengths.map(|length| (length * length) as i32).sum()
}
