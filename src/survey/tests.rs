use std::path::Path;

use super::journal::{self, JournalError};
use super::record::{Allowance, Record, Series};
use super::report::Report;
use super::run::Survey;
use super::tally::Tally;
use crate::rules::spider::{Dealing, Suits, Variant};

fn survey(players: &[&str], series: Series, nodes: u64) -> Survey {
    Survey {
        variant: Variant::new(Suits::One, Dealing::Standard),
        series,
        numbers: 1..=4,
        contestants: players.iter().map(|name| name.parse().unwrap()).collect(),
        allowance: Allowance { nodes: Some(nodes), ..Allowance::default() },
        threads: 2,
    }
}

fn run(survey: &Survey, path: &Path) -> (Report, String) {
    let report = survey.run(Some(path), |_, _| ()).unwrap().report();
    (report, std::fs::read_to_string(path).unwrap())
}

fn report_of(text: &str) -> Result<Report, JournalError> {
    let mut tally = Tally::default();
    journal::read(text.as_bytes(), |record, _| tally.add(record.check()?))?;
    Ok(tally.report())
}

fn games_in(text: &str) -> Vec<(String, Option<u32>, Option<u64>)> {
    let records = text.lines().map(|line| serde_json::from_str::<Record>(line).unwrap());
    let mut games: Vec<_> =
        records.map(|record| (record.player, record.deal, record.index)).collect();
    games.sort();
    games
}

#[test]
fn a_survey_cut_at_any_byte_resumes_with_no_deal_lost_or_repeated() {
    for series in [Series::Numbered, Series::Shuffled { seed: 5 }] {
        let (folder, survey) = (tempfile::tempdir().unwrap(), survey(&["greedy"], series, 1));
        let path = folder.path().join("out.jsonl");
        let (_, whole) = run(&survey, &path);
        let first_line = whole.find('\n').unwrap();
        for cut in
            [0, 1, 30, first_line, first_line + 1, whole.len() / 2, whole.len() - 2, whole.len()]
        {
            std::fs::write(&path, &whole[..cut]).unwrap();
            let (report, resumed) = run(&survey, &path);
            assert_eq!((games_in(&resumed), report.players[0].games), (games_in(&whole), 4));
            assert!(resumed.starts_with(&whole[..whole[..cut].rfind('\n').unwrap_or(0)]));
        }
    }
}

#[test]
fn only_a_larger_budget_retries_the_unknowns() {
    let folder = tempfile::tempdir().unwrap();
    let run_with = |nodes| {
        run(&survey(&["solver"], Series::Numbered, nodes), &folder.path().join("out.jsonl"))
    };
    let (report, starved) = run_with(2);
    assert_eq!(report.players[0].unknown, 4);
    assert_eq!((run_with(2).1, run_with(1).1), (starved.clone(), starved));
    let (report, solved) = run_with(1_000_000);
    assert_eq!((report.players[0].won, solved.lines().count()), (4, 4));
    assert_eq!(run_with(2_000_000).1, solved);
}

#[test]
fn order_and_repeats_make_no_difference_to_a_report() {
    let folder = tempfile::tempdir().unwrap();
    let (report, text) = run(
        &survey(&["random", "solver"], Series::Numbered, 1_000_000),
        &folder.path().join("out.jsonl"),
    );
    let jumbled: String =
        text.lines().rev().chain(text.lines()).flat_map(|line| [line, "\r\n"]).collect();
    assert_eq!(report_of(&jumbled).unwrap(), report);
    let pair = &report.comparisons[0];
    assert_eq!((pair.first.as_str(), pair.deals, pair.only_first), ("solver", 4, 4));
}

#[test]
fn a_win_that_does_not_replay_is_refused() {
    let claim = |moves| {
        format!("\n{{\"deal\":1,\"player\":\"x\",\"result\":\"won\",\"moves\":[{moves}]}}\n")
    };
    for (moves, cause) in
        [("\"deal\"", "do not win"), ("\"1-2x1\"", "move 1, 1-2x1, does not replay")]
    {
        let error = report_of(&claim(moves)).unwrap_err();
        assert!(
            matches!(&error, JournalError::Line { number: 2, cause: found } if found.contains(cause)),
            "{error}"
        );
    }
}

#[test]
fn a_file_that_is_no_survey_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "my notes").unwrap();
    assert!(survey(&["greedy"], Series::Numbered, 1).run(Some(file.path()), |_, _| ()).is_err());
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
fn the_first_format_still_opens() {
    let report = report_of(include_str!("../../tests/fixtures/survey-1.jsonl")).unwrap();
    assert_eq!(
        report
            .players
            .iter()
            .map(|standing| (standing.won, standing.lost, standing.unknown))
            .collect::<Vec<_>>(),
        [(2, 0, 1), (0, 1, 0)]
    );
}
