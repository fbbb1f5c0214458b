//! How long a Spider hint takes, measured over whole games that follow the hints.

use std::time::Instant;

use crate::timing::spread;
use parlour::internals::engine::spider::coach::advise;
use parlour::internals::rules::spider::{Board, DealNumber, Dealing, Suits, Variant};

const GAMES: u32 = 60;

pub fn benchmark() {
    for suits in [Suits::One, Suits::Two, Suits::Four] {
        let mut times = Vec::new();
        for deal in 1..=GAMES {
            let mut board = Some(Board::numbered(
                DealNumber::new(deal).expect("a small deal number"),
                Variant::new(suits, Dealing::Standard),
            ));
            while let Some(position) = board {
                let started = Instant::now();
                let best = advise(position.visible()).swap_remove(0).moves;
                times.push(started.elapsed());
                board = best
                    .iter()
                    .try_fold(position, |board, &next| Some(board.play(next).ok()?.0))
                    .filter(|_| !best.is_empty());
            }
        }
        println!("Hints with suits = {suits}: {}", spread(times));
    }
}
