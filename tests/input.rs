//! Keys as they really arrive in a pseudo-terminal: split across reads, in floods, and while the
//! program is suspended and resumed.
//!
//! The pauses only serve to split the input. Every assertion holds however long they really last.

#![cfg(unix)]

mod support;

use std::thread::sleep;
use std::time::Duration;

use portable_pty::PtySize;
use support::{Home, PROGRAM};

const CTRL_C: &str = "\x03";

fn saved(home: &Home, game: &str) -> toml::Table {
    home.run(&format!("export {game}")).out.parse().unwrap()
}

fn moves(home: &Home) -> String {
    saved(home, "spider")["moves"].as_str().unwrap().into()
}

/// Starts the program, sends the pieces with `pause` milliseconds after each, and quits.
fn play(home: &Home, args: &str, pieces: &[&str], pause: u64) {
    let mut terminal = home.open(args);
    terminal.starts();
    for piece in pieces {
        terminal.press(piece);
        sleep(Duration::from_millis(pause));
    }
    terminal.press(CTRL_C).ends_cleanly();
}

/// Each case ends with a real `d`, which deals, to show that keys still work afterwards.
#[test]
fn a_split_sequence_makes_no_move() {
    for (pieces, pause) in [
        (&["6", "\x1b", "[Dd"][..], 25),
        (&["6", "\x1b", "[Dd"], 200),
        (&["6", "\x1b\x1b[Dd"], 0),
        (&["?", "\x1b\x1b[<35;61;8Md"], 0),
        (&["\x1b[<35;", "61;8Md"], 200),
        (&["\x1b]11;rgb:61dd/", "61dd/61dd\x1b\\\x1bP1$r0d\x1b\\d"], 25),
    ] {
        let home = Home::new();
        play(&home, "spider 1", pieces, pause);
        assert_eq!(moves(&home), "deal", "{pieces:?}");
    }
}

#[test]
fn a_split_sequence_makes_no_guess() {
    let rounds = [&["s", "?"][..], &["s", "?", "\x1b", "[B"]].map(|pieces| {
        let home = Home::new();
        home.write("words", "forces stumps stones");
        play(&home, "hangman 6 words --seed 1", pieces, 25);
        saved(&home, "hangman")["guesses"].clone()
    });
    assert_eq!(rounds[0], rounds[1]);
}

#[test]
fn a_flood_of_keys_is_read_to_its_end() {
    let home = Home::new();
    play(&home, "spider 1", &[&format!("{}d", "\x1b[C".repeat(1100))], 0);
    assert_eq!(moves(&home), "deal");
}

#[test]
fn a_key_that_comes_with_a_resize_is_read() {
    let home = Home::new();
    let mut terminal = home.open("spider 1");
    terminal.starts();
    for cols in 81..86 {
        terminal.master.resize(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
        terminal.press("d");
    }
    terminal.press(CTRL_C).ends_cleanly();
    assert_eq!(moves(&home), ["deal"; 5].join(" "));
}

#[test]
fn the_keypad_works_in_application_mode() {
    let home = Home::new();
    play(&home, "spider 1", &["\x1bOv\x1bOq"], 0);
    assert_eq!(moves(&home), "6-1x1");
}

/// The test sends both SIGTERM and SIGCONT. bash's `kill` does that for a stopped job, but other
/// shells send only SIGTERM.
#[test]
fn a_suspended_game_that_is_killed_ends_and_frees_its_saves() {
    let home = Home::new();
    let mut shell = home.open_program("sh", &["-i"], 80, 24);
    shell.press(&format!("'{PROGRAM}' spider 1\n")).starts().press("d\x1a").shows("Stopped");
    shell.press(
        "kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.1; done; echo gone-$((1+1))\n",
    );
    shell.shows("gone-2");
    assert!(!shell.emulator.screen().alternate_screen());
    home.feed("spider", "deal\n");
    assert_eq!(moves(&home), "deal deal");
}

#[test]
fn a_game_sent_to_the_background_leaves_the_terminal_alone_until_it_is_brought_back() {
    let home = Home::new();
    let mut shell = home.open_program("sh", &["-i"], 80, 24);
    shell.press(&format!("'{PROGRAM}' spider 1\n")).starts().press("d\x1a").shows("Stopped");
    shell.press("bg; sleep 0.2; echo mine-$((1+1))\n").shows("mine-2");
    assert!(!shell.emulator.screen().alternate_screen());
    shell.press("fg; echo status-$?\n").starts().press("d\x03").shows("status-0");
    assert_eq!(moves(&home), "deal deal");
}
