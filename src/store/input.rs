//! Reading the files that users name, within a size limit.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::printable;

/// Something wrong with a file: which file, where in it, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct FileError {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        let file =
            if is_standard_input(path) { "standard input".into() } else { path.to_string_lossy() };
        Self { file: printable(&file), line: None, cause: printable(&cause.to_string()) }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The bytes of a file, or of standard input for `-`, refused once they pass `max_megabytes`.
pub fn read_bytes(path: &Path, max_megabytes: u64) -> Result<Vec<u8>, FileError> {
    let limit = max_megabytes << 20;
    let too_large = || FileError::new(path, format!("larger than the limit of {max_megabytes} MB"));
    let failed = |error: io::Error| FileError::new(path, describe(&error));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(failed)?;
        match file.metadata().map_err(failed)?.len() {
            size if size > limit => return Err(too_large()),
            size => bytes.reserve(size as usize),
        }
        Box::new(file)
    };
    source.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// The text of a file in UTF-8, or in UTF-16 with its byte-order mark. Stray bytes become U+FFFD,
/// which is harmless in a comment and named by the parser anywhere else.
pub fn read_text(path: &Path, max_megabytes: u64) -> Result<String, FileError> {
    let bytes = read_bytes(path, max_megabytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(FileError::new(path, "not a text file (save it as UTF-8)"));
    }
    Ok(text.into_owned())
}

/// An I/O failure in plain words.
pub fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "is a directory, not a file".into(),
        _ => error.to_string(),
    }
}
