//! Survey files, which hold one JSON record on each line and are read and written as streams.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::record::{Record, RecordError};

const MAX_LINE_BYTES: usize = 1 << 20;
/// A power cut can leave zeros in place of the last writes, so a long run of them is allowed. The
/// limit stops an endless stream of zeros.
const MAX_ZERO_BYTES: u64 = 64 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{cause}")]
    Line { number: usize, cause: LineError },
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("longer than the limit of 1 MB for a line")]
    TooLong,
    #[error("not a survey record: it holds NUL bytes")]
    Zeros,
    #[error("not a survey record: each line must be one JSON object")]
    NotAnObject,
    #[error("not a survey record: the line ends before its JSON object does")]
    Unfinished,
    #[error("not a survey record: {}", without_line(.0))]
    Json(serde_json::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The error's message with its column but not its line. serde_json is given one line at a time,
/// so its line number is always 1. It offers the cause only as part of the whole message.
fn without_line(error: &serde_json::Error) -> String {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    match message.strip_suffix(&format!(" at line {line} column {column}")) {
        Some(cause) => format!("{cause} at column {column}"),
        None => message,
    }
}

/// How a file ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tail {
    /// The length of the file as UTF-8, without any torn record or final zeros.
    pub valid_length: u64,
    /// Whether the file ends in the middle of a record. That record is ignored.
    pub is_torn: bool,
}

/// Writes a record with a single call, so that killing the process can tear only the last one.
pub fn write(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let mut line = crate::text::json(record)?.into_bytes();
    line.push(b'\n');
    out.write_all(&line)
}

/// Passes each record to `visit`, with the line that holds it.
pub fn read(
    source: impl Read,
    mut visit: impl FnMut(Record, &[u8]) -> Result<(), RecordError>,
) -> Result<Tail, ReadError> {
    let mut lines = LineReader::new(source);
    let mut tail = Tail::default();
    let mut has_records = false;
    while let Some(line) = lines.next()? {
        let fail = |cause| ReadError::Line { number: line.number, cause };
        let text = line.bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line.bytes).trim_ascii();
        if text.is_empty() {
            if line.ends_in_zeros && !has_records {
                return Err(fail(LineError::Zeros));
            }
        } else if !text.starts_with(b"{") {
            return Err(fail(LineError::NotAnObject));
        } else {
            match serde_json::from_slice(text) {
                Ok(record) => visit(record, text).map_err(|error| fail(error.into()))?,
                Err(error) if !error.is_eof() => return Err(fail(LineError::Json(error))),
                Err(_) if line.is_last && (has_records || starts_like_a_record(text)) => {
                    return Ok(Tail { is_torn: true, ..tail });
                }
                Err(_) => return Err(fail(LineError::Unfinished)),
            }
            has_records = true;
        }
        tail.valid_length = line.end;
    }
    Ok(tail)
}

/// Whether an unfinished first line is one that a survey wrote, and not some other JSON.
fn starts_like_a_record(text: &[u8]) -> bool {
    let keys: Vec<u8> = text.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect();
    let agrees = |start: &str| keys.iter().zip(start.bytes()).all(|(ours, theirs)| *ours == theirs);
    keys.contains(&b':') && (agrees(r#"{"deal":,"suits":"#) || agrees(r#"{"seed":,"index":"#))
}

struct RawLine {
    number: usize,
    /// The line without its line break, and without any NUL bytes at its end.
    bytes: Vec<u8>,
    ends_in_zeros: bool,
    /// Whether the line ends at the end of the file, with no line break.
    is_last: bool,
    /// The offset just after the line's last byte that is not NUL.
    end: u64,
}

/// Reads lines that end in LF, CRLF or CR. The source is UTF-8, or UTF-16 with a byte-order mark.
struct LineReader<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    offset: u64,
    number: usize,
}

impl<R: Read> LineReader<R> {
    fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { source: BufReader::new(decoded), offset: 0, number: 0 }
    }

    fn next(&mut self) -> Result<Option<RawLine>, ReadError> {
        self.number += 1;
        let (number, start) = (self.number, self.offset);
        let mut line =
            RawLine { number, bytes: Vec::new(), ends_in_zeros: false, is_last: true, end: start };
        let mut zeros = 0;
        while let Some(byte) = self.next_if(|_| true)? {
            if byte == 0 {
                zeros += 1;
                line.ends_in_zeros = true;
            } else if byte == b'\n' || byte == b'\r' {
                self.next_if(|next| (byte, next) == (b'\r', b'\n'))?;
                return Ok(Some(RawLine { is_last: false, end: self.offset, ..line }));
            } else if line.ends_in_zeros {
                return Err(ReadError::Line { number, cause: LineError::Zeros });
            } else {
                line.bytes.push(byte);
                line.end = self.offset;
            }
            if line.bytes.len() >= MAX_LINE_BYTES || zeros > MAX_ZERO_BYTES {
                return Err(ReadError::Line { number, cause: LineError::TooLong });
            }
        }
        Ok((self.offset > start).then_some(line))
    }

    fn next_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let byte = self.source.fill_buf()?.first().copied().filter(|&byte| is_wanted(byte));
        if byte.is_some() {
            self.source.consume(1);
            self.offset += 1;
        }
        Ok(byte)
    }
}
