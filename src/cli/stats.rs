//! `parlour stats`: the player's record.

use std::io::Write;

use serde::Serialize;
use serde_json::{Value, json};

use super::games;
use super::output::{CliResult, write_json};
use crate::data::{Category, Progress, Records, Summary};
use crate::rules::spider::Suits;
use crate::runtime::jobs::review_all;
use crate::store::past_games;
use crate::store::paths::Paths;
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CategoryJson<'a> {
    #[serde(flatten)]
    category: &'a Category,
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(flatten)]
    coaching: Option<Value>,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    spider: Vec<CategoryJson<'a>>,
    hangman: Vec<CategoryJson<'a>>,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let paths = Paths::find()?;
    let mut records = games::load_records(&paths)?;
    if records.unreviewed().next().is_some() && review_all(&paths).is_ok() {
        records = past_games::records(&paths)?.0;
    }
    let summaries = records.summaries();
    if args.json {
        let rows = summaries.iter().map(|(category, summary)| CategoryJson {
            category,
            summary,
            coaching: coaching_json(&records, category),
        });
        let (spider, hangman) =
            rows.partition(|row| matches!(row.category, Category::Spider { .. }));
        return write_json(out, &StatsJson { spider, hangman });
    }
    if summaries.is_empty() {
        return Ok(writeln!(out, "No game has ended yet.")?);
    }
    writeln!(out, "{}", records.table().join("\n"))?;
    for suits in Suits::ALL {
        let progress = records.progress(suits);
        let unrated = format!("No rating yet with {}.", counted(suits.count(), "suit"));
        if progress != Progress::default() {
            writeln!(out, "\n{}", progress.sentence().unwrap_or(unrated))?;
        }
        for row in progress.habits {
            writeln!(out, "  {}: {}", row.kind, row.frequency())?;
        }
    }
    Ok(())
}

fn coaching_json(records: &Records, category: &Category) -> Option<Value> {
    let suits = Suits::ALL
        .into_iter()
        .find(|suits| *category == Category::Spider { suits: suits.count() })?;
    let Progress { strength, habits, .. } = records.progress(suits);
    Some(json!({"strength": strength, "habits": habits}))
}
