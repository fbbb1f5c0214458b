use super::contestant::Contestant;
use super::deal::Series;
use super::file::{self, LineError, ReadError};
use super::record::RecordError;
use super::report::Report;
use super::run::Schedule;
use super::tally::Tally;
use crate::engine::budget::Budget;
use crate::rules::spider::{Dealing, Suits, Variant};

const FORMAT_1: &str = include_str!("../../tests/fixtures/survey-1.jsonl");

fn report_of(bytes: impl AsRef<[u8]>) -> Result<Report, ReadError> {
    let mut tally = Tally::default();
    file::read(bytes.as_ref(), |record, _| tally.add(record.check()?))?;
    Ok(tally.report())
}

fn error_in(bytes: impl AsRef<[u8]>) -> (usize, LineError) {
    match report_of(bytes) {
        Err(ReadError::Line { number, cause }) => (number, cause),
        other => panic!("{other:?}"),
    }
}

#[test]
fn order_and_repeats_make_no_difference_to_a_report() {
    let survey = Schedule {
        variant: Variant::new(Suits::One, Dealing::Standard),
        series: Series::Numbered,
        numbers: 1..=4,
        contestants: ["random", "solver"].into_iter().filter_map(Contestant::built_in).collect(),
        budget: Budget::nodes(1_000_000),
        threads: 2,
    };
    let mut written = Vec::new();
    let tally = survey.run(&Tally::default(), |record| file::write(&mut written, record)).unwrap();
    let (report, text) = (tally.report(), String::from_utf8(written).unwrap());
    let jumbled: String =
        text.lines().rev().chain(text.lines()).flat_map(|line| [line, "\n"]).collect();
    assert_eq!(report_of(jumbled).unwrap(), report);
    let pair = &report.comparisons[0];
    assert_eq!((pair.first.as_str(), pair.deals, pair.only_first), ("solver", 4, 4));
}

#[test]
fn a_win_that_does_not_replay_is_refused() {
    let claim = |moves| {
        format!("\r\n{{\"deal\":1,\"player\":\"x\",\"result\":\"won\",\"moves\":[{moves}]}}\n")
    };
    assert!(matches!(
        error_in(claim("\"deal\"")),
        (2, LineError::Record(RecordError::FalseWin(_)))
    ));
    assert!(matches!(
        error_in(claim("\"1-2x1\"")),
        (2, LineError::Record(RecordError::Refused { number: 1, .. }))
    ));
}

#[test]
fn the_first_format_still_opens() {
    let report = report_of(FORMAT_1).unwrap();
    let counts: Vec<_> =
        report.players.iter().map(|stats| (stats.won, stats.lost, stats.unknown)).collect();
    assert_eq!(counts, [(2, 0, 1), (0, 1, 0)]);
}

#[test]
fn line_endings_encodings_and_final_zeros_make_no_difference() {
    let clean = FORMAT_1.replace("\r\n", "\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\n \t\n\n"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}\u{feff}{clean}"),
        clean.clone() + &"\0".repeat(3 << 20),
        format!("{}\0\0\0", clean.trim_end()),
    ];
    let files = texts.map(String::into_bytes).into_iter();
    for (index, bytes) in
        files.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]).enumerate()
    {
        assert_eq!(report_of(bytes).unwrap(), report_of(&clean).unwrap(), "file {index}");
    }
}

#[test]
fn only_the_last_line_of_a_survey_may_be_unfinished() {
    assert!(report_of(format!("{FORMAT_1}{{")).is_ok());
    assert!(matches!(error_in(format!("{{\"deal\":1,\n{FORMAT_1}")), (1, LineError::Unfinished)));
    assert!(matches!(error_in(format!("{FORMAT_1}\0\0{FORMAT_1}")), (5, LineError::Zeros)));
    assert!(matches!(error_in("{".repeat(2 << 20)), (1, LineError::TooLong)));
}

#[test]
fn a_json_error_gives_the_column_and_quotes_the_value_unchanged() {
    let (number, cause) = error_in("\n{\"deal\":\"a line 1 b\"}\n");
    let message = cause.to_string();
    assert_eq!(number, 2);
    assert!(message.contains("\"a line 1 b\"") && message.ends_with(" at column 20"), "{message}");
}

#[test]
fn a_proven_loss_beside_a_replayed_win_is_flagged() {
    let win = FORMAT_1.lines().next().unwrap().replace("solver", "someone");
    let proof = |deal, rules| {
        let line = serde_json::json!({
            "deal": deal, "suits": 1, "rules": rules, "player": "solver", "result": "lost"
        });
        report_of(format!("{win}\n{line}\n")).unwrap()
    };
    for rules in ["standard", "relaxed"] {
        let text = proof(1, rules).to_string();
        assert!(text.contains("is recorded as proven lost, but someone won it"), "{text}");
    }
    assert_eq!(proof(2, "standard").contradictions, []);
}
