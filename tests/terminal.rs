//! The real program in a real pseudo-terminal.

#![cfg(unix)]

mod support;

use std::time::Duration;

use parlour::spider::{Board, DealNumber, Move, Variant};
use rustix::process::{Pid, Signal, kill_process};
use support::{Home, PROGRAM, Terminal};

const DOWN: &str = "\x1b[B";

fn signal(terminal: &Terminal, signal: Signal) {
    kill_process(Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(), signal)
        .unwrap();
}

fn saved_moves(home: &Home) -> Vec<String> {
    let exported = home.run("export spider");
    let game: toml::Table = exported.out.parse().unwrap();
    let moves = game.get("moves").unwrap_or_else(|| panic!("{}", exported.err));
    moves.as_str().unwrap().split_whitespace().map(String::from).collect()
}

/// A winning line for deal 1, and the keys for each move.
fn winning_keys(home: &Home) -> (Vec<String>, Vec<String>) {
    let line: Vec<String> =
        serde_json::from_value(home.run("solve 1 --nodes 5000000 --json").json()["moves"].take())
            .unwrap();
    let mut board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    let keys = line.iter().map(|text| {
        let next: Move = text.parse().unwrap();
        let keys = match next {
            Move::Deal => "d".into(),
            Move::Shift { from, to, count } => {
                let digit = |column: parlour::spider::Column| column.to_string().pop().unwrap();
                let cards = board.visible().pile(from).face_up().windows(2).rev();
                let run = 1 + cards
                    .take_while(|pair| {
                        pair[0].suit == pair[1].suit
                            && pair[0].rank.number() == pair[1].rank.number() + 1
                    })
                    .count();
                let cards_to_leave =
                    if board.visible().pile(to).face_up().is_empty() { run - count } else { 0 };
                format!("{}{}{}", digit(from), DOWN.repeat(cards_to_leave), digit(to))
            }
        };
        board = board.play(next).unwrap().0;
        keys
    });
    (line.clone(), keys.collect())
}

#[test]
fn a_deal_is_played_to_the_win_by_keys_across_a_restart() {
    let home = Home::new();
    let (line, keys) = winning_keys(&home);
    home.open("spider 1")
        .shows("Game #1 ")
        .press(&keys[..50].concat())
        .shows("Moves 50")
        .press("uq")
        .ends_cleanly();
    home.open("")
        .shows("Moves 49")
        .press("r")
        .press(&keys[50..].concat())
        .shows("You won")
        .press("\x03")
        .ends_cleanly();
    assert_eq!(saved_moves(&home), line);
    let stats = home.run("stats --json").json();
    assert_eq!([&stats["spider"][0]["games"], &stats["spider"][0]["assisted"]["wins"]], [1, 1]);
}

#[test]
fn a_round_of_hangman_is_played_with_undo_redo_and_the_cheat_list_and_outlives_its_dictionary() {
    let home = Home::new();
    home.write("words", "forces stumps stones");
    let mut terminal = home.open("hangman 6 words --dealer classic");
    terminal
        .shows("✓ stumps")
        .press("\r")
        .shows("Lives 6/6")
        .press("so")
        .shows("Lives 5/6")
        .press("2")
        .shows("Lives 6/6")
        .press("4")
        .shows("stumps stones");
    terminal.press("\x03").ends_cleanly();
    std::fs::remove_file(home.path("words")).unwrap();
    let mut terminal = home.open("");
    terminal
        .shows("Lives 6/6")
        .press("3")
        .shows("Lives 5/6")
        .press("\x1b[200~xyz\x1b[201~TUMP")
        .shows("You won")
        .shows("Lives 5/6");
    terminal.press("\x03").ends_cleanly();
}

#[test]
fn a_first_run_leads_to_a_first_move() {
    let home = Home::new();
    home.open("")
        .shows("Learn Spider")
        .press("\r")
        .shows("How many suits?")
        .press("\r")
        .shows("How to play")
        .press("t")
        .shows("play it")
        .press("\r")
        .shows("Moves 1");
}

#[test]
fn signals_save_and_give_the_terminal_back() {
    for ending in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let mut terminal = home.open("spider 1");
        signal(terminal.shows("Moves 0").press("61").shows("Moves 1"), ending);
        terminal.ends_cleanly();
        assert_eq!(saved_moves(&home), ["6-1x1"]);
        assert!(
            format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
        );
    }
}

#[test]
fn closing_the_terminal_saves_and_ends_the_program() {
    use std::io::{Read, Write};
    let home = Home::new();
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command =
        portable_pty::CommandBuilder::from_argv([PROGRAM, "spider", "1"].map(Into::into).into());
    command.env("PARLOUR_HOME", home.path(""));
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    {
        let (mut screen, mut keyboard) =
            (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
        let (mut emulator, mut bytes) = (vt100::Parser::default(), [0; 4096]);
        for (awaited, keys) in [("Moves 0", "d"), ("Moves 1", "")] {
            while !emulator.screen().contents().contains(awaited) {
                let count = screen.read(&mut bytes).unwrap();
                emulator.process(&bytes[..count]);
            }
            keyboard.write_all(keys.as_bytes()).unwrap();
        }
    }
    drop(pty);
    assert!(child.wait().unwrap().success());
    assert_eq!(saved_moves(&home), ["deal"]);
}

#[test]
fn suspending_returns_to_the_shell_and_resuming_redraws() {
    let home = Home::new();
    let mut shell = home.open_program("sh", &["-i"], 80, 24);
    shell
        .press(&format!("'{PROGRAM}' spider 1\n"))
        .shows("Moves 0")
        .press("d\x1a")
        .shows("Stopped");
    assert!(!shell.emulator.screen().alternate_screen());
    shell.press("fg\n").shows("Moves 1").press("d").shows("Moves 2").press("q");
}

#[test]
fn a_stop_signal_from_outside_gives_the_terminal_back_too() {
    let home = Home::new();
    let mut shell = home.open_program("sh", &["-i"], 80, 24);
    shell.press(&format!("'{PROGRAM}' spider 1\n")).shows("Moves 0");
    let game = Pid::from_raw(shell.master.process_group_leader().unwrap()).unwrap();
    kill_process(game, Signal::TSTP).unwrap();
    let screen = shell.shows("Stopped").emulator.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    shell.press("fg\n").shows("Moves 0").press("d").shows("Moves 1").press("q");
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_not_suspend() {
    Home::new().open("spider 1").starts().press("\x1ad").shows("Moves 1").press("q").ends_cleanly();
}

#[test]
fn with_no_alternate_screen_no_card_is_left_behind() {
    let home = Home::new();
    let mut terminal = home.open("spider 1");
    terminal.shows("Moves 0").press("q");
    let output = String::from_utf8_lossy(&terminal.output.iter().flatten().collect::<Vec<_>>())
        .replace("\x1b[?1049l", "");
    terminal.emulator.process(output.as_bytes());
    let screen = terminal.emulator.screen();
    assert_eq!((screen.contents().trim(), screen.cursor_position()), ("", (0, 0)));
}

#[test]
fn the_terminal_decides_the_colours_and_symbols_unless_the_settings_do() {
    for (term, settings, has_true_colour, queen) in [
        ("TERM=xterm-256color", "", false, "Q♠"),
        ("TERM=xterm-256color", "ascii = true", false, "QS"),
        ("TERM=tmux-256color", "ascii = 'auto'", true, "Q♠"),
        ("TERM=linux", "", false, "QS"),
        ("TERM=linux", "ascii = false", false, "Q♠"),
    ] {
        let home = Home::new();
        home.write("config.toml", settings);
        let args = ["-i", "PARLOUR_HOME=.", term, PROGRAM, "spider", "1"];
        let mut terminal = home.open_program("env", &args, 80, 24);
        let background = terminal.shows(queen).emulator.screen().cell(0, 0).unwrap().bgcolor();
        assert_eq!(matches!(background, vt100::Color::Rgb(..)), has_true_colour, "{term}");
    }
}

#[test]
fn an_error_waits_to_be_read_only_in_a_window_that_would_close() {
    let home = Home::new();
    home.write("config.toml", "theme = 'plaid'");
    let mut window = home.open("");
    window.shows("`plaid` is not a theme").shows("Press Enter to close.").press("\r");
    assert!(!window.child.wait().unwrap().success());
    let script = format!("'{PROGRAM}'; echo status $?");
    home.open_program("sh", &["-c", &script], 80, 24).shows("status 1");
}

#[test]
fn tmux_is_not_run_at_the_start() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.write("tmux", "#!/bin/sh\n: > ran");
    std::fs::set_permissions(home.path("tmux"), PermissionsExt::from_mode(0o755)).unwrap();
    let args = ["PATH=.", "TMUX=1", PROGRAM, "spider", "1"];
    home.open_program("env", &args, 80, 24).shows("Moves 0");
    assert!(!home.path("ran").exists());
}

#[test]
fn a_second_window_saves_as_the_first_does_even_if_it_is_killed() {
    let home = Home::new();
    let mut first = home.open("spider 1");
    first.shows("Moves 0").press("61").shows("Moves 1");
    // Keys are handled in order, so once the help screen shows, the move has been saved.
    first.press("?").shows("Help").press("?");
    let mut second = home.open("spider 2");
    second.shows("open in another window").press("dd").shows("Moves 2").press("?").shows("Help");
    signal(&second, Signal::KILL);
    first.press("q").ends_cleanly();
    let games = home.run("games --json").json();
    let moves = |game: &serde_json::Value| {
        let exported = home.run(&format!("export spider --game {}", game["id"])).out;
        exported.lines().last().unwrap().to_owned()
    };
    let in_progress: Vec<_> = games["in_progress"].as_array().unwrap().iter().map(moves).collect();
    assert_eq!(in_progress, ["moves = \"6-1x1\"", "moves = \"deal deal\""]);
    assert_eq!(home.run("stats").out, "No game has ended yet.\n");
}

#[test]
fn a_command_goes_back_to_the_game_that_it_describes() {
    let home = Home::new();
    home.write("game.toml", "deal = 5\nmoves = 'deal'");
    let commands = ["spider 1", "spider --daily", "spider game.toml"];
    for (args, moves) in commands.into_iter().zip([2, 2, 3]) {
        home.open(args)
            .starts()
            .press("dd")
            .shows(&format!("Moves {moves}"))
            .press("q")
            .ends_cleanly();
    }
    for (args, moves) in commands.into_iter().zip([2, 2, 3]) {
        home.open(args).shows(&format!("Moves {moves}")).press("q").ends_cleanly();
    }
    home.open("spider 1").shows("Game #1").press("q").ends_cleanly();
    home.open("").shows("Game #1").press("q").ends_cleanly();
    assert_eq!(home.run("games --json").json()["games"], serde_json::json!([]));
}

/// The moment of each kill is left to chance, but what is asserted must hold at any moment.
#[test]
fn two_hundred_kills_each_cost_at_most_the_last_move_shown() {
    let home = Home::new();
    let (line, keys) = winning_keys(&home);
    home.feed("spider 2", "deal\nnew 1\n");
    let (records, mut saved) = (home.read("records.jsonl"), 0);
    for kill in 0..200_u64 {
        if saved + 10 >= line.len() {
            home.feed("spider", "jump 0\n");
            saved = 0;
        }
        let mut terminal = home.open("spider");
        terminal.shows(&format!("Moves {saved} ")).press(&keys[saved..saved + 8].concat());
        std::thread::sleep(Duration::from_micros(kill * 7919 % 6000));
        signal(&terminal, Signal::KILL);
        terminal.child.wait().unwrap();
        terminal.output.iter().for_each(|bytes| terminal.emulator.process(&bytes));
        let screen = terminal.emulator.screen().contents();
        let on_screen = (saved..=saved + 8)
            .rfind(|moves| screen.contains(&format!("Moves {moves} ")))
            .unwrap_or(saved);

        let moves = saved_moves(&home);
        assert!(
            line.starts_with(&moves) && moves.len() >= saved && moves.len() + 1 >= on_screen,
            "kill {kill}"
        );
        assert_eq!(home.read("records.jsonl"), records);
        saved = moves.len();
    }
}

#[test]
fn naming_the_deal_in_progress_resumes_it_and_naming_another_keeps_it() {
    let home = Home::new();
    home.open("spider 1").shows("Moves 0").press("61ddq").ends_cleanly();
    home.open("spider 1").shows("Moves 3").press("q").ends_cleanly();
    home.open("spider 2").shows("Past games").press("q").ends_cleanly();
    let games = home.run("games --json").json()["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["deal"]), (1, &1.into()));
    let kept = home.run(&format!("export spider --game {}", games[0]["id"])).out;
    assert!(kept.contains("6-1x1 deal deal"), "{kept}");
}

#[test]
fn a_theme_in_the_settings_overrides_no_color() {
    let home = Home::new();
    let has_colour = || {
        let mut terminal =
            home.open_program("env", &["NO_COLOR=1", PROGRAM, "spider", "1"], 80, 24);
        let cell = terminal.shows("Esc menu").emulator.screen().cell(10, 0).unwrap().clone();
        terminal.press("q").ends_cleanly();
        cell.bgcolor() != vt100::Color::Default
    };
    assert!(!has_colour());
    home.write("config.toml", "theme = \"felt\"");
    assert!(has_colour());
}
