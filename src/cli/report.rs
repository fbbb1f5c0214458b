//! `parlour report`: merge survey files.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{CliResult, note, write_json};
use crate::store::input::{FileError, describe};
use crate::survey::journal::{self, JournalError, Tail};
use crate::survey::record::Record;
use crate::survey::tally::Tally;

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
            Some("-") => journal::read(io::stdin(), add),
            _ => {
                File::open(path).map_err(JournalError::Io).and_then(|file| journal::read(file, add))
            }
        };
        if let Tail::Torn(_) = tail.map_err(|error| located(path, error))? {
            note(FileError::new(path, "the last line is cut short, and is left out").to_string());
        }
    }
    print(&tally, args.json, out)
}

pub fn located(path: &Path, error: JournalError) -> FileError {
    match error {
        JournalError::Line { number, cause } => FileError::new(path, cause).at_line(number),
        JournalError::Io(error) => FileError::new(path, describe(&error)),
    }
}

pub fn print(tally: &Tally, as_json: bool, out: &mut impl Write) -> CliResult {
    let report = tally.report();
    if as_json { write_json(out, &report) } else { Ok(write!(out, "{report}")?) }
}
