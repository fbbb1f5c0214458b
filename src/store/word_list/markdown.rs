//! Markdown's tables, joined into one under the header of the first.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::entry::{headword, word, word_count};
use super::layout::is_named;
use super::sheet::{Form, MAX_COLUMNS, Sheet};
use crate::data::word_list::Reason;
use crate::rules::hangman::Choice;

/// Reads the tables in `text`. Returns `None` unless they have more rows than there are entries
/// outside them.
pub fn read(text: &str, choice: &Choice) -> Option<Sheet> {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|sign| "|-: \t".contains(sign))
    };
    if !text.contains('|') || !text.lines().any(is_rule) {
        return None;
    }
    let mut sheet = Sheet::new(Form::Data { has_heading: false });
    let (mut cell, mut row) = (String::new(), Vec::new());
    let (mut first_header, mut order) = (None::<Vec<String>>, Vec::new());
    let (mut rows, mut entries_outside) = (0, 0);
    for event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS) {
        match event {
            Event::Text(part) | Event::Code(part) => cell += &part,
            Event::SoftBreak | Event::HardBreak => cell.push(' '),
            Event::InlineHtml(tag) if tag.starts_with("<br") => cell.push(' '),
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut cell)),
            Event::End(TagEnd::TableHead) => {
                let header = std::mem::take(&mut row);
                order = column_order(first_header.as_ref().unwrap_or(&header), &header);
                if choice.heading == Some(false) {
                    sheet.push(&header);
                } else if first_header.is_none() {
                    sheet.push(&header);
                    sheet.form = Form::Data { has_heading: !sheet.text.is_empty() };
                } else {
                    sheet.skipped.add(Reason::Headings, &header.join(", "));
                }
                first_header.get_or_insert(header);
            }
            Event::End(TagEnd::TableRow) => {
                sheet.push(order.iter().map(|index| {
                    index.and_then(|index| row.get(index)).map_or("", String::as_str)
                }));
                row.clear();
                rows += 1;
            }
            Event::End(TagEnd::Heading(_)) => {
                sheet.skipped.add(Reason::Headings, &std::mem::take(&mut cell))
            }
            Event::Start(Tag::List(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock)
                if !cell.is_empty() =>
            {
                entries_outside +=
                    usize::from(word(headword(&cell).0).is_ok_and(|entry| word_count(&entry) < 3));
                sheet.skipped.add(Reason::Definitions, &std::mem::take(&mut cell));
            }
            _ => {}
        }
    }
    (rows > entries_outside).then_some(sheet)
}

/// Maps each column of the joined table to a column of the table with this `header`. Columns are
/// matched to the `first` table's by name, or failing that by position.
fn column_order(first: &[String], header: &[String]) -> Vec<Option<usize>> {
    let columns = || 0..first.len().max(header.len()).min(MAX_COLUMNS);
    let by_name = |index: usize| {
        let name = first.get(index).filter(|name| !name.is_empty())?;
        let has_name =
            |other: &usize| header.get(*other).is_some_and(|other| is_named(other, name));
        [index].into_iter().chain(columns()).find(has_name)
    };
    let named: Vec<_> = columns().map(by_name).collect();
    columns()
        .map(|index| named[index].or((!named.contains(&Some(index))).then_some(index)))
        .collect()
}
