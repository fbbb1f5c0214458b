//! `parlour survey`: plays many deals automatically, and reports the results.

use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::PossibleValuesParser;

use super::deal::VariantFlags;
use super::output::CliResult;
use super::report::{file_error, print, progress_bar, report_of};
use super::solve::{LimitArgs, seconds};
use crate::rules::spider::DealNumber;
use crate::survey::bot::BotCommand;
use crate::survey::contestant::{Contestant, ContestantError};
use crate::survey::deal::Series;
use crate::survey::file;
use crate::survey::journal::Journal;
use crate::survey::record::{GameStatus, Record};
use crate::survey::review::ReviewQueue;
use crate::survey::run::{Schedule, SurveyError};
use crate::survey::tally::Tally;

const DEFAULT_SECONDS: f64 = 10.0;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").required(true))]
pub struct Args {
    /// Play the numbered deals from A to B inclusive
    #[arg(long, value_name = "A..B", group = "which", value_parser = deal_range)]
    deals: Option<RangeInclusive<u64>>,
    /// Play this many uniformly shuffled decks
    #[arg(long, value_name = "COUNT", group = "which")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    random: Option<u32>,
    /// The seed for the shuffles of --random [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "deals")]
    seed: Option<u64>,
    /// A built-in player. Repeat the flag to compare several [default: solver, unless --bot is
    /// given]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Contestant::built_in_names()))]
    player: Vec<String>,
    /// An external program as a player. It reads each position as a line of JSON, and writes back
    /// a line like {"moves": ["6-1x1"]}
    #[arg(long, value_name = "NAME=COMMAND")]
    bot: Vec<BotCommand>,
    /// How long a bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    bot_time: f64,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    limits: LimitArgs,
    /// Append each result to this file (- is standard output). Running the same command again
    /// resumes the survey
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Also grade every decision of each player except the solver (slow)
    #[arg(long)]
    review: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn deal_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| {
        text.parse::<DealNumber>()
            .map(|deal| u64::from(deal.get()))
            .map_err(|error| error.to_string())
    };
    let range = number(first)?..=number(last.trim_start_matches('='))?;
    if range.is_empty() { Err("the first deal comes after the last".into()) } else { Ok(range) }
}

pub fn run(args: Args, out: &mut impl Write) -> CliResult {
    let schedule = args.schedule()?;
    let mut queue = args.review.then(ReviewQueue::default);
    let is_piped = args.out.as_deref() == Some(Path::new("-"));
    let tally = match &args.out {
        Some(path) if !is_piped => play_into_file(&schedule, path, &mut queue)?,
        _ => {
            let store = |record: &Record| {
                if is_piped { file::write(&mut io::stdout(), record) } else { Ok(()) }
            };
            match play(&schedule, &Tally::default(), &mut queue, store) {
                // Return the I/O error itself, so that `cli::run` can recognise a closed pipe.
                Err(SurveyError::Output(error)) => return Err(error.into()),
                played => played?,
            }
        }
    };
    // Dropping the schedule ends the bots' processes.
    drop(schedule);
    let report = report_of(&tally, queue, args.limits.threads())?;
    if is_piped {
        // Standard output holds only records, so that `report -` can read it.
        print(&report, args.json, &mut io::stderr())
    } else {
        print(&report, args.json, out)
    }
}

impl Args {
    fn schedule(&self) -> Result<Schedule, ContestantError> {
        let (series, numbers) = match &self.deals {
            Some(numbers) => (Series::Numbered, numbers.clone()),
            None => {
                let count = self.random.unwrap_or(1).into();
                (Series::Shuffled { seed: self.seed.unwrap_or(1) }, 1..=count)
            }
        };
        let mut contestants: Vec<Contestant> =
            self.player.iter().filter_map(|name| Contestant::built_in(name)).collect();
        contestants.sort_by(|left, right| left.name.cmp(&right.name));
        contestants.dedup_by(|left, right| left.name == right.name);
        for command in &self.bot {
            let time_limit = Duration::from_secs_f64(self.bot_time);
            contestants.push(Contestant::bot(command.clone(), time_limit)?);
        }
        if contestants.is_empty() {
            contestants.push(Contestant::solver());
        }
        Ok(Schedule {
            variant: self.variant.variant(),
            series,
            numbers,
            contestants,
            budget: self.limits.budget(DEFAULT_SECONDS),
            threads: self.limits.threads(),
        })
    }
}

/// Resumes the survey in the file at `path`, and appends each new result. Afterwards it removes any
/// `unknown` record that a retry has superseded.
fn play_into_file(
    schedule: &Schedule,
    path: &Path,
    queue: &mut Option<ReviewQueue>,
) -> Result<Tally, Box<dyn Error>> {
    let mut earlier = Tally::default();
    let recall = |record: Record| {
        if schedule.includes(&record.id()?) {
            earlier.add(record.check()?)?;
            if let Some(queue) = queue {
                queue.add(&record)?;
            }
        }
        Ok(())
    };
    let mut journal = Journal::resume(path, recall).map_err(|error| file_error(path, error))?;
    let tally = match play(schedule, &earlier, queue, |record| journal.append(record)) {
        Err(SurveyError::Output(error)) => return Err(file_error(path, error.into()).into()),
        played => played?,
    };
    if tally.has_retries() {
        let is_superseded = |record: &Record| {
            record.result == GameStatus::Unknown
                && record.id().is_ok_and(|id| tally.has_superseded(&id, record.effort()))
        };
        journal
            .rewrite(|record| !is_superseded(record))
            .map_err(|error| file_error(path, error))?;
    }
    Ok(tally)
}

/// Runs the survey with a progress bar.
fn play(
    schedule: &Schedule,
    earlier: &Tally,
    queue: &mut Option<ReviewQueue>,
    mut store: impl FnMut(&Record) -> io::Result<()> + Send,
) -> Result<Tally, SurveyError> {
    let bar =
        progress_bar(schedule.games(), "games").with_position(earlier.finished(schedule.budget));
    let tally = schedule.run(earlier, |record| {
        store(record)?;
        if let Some(queue) = queue {
            queue.add(record).map_err(io::Error::other)?;
        }
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    tally
}
