//! How a command reports: its result type, notes on standard error, and JSON.

use std::error::Error;
use std::io::{self, Write};

use crate::text::{json, printable};

pub type CliResult = Result<(), Box<dyn Error>>;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that stream is closed.
pub fn note(text: impl AsRef<str>) {
    writeln!(io::stderr(), "{}", printable(text.as_ref())).ok();
}

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> CliResult {
    Ok(writeln!(out, "{}", json(value)?)?)
}
