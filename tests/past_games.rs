//! Past games and their reviews, as a script sees them.

mod support;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use support::Home;

/// A game that is one run from its end. Uncovering the king wins, and nothing else needs deciding.
const ENDGAME: &str = r#"
suits = 1
columns = ["KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "", "", "", "", "", "", "", "", ""]
moves = "1-2 2-1"
"#;

fn home_from(fixture: &str) -> Home {
    let home = Home::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture);
    copy_folder(&fixture, &home.path(""));
    home
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn games(home: &Home) -> Vec<Value> {
    home.run("games --json").json()["games"].as_array().unwrap().clone()
}

#[test]
fn results_of_the_first_format_are_listed_without_moves() {
    let home = home_from("home-1");
    let listed = games(&home);
    let keys =
        |game: &Value| json!([game["game"], game["result"], game["moves"], game["has_moves"]]);
    assert_eq!(
        listed.iter().map(keys).collect::<Vec<_>>(),
        [json!(["hangman", "won", 6, false]), json!(["spider", "lost", 1, false])]
    );
    let refused = home.run(&format!("export spider --game {}", listed[1]["id"]));
    assert!(refused.status == Some(1) && refused.err.contains("only the result"));
    assert!(home.run("review --game 5").err.contains("there is no game 5"));
}

#[test]
fn stored_past_games_still_open() {
    let home = home_from("past-games-1");
    let listed = games(&home);
    assert_eq!((&listed[0]["date"], &listed[0]["abandoned"]), (&json!("2026-12-27"), &json!(true)));
    let exported = home.run(&format!("export spider --game {}", listed[0]["id"])).out;
    assert!(exported.ends_with("moves = \"6-1x1 deal\"\n"));
    let review = home.run(&format!("review --game {} --json", listed[1]["id"])).json();
    assert_eq!(review["steps"].as_array().unwrap().len(), 2);
}

#[test]
fn an_older_home_keeps_its_records_as_they_stand() {
    let home = home_from("home-2");
    let (listed, stats) = (games(&home), home.run("stats --json").json());
    assert!(listed[0]["error_rate"].is_f64() && listed[1]["played_by"].is_null());
    assert_eq!(
        (&stats["spider"][0]["best_score"], &stats["spider"][0]["streak"]),
        (&json!(1195), &json!(1))
    );

    assert!(home.feed("spider", "redo\nlines\nnew 4\n").out.contains("Line 1: 2 moves"));
    assert!(home.feed("hangman", "o\nt\nu\nm\np\n").out.contains("Game over in 6 guesses"));
    let later = games(&home);
    assert_eq!((&later[..3], later.len()), (&listed[..], 5));

    fs::remove_file(home.path("records.jsonl")).unwrap();
    let outcomes = |mut games: Vec<Value>| {
        games.sort_by_key(|game| game["id"].as_u64());
        games
            .iter()
            .map(|game| json!([game["id"], game["result"], game["moves"]]))
            .collect::<Vec<_>>()
    };
    assert_eq!(outcomes(games(&home)), outcomes(later));
}

#[test]
fn a_home_of_the_third_format_has_its_lines_its_dailies_and_who_played() {
    let home = home_from("home-3");
    let listed = games(&home);
    assert_eq!(listed[0]["played_by"], "solver");
    assert_eq!(listed[0]["daily"], json!({"date": "2026-12-01", "late": true}));
    assert!(home.run("calendar").out.contains("2026-12-01 (late): Won after"));
    assert!(home.feed("spider", "lines\n").out.contains("Line 2: 1 move"));
}

#[test]
fn a_home_with_every_kind_of_result_of_the_third_format_loses_none() {
    let home = home_from("past-games-3");
    let summaries = |list: &Value| -> Vec<Value> {
        let keys =
            |game: &Value| json!([game["deal"], game["result"], game["abandoned"], game["moves"]]);
        list.as_array().unwrap().iter().map(keys).collect()
    };
    let listed = home.run("games --json").json();
    let expected = [
        json!([1, "lost", true, 2]),
        json!([5, "won", false, 105]),
        json!([null, "won", false, 6]),
        json!([null, "lost", true, 1]),
        json!([629, "lost", true, 1]),
        json!([3, "lost", true, 40]),
        json!([9, "lost", true, 1]),
    ];
    assert_eq!(summaries(&listed["games"]), expected);
    assert!(listed["games"][5]["error_rate"].is_f64());
    let mut in_progress = summaries(&listed["in_progress"]);
    in_progress.sort_by_key(Value::to_string);
    assert_eq!(in_progress, [json!([629, null, false, 3]), json!([null, null, false, 1])]);

    let one_suit = &home.run("stats --json").json()["spider"][0];
    assert_eq!((&one_suit["wins"], &one_suit["won_by_program"]), (&json!(0), &json!(1)));
    assert!(home.feed("hangman", "redo\n").out.contains("s....s [os]"));
    assert!(home.run("calendar").out.contains("2026-12-01 (late): In progress"));
    home.feed("spider 7 --suits 1", "deal\n");
    let latest = home.run("games --json").json()["in_progress"][2].take();
    assert_eq!((&latest["deal"], &latest["aids"]), (&json!(7), &json!(["replay"])));
}

#[test]
fn a_game_in_progress_can_be_exported_and_reviewed_and_the_review_counts_as_a_hint() {
    let home = Home::new();
    home.feed("spider 1", "6 1\ndeal\n");
    home.feed("spider --daily", "deal\n");
    let first = || home.run("games --json").json()["in_progress"][0].take();
    let id = first()["id"].take();
    assert!(home.run(&format!("export spider --game {id}")).out.ends_with("\"6-1x1 deal\"\n"));
    assert_eq!(home.run(&format!("review --game {id} --json")).json()["steps"][1]["last"], 2);
    assert_eq!((&first()["aids"], games(&home).len()), (&json!(["hints"]), 0));
}

#[test]
fn a_file_that_is_won_already_is_listed_but_is_no_win_in_any_format() {
    let home = Home::new();
    let old = r#"{"attempt":1,"game":"spider","suits":1,"won":true,"aids":["file"],"score":1195,"moves":105,"seconds":0,"order":5,"uncounted":true}"#;
    home.write("records.jsonl", old);
    home.write("solved.toml", &home.run("solve 5 --suits 1").out);
    home.feed("spider solved.toml", "new\n");
    let listed = games(&home);
    assert!(listed.iter().all(|game| game["result"] == "won" && game["counted"] == false));
    assert_eq!((listed.len(), home.run("stats").out.as_str()), (2, "No game has ended yet.\n"));
}

#[test]
fn every_line_is_kept_and_an_export_has_the_current_one() {
    let home = Home::new();
    home.feed("spider 1", "6 1\ndeal\nundo deal\nundo card\ndeal\ndeal\n");
    let out = home.feed("spider", "lines\nline 3\nline 1\n").out;
    assert!(out.contains(
        "Line 1: 2 moves, 43 face down.\n\
         Line 2: 2 moves, 44 face down. It leaves line 1 at move 1. You are on it.\n"
    ));
    assert!(out.contains("from 1 to 2"));
    assert!(home.run("export spider").out.ends_with("moves = \"6-1x1 deal\"\n"));
}

#[test]
fn a_daily_round_is_recorded_once_and_an_export_may_take_the_place_of_its_save() {
    let (home, alphabet) = (Home::new(), "qzxjkvwbfghmpycdlnrstuaeio");
    let guesses: String = alphabet.chars().flat_map(|letter| [letter, '\n']).collect();
    let share = |out: String| {
        out.lines().find(|line| line.starts_with("Parlour Hangman")).unwrap().to_owned()
    };
    let first = share(home.feed("hangman --daily --date 2024-01-02", &guesses).out);
    home.write("hangman.toml", &home.run("export hangman").out);
    assert_eq!(home.run("hangman --daily --date 2024-01-02").err, "");
    assert_eq!(share(home.feed("hangman --daily --date 2024-01-02", &guesses).out), first);
    let dailies = games(&home).iter().map(|game| game["daily"].is_object()).collect::<Vec<_>>();
    assert_eq!(dailies, [true, false]);
    assert!(!home.path("hangman.toml").exists());
    assert_eq!(home.run("spider --daily --date 9999-01-01").status, Some(2));
}

#[test]
fn a_replaced_game_can_be_exported_and_reviewed() {
    let home = Home::new();
    home.write("words", "forces stumps stones");
    home.feed("spider 1", "6 1\ndeal\n");
    home.feed("hangman 6 words", "s\no\n");
    let saves = ["spider", "hangman"].map(|game| home.run(&format!("export {game}")).out);
    home.run("spider 2");
    home.run("hangman 5");
    let listed = games(&home);
    assert_eq!((&listed[0]["deal"], &listed[0]["result"]), (&json!(1), &json!("lost")));
    let export = |game: &str, index: usize| {
        home.run(&format!("export {game} --game {}", listed[index]["id"]))
    };
    assert_eq!([export("spider", 0).out, export("hangman", 1).out], saves);
    assert!(export("spider", 1).err.contains("the other kind"));

    let review = home.run(&format!("review --game {} --json", listed[1]["id"])).json();
    assert_eq!(review, home.feed("review - --json", &saves[1]).json());
    let step = &review["steps"][1];
    assert_eq!((&step["guess"], &step["loss"]), (&json!("o"), &json!(0)));
}

#[test]
fn a_review_covers_every_move_and_adds_up() {
    let review = Home::new().feed("review - --json", ENDGAME).json();
    let [start, luck, loss, end] =
        ["start", "luck", "loss", "end"].map(|key| review[key].as_f64().unwrap());
    assert!((start + luck - loss - end).abs() < 1e-9 && end == 1.0);
    let spans: Vec<_> = review["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| json!([step["first"], step["last"]]))
        .collect();
    assert_eq!(spans, [json!([1, 1]), json!([2, 2])]);
}

#[test]
fn a_game_played_in_line_mode_gives_a_rating_and_habits() {
    let home = Home::new();
    let played = home.run("survey --deals 3..3 --suits 2 --player greedy --out -").out;
    let played: Value = serde_json::from_str(&played).unwrap();
    let moves = played["moves"].as_array().unwrap().iter().filter_map(Value::as_str).take(40);
    home.feed("spider 3 --suits 2", moves.chain(["new\n"]).collect::<Vec<_>>().join("\n"));
    assert!(games(&home)[0]["error_rate"].is_f64());
    let stats = &home.run("stats --json").json()["spider"][0];
    let shares =
        ["lowest", "win_rate", "highest"].map(|key| stats["strength"][key].as_f64().unwrap());
    assert!(shares.is_sorted() && shares[1] < 0.3, "{shares:?}");
    assert!(stats["habits"][0]["count"].as_u64() > Some(0));
    let out = home.feed("spider", "lesson 1\nhint\nback\ntops\n").out;
    assert!(out.contains("Solution: ") && out.contains("Your move? 1: "));
    let out = home.feed("spider", "lesson 10\n1-2\n").out;
    assert!(
        out.contains("to the king? When two") && out.contains("Right. Choose the turn"),
        "{out}"
    );
}

#[test]
fn a_game_with_an_older_review_is_rated_once_from_its_moves_or_else_keeps_its_habits() {
    let reviewed = |home: &Home| {
        let mut stats = home.run("stats --json").json();
        let rows = stats["spider"].as_array_mut().unwrap();
        rows.iter_mut().find(|row| row["habits"] != json!([])).unwrap().take()
    };
    let home = home_from("past-games-3");
    let (first, records) = (reviewed(&home), home.read("records.jsonl"));
    assert_eq!(first["strength"]["games"], 1);
    assert_eq!((reviewed(&home), home.read("records.jsonl")), (first, records));

    let home = home_from("past-games-3");
    std::fs::remove_dir_all(home.path("games")).unwrap();
    let old = reviewed(&home);
    assert_eq!((&old["strength"], old["habits"].as_array().unwrap().len()), (&Value::Null, 3));
}

#[test]
fn the_dailies_of_an_older_home_are_on_the_calendar_and_count_once() {
    let home = home_from("dailies-2");
    assert_eq!(home.run("calendar").out.matches("  2024-06-01: ").count(), 2);
    let before = games(&home);
    assert!(before.iter().all(|game| game["daily"]["date"] == "2024-06-01"));
    let out = home.run("hangman --daily --date 2024-06-01").out;
    assert!(out.contains("Parlour Hangman 2024-06-01: ") && games(&home) == before);
}
