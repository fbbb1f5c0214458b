//! How long the coach takes to review a game and to find a practice position.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::timing::spread;
use parlour::internals::engine::budget::Cancel;
use parlour::internals::engine::spider::coach::{practice_position, review};
use parlour::internals::engine::spider::players::Player;
use parlour::internals::rules::spider::{Board, DealNumber, Dealing, Suits, Variant};
use parlour::internals::store::game_file::{self, Overrides};

const GAMES: u32 = 20;

pub fn benchmark() {
    let cancel = Cancel::default();
    for suits in [Suits::One, Suits::Two, Suits::Four] {
        // The slowest games to review come from a player that often differs from the expert, yet
        // keeps the game open.
        for name in ["no-relay", "greedy"] {
            let player: Player = name.parse().expect("a player");
            let (mut times, mut moves) = (Vec::new(), 0);
            for deal in (1..=GAMES).filter_map(DealNumber::new) {
                let start = Board::numbered(deal, Variant::new(suits, Dealing::Standard));
                let line = player.play_out(start).0;
                let words: Vec<String> = line.iter().map(ToString::to_string).collect();
                let text = format!("deal = {deal}\nsuits = {suits}\nmoves = {words:?}");
                let game = game_file::parse(Path::new(name), &text, Overrides::default())
                    .expect("a legal game");
                times.push(timed(|| review(&game.as_seen(), &cancel, |_, _| {})));
                moves += line.len();
            }
            let moves = moves / times.len();
            println!("Reviews of {name}, suits = {suits}, {moves} moves a game: {}", spread(times));
        }
        let time = |seed| timed(|| practice_position(u64::from(seed), suits, &cancel));
        println!("Practice with suits = {suits}: {}", spread((0..GAMES).map(time).collect()));
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}
