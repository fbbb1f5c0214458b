//! From the bytes of a word list to its text.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::MAX_MEGABYTES;
use crate::store::input::{FileError, decode, read_bytes, read_text};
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
        let declared = if is_dic { affix_encoding(&path.with_extension("aff"))? } else { None };
        let (text, encoding) = decode(path, &bytes, declared)?;
        let is_guess = declared.is_none() && encoding.output_encoding() != UTF_8;
        let is_hunspell = starts_with_count(&text) && (is_dic || text.contains('/'));
        Ok(Self { text, is_hunspell, assumed_encoding: is_guess.then(|| encoding.name()) })
    }
}

/// The encoding on the `SET` line of a hunspell affix file, if there is such a file and line.
fn affix_encoding(path: &Path) -> Result<Option<&'static Encoding>, FileError> {
    if !path.is_file() {
        return Ok(None);
    }
    let text = read_text(path, MAX_AFFIX_MEGABYTES)?;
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
