//! `parlour survey`: play many deals.

use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::CliResult;
use super::deal::VariantFlags;
use super::limits::Limits;
use super::report::{located, print};
use crate::rules::spider::DealNumber;
use crate::survey::file;
use crate::survey::journal::Journal;
use crate::survey::record::{GameStatus, Record, Series};
use crate::survey::run::{Contestant, Survey, SurveyError};
use crate::survey::tally::Tally;

const DEFAULT_SECONDS: f64 = 10.0;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").required(true))]
pub struct Args {
    /// Numbered deals, both ends included
    #[arg(long, value_name = "A..B", group = "which", value_parser = deal_range)]
    deals: Option<RangeInclusive<u64>>,
    /// This many uniformly shuffled decks
    #[arg(long, value_name = "COUNT", group = "which", value_parser = clap::value_parser!(u32).range(1..))]
    random: Option<u32>,
    /// Which shuffled decks [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "deals")]
    seed: Option<u64>,
    /// Who plays; give it again to compare
    #[arg(long, value_name = "NAME", default_value = "solver", ignore_case = true, value_parser = built_in())]
    player: Vec<Contestant>,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    limits: Limits,
    /// Append each result here, and the same command resumes (- is standard output)
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn built_in() -> impl TypedValueParser<Value = Contestant> {
    PossibleValuesParser::new(Contestant::built_in().map(Contestant::name))
        .try_map(|name| Contestant::named(&name).ok_or("no such player"))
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
    let (series, numbers) = match args.deals {
        Some(numbers) => (Series::Numbered, numbers),
        None => {
            (Series::Shuffled { seed: args.seed.unwrap_or(1) }, 1..=args.random.unwrap_or(1).into())
        }
    };
    let mut contestants = args.player;
    contestants.sort_by_key(|who| who.name());
    contestants.dedup_by_key(|who| who.name());
    let survey = Survey {
        variant: args.variant.variant(),
        series,
        numbers,
        contestants,
        allowance: args.limits.allowance(DEFAULT_SECONDS),
        threads: args.limits.threads(),
    };

    let tally = match args.out.as_deref() {
        None => play(&survey, &Tally::default(), |_| Ok(()))?,
        Some(path) if path == Path::new("-") => {
            let store = |record: &Record| file::write(&mut io::stdout(), record);
            return match play(&survey, &Tally::default(), store) {
                // Standard output holds only records, so that `report -` can read it.
                Ok(tally) => print(&tally, args.json, &mut io::stderr()),
                Err(SurveyError::Output(error)) => Err(error.into()),
                Err(error) => Err(error.into()),
            };
        }
        Some(path) => play_into_file(&survey, path)?,
    };
    print(&tally, args.json, out)
}

/// Plays whatever the file does not hold yet.
fn play_into_file(survey: &Survey, path: &Path) -> Result<Tally, Box<dyn Error>> {
    let mut earlier = Tally::default();
    let recall = |record: Record| {
        if survey.includes(&record.id()?) { earlier.add(record.check()?) } else { Ok(()) }
    };
    let mut journal = Journal::resume(path, recall).map_err(|error| located(path, error))?;
    let tally = match play(survey, &earlier, |record| journal.append(record)) {
        Err(SurveyError::Output(error)) => return Err(located(path, error.into()).into()),
        played => played?,
    };
    if tally.has_retries() {
        let is_superseded = |record: &Record| {
            record.result == GameStatus::Unknown
                && record.id().is_ok_and(|id| tally.has_superseded(&id, record.effort()))
        };
        journal.rewrite(|record| !is_superseded(record)).map_err(|error| located(path, error))?;
    }
    Ok(tally)
}

/// Runs the survey with a progress bar.
fn play(
    survey: &Survey,
    earlier: &Tally,
    mut store: impl FnMut(&Record) -> io::Result<()> + Send,
) -> Result<Tally, SurveyError> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")
            .expect("the template is valid");
    let bar = ProgressBar::new(survey.games())
        .with_style(style)
        .with_position(earlier.finished(survey.allowance));
    let tally = survey.run(earlier, |record| {
        store(record)?;
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    tally
}
