//! Plain text: one entry a line, or free-flowing words.

use std::path::Path;

use super::collector::Collector;
use super::entry::{Item, is_number, is_word, is_word_heading, unquoted};
use super::skipped::Reason;
use crate::rules::hangman::Column;
use crate::store::input::{FileError, has_extension};
use crate::text::quoted;

/// How many lines are looked at to tell the layout.
const SAMPLE_LINES: usize = 200;

pub fn read(
    path: &Path,
    text: &str,
    column: &Column,
    collector: &mut Collector,
) -> Result<(), FileError> {
    let mut lines = content_lines(text).peekable();
    let sample: Vec<_> = lines.clone().take(SAMPLE_LINES).collect();
    let has_counts =
        2 * sample.iter().filter(|line| without_counts(line) != **line).count() > sample.len();
    let is_list = is_list(&sample, has_counts);
    let is_heading = |line: &&str| match column {
        Column::Named(name) => unquoted(line).to_lowercase() == name.to_lowercase(),
        // In lower case and in a text file, `word` is more likely the first word.
        _ if is_list => {
            is_word_heading(Item::of(line).entry)
                && (has_extension(path, "csv") || line.contains(char::is_uppercase))
        }
        _ => sample.len() > 1 && is_title(line),
    };
    match column {
        Column::All => {
            for field in lines.flat_map(fields) {
                collector.add(field.trim_matches(['(', ')', ':', '.']));
            }
            return Ok(());
        }
        Column::Named(_) if sample.first().is_some_and(is_heading) => {}
        Column::Auto => {}
        Column::Number(number) if number.get() == 1 => {}
        _ => {
            let cause =
                format!("is not a table, so it has no column {}", quoted(&column.to_string()));
            return Err(FileError::new(path, cause));
        }
    }
    if let Some(heading) = lines.next_if(is_heading) {
        collector.skipped.add(Reason::Headings, heading);
    }
    for line in lines {
        if is_plain(line) {
            collector.add(line);
        } else if is_list {
            read_line(line, has_counts, collector);
        } else {
            fields(line).for_each(|field| collector.add(field));
        }
    }
    Ok(())
}

/// The lines that hold more than a comment, trimmed and without their comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').map(without_comment).filter(|line| line.contains(|c| !is_separator(c)))
}

fn without_comment(line: &str) -> &str {
    if is_plain(line) {
        return line;
    }
    let starts_field = |&at: &usize| line[..at].chars().next_back().is_none_or(is_separator);
    let end = line.match_indices('#').map(|(at, _)| at).find(starts_field);
    line[..end.unwrap_or(line.len())].trim()
}

/// Whether a line is surely one bare entry, as nearly all of a large list are. In UTF-8, `c3` to `d4`
/// start the letters of accented Latin, Greek and Cyrillic.
fn is_plain(line: &str) -> bool {
    let is_plain =
        |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, 0x80..=0xbf | 0xc3..=0xd4);
    line.strip_suffix("'s").unwrap_or(line).bytes().all(is_plain)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '[' | ']' | '\u{feff}')
}

/// The entries of a line of free-flowing words.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).map(unquoted).filter(|field| !field.is_empty())
}

/// Whether there is one entry a line, with titles and phrases among them. In free-flowing text, only
/// the last line of a paragraph is likely to have just one.
fn is_list(sample: &[&str], has_counts: bool) -> bool {
    let entries = sample.iter().map(|line| if has_counts { without_counts(line) } else { line });
    let count = entries.clone().filter(|line| is_one_entry(line)).count();
    let is_enough = count == sample.len() || count > 1 && 3 * count > sample.len();
    is_enough && entries.clone().any(|line| !Item::of(line).entry.contains(' '))
}

/// Whether a line holds one word, or is one item by its bullet or its definition.
fn is_one_entry(line: &str) -> bool {
    let item = Item::of(line);
    let mut cells = line.split('\t').flat_map(|cell| cell.split("   ")).map(str::trim);
    let is_row_of_words =
        !item.definition.is_empty() && cells.all(|it| it.is_empty() || is_word(it));
    let is_item = item.is_marked || !item.definition.is_empty();
    !is_row_of_words
        && (fields(item.entry).nth(1).is_none() || is_item && !fields(item.entry).any(is_number))
}

/// Whether the line above free-flowing words is no part of them: `Week 3 spellings`, `Animals:`.
fn is_title(line: &str) -> bool {
    line.ends_with(':')
        || line.starts_with(char::is_uppercase)
            && !line.contains([',', ';'])
            && fields(line).filter(|field| is_number(field)).count() == 1
}

/// A line without the numbers at its end, as a frequency list has them.
fn without_counts(mut line: &str) -> &str {
    while let Some((start, last)) = line.rsplit_once(is_separator)
        && is_number(last)
    {
        line = start.trim_end_matches(is_separator);
    }
    line
}

fn read_line(line: &str, has_counts: bool, collector: &mut Collector) {
    let text = if has_counts { without_counts(line) } else { line };
    let item = Item::of(text);
    let parts = item.entry.split([',', ';', '|', '[', ']']).map(|part| unquoted(part.trim()));
    let parts = parts.filter(|part| !part.is_empty());
    // Commas separate words here too, but they do not break up a phrase.
    if parts.clone().all(|part| is_word(part) || is_number(part)) {
        parts.for_each(|part| collector.add(part));
    } else {
        collector.add(item.entry);
    }
    collector.skip_definition(item.definition);
    for count in fields(&line[text.len()..]) {
        collector.skipped.add(Reason::Numbers, count);
    }
}
