//! `parlour games`: the past games, and the `--game ID` that names one.

use std::collections::BTreeSet;
use std::error::Error;
use std::io::Write;

use jiff::civil::Date;
use serde::Serialize;

use super::{CliResult, note, write_json};
use crate::data::{Aid, Category, Daily, GameResult, Records};
use crate::rules::spider::Author;
use crate::store::input::FileError;
use crate::store::past_games;
use crate::store::paths::Paths;
use crate::text::clock;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Games<'a> {
    games: Vec<Row<'a>>,
}

/// Every key is always there, as null where a result does not have it.
#[derive(Serialize)]
struct Row<'a> {
    id: u64,
    #[serde(flatten)]
    category: &'a Category,
    deal: Option<u32>,
    result: &'static str,
    moves: usize,
    has_moves: bool,
    abandoned: bool,
    counted: bool,
    date: Option<Date>,
    seconds: u64,
    score: Option<i64>,
    aids: &'a BTreeSet<Aid>,
    played_by: Option<Author>,
    daily: Option<Daily>,
    error_rate: Option<f64>,
    length: Option<usize>,
    misses: Option<usize>,
    par: Option<usize>,
    word: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn new(result: &'a GameResult, records: &Records) -> Self {
        Self {
            id: result.attempt,
            category: &result.category,
            deal: result.deal,
            result: if result.won { "won" } else { "lost" },
            moves: result.moves,
            has_moves: records.has_moves(result.attempt),
            abandoned: result.abandoned,
            counted: result.is_counted(),
            date: result.date,
            seconds: result.seconds,
            score: result.score,
            aids: &result.aids,
            played_by: result.played_by,
            daily: result.daily,
            error_rate: result.error_rate,
            length: result.length,
            misses: result.misses,
            par: result.par,
            word: result.word.as_deref(),
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let records = load_records(&Paths::find()?)?;
    if args.json {
        let games = records.results().iter().map(|result| Row::new(result, &records)).collect();
        return write_json(out, &Games { games });
    }
    if records.results().is_empty() {
        return Ok(writeln!(out, "No game has ended yet.")?);
    }
    let line = |[id, date, outcome, moves, time, game]: [&str; 6]| {
        format!("{id:<16}  {date:<10}  {outcome:<6}  {moves:>5}  {time:>7}  {game}")
    };
    writeln!(out, "{}", line(["id", "date", "result", "moves", "time", "game"]))?;
    for result in records.results() {
        let date = result.date.map_or("-".into(), |date| date.to_string());
        let kept = if records.has_moves(result.attempt) { "" } else { " (result only)" };
        let (id, moves) = (result.attempt.to_string(), result.moves.to_string());
        let program = result.stand_in().map(|it| format!(", played by the {it}"));
        let game = result.description() + &program.unwrap_or_default() + kept;
        let time = clock(result.seconds);
        writeln!(out, "{}", line([&id, &date, result.outcome(), &moves, &time, &game]))?;
    }
    Ok(())
}

/// The records, with a note on standard error if some lines could not be read.
pub fn load_records(paths: &Paths) -> Result<Records, FileError> {
    let (records, trouble) = past_games::records(paths)?;
    if let Some(trouble) = trouble {
        note(trouble.to_string());
    }
    Ok(records)
}

/// The result of a past game whose moves are kept.
pub fn find(paths: &Paths, id: u64) -> Result<GameResult, Box<dyn Error>> {
    let records = load_records(paths)?;
    let result =
        records.get(id).ok_or(format!("there is no game {id}; `parlour games` lists them"))?;
    if !records.has_moves(id) {
        return Err(format!("only the result of game {id} is kept, not its moves").into());
    }
    Ok(result.clone())
}
