//! `parlour games`: lists past games and those in progress. It also looks up `--game ID` for the
//! other commands.

use std::collections::BTreeSet;
use std::error::Error;
use std::io::Write;

use jiff::civil::Date;
use serde::Serialize;

use super::output::{CliResult, note, write_json};
use crate::data::{Aid, Category, Daily, GameResult, Outcome, Records, StoredGame};
use crate::rules::spider::Author;
use crate::store::games::Games;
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
struct GamesJson<'a> {
    games: Vec<GameJson<'a>>,
    in_progress: Vec<GameJson<'a>>,
}

/// One game in the JSON output. A value that the game lacks is written as null, and not left out.
#[derive(Serialize)]
struct GameJson<'a> {
    id: u64,
    #[serde(flatten)]
    category: Category,
    deal: Option<u32>,
    result: Option<&'static str>,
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

impl<'a> GameJson<'a> {
    fn new(result: &'a GameResult, records: &Records) -> Self {
        let (spider, round) = (result.spider(), result.hangman());
        Self {
            id: result.attempt,
            category: result.category(),
            deal: spider.and_then(|spider| spider.deal),
            result: match result.outcome {
                Outcome::InProgress => None,
                Outcome::Won | Outcome::AlreadyWon => Some("won"),
                Outcome::Lost | Outcome::GivenUp | Outcome::Quit => Some("lost"),
            },
            moves: result.moves,
            has_moves: records.has_moves(result.attempt),
            abandoned: matches!(result.outcome, Outcome::GivenUp | Outcome::Quit),
            counted: result.is_counted(),
            date: result.date,
            seconds: result.seconds,
            score: result.score(),
            aids: &result.aids,
            played_by: spider.and_then(|spider| spider.played_by),
            daily: result.daily,
            error_rate: spider.and_then(|spider| spider.error_rate),
            length: round.and_then(|round| round.length),
            misses: round.and_then(|round| round.misses),
            par: round.and_then(|round| round.par),
            word: round.and_then(|round| round.word.as_deref()),
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let records = load_records(&Paths::find()?)?;
    if args.json {
        let [games, in_progress] = [records.results(), records.in_progress()]
            .map(|results| results.iter().map(|result| GameJson::new(result, &records)).collect());
        return write_json(out, &GamesJson { games, in_progress });
    }
    let listing: Vec<&GameResult> = records.listing().collect();
    if listing.is_empty() {
        return Ok(writeln!(out, "No game has ended yet.")?);
    }
    let line = |[id, date, outcome, moves, time, game]: [&str; 6]| {
        format!("{id:<16}  {date:<10}  {outcome:<11}  {moves:>5}  {time:>7}  {game}")
    };
    writeln!(out, "{}", line(["id", "date", "result", "moves", "time", "game"]))?;
    for result in listing.into_iter().rev() {
        let date = result.date.map_or("-".into(), |date| date.to_string());
        let kept = if records.has_moves(result.attempt) { "" } else { " (result only)" };
        let (id, moves) = (result.attempt.to_string(), result.moves.to_string());
        let program = result.played_by_program().map(|name| format!(", played by the {name}"));
        let game = result.description() + &program.unwrap_or_default() + kept;
        let (outcome, time) = (result.outcome.to_string(), clock(result.seconds));
        writeln!(out, "{}", line([&id, &date, &outcome, &moves, &time, &game]))?;
    }
    Ok(())
}

/// Loads the records, and warns on standard error if some lines could not be read.
pub fn load_records(paths: &Paths) -> Result<Records, FileError> {
    let (records, trouble) = past_games::records(paths)?;
    if let Some(trouble) = trouble {
        note(trouble.to_string());
    }
    Ok(records)
}

/// Loads the game that `--game` names.
pub fn find(paths: &Paths, id: u64) -> Result<StoredGame, Box<dyn Error>> {
    if let Some(game) = Games::open(paths).read(id).map_err(FileError::from)? {
        return Ok(game);
    }
    Err(match load_records(paths)?.get(id) {
        Some(_) => format!("only the result of game {id} is kept, not its moves").into(),
        None => format!("there is no game {id}; `parlour games` lists them").into(),
    })
}
