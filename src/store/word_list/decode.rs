//! From the bytes of a word list to its text.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::MAX_MEGABYTES;
use crate::store::input::{FileError, read_bytes};
use crate::text::quoted;

/// The largest hunspell `.aff` file that is read.
const MAX_AFFIX_MEGABYTES: u64 = 32;

/// The text of a word list.
pub struct Document {
    pub text: String,
    /// It is a hunspell dictionary: a count, then lines of `word/FLAGS`.
    pub is_hunspell: bool,
    pub assumed_encoding: Option<&'static str>,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_bytes(path, MAX_MEGABYTES)?;
        let is_dic = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("dic"));
        let declared = match Encoding::for_bom(&bytes) {
            Some((encoding, _)) => Some(encoding),
            None if is_dic => affix_encoding(&path.with_extension("aff"))?,
            None => None,
        };
        let (text, assumed_encoding) = match declared {
            Some(encoding) => (encoding.decode(&bytes).0.into_owned(), None),
            None => undeclared_text(bytes),
        };
        if text.contains('\0') {
            let cause = "not a text file (save it as UTF-8, or as UTF-16 with a byte-order mark)";
            return Err(FileError::new(path, cause));
        }
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        let is_hunspell = starts_with_count(&text) && (is_dic || text.contains('/'));
        if is_hunspell && assumed_encoding.is_some() {
            let cause = "not UTF-8, and no .aff file beside it names its encoding";
            return Err(FileError::new(path, cause));
        }
        Ok(Self { text, is_hunspell, assumed_encoding })
    }
}

/// The text of bytes that do not name their encoding, and the encoding if it is not UTF-8.
fn undeclared_text(bytes: Vec<u8>) -> (String, Option<&'static str>) {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (text, None),
        Err(error) => error.into_bytes(),
    };
    // One stray byte in UTF-8 should cost one word, not garble every accent in the file.
    let sound =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let stray = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty());
    let encoding = if sound.count() > stray.count() { UTF_8 } else { WINDOWS_1252 };
    (encoding.decode(&bytes).0.into_owned(), (encoding != UTF_8).then(|| encoding.name()))
}

/// The encoding on the `SET` line of a hunspell affix file, if there is such a file and line.
fn affix_encoding(path: &Path) -> Result<Option<&'static Encoding>, FileError> {
    if !path.is_file() {
        return Ok(None);
    }
    let bytes = read_bytes(path, MAX_AFFIX_MEGABYTES)?;
    let (text, ..) = UTF_8.decode(&bytes);
    let named = text.lines().zip(1..).find_map(|(line, number)| {
        let mut fields = line.split_whitespace();
        (fields.next()? == "SET").then_some((fields.next()?, number))
    });
    let encoding = |(label, number): (&str, usize)| {
        Encoding::for_label_no_replacement(label.trim_start_matches("microsoft-").as_bytes())
            .ok_or_else(|| {
                FileError::new(path, format!("unknown encoding {}", quoted(label))).at_line(number)
            })
    };
    named.map(encoding).transpose()
}

fn starts_with_count(text: &str) -> bool {
    let first = text.lines().next().and_then(|line| line.split_whitespace().next());
    first.is_some_and(|field| field.parse::<u64>().is_ok())
}
