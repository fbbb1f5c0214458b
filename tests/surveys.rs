//! `survey` and `report`, and the files that they keep.

mod support;

use serde_json::Value;
use support::Home;

const GREEDY: &str = "survey --deals 1..4 --suits 1 --player greedy --out out --json";

fn records(text: &str) -> Vec<Value> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
    lines.map(|line| serde_json::from_str(line.trim_start_matches('\u{feff}')).unwrap()).collect()
}

/// The deal number of each record, or its index if the deal was random, in ascending order.
fn numbers(text: &str) -> Vec<u64> {
    let number = |record: &Value| record["deal"].as_u64().or(record["index"].as_u64()).unwrap();
    let mut numbers: Vec<u64> = records(text).iter().map(number).collect();
    numbers.sort();
    numbers
}

#[test]
fn a_survey_cut_short_resumes_with_no_deal_lost_or_repeated() {
    for command in [GREEDY.into(), GREEDY.replace("--deals 1..4", "--random 4 --seed 5")] {
        let home = Home::new();
        home.run(&command);
        let whole = home.read("out");
        let first_line = whole.find('\n').unwrap();
        for cut in [0, 8, 30, first_line, first_line + 1, first_line + 2, whole.len() - 2] {
            for zeros in if cut == 0 { 0..1 } else { 0..2 } {
                home.write("out", &format!("{}{}", &whole[..cut], "\0".repeat(zeros * 4096)));
                assert_eq!(home.run(&command).json()["players"][0]["games"], 4);
                let resumed = home.read("out");
                assert_eq!(numbers(&resumed), [1, 2, 3, 4], "cut at {cut}");
                assert!(resumed.starts_with(&whole[..whole[..cut].rfind('\n').unwrap_or(0)]));
            }
        }
    }
}

#[test]
fn a_survey_that_an_editor_has_saved_resumes() {
    let home = Home::new();
    home.run(&GREEDY.replace("1..4", "1..2"));
    let half = home.read("out");
    let windows = format!("\u{feff}{}", half.replace('\n', "\r\n"));
    for bytes in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("{windows}{{\"deal\":3").into_bytes(),
        half.replace('\n', "\r").into_bytes(),
    ] {
        std::fs::write(home.path("out"), bytes).unwrap();
        assert_eq!(home.run(GREEDY).json()["players"][0]["games"], 4);
        assert_eq!(numbers(&home.read("out")), [1, 2, 3, 4]);
        assert_eq!(records(&home.read("out"))[..2], records(&half));
    }
}

#[test]
fn a_file_that_is_not_a_survey_is_left_alone() {
    let home = Home::new();
    for text in ["my notes", "{", "{\"name\": \"my notes", "{\"deal\": \"ours", "{}\n", "\0\0\0"] {
        home.write("out", text);
        let ran = home.run(GREEDY);
        assert!(ran.status == Some(1) && ran.err.contains("out, line 1: not a survey"), "{text}");
        assert_eq!(home.read("out"), text);
    }
}

#[test]
fn only_a_larger_budget_retries_the_unknowns() {
    let home = Home::new();
    let run_with = |nodes: u64| {
        home.run(&format!("survey --deals 1..4 --suits 1 --nodes {nodes} --out out"));
        home.read("out")
    };
    let results = |text: &str| -> Vec<Value> {
        records(text).iter().map(|record| record["result"].clone()).collect()
    };
    let starved = run_with(2);
    assert_eq!(results(&starved), ["unknown"; 4]);
    assert!(run_with(2) == starved && run_with(1) == starved);
    let solved = run_with(1_000_000);
    assert_eq!(results(&solved), ["won"; 4]);
    assert_eq!(run_with(2_000_000), solved);
}

#[test]
fn a_weaker_attempt_never_replaces_a_stronger() {
    let home = Home::new();
    let strong = r#"{"deal":10957,"player":"solver","result":"unknown","seconds":900,"budget":{"seconds":900,"megabytes":1024}"#;
    // The oldest files do not record a count of nodes. With such a file the weak attempt is made
    // after all, and is added after the strong one.
    for (line, attempts) in
        [(format!("{strong},\"nodes\":40000}}\n"), 1), (format!("{strong}}}\n"), 2)]
    {
        home.write("out", &line);
        for _ in 0..2 {
            let report = home.run("survey --deals 10957 --nodes 1000 --out out --json").json();
            assert_eq!(report["players"][0]["hardest"][0]["seconds"], 900.0);
            assert!(home.read("out").starts_with(&line));
            assert_eq!(home.read("out").lines().count(), attempts);
        }
    }
}

#[test]
fn a_dash_sends_the_records_to_standard_output() {
    let home = Home::new();
    let ran = home.run(&GREEDY.replace("--out out", "--out -"));
    assert_eq!(numbers(&ran.out), [1, 2, 3, 4]);
    assert_eq!(home.feed("report - --json", &ran.out).out, ran.err);
    assert!(!home.path("-").exists());
}

#[test]
fn the_help_names_every_player_and_their_names_ignore_case() {
    let home = Home::new();
    let help = home.run("survey --help").out;
    assert!(["solver", "expert-deep", "no-filling"].iter().all(|name| help.contains(name)));
    let report = home.run("survey --deals 1 --player GREEDY --player greedy --json").json();
    assert_eq!(report["players"][0]["player"], "greedy");
    assert_eq!(report["players"].as_array().unwrap().len(), 1);
}

#[test]
fn any_game_of_a_survey_comes_out_as_a_game_file() {
    let home = Home::new();
    home.run("survey --random 2 --seed 7 --suits 1 --player greedy --player space --out out");
    let record = records(&home.read("out"))
        .into_iter()
        .find(|record| record["index"] == 2 && record["player"] == "greedy")
        .unwrap();
    let game = home.run("report out out --game 2 --player greedy").out;
    let moves = record["moves"].as_array().unwrap().len();
    assert!(home.feed("show -", &game).out.contains(&format!("Moves {moves}.")));
    assert!(game.contains(record["stock"][0].as_str().unwrap()));

    for (flags, cause) in [("--game 2", "2 games match"), ("--game 3", "no such game")] {
        let ran = home.run(&format!("report out {flags}"));
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_review_charges_bad_moves_and_giving_up_to_their_stages() {
    let home = Home::new();
    let game = |player, moves: &[&str]| serde_json::json!({ "deal": 1, "player": player, "result": "lost", "moves": moves });
    home.write("out", &format!("{}\n{}\n", game("idle", &[]), game("rash", &["deal"])));
    let report = home.run("report out out --review --json").json();
    for player in report["players"].as_array().unwrap() {
        let review = &player["review"];
        let stages = review["stages"].as_array().unwrap().iter();
        let losses: Vec<f64> = stages.map(|stage| stage["loss"].as_f64().unwrap()).collect();
        let charged = losses.iter().take_while(|&&loss| loss > 0.0).count();
        assert_eq!(charged, if player["player"] == "idle" { 1 } else { 2 });
        assert_eq!(review["worst"].as_array().unwrap().len(), charged);
        let total = review["loss"]["mean"].as_f64().unwrap();
        assert!((losses.iter().sum::<f64>() - total).abs() < 1e-9);
        // Giving up counts toward the error rate, even for a player that made no other decision.
        assert!(review["error_rate"]["mean"].as_f64().unwrap() > 0.0);
    }
    assert!(report["comparisons"][0]["error_rate_difference"]["mean"].is_f64());
}

#[test]
fn a_full_deal_can_be_proven_unwinnable() {
    let deal = include_str!("fixtures/no-moves.toml");
    let home = Home::new();
    assert!(home.feed("show -", deal).out.contains("Stock 5. Runs 0/8. Moves 0."));
    assert_eq!(home.feed("solve - --nodes 1000 --json", deal).json()["verdict"], "unwinnable");
}
