//! The engines' exact play. Any change to a search or to its weights changes a checksum, so a
//! refactoring must leave these alone, and a deliberate change needs its strength measured again.

mod support;

use serde_json::Value;
use support::Home;

/// 64-bit FNV-1a of some JSON, in hexadecimal.
fn checksum(values: impl IntoIterator<Item = Value>) -> String {
    let text = Value::from_iter(values).to_string();
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

fn expert_games(suits: u8) -> String {
    let home = Home::new();
    home.run(&format!(
        "survey --deals 1..3 --suits {suits} --player expert --threads 1 --out games"
    ));
    let moves = |line| serde_json::from_str::<Value>(line).unwrap()["moves"].take();
    checksum(home.read("games").lines().map(moves))
}

#[test]
fn the_expert_plays_the_same_games_with_one_suit() {
    assert_eq!(expert_games(1), "d9038759c2a9dbed");
}

#[test]
fn the_expert_plays_the_same_games_with_two_suits() {
    assert_eq!(expert_games(2), "6c515f279d19674d");
}

#[test]
fn the_expert_plays_the_same_games_with_four_suits() {
    assert_eq!(expert_games(4), "df70a74d8e214c60");
}

#[test]
fn the_solver_finds_the_same_wins_in_the_same_number_of_nodes() {
    let home = Home::new();
    let solved = ["1", "2", "3", "4 --suits 2", "5 --suits 1", "6 --relaxed"].map(|deal| {
        let mut answer = home.run(&format!("solve {deal} --nodes 1000000 --json")).json();
        assert_eq!(answer["verdict"], "winnable");
        [answer["moves"].take(), answer["nodes"].take()]
    });
    assert_eq!(checksum(solved.concat()), "0e84a66a7395b232");
}
