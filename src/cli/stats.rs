//! `parlour stats`: the player's record.

use std::io::Write;

use serde::Serialize;

use super::{CliResult, games, write_json};
use crate::data::{Category, Summary};
use crate::store::paths::Paths;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    category: &'a Category,
    #[serde(flatten)]
    summary: &'a Summary,
}

#[derive(Serialize)]
struct Stats<'a> {
    spider: Vec<Row<'a>>,
    hangman: Vec<Row<'a>>,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let records = games::load_records(&Paths::find()?)?;
    let summaries = records.summaries();
    if args.json {
        let rows = summaries.iter().map(|(category, summary)| Row { category, summary });
        let (spider, hangman) =
            rows.partition(|row| matches!(row.category, Category::Spider { .. }));
        return write_json(out, &Stats { spider, hangman });
    }
    let lines =
        if summaries.is_empty() { vec!["No game has ended yet.".into()] } else { records.table() };
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}
