//! How long the player waits for a Spider hint, over whole games that follow them.

use std::time::Instant;

use super::spread;
use crate::engine::spider::coach::advise;
use crate::rules::spider::{Board, DealNumber, Dealing, Suits, Variant};

const GAMES: u64 = 60;

pub fn benchmark() {
    for suits in Suits::ALL {
        let mut times = Vec::new();
        for deal in 0..GAMES {
            let mut board = Some(Board::numbered(
                DealNumber::wrapping(deal),
                Variant::new(suits, Dealing::Standard),
            ));
            while let Some(position) = board {
                let started = Instant::now();
                let best = advise(position.visible()).swap_remove(0).moves;
                times.push(started.elapsed());
                board = position.play_all(&best).ok().filter(|_| !best.is_empty());
            }
        }
        println!("Hints with suits = {suits}: {}", spread(times));
    }
}
