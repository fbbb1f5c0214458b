//! `parlour report`: merge survey files.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{CliResult, note, write_json};
use crate::store::input::{FileError, describe};
use crate::survey::file::{self, ReadError};
use crate::survey::record::Record;
use crate::survey::tally::Tally;
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// Survey files (- is standard input)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let mut tally = Tally::default();
    for path in &args.files {
        let add = |record: Record, _: &[u8]| tally.add(record.check()?);
        let tail = match path.to_str() {
            Some("-") => file::read(io::stdin(), add),
            _ => File::open(path).map_err(ReadError::Io).and_then(|source| file::read(source, add)),
        };
        if tail.map_err(|error| located(path, error))?.is_torn {
            note(FileError::new(path, "the last line is cut short, and is left out").to_string());
        }
    }
    print(&tally, args.json, out)
}

pub fn located(path: &Path, error: ReadError) -> FileError {
    match error {
        ReadError::Line { number, cause } => FileError::new(path, cause).at_line(number),
        ReadError::Io(error) => FileError::new(path, describe(&error)),
    }
}

pub fn print(tally: &Tally, as_json: bool, out: &mut impl Write) -> CliResult {
    let report = tally.report();
    if let Some(first) = report.contradictions.first() {
        let count = counted(report.contradictions.len(), "contradiction");
        note(format!("warning: {count}: {first}"));
    }
    if as_json { write_json(out, &report) } else { Ok(write!(out, "{report}")?) }
}
