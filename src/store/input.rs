//! Reading the files that users name, within a size limit.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::text::{printable, quoted};

/// How many bytes the encoding detector sees, from the first one that is not ASCII. The detector is
/// too slow to read all of a large file.
const DETECTION_SAMPLE_BYTES: usize = 64 << 10;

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

    pub fn too_large(path: &Path, max_megabytes: u64) -> Self {
        Self::new(path, format!("larger than the limit of {max_megabytes} MB"))
    }

    pub fn too_new(path: &Path, format: u64) -> Self {
        Self::new(path, format!("format {format}: it was written by a newer version of Parlour"))
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Reads a file, or standard input for `-`. More than `max_megabytes` is an error.
pub fn read_bytes(path: &Path, max_megabytes: u64) -> Result<Vec<u8>, FileError> {
    let limit = max_megabytes << 20;
    let too_large = || FileError::too_large(path, max_megabytes);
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

/// Like [`read_bytes`], but a missing file counts as empty.
pub fn read_bytes_or_empty(path: &Path, max_megabytes: u64) -> Result<Vec<u8>, FileError> {
    if path.exists() { read_bytes(path, max_megabytes) } else { Ok(Vec::new()) }
}

/// The text of a file, or of standard input for `-`, in whichever encoding it was saved.
pub fn read_text(path: &Path, max_megabytes: u64) -> Result<String, FileError> {
    let (text, _) = decode(path, &read_bytes(path, max_megabytes)?, None)?;
    Ok(text)
}

/// Decodes the `bytes` of the file at `path`, and returns the text and its encoding. A byte-order
/// mark overrides the `declared` encoding. If there is neither, the encoding is detected.
pub fn decode(
    path: &Path,
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), FileError> {
    let (text, encoding, _) = declared.unwrap_or_else(|| detect(bytes, None)).decode(bytes);
    if text.contains('\0') {
        return Err(FileError::new(path, "not a text file (save it as UTF-8)"));
    }
    Ok((with_line_feeds(&text), encoding))
}

/// The likeliest encoding. A short file gives little to go on, so the encodings that are usual in
/// the country of `locale`, such as `it-IT`, are favoured.
pub fn detect(bytes: &[u8], locale: Option<&str>) -> &'static Encoding {
    let is_country =
        |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let country = locale.and_then(|locale| locale.split('-').skip(1).find(is_country));
    let domain = country.map(str::to_ascii_lowercase);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTION_SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Allow)
}

/// Looks up an encoding by the name that a person or a file gives it.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, String> {
    // The standard has `x-mac-roman` and `cp1251`, where people write `mac-roman` and hunspell
    // writes `microsoft-cp1251`.
    let labels = [name.trim_start_matches("microsoft-").into(), format!("x-{name}")];
    let found =
        labels.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    found.ok_or_else(|| format!("unknown encoding {}", quoted(name)))
}

/// Converts CRLF and CR line endings to LF.
pub fn with_line_feeds(text: &str) -> String {
    let mut parts = text.split('\r');
    let first = parts.next();
    first
        .into_iter()
        .chain(parts.flat_map(|part| ["\n", part.strip_prefix('\n').unwrap_or(part)]))
        .collect()
}

/// An I/O failure in plain words.
pub fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file".into(),
        io::ErrorKind::IsADirectory => "is a directory, not a file".into(),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn decoded(bytes: &[u8]) -> String {
        decode(Path::new("file"), bytes, None).unwrap().0
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let french = "café\nnaïve\n";
        let marked = format!("\u{feff}{french}");
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let western = WINDOWS_1252.encode(french).0;
        for bytes in [french.as_bytes(), marked.as_bytes(), &little_endian, &big_endian, &western] {
            assert_eq!(decoded(bytes), french);
        }
        let russian = "яблоко\nгород\nкнига\nсолнце\nдорога\nулица\n";
        assert_eq!(decoded(&WINDOWS_1251.encode(russian).0), russian);
        let polish = "żółw\nksiążka\nłąka\ngęś\nźródło\nczęść\nręka\nsłońce\n";
        assert_eq!(decoded(&WINDOWS_1250.encode(polish).0), polish);
    }

    #[test]
    fn the_first_accent_may_come_late() {
        let text = "word\n".repeat(DETECTION_SAMPLE_BYTES) + "café";
        assert_eq!(decoded(&WINDOWS_1252.encode(&text).0), text);
    }

    #[test]
    fn a_lone_cr_ends_a_line() {
        assert_eq!(decoded(b"a\rb\r\nc\r"), "a\nb\nc\n");
    }
}
