//! Plain text as rows. It may be a table with separators, one entry a line, or running text whose
//! words are separated by spaces.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::entry::{
    ListItem, headword, is_capitalised, is_number, is_title, is_word, most, word_count,
};
use super::sheet::{Form, SAMPLE_ROWS, Sheet};
use crate::data::word_list::{Doubt, Reason};
use crate::rules::hangman::{Choice, ColumnChoice};

/// The separators of a table's cells. If two fit equally well, the earlier one wins.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// How much of a line is looked at to make a guess.
const SAMPLE_CHARACTERS: usize = 1000;
/// The characters that separate entries on one line.
const BETWEEN_ENTRIES: [char; 5] = [',', ';', '|', '[', ']'];
/// A line with more words than this is taken for running text, and not for a phrase.
const MAX_PHRASE_WORDS: usize = 9;
/// A line of three or more words is usually a phrase only if it has one of these.
const LINKING_WORDS: &str = "a an the of to in on and der die das sich el la de en le les";

/// Reads plain text. `is_table` says that the file's extension or format promises a table, and
/// `length` is the length of word to be played.
pub fn read(text: &str, is_table: bool, choice: &Choice, length: Option<usize>) -> Sheet {
    let text = &*with_one_row_per_line(text);
    let sample = sample(text);
    let split_lines = |separator: char| {
        // In `cat: small, furry`, the comma is a part of the definition.
        let is_cell = |cell: &str| {
            cell.matches('"').count().is_multiple_of(2)
                && (is_table || separator == '\t' || ListItem::of(cell).definition.is_empty())
        };
        let rows = sample.iter().map(|line| line.trim_matches([separator, ' ']));
        rows.filter(|row| row.split_once(separator).is_some_and(|(cell, _)| is_cell(cell))).count()
    };
    let separator =
        SEPARATORS.into_iter().rev().max_by_key(|&separator| split_lines(separator)).unwrap_or(',');
    let titles = sample.iter().take(3).take_while(|line| !line.contains(separator)).count();
    let enough = if is_table { 1 } else { ((sample.len() - titles) / 2 + 1).max(2) };
    if sample.len() < 2 || split_lines(separator) < enough {
        return list(text, &sample, is_table, choice, length);
    }
    // Two cells on a line are usually a word and its clue. They may be two words only if they are
    // typed with a comma and a space, as in `cat, dog`.
    let may_be_running_text =
        |line: &&str| line.split(separator).count() > 2 || separator == ',' && line.contains(", ");
    let is_loose = !is_table && sample.iter().any(may_be_running_text);
    table(text, separator, if is_loose { Form::Separated } else { Form::Table })
}

fn sample(text: &str) -> Vec<&str> {
    let end =
        |line: &str| line.char_indices().nth(SAMPLE_CHARACTERS).map_or(line.len(), |(at, _)| at);
    lines(text).take(SAMPLE_ROWS).map(|line| &line[..end(line)]).collect()
}

/// Repairs two layouts. It removes the quotes that a spreadsheet puts around whole rows that it
/// took for single cells, and it joins an indented definition to the word on the line above.
fn with_one_row_per_line(text: &str) -> Cow<'_, str> {
    let sample = sample(text);
    let is_quoted = |line: &&&str| {
        let inside = line
            .trim_end_matches([';', ',', ' '])
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inside.is_some_and(|inside| {
            inside.contains(SEPARATORS) && !inside.replace("\"\"", "").contains('"')
        })
    };
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let is_pair =
        |pair: &[&str]| matches!(pair, [word, below] if !is_indented(word) && is_indented(below));
    if sample.len() > 1 && most(&sample, is_quoted) {
        table(text, ';', Form::Table).text.into()
    } else if sample.len() > 2 && sample.chunks(2).all(is_pair) {
        lines(text).flat_map(|line| [if is_indented(line) { ": " } else { "\n" }, line]).collect()
    } else {
        text.into()
    }
}

fn table(text: &str, separator: char, form: Form) -> Sheet {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut sheet, mut row, mut start) = (Sheet::new(form), StringRecord::new(), 0);
    while let Ok(true) = reader.read_record(&mut row) {
        let end = reader.position().byte() as usize;
        let written = text.get(std::mem::replace(&mut start, end)..end).unwrap_or_default();
        // After an unmatched quote, the CSV parser takes the following rows for part of one cell.
        // Such rows are split again without regard to quotes.
        let runs_on = |cell: &str| {
            cell.contains('\n')
                && (separator == '\t' && cell.contains('\t')
                    || !written.contains(&format!("\"{}\"", cell.replace('"', "\"\""))))
        };
        if row.iter().any(runs_on) {
            lines(written).for_each(|line| sheet.push(line.split(separator)));
        } else if !row[0].starts_with('#') || &row[0] == "#" {
            sheet.push(&row);
        }
    }
    sheet
}

/// Reads text that is not a table. Each entry becomes a row, with its definition in a second cell.
fn list(
    text: &str,
    sample: &[&str],
    is_table: bool,
    choice: &Choice,
    length: Option<usize>,
) -> Sheet {
    let has_counts =
        sample.len() > 1 && most(sample, |line| without_counts(line) != line.trim_end());
    let titles = if choice.heading == Some(false) { Vec::new() } else { section_titles(text) };
    let is_prose = |line: &str| {
        let has_commas = sample[1..].iter().any(|line| line.contains(','));
        is_capitalised(line)
            && !has_commas
            && ListItem::of(line).entry.split(',').skip(1).any(|part| word_count(part) > 2)
    };
    let is_heading =
        |line: &&&str| sample.len() > 1 && !has_counts && (is_title(line) || is_prose(line));
    let (above, body) = sample.split_at(sample.iter().take_while(is_heading).count());
    let items: Vec<_> = body.iter().map(|line| ListItem::of(line)).collect();
    let is_spaced = !has_counts && !items.iter().any(|item| item.entry.contains(BETWEEN_ENTRIES));
    let is_bare = |item: &&ListItem| {
        word_count(item.entry) > 1 && !item.is_marked && item.definition.is_empty()
    };
    let is_undecided = choice.column.is_auto() && is_spaced;
    let phrase = items.iter().find(is_bare).filter(|_| is_undecided);
    let has_many = !most(&items, |item| !is_bare(item));
    let splits_for_length = phrase.is_some()
        && !is_table
        && length.is_some_and(|length| splitting_gives_more(text, length, has_many));
    let splits_at_spaces = is_spaced && choice.column == ColumnChoice::All
        || is_undecided && is_running_text(body, is_table)
        || splits_for_length;

    let mut sheet = Sheet::new(if is_table { Form::Table } else { Form::Lines });
    // A dictionary with one word a line is already a valid sheet. Unlike `all`, `fold` has no early
    // exit, so the compiler can check many bytes at a time.
    let is_clean = |byte| is_letter(byte) | matches!(byte, b'\n' | b'\'' | b'-' | b'.');
    if titles.is_empty() && text.bytes().fold(true, |all, byte| all & is_clean(byte)) {
        return Sheet { text: text.into(), ..sheet };
    }
    for (index, line) in lines(text).enumerate() {
        if titles.contains(&line) || is_framed(line) {
            sheet.skipped.add(Reason::Headings, line.trim());
        } else if is_plain(line) {
            sheet.text.extend([line, "\n"]);
        } else if index < above.len() {
            sheet.push([line]);
        } else {
            let entries = if has_counts { without_counts(line) } else { line };
            fields(&line[entries.len()..])
                .for_each(|count| sheet.skipped.add(Reason::Numbers, count));
            push_line(&mut sheet, entries, splits_at_spaces);
        }
    }
    if most(&items, |item| item.is_marked) {
        let unmarked = lines(text).filter(|line| !ListItem::of(line).is_marked);
        sheet.unmarked = unmarked.take(SAMPLE_ROWS).map(|line| headword(line).0.into()).collect();
    }
    let phrase = phrase
        .filter(|_| items.len() > 1 && has_many || splits_for_length)
        .map(|item| item.entry.into());
    sheet.doubts.extend(phrase.map(if splits_at_spaces { Doubt::Split } else { Doubt::Joined }));
    let title = titles.first().filter(|title| choice.heading.is_none() && !is_title(title));
    sheet.doubts.extend(title.map(|&title| Doubt::Heading(title.into())));
    sheet
}

fn push_line(sheet: &mut Sheet, line: &str, splits_at_spaces: bool) {
    let ListItem { entry, definition, .. } = ListItem::of(line);
    let is_category = is_capitalised(entry)
        && definition.split(',').count() > 2
        && definition.split(',').all(|word| is_word(word.trim()));
    let is_label = !definition.is_empty() && (is_category || is_title(entry));
    if is_label {
        sheet.skipped.add(Reason::Headings, entry);
    }
    if splits_at_spaces || is_label && !definition.contains(BETWEEN_ENTRIES) {
        let words = if is_label { definition } else { line };
        fields(words).for_each(|word| sheet.push([word.trim_matches(['(', ')', ':', '.'])]));
    } else if is_label || definition.is_empty() && entry.contains(BETWEEN_ENTRIES) {
        let entries = if is_label { definition } else { entry };
        // A German noun may be followed by its plural ending: `das Kind, -er`.
        let entries = entries.split(BETWEEN_ENTRIES).filter(|entry| !entry.trim().starts_with('-'));
        entries.for_each(|entry| sheet.push([entry]));
    } else {
        sheet.push([entry, definition]);
    }
}

/// Whether the spaces in `lines` separate words rather than join them into phrases. They do in a
/// list that is a single line, in mostly long lines, and in words that are aligned in columns.
fn is_running_text(lines: &[&str], is_table: bool) -> bool {
    let count = |line: &&str| word_count(ListItem::of(line).entry);
    let is_row = |line: &&str| {
        line.trim().contains("   ")
            && fields(line).all(is_word)
            && line.split("   ").all(|cell| word_count(cell) < 2)
    };
    let is_link = |word: &str| LINKING_WORDS.split(' ').any(|link| link.eq_ignore_ascii_case(word));
    let is_long = |line: &&&str| match count(line) {
        _ if is_row(line) => true,
        3 if line.contains(char::is_uppercase) => false,
        3..=MAX_PHRASE_WORDS => !fields(line).any(is_link),
        words => words > MAX_PHRASE_WORDS,
    };
    match lines {
        [] => false,
        [line] => {
            word_count(line) > 1 && ListItem::of(line).definition.is_empty()
                || is_row(line)
                || line.contains('\t')
        }
        [full @ .., _] => {
            !is_table && most(full, is_long) && !most(lines, |line| ListItem::of(line).is_marked)
        }
    }
}

/// Whether splitting the lines at their spaces gives more entries of `length` letters than keeping
/// them whole. If few lines have a space, they are split only when no whole line has that length.
fn splitting_gives_more(text: &str, length: usize, has_many_spaces: bool) -> bool {
    let has_length = |entry: &&str| entry.chars().filter(|c| c.is_alphabetic()).count() == length;
    let whole = lines(text).filter(has_length).count();
    (whole == 0 || has_many_spaces)
        && lines(text).flat_map(fields).filter(has_length).count() > whole
}

/// Finds the titles of a list's sections. In a bulleted list, a title is a line without a bullet
/// above a line with one. Otherwise it is a paragraph's first line, if that is more capitalised
/// than any line that does not start a paragraph.
fn section_titles(text: &str) -> Vec<&str> {
    let all: Vec<_> = text.split('\n').map(without_comment).take(10 * SAMPLE_ROWS).collect();
    let paragraphs = || all.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
    let is_marked = |line: &&&str| ListItem::of(line).is_marked;
    if most(paragraphs().flatten(), is_marked) {
        let is_above_item = |pair: &&[&str]| !is_marked(&&pair[0]) && is_marked(&&pair[1]);
        return paragraphs()
            .flat_map(|lines| lines.windows(2).filter(is_above_item))
            .map(|pair| pair[0])
            .collect();
    }
    let capitalisation = |line: &&str| {
        (is_capitalised(line), is_capitalised(line) && !line.contains(char::is_lowercase))
    };
    let most_capitalised = paragraphs().flat_map(|lines| &lines[1..]).map(capitalisation).max();
    let is_title =
        |line: &&str| most_capitalised.is_some_and(|others| capitalisation(line) > others);
    let titles: Vec<_> = paragraphs().map(|lines| lines[0]).filter(is_title).collect();
    let opens = |first: &[&str]| is_title(&first[0]) && (first.len() == 1 || titles.len() > 1);
    if paragraphs().next().is_some_and(opens) { titles } else { Vec::new() }
}

/// Whether a line is a framed title, such as `[animals]` or `== Animals ==`.
fn is_framed(line: &str) -> bool {
    let ends = (line.bytes().next(), line.trim_end().bytes().next_back());
    matches!(ends, (Some(b'['), Some(b']')) | (Some(b'='), Some(b'=')) | (Some(b'-'), Some(b'-')))
        && !line.contains([',', '"', '\''])
}

/// The lines that hold more than a comment, without their comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(without_comment).filter(|line| line.contains(|c| !is_separator(c)))
}

/// Removes a `#` comment from a line. Excel's `sep=;` line and Markdown's code fences count as
/// comments too.
fn without_comment(line: &str) -> &str {
    if line.starts_with("sep=") || line.starts_with("```") {
        return "";
    }
    if !line.bytes().any(|byte| byte == b'#') {
        return line;
    }
    let starts_field = |&at: &usize| line[..at].chars().next_back().is_none_or(is_separator);
    &line[..line.match_indices('#').map(|(at, _)| at).find(starts_field).unwrap_or(line.len())]
}

/// A quick test for a line that is certainly one bare word, as nearly every line of a large list
/// is.
pub fn is_plain(line: &str) -> bool {
    line.strip_suffix("'s").unwrap_or(line).bytes().all(is_letter)
}

/// Whether a byte can be part of a letter. In UTF-8, `c3` to `d4` start the letters of accented
/// Latin, Greek and Cyrillic, and `80` to `bf` continue them.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() | matches!(byte, 0x80..=0xbf | 0xc3..=0xd4)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || BETWEEN_ENTRIES.contains(&character)
}

/// The words of a line, split at spaces and at any other separator.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// A line without the numbers at its end, as a frequency list has them.
fn without_counts(line: &str) -> &str {
    let mut line = line.trim_end();
    while let Some((start, last)) = line.rsplit_once(is_separator)
        && is_number(last)
    {
        line = start.trim_end_matches(is_separator);
    }
    line
}
