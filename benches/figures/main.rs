//! Measures the figures in the docs. Name one part, or none to run them all:
//!
//! ```sh
//! cargo bench --features internals -- screen | hints | review | hangman
//! cargo bench --features internals -- solver [PEER [ARGUMENT...]]
//! ```

mod frames;
mod hangman;
mod hints;
mod review;
#[path = "../../tests/support/mod.rs"]
mod support;
mod timing;

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use support::{Home, PROGRAM};
use timing::spread;

const SOLVER_DEALS: &str = "100001..102000";
const PEER_DEALS: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let is_wanted = |part: &str| args.first().is_none_or(|wanted| wanted == part);
    if is_wanted("screen") {
        frames::benchmark()?;
        first_frames();
    }
    if is_wanted("hints") {
        hints::benchmark();
    }
    if is_wanted("review") {
        review::benchmark();
    }
    if is_wanted("hangman") {
        hangman::benchmark();
    }
    match args.get(1..) {
        _ if !is_wanted("solver") => {}
        Some([peer, peer_args @ ..]) => race(peer, peer_args)?,
        _ => {
            print!("{}", Home::new().run(&format!("survey --deals {SOLVER_DEALS} --threads 1")).out)
        }
    }
    Ok(())
}

/// Times the program from its start to its first whole screen, in a pseudo-terminal.
fn first_frames() {
    for past_games in [0, 10_000] {
        println!("With {past_games} past games:");
        first_frames_in(&home_with(past_games));
    }
}

/// A data folder with a game in progress, and with this many copies of a past game.
fn home_with(past_games: u64) -> Home {
    let home = Home::new();
    home.feed("spider 2", "deal\ndeal\nnew 1\ndeal\n");
    let id = home.run("games --json").json()["games"][0]["id"].take();
    let text = home.read(&format!("games/{id}.toml"));
    (0..past_games).for_each(|copy| home.write(&format!("games/{copy}.toml"), &text));
    // This puts the copies in the index, as playing them would have.
    home.run("games");
    home
}

fn first_frames_in(home: &Home) {
    for args in [&["spider", "1"][..], &["hangman", "7"], &[]] {
        let time = |_| {
            let started = Instant::now();
            let mut terminal = home.open_program(PROGRAM, args, 200, 60);
            terminal.shows("Esc ");
            let time = started.elapsed();
            terminal.press("\x03").ends_cleanly();
            time
        };
        println!(
            "Start to first frame, parlour {}: {}",
            args.join(" "),
            spread((0..50).map(time).collect())
        );
    }
}

/// Times Parlour and a build of coolo/spider on the same deals, with one thread each. Both are
/// timed as whole processes, and Parlour's search is also timed alone.
fn race(peer: &str, peer_args: &[String]) -> Result<(), Box<dyn Error>> {
    let home = Home::new();
    let (mut theirs, mut ours, mut our_searches, mut wins) =
        (Vec::new(), Vec::new(), Vec::new(), [0, 0]);
    for deal in 1..=PEER_DEALS {
        home.write(
            "deal.game",
            &in_peer_format(&home.run(&format!("show {deal} --toml")).out.parse()?),
        );
        let started = Instant::now();
        let output = Command::new(peer).args(peer_args).arg(home.path("deal.game")).output()?;
        theirs.push(started.elapsed());
        let started = Instant::now();
        let answer = home.run(&format!("solve {deal} --threads 1 --json")).json();
        ours.push(started.elapsed());
        our_searches.push(Duration::from_secs_f64(answer["seconds"].as_f64().unwrap_or_default()));
        wins[0] += usize::from(String::from_utf8_lossy(&output.stdout).contains("Move 1:"));
        wins[1] += usize::from(answer["verdict"] == "winnable");
    }
    println!("Peer: won {}, {}", wins[0], spread(theirs));
    println!(
        "Parlour: won {}, {}\nParlour's search alone: {}",
        wins[1],
        spread(ours),
        spread(our_searches)
    );
    Ok(())
}

fn in_peer_format(game: &toml::Table) -> String {
    let texts = |key: &str| {
        game[key].as_array().into_iter().flatten().filter_map(toml::Value::as_str).enumerate()
    };
    let columns = texts("columns").map(|(index, column)| {
        let (face_down, face_up) = column.split_once(" | ").unwrap_or_default();
        format!("Play{index}: |{} {face_up}\n", face_down.replace(' ', " |"))
    });
    columns
        .chain(texts("stock").map(|(index, row)| format!("Deal{index}: {row}\n")))
        .collect::<String>()
        + "Off:\n"
}
