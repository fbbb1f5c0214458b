//! `parlour report`: merges survey files, or prints one game from them.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::{CliResult, note, write_json};
use crate::rules::spider::{Dealing, Suits};
use crate::runtime::jobs::cores;
use crate::store::game_file::exported_text;
use crate::store::input::{FileError, describe};
use crate::store::lenient::in_plain_words;
use crate::survey::Report;
use crate::survey::file::{self, ReadError};
use crate::survey::record::{GameId, GameStatus, Record, RecordError};
use crate::survey::review::ReviewQueue;
use crate::survey::tally::Tally;
use crate::text::{counted, quoted};

const MAX_MATCHES_NAMED: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Survey files (- is standard input)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also grade every decision of each player except the solver (slow)
    #[arg(long)]
    review: bool,
    /// Print one game as a game file. Give the number of its deal or shuffle, or the name that a
    /// report shows for it
    #[arg(long, value_name = "DEAL", conflicts_with_all = ["review", "json"])]
    game: Option<String>,
    /// Use only this player's games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Use only games with this many suits
    #[arg(long, value_name = "N")]
    suits: Option<Suits>,
    /// Use only games under these rules: standard or relaxed
    #[arg(long, value_name = "RULES")]
    rules: Option<Dealing>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    if let Some(deal) = &args.game {
        let game = find_game(args, deal.trim())?.replay()?.game();
        return Ok(write!(out, "{}", exported_text(&game))?);
    }
    let mut tally = Tally::default();
    let mut queue = args.review.then(ReviewQueue::default);
    read_all(args, |_, record| {
        tally.add(record.check()?)?;
        queue.as_mut().map_or(Ok(()), |queue| queue.add(&record))
    })?;
    print(&report_of(&tally, queue, cores())?, args.json, out)
}

/// Reads all the files, and calls `visit` on each record that the flags select.
fn read_all(
    args: &Args,
    mut visit: impl FnMut(GameId, Record) -> Result<(), RecordError>,
) -> Result<(), FileError> {
    let is_selected = |id: &GameId| {
        args.player.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(&id.player))
            && args.suits.is_none_or(|suits| suits == id.variant.suits)
            && args.rules.is_none_or(|dealing| dealing == id.variant.dealing)
    };
    for path in &args.files {
        let select = |record: Record, _: &[u8]| {
            let id = record.id()?;
            if is_selected(&id) { visit(id, record) } else { Ok(()) }
        };
        let tail = if path == Path::new("-") {
            file::read(io::stdin(), select)
        } else {
            File::open(path).map_err(ReadError::Io).and_then(|source| file::read(source, select))
        };
        if tail.map_err(|error| file_error(path, error))?.is_torn {
            note(FileError::new(path, "the last line is cut short, and is left out").to_string());
        }
    }
    Ok(())
}

fn find_game(args: &Args, deal: &str) -> Result<Record, Box<dyn Error>> {
    let mut found: BTreeMap<GameId, Record> = BTreeMap::new();
    read_all(args, |id, record| {
        let is_named =
            deal.parse() == Ok(id.deal.number) || deal.eq_ignore_ascii_case(&id.deal.to_string());
        if is_named && found.get(&id).is_none_or(|kept| kept.result == GameStatus::Unknown) {
            record.check()?;
            found.insert(id, record);
        }
        Ok(())
    })?;
    if found.len() > 1 {
        let name = |id: &GameId| format!("{} on {} ({})", id.player, id.deal, id.variant);
        let names: Vec<String> = found.keys().take(MAX_MATCHES_NAMED).map(name).collect();
        let (count, names) = (counted(found.len(), "game"), names.join("; "));
        let advice = "choose with --player, --suits, --rules or the deal's full name";
        return Err(format!("{count} match, such as {names}: {advice}").into());
    }
    let game = found.into_values().next();
    Ok(game
        .ok_or_else(|| format!("there is no such game: no record matches deal {}", quoted(deal)))?)
}

pub fn file_error(path: &Path, error: ReadError) -> FileError {
    match error {
        ReadError::Line { number, cause } => {
            FileError::new(path, in_plain_words(&cause.to_string())).at_line(number)
        }
        ReadError::Io(error) => FileError::new(path, describe(&error)),
    }
}

pub fn progress_bar(length: u64, noun: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {noun}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}

/// Builds the report. If there is a `queue`, its games are reviewed first, which is slow.
pub fn report_of(
    tally: &Tally,
    queue: Option<ReviewQueue>,
    threads: usize,
) -> Result<Report, rayon::ThreadPoolBuildError> {
    let Some(queue) = queue else { return Ok(tally.report()) };
    if queue.games() == 0 {
        note("There is nothing to review: a review needs a player other than the solver.");
    }
    let bar = progress_bar(queue.games(), "reviews");
    let reviews = queue.review(threads, || bar.inc(1));
    bar.finish_and_clear();
    Ok(tally.report().with_reviews(&reviews?))
}

pub fn print(report: &Report, as_json: bool, out: &mut impl Write) -> CliResult {
    if let Some(first) = report.contradictions.first() {
        let count = counted(report.contradictions.len(), "contradiction");
        note(format!("warning: {count}: {first}"));
    }
    if as_json { write_json(out, report) } else { Ok(write!(out, "{report}")?) }
}
