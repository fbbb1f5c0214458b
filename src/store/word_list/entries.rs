//! From the text of a word list to its entries, whatever separates them.

use super::decode::Document;

/// The pairs of quotes that may stand around an entry.
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»')];
/// How many lines may stand above the rows of a table.
const MAX_HEADING_LINES: usize = 5;
/// How many rows are looked at to recognise a table.
const SAMPLE_ROWS: usize = 20;

/// The entries of a list's headings, and the entries of the rest.
pub fn entries<'a>(
    document: &'a Document,
) -> (impl Iterator<Item = &'a str>, impl Iterator<Item = &'a str> + Clone) {
    let is_hunspell = document.is_hunspell;
    let lines = document.text.split('\n').filter(|line| is_content(line));
    let lines = lines.skip(usize::from(is_hunspell));
    let headings = if is_hunspell { 0 } else { heading_lines(lines.clone()) };
    // Most lines are one plain word, and a hunspell line is one entry even if that is a phrase.
    let entries_of = move |line: &'a str| {
        let whole = if is_hunspell { Some(stem(line)) } else { is_plain(line).then_some(line) };
        whole.into_iter().chain(whole.is_none().then(|| fields(line)).into_iter().flatten())
    };
    let entries = lines.clone().skip(headings).flat_map(entries_of).filter(|it| !it.is_empty());
    (lines.take(headings).flat_map(fields), entries)
}

/// Whether a line surely has no separator, quote or comment. In UTF-8, `c3` to `d4` start the
/// letters of accented Latin, Greek and Cyrillic.
fn is_plain(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_alphabetic() || matches!(byte, 0x80..=0xbf | 0xc3..=0xd4))
}

/// Whether an entry is a rank or a frequency, such as `12`, `0.5%` or `1e-7`.
pub fn is_number(entry: &str) -> bool {
    entry.contains(|c: char| c.is_ascii_digit())
        && entry.chars().all(|c| c.is_ascii_digit() || ".+-%eE)".contains(c))
}

fn is_content(line: &str) -> bool {
    line.starts_with(char::is_lowercase) || fields(line).next().is_some()
}

/// The entries of one line, up to any comment. Brackets separate too, so a JSON list is read.
fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '\u{feff}'))
        .take_while(|field| !field.starts_with('#'))
        .map(unquoted)
        .filter(|field| !field.is_empty())
}

fn unquoted(field: &str) -> &str {
    if field.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return field;
    }
    let inside = |&(open, close): &(char, char)| field.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).unwrap_or(field)
}

/// The word of a hunspell line, without its flags or its notes such as `po:noun`.
fn stem(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line).trim_start();
    let before_notes = entry.split_once(':').and_then(|(start, _)| start.rsplit_once(' '));
    before_notes.map_or(entry, |(word, _)| word).trim_end()
}

/// How many lines stand above a table of words with numbers, as `word,count` does. They would
/// otherwise be taken for words.
fn heading_lines<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let sample: Vec<_> = lines.take(MAX_HEADING_LINES + SAMPLE_ROWS).collect();
    let width = |line: &str| fields(line).count();
    let is_row = |line: &&str| width(line) > 1 && fields(line).any(is_number);
    let names_columns = |line: &&str| width(line) > 1 && !is_row(line);
    let is_table_below = |above: &usize| {
        let (names, below) = (&sample[above - 1], &sample[*above..]);
        let mostly_rows = 2 * below.iter().filter(|line| is_row(line)).count() > below.len();
        names_columns(names) && mostly_rows && !below.first().is_some_and(names_columns)
    };
    (1..=MAX_HEADING_LINES.min(sample.len())).find(is_table_below).unwrap_or(0)
}
