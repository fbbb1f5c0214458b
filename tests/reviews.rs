//! Reviews of whole games and comparisons of two lines, as the commands and line mode print them.

mod support;

use serde_json::Value;
use support::{Home, assert_contains_all, fixture};

fn decisions(name: &str) -> Vec<Value> {
    let mut review = Home::new().feed("review - --json", fixture(name)).json();
    serde_json::from_value(review["steps"].take()).unwrap()
}

#[test]
fn a_run_that_is_overlooked_for_many_decisions_is_charged_once() {
    let steps = decisions("reviews/one-oversight.toml");
    let overlooked = |step: &&Value| (48..=86).contains(&step["first"].as_u64().unwrap());
    let (marks, repeats): (Vec<&Value>, Vec<&Value>) =
        steps.iter().filter(overlooked).partition(|step| step["grade"] != "none");
    let [mark] = marks[..] else { panic!("{marks:#?}") };
    assert_eq!(mark["kind"], "missed-run");
    assert!(repeats.len() >= 10 && repeats.iter().all(|step| step["repeats"] == mark["first"]));
}

#[test]
fn a_better_line_that_fills_an_empty_column_names_that_price() {
    let steps = decisions("reviews/filled-column.toml");
    let fills_a_column = |comparison: &&Value| {
        let counts = comparison["counts"].as_array().into_iter().flatten();
        let mut empty = counts.filter(|count| count["count"] == "empty-columns");
        comparison["explained"] == true
            && empty.any(|count| count["values"][1].as_u64() < count["values"][0].as_u64())
    };
    let comparisons = steps.iter().map(|step| &step["comparison"]).filter(fills_a_column);
    let reasons = Vec::from_iter(comparisons.map(|both| both["reason"].as_str().unwrap()));
    let names_the_column =
        |reason: &&str| reason.split("The price").nth(1).unwrap().contains("column");
    assert!(!reasons.is_empty() && reasons.iter().all(names_the_column), "{reasons:#?}");
}

#[test]
fn peeks_are_counted_and_do_not_hide_what_the_kept_moves_cost() {
    let printed = Home::new().feed("spider 2024 --suits 2", fixture("reviews/peeks.txt")).out;
    assert_contains_all(
        &printed,
        &["You took 14 peeks", "Your moves cost you more than the cards did", "Moves 67 to 78"],
    );
    assert!(!printed.contains("took back"), "{printed}");
}

#[test]
fn a_review_during_play_does_not_tell_the_experts_result() {
    let printed = Home::new().feed("spider 1", "deal\nreview\n").out;
    assert!(printed.contains("Cards turned: 0 after your line, 1 after the better line."));
    assert!(!printed.contains("this game"), "{printed}");
}

#[test]
fn line_mode_compares_two_lines_of_the_players_own() {
    let printed = Home::new().feed("spider 1", "6-1\nundo\ndeal\ncompare 1\ncompare 3\n").out;
    assert_contains_all(
        &printed,
        &[
            "Line 1 turns the card in column 6 instead of dealing.",
            "Where they differ, after line 1:\n  Column 1: 5 face down, 8H 7H",
            "Give the number of a line, from 1 to 2.",
        ],
    );
}

#[test]
fn in_line_mode_the_tutor_shows_the_comparison_and_waits_for_an_answer() {
    let home = Home::new();
    home.write("config.toml", "[spider]\nhelp = \"tutor\"\n");
    let printed = home.feed("spider 1", "deal\n1\ndeal\n3\n").out;
    // The network decides whether this deal is a mistake or a blunder. The tutor stops either.
    let objections: usize = ["mistake", "blunder"]
        .map(|grade| printed.matches(&format!("That would be a {grade}, about")).count())
        .iter()
        .sum();
    assert_eq!((objections, printed.matches("Stock 4").count()), (2, 1), "{printed}");
    assert!(printed.contains("Cards turned: 0 after your line"), "{printed}");
}
