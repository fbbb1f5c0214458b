//! The commands, as a script sees them.

mod support;

use serde_json::json;
use support::{Home, assert_contains_all};

const WORDS: &str = "forces stumps stones";

fn hangman(flags: &str, input: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.write("words", WORDS);
    home.feed(&format!("hangman 6 words {flags}"), input).out
}

#[test]
fn the_hangman_transcript_that_scripts_rely_on_is_exact() {
    let transcript = include_str!("fixtures/hangman-transcript.txt").replace("\r\n", "\n");
    assert_eq!(hangman("--plain", "s\ns\n\no\nt\nu\nm\np\n"), transcript);
}

#[test]
fn hangman_in_line_mode_has_losses_undo_and_hints() {
    assert!(
        hangman("--lives 1", "S\r\no").ends_with(
            "lives=0\nOut of lives. The word was \"stumps\".\nGame over in 2 guesses.\n"
        )
    );
    let text = hangman("", "undo\ns\nUNDO\nredo\nredo\nhint\nquit\no\n");
    let remarks: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("Your guess? ")).collect();
    let hint = "T: at most 1 more miss. It cannot miss.";
    assert_eq!(
        remarks,
        ["Nothing to undo.", "Good guess!", "Undone.", "Redone.", "Nothing to redo.", hint, ""]
    );
    assert_eq!(Home::new().run("hangman 4").out, "\n.... [] (words=1864)\nYour guess? ");
}

#[test]
fn junk_costs_no_life_and_never_reaches_the_terminal() {
    let overlong = format!("z{}z\n", " ".repeat(10_000));
    let junk = [b"4\n?\nzz\n\xff\n\x1b[A\n\xd0\xb6\n", overlong.as_bytes()].concat();
    let text = hangman("--lives 1", &junk);
    assert_eq!((text.matches("is not a guess").count(), text.matches("lives=1").count()), (7, 8));
    assert!(
        (text + &Home::new().feed("spider 1", junk).out)
            .chars()
            .all(|c| c == '\n' || !c.is_control())
    );
}

#[test]
fn a_seed_reproduces_a_round() {
    let round = |seed| {
        Home::new().feed(&format!("hangman --dealer honest --seed {seed}"), "e\na\ni\ns\nt\n").out
    };
    assert!(round(5) == round(5) && round(5) != round(6));
}

#[test]
fn spider_without_a_terminal_uses_line_mode_and_saves() {
    let home = Home::new();
    let text = home.feed("spider 1", "6 1\n1-2\ndeal\nundo\ncolumn 1\nfind q\nhint\n").out;
    assert_contains_all(
        &text,
        &[
            "Column 1: 5 face down, 8H\n",
            "Moved the 7 of hearts from column 6 to 1. Turned the ",
            "does not go on the 10 of hearts.",
            "Column 1: 5 face down, 8 of hearts, 7 of hearts\n",
            "QS in column 7 under 0 cards",
            "Type play for the next one.",
        ],
    );
    assert!(home.run("export spider").out.ends_with("moves = \"6-1x1\"\n"));
    assert!(home.feed("spider", "redo\nsolve\nfinish\n").out.contains("You won"));
    let text = home.feed("spider 1", "deal\nnew 2\n").out;
    let (_, next) = text.split_once("counts as a loss").expect(&text);
    assert!(next.contains("deal 2") && next.contains("Column 10:"), "{next}");
}

#[test]
fn bad_input_gets_one_clear_error_and_leaves_the_saved_games_alone() {
    let home = Home::new();
    home.feed("spider 1", "deal\n");
    home.feed("hangman 5", "e\n");
    home.write("bad.toml", "deal = 1\nmoves = \"1-2\"");
    let saves = || home.game_files();
    let before = saves();
    for (args, cause) in [
        ("spider 0", "1 to 2147483647"),
        ("spider -3", "1 to 2147483647"),
        ("show 2147483648", "1 to 2147483647"),
        ("spider bad.toml", "bad.toml, line 2: move 1, `1-2`, is illegal"),
        ("solve .", "is a directory"),
        ("hangman 5 missing", "missing: no such file"),
        ("hangman 2", "no words of 2 letters; its words have 3 to "),
        ("report bad.toml", "bad.toml, line 1: not a survey record"),
    ] {
        let ran = home.run(args);
        assert!(
            ran.status == Some(1)
                && ran.out.is_empty()
                && ran.err.lines().count() == 1
                && ran.err.contains(cause),
            "{args}: {}",
            ran.err
        );
    }
    assert_eq!(saves(), before);
    for usage in [
        "spider --suits 3",
        "survey",
        "survey --deals 5..1",
        "hint 1 --player nobody",
        "solve 1 --time nan",
        "fly",
    ] {
        assert_eq!(home.run(usage).status, Some(2), "{usage}");
    }
}

#[test]
fn flags_override_the_settings_file_and_show_ignores_it() {
    let home = Home::new();
    home.write("config.toml", "[spider]\nsuits = 1");
    let suits = |args| home.run(args).out.split(',').nth(1).unwrap().trim().to_owned();
    assert_eq!(
        ["spider 1", "spider 1 --suits 2", "show 1"].map(suits),
        ["1 suit", "2 suits", "4 suits"]
    );
}

#[test]
fn what_one_command_prints_the_next_can_read() {
    let home = Home::new();
    let position = home.run("show 7 --suits 2 --relaxed --toml").out;
    let solved = home.feed("solve - --nodes 1000000", &position).out;
    assert!(solved.starts_with("# winnable") && home.feed("show -", &solved).out.contains("Won."));
    assert_eq!(home.feed("hint - --json", solved).json()["moves"], json!([]));
    assert!(
        !home.run("show 1").out.contains("3D") && home.run("show 1 --all").out.contains("(3D)")
    );
}

#[test]
fn a_game_with_no_win_names_the_last_position_that_had_one() {
    let (home, game) = (Home::new(), "deal = 1\nmoves = 'deal deal deal deal deal'");
    let answer = home.feed("solve - --nodes 2000000 --json", game).json();
    assert_eq!((&answer["verdict"], &answer["last_win"]), (&json!("unwinnable"), &json!(3)));
    let printed = home.feed("solve - --nodes 2000000", game).out;
    assert!(printed.contains("win at move 3.") && home.feed("show -", printed).status == Some(0));
}

#[test]
fn unseen_cards_get_the_same_hint_but_no_verdict() {
    let home = Home::new();
    let tops = "8h, 10h, a♥, JC, 4H, 7H, QS, QC, 7C, 3S".split(", ").enumerate();
    let columns: Vec<String> = tops
        .map(|(column, top)| format!("{}| {top}", "?? ".repeat(4 + usize::from(column % 3 == 0))))
        .collect();
    let typed = format!("columns = {columns:?}\nstock = {:?}", vec!["?? ".repeat(10); 5]);
    assert_eq!(home.feed("hint - --json", &typed).json(), home.run("hint 1 --json").json());
    let refused = home.feed("solve -", typed);
    assert!(refused.status == Some(1) && refused.err.contains("94 are unknown"));
    assert_eq!(home.run("hint 1 --goal empty-column --json").json()["moves"], json!([]));
}

#[test]
fn a_survey_plays_exactly_the_plans_that_hint_gives() {
    let home = Home::new();
    let report =
        home.run("survey --deals 3..3 --suits 1 --player expert --out out.jsonl --json").json();
    assert_eq!(home.run("report out.jsonl out.jsonl --json").json(), report);
    let record: serde_json::Value = serde_json::from_str(&home.read("out.jsonl")).unwrap();
    let (surveyed, mut hinted): (Vec<String>, Vec<String>) =
        (serde_json::from_value(record["moves"].clone()).unwrap(), Vec::new());
    for _ in 0..8 {
        let hint =
            home.feed("hint - --json", format!("deal = 3\nsuits = 1\nmoves = {hinted:?}")).json();
        hinted.extend(serde_json::from_value::<Vec<String>>(hint["moves"].clone()).unwrap());
    }
    assert!(hinted.len() >= 8 && surveyed.starts_with(&hinted));
}

#[test]
fn the_daily_deal_is_resumed_rather_than_lost() {
    let home = Home::new();
    home.feed("spider --daily", "deal\n");
    assert!(home.run("spider --daily").out.contains("Moves 1."));
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for args in [
        "show 1",
        "completions bash",
        "man",
        "words",
        "--help",
        "spider 1",
        "hangman 5",
        "stats --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            home.command(args).stdout(writer).stdin(std::process::Stdio::null()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn the_known_win_of_the_hardest_deal_replays() {
    assert!(
        Home::new()
            .feed("show -", include_str!("fixtures/10957-won.toml"))
            .out
            .contains("Runs 8/8")
    );
}

#[test]
fn the_companion_and_the_review_work_in_line_mode() {
    let home = Home::new();
    let typed = "8h 10h ah jc 4h\n7h qs qc 7c 3s\n6 1\n9s\nfix 6 2d\nreview\ntops\n";
    let text = home.feed("spider --companion", typed).out;
    assert_contains_all(
        &text,
        &["face up in column 6?", "Turned the 9 of spades", "at the start", "6: 2 of diamonds."],
    );
    assert!(home.run("spider").out.contains("Column 6: 3 face down, 2D"));
}

#[test]
fn the_winnable_flag_refuses_a_position_with_no_known_win() {
    let home = Home::new();
    let blocked = r#"["KS QS JS | AS", "TS 9S 8S | AS", "7S 6S 5S | AS", "4S 3S 2S | KS", "QS JS TS | KS",
        "9S 8S 7S | 3S", "6S 5S 2S | 3S", "QS JS TS | 5S", "9S 8S 4S | 7S", "6S 4S 2S AS KS QS JS TS 9S 8S 6S 5S 4S 3S 2S | 7S"]"#;
    home.write("lost.toml", &format!("suits = 1\ncolumns = {blocked}"));
    let unknown = blocked.replacen("KS QS", "?? ??", 1);
    home.write("unknown.toml", &format!("suits = 1\ncolumns = {unknown}\nremoved = 'S S S S'"));
    for (game, cause) in [
        ("lost.toml", "that position cannot be won"),
        ("1748", "deal 1748 cannot be won"),
        ("unknown.toml", "not known to be winnable"),
    ] {
        let refused = home.run(&format!("spider {game} --winnable"));
        assert!(refused.status == Some(1) && refused.err.contains(cause), "{}", refused.err);
    }
    // Deal 10957 is too hard for a short search, but a survey has won it. Deal 40000 has to be
    // searched.
    for deal in ["10957", "40000"] {
        assert!(home.run(&format!("spider {deal} --winnable")).out.contains(deal));
    }
}

#[test]
fn no_error_names_a_rust_type() {
    let (home, round) = (Home::new(), "game = 'hangman'\nformat = 3\nlength");
    for (command, text, ending) in [
        ("report", r#"{"deal": -1}"#, "a whole number from 0 to 4294967295 at column 11"),
        ("report", r#"{"seed": "x"}"#, "a whole number, 0 or more at column 12"),
        ("report", r#"{"seconds": "x"}"#, "a number at column 15"),
        ("report", r#"{"budget": 3}"#, "a table of keys and values at column 12"),
        ("review", &format!("{round} = 'x'"), "a whole number, 0 or more"),
        (
            "review",
            &format!("{round} = 99999999999999999999"),
            "9`, expected a whole number, 0 or more",
        ),
    ] {
        let error = home.feed(&format!("{command} -"), text).err;
        assert!(error.trim_end().ends_with(ending), "{error}");
    }
}

#[test]
fn a_file_from_another_program_is_reported_as_not_a_parlour_file() {
    let error = |text| Home::new().feed("show -", text).err;
    for text in ["Talon: 4C 2C\n<4C> 9C", "[Game]\nPile0=AS KD", "Seed=123", r#"{"stock": []}"#] {
        let error = error(text);
        assert!(error.contains("not a Parlour game file") && error.contains("docs/"), "{error}");
    }
    assert!(error("deal: 5").contains("write deal = 5"));
}

#[test]
fn the_notices_are_in_the_program_and_the_manual_points_to_them() {
    let home = Home::new();
    assert!(home.run("licences").out.contains(include_str!("../assets/NOTICE.txt").trim_end()));
    assert!(home.run("man").out.contains("parlour licences"));
}

#[test]
fn a_deal_number_may_have_pysols_prefix() {
    let home = Home::new();
    let shown = home.run("show ms100000").out;
    assert!(shown.contains("deal 100000") && shown == home.run("show 100000").out);
}
