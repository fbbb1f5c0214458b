//! Checking the habits. A stand-in is given one *vice*, a kind of mistake that it makes on purpose,
//! and the reviews of its games should name that as its top habit.

use std::io::{self, Write};

use rayon::prelude::*;
use strum::VariantArray;

use super::games::held_out_deck;
use super::person::{Person, PlayerFamily};
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{Habits, Mistake, Review, review};
use crate::rules::rng::SeededRng;
use crate::rules::spider::Suits;
use crate::text::listed;

#[derive(clap::Args)]
pub struct Args {
    /// Try only the vices whose names contain this word
    #[arg(default_value = "")]
    only: String,
    #[arg(long, default_value = "2")]
    suits: Suits,
    /// How many stand-ins are given each vice
    #[arg(long, default_value_t = 10)]
    trials: u64,
    /// How many games each of them plays
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// The percentage of decisions in which a stand-in makes its mistake, if it can. With 0, the
    /// usual rates are printed
    #[arg(long, default_value_t = 100)]
    rate: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    /// The habits of a stand-in whose only added fault is `vice`, and the number of decisions that
    /// it made.
    fn habits(&self, vice: Option<Mistake>, trial: u64) -> (Habits, u32) {
        let mut rng = SeededRng::branch(self.seed, trial);
        let (planner, seed) = (Person::drawn(PlayerFamily::StandIns, &mut rng).planner, rng.bits());
        let vice = vice.map(|kind| (kind, self.rate));
        let person = Person { planner, slips: 0, vice, undoes: false };
        let reviewed = |index| {
            let (board, mut rng) = held_out_deck(self.suits, seed, index);
            let game = person.game(board, &mut rng);
            review(&game.as_seen(), &Cancel::default(), |_, _| {}).expect("nothing cancels it")
        };
        let reviews: Vec<Review> = (0..self.games).map(reviewed).collect();
        let habits = reviews.iter().flat_map(|review| Vec::from_iter(review.habits().iter()));
        (habits.collect(), reviews.iter().map(|review| review.misses.decisions).sum())
    }

    fn trials(&self, vice: Option<Mistake>) -> Vec<(Habits, u32)> {
        (0..self.trials).into_par_iter().map(|trial| self.habits(vice, trial)).collect()
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    if args.rate == 0 {
        return print_usual(&args.trials(None));
    }
    writeln!(io::stdout(), "| vice | named first, of {} | named instead |", args.trials)?;
    for &vice in Mistake::VARIANTS.iter().filter(|vice| vice.to_string().contains(&args.only)) {
        let first = |(habits, decisions): (Habits, u32)| {
            habits.ranked(args.suits, decisions).first().map(|&(kind, _)| kind)
        };
        let named = args.trials(Some(vice)).into_iter().filter_map(first);
        let (right, wrong): (Vec<_>, Vec<_>) = named.partition(|&kind| kind == vice);
        writeln!(io::stdout(), "| {vice} | {} | {} |", right.len(), listed(wrong, "and"))?;
    }
    Ok(())
}

fn print_usual(trials: &[(Habits, u32)]) -> io::Result<()> {
    let decisions: u32 = trials.iter().map(|(_, decisions)| decisions).sum();
    let all: Habits = trials.iter().flat_map(|(habits, _)| habits.iter()).collect();
    all.iter().try_for_each(|(kind, habit)| {
        let rate = 100.0 * f64::from(habit.count) / f64::from(decisions);
        writeln!(io::stdout(), "{kind}: {rate:.1} in 100 decisions")
    })
}
