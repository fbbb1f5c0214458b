//! Measuring what the review's advice is really worth to a player.
//!
//! At each decision that the review marks, the unseen cards are shuffled, either the player's line
//! or the better line is played, and the same player finishes the game. Both lines get the same
//! shuffles.

use std::io::{self, Write};

use rayon::prelude::*;
use strum::VariantArray;

use super::games::Mean;
use super::stand_in::StandIn;
use crate::engine::Grade;
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{Decision, Fault, Mistake, review};
use crate::engine::spider::players::{Player, play_out};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, DealNumber, Dealing, Game, Move, Suits, Variant};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "2")]
    suits: Suits,
    /// The first of the numbered deals
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// How many deals are played and reviewed
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// How many times each line is played out
    #[arg(long, default_value_t = 60)]
    shuffles: u32,
    #[command(flatten)]
    stand_in: StandIn,
    /// One of Parlour's own players, in place of the stand-in
    #[arg(long)]
    player: Option<Player>,
}

struct MeasuredMark {
    fault: Fault,
    is_takeaway: bool,
    gain: f64,
}

impl Args {
    fn play_out(&self, board: Board) -> (Vec<Move>, Board) {
        match self.player {
            Some(player) => player.play_out(board),
            None => play_out(board, |position| self.stand_in.plan(position, |_| 0)),
        }
    }

    /// Plays and reviews one deal. Returns whether the player won, and the review's marks with
    /// their measured gains.
    fn marks(&self, index: u64) -> (bool, Vec<MeasuredMark>) {
        let deal = DealNumber::wrapping(self.first.max(1) - 1 + index);
        let start = Game::numbered(deal, Variant::new(self.suits, Dealing::Standard));
        let (moves, end) = self.play_out(start.board().clone());
        let game = start.play(&moves).unwrap_or(start);
        let review =
            review(&game.as_seen(), &Cancel::default(), |_, _| {}).expect("nothing cancels it");
        let (takeaways, mut rng) = (review.takeaways(), SeededRng::branch(self.first, index));
        let marks = review.steps.iter().enumerate().filter_map(|(index, decision)| {
            let (fault, is_takeaway) = (decision.fault?, takeaways.contains(&index));
            Some(MeasuredMark { fault, is_takeaway, gain: self.gain(decision, &mut rng) })
        });
        (end.visible().is_won(), marks.collect())
    }

    /// How much more often the player wins after the better line.
    fn gain(&self, decision: &Decision, rng: &mut SeededRng) -> f64 {
        let (mut unseen, better) = (decision.position.unseen_cards(), decision.better());
        let differences = (0..self.shuffles).map(|_| {
            rng.shuffle(&mut unseen);
            let board = Board::with_unseen(&decision.position, unseen.iter().copied());
            let wins = |line| {
                board.play_all(line).is_ok_and(|next| self.play_out(next).1.visible().is_won())
            };
            f64::from(wins(&better)) - f64::from(wins(&decision.played))
        });
        differences.sum::<f64>() / f64::from(self.shuffles)
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let (wins, games): (Vec<bool>, Vec<Vec<MeasuredMark>>) =
        (0..args.games).into_par_iter().map(|index| args.marks(index)).unzip();
    writeln!(io::stdout(), "The player won {}%.", Mean::of(wins.into_iter().map(f64::from)))?;
    writeln!(io::stdout(), "| marks | number | claimed | real gain |")?;
    let row = |name: &str, is_wanted: &dyn Fn(&MeasuredMark) -> bool| {
        let mean = |of: fn(&MeasuredMark) -> f64| {
            Mean::of_clusters(games.iter().map(|marks| {
                let values: Vec<f64> =
                    marks.iter().filter(|mark| is_wanted(mark)).map(of).collect();
                (values.iter().sum(), values.len() as f64)
            }))
        };
        let number = games.iter().flatten().filter(|mark| is_wanted(mark)).count();
        if number == 0 {
            return Ok(());
        }
        let (claimed, gain) = (100.0 * mean(|mark| mark.fault.cost).value, mean(|mark| mark.gain));
        writeln!(io::stdout(), "| {name} | {number} | {claimed:.1} | {gain} |")
    };
    let is_marked = |mark: &MeasuredMark| mark.fault.grade > Grade::None;
    for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
        row(grade.into(), &|mark| mark.fault.grade == grade)?;
    }
    row("most worth learning", &|mark| mark.is_takeaway)?;
    row("the other marks", &|mark| is_marked(mark) && !mark.is_takeaway)?;
    row("not explained", &|mark| is_marked(mark) && mark.fault.kind.is_none())?;
    row("long plan, not marked", &|mark| !is_marked(mark))?;
    Mistake::VARIANTS
        .iter()
        .try_for_each(|&kind| row(&kind.to_string(), &|mark| mark.fault.kind == Some(kind)))
}
