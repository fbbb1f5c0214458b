//! One entry of a word list: what surrounds it on its line, and whether it is a word.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::skipped::Reason;
use crate::rules::hangman::MAX_WORD_LENGTH;

/// Text below this character is normalised already.
const FIRST_COMBINING_MARK: char = '\u{300}';
/// The pairs of quotes that may stand around an entry.
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»')];
/// The last is the bullet that Word puts on the clipboard.
const BULLETS: &str = "-*+>•·◦▪■●○‣–—☐□✓\u{f0b7}";
/// What may stand between a word and its definition. A hyphen needs a space, or it joins a word.
const DEFINITION_MARKS: [&str; 9] = [":", " -", "- ", "–", "—", "=", " (", "\t", "   "];
/// The usual headings of a column of words.
const WORD_HEADINGS: [&str; 12] = [
    "word",
    "words",
    "term",
    "headword",
    "lemma",
    "spelling",
    "spellings",
    "vocabulary",
    "wort",
    "mot",
    "palabra",
    "слово",
];

/// The word that an entry spells, normalised but with its capitals.
pub fn word(entry: &str) -> Result<Cow<'_, str>, Reason> {
    let is_composed = entry.chars().all(|c| c < FIRST_COMBINING_MARK) || is_nfc(entry);
    let word: Cow<str> = if is_composed { entry.into() } else { entry.nfc().collect() };
    if is_number(entry) {
        Err(Reason::Numbers)
    } else if entry.contains(char::is_whitespace) {
        Err(Reason::Phrases)
    } else if word.is_empty() || !word.chars().all(char::is_alphabetic) {
        Err(Reason::NotLetters)
    } else if word.chars().count() > MAX_WORD_LENGTH {
        Err(Reason::TooLong)
    } else {
        Ok(word)
    }
}

pub fn is_word(entry: &str) -> bool {
    word(entry).is_ok()
}

/// Whether an entry is a rank or a frequency, such as `12`, `0.5%` or `1e-7`.
pub fn is_number(entry: &str) -> bool {
    entry.chars().all(|c| c.is_ascii_digit() || ".,+-%eE)".contains(c))
        && entry.contains(|c: char| c.is_ascii_digit())
}

pub fn is_word_heading(text: &str) -> bool {
    WORD_HEADINGS.contains(&text.trim_end_matches(':').to_lowercase().as_str())
}

/// Soft hyphens, zero-width spaces and direction marks, which come with text copied from the web.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub fn unquoted(text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return text;
    }
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).unwrap_or(text)
}

/// A line or a cell, taken apart: `2. volcano: a mountain that erupts`.
pub struct Item<'a> {
    /// It starts with a bullet or a number.
    pub is_marked: bool,
    pub entry: &'a str,
    /// Empty if there is none.
    pub definition: &'a str,
}

impl<'a> Item<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let rest = after_marker(text);
        let body = rest.unwrap_or(text);
        let marks = DEFINITION_MARKS.iter().filter_map(|mark| Some((body.find(mark)?, mark.len())));
        // A colon with nothing after it ends a heading, which stays whole.
        let (entry, definition) = match marks.min() {
            Some((at, width)) if at > 0 && at + width < body.len() => body.split_at(at),
            _ => (body, ""),
        };
        let entry = entry.trim_end().trim_end_matches([',', ';']).trim_matches('*');
        // Elsewhere a full stop makes an abbreviation.
        let entry = if rest.is_some() { entry.trim_end_matches('.') } else { entry };
        let definition = definition.trim_start_matches([' ', '\t', ':', '-', '–', '—', '=']);
        Self { is_marked: rest.is_some(), entry: unquoted(entry).trim(), definition }
    }
}

/// What follows a bullet, a tick box or a number such as `1.`, `(2)`, `3 -` or `d)`.
fn after_marker(text: &str) -> Option<&str> {
    let label = text.strip_prefix('(').unwrap_or(text);
    let after_digits = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        after_digits.strip_prefix(['.', ')', ':', '-', ' ', '\t'])?
    } else if let [b'a'..=b'z', b')', ..] | [b'a'..=b'z', b'.', b' ' | b'\t', ..] = label.as_bytes()
    {
        &label[2..]
    } else {
        text.strip_prefix(|c| BULLETS.contains(c))?
    };
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    let rest = ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    (!rest.is_empty() && !is_number(text)).then_some(rest)
}
