//! `parlour survey`: play many deals.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::CliResult;
use super::deal::VariantFlags;
use super::limits::Limits;
use super::report::{located, print};
use crate::rules::spider::DealNumber;
use crate::survey::record::Series;
use crate::survey::run::{Contestant, Survey};

const DEFAULT_SECONDS: f64 = 10.0;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").required(true))]
pub struct Args {
    /// Numbered deals, both ends included
    #[arg(long, value_name = "A..B", group = "which", value_parser = deal_range)]
    deals: Option<RangeInclusive<u64>>,
    /// So many uniformly shuffled decks
    #[arg(long, value_name = "COUNT", group = "which", value_parser = clap::value_parser!(u32).range(1..))]
    random: Option<u32>,
    /// Which shuffled decks [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "deals")]
    seed: Option<u64>,
    /// Who plays; give it again to compare: solver, expert, random, greedy, reveal, suits or space
    #[arg(long, value_name = "NAME", default_value = "solver")]
    player: Vec<Contestant>,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    limits: Limits,
    /// Append each result here; the same command resumes
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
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
    let (series, numbers) = match args.deals {
        Some(numbers) => (Series::Numbered, numbers),
        None => {
            (Series::Shuffled { seed: args.seed.unwrap_or(1) }, 1..=args.random.unwrap_or(1).into())
        }
    };
    let mut contestants = args.player;
    contestants.sort_by_key(|who| who.name());
    contestants.dedup_by_key(|who| who.name());
    let (allowance, threads) = (args.limits.allowance(DEFAULT_SECONDS), args.limits.threads());
    let survey = Survey {
        variant: args.variant.variant(),
        series,
        numbers,
        contestants,
        allowance,
        threads,
    };

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let tally = survey.run(args.out.as_deref(), |done, games| {
        bar.set_length(games);
        bar.set_position(done);
    });
    bar.finish_and_clear();
    let tally = tally
        .map_err(|error| located(args.out.as_deref().unwrap_or(Path::new("survey")), error))?;
    print(&tally, args.json, out)
}
