//! Deciding whether a sheet has a heading, and which of its columns hold the words and the clues.

use std::collections::HashSet;

use super::entry::{
    HeadingKind, headword, is_capitalised, is_number, is_title, is_word, most, word, word_count,
};
use super::sheet::{Form, Sheet};
use crate::data::word_list::{Doubt, Layout};
use crate::rules::hangman::{Choice, ColumnChoice, MAX_WORD_LENGTH};
use crate::text::{listed, quoted};

/// The most rows of titles and headings that may come before the words.
pub const MAX_HEADING_ROWS: usize = 7;
/// The clues come from the column least similar to the words, or from one within this margin of it.
/// A more similar column probably holds another form of the words, such as plurals or
/// pronunciations.
const SIMILARITY_MARGIN: f64 = 0.1;
/// The most columns that a message names.
const MAX_NAMED: usize = 8;

type SheetRow<'a> = Vec<&'a str>;

/// The first rows of a sheet, below its titles.
struct SampleTable<'a> {
    /// The row of column headings, which is empty if the sheet has none.
    header: &'a [&'a str],
    body: &'a [SheetRow<'a>],
    width: usize,
}

/// Chooses a sheet's layout, and lists the guesses that may be wrong. Fails if the player asked for
/// a column that does not exist.
pub fn choose(sheet: &Sheet, choice: &Choice) -> Result<(Layout, Vec<Doubt>), String> {
    let rows = sheet.sample();
    let (heading_rows, is_sure) = count_heading_rows(&rows, sheet.form, choice);
    let (above, body) = rows.split_at(heading_rows.min(rows.len()));
    let width = rows.iter().map(Vec::len).max().unwrap_or(1);
    let header =
        above.last().filter(|row| is_sure || has_several_cells(row)).map_or(&[][..], |row| row);
    let table = SampleTable { header, body, width };
    let column = table.word_column(&choice.column, sheet.form)?;
    let (clue_column, is_clue_sure) = match (column, &choice.clue) {
        (None, _) | (_, ColumnChoice::None) => (None, true),
        (Some(words), ColumnChoice::Auto) => table.likeliest_clues(words),
        (Some(words), wanted) => {
            (Some(table.find(wanted, "none")?).filter(|&clues| clues != words), true)
        }
    };

    let top = table.top(column.unwrap_or(0));
    let heading_doubt = match above.last() {
        Some(title) if header.is_empty() => Some(Doubt::Heading(first(title).into())),
        Some(_) => Some(Doubt::Heading(top)),
        None => column.map(|_| Doubt::NoHeading(top)),
    };
    // A rival is another column that could be the words: it has no flaw that the chosen one lacks.
    let own_flaws = column.and_then(|column| table.flaws(column)).unwrap_or_default();
    let is_as_good =
        |flaws: [bool; 4]| flaws.into_iter().zip(own_flaws).all(|(rival, own)| own || !rival);
    let is_rival =
        |&index: &usize| Some(index) != column && table.flaws(index).is_some_and(is_as_good);
    let rivals: Vec<_> =
        (0..width).filter(is_rival).take(MAX_NAMED).map(|index| table.top(index)).collect();
    let is_ambiguous = choice.column.is_auto()
        && table.column_headed(HeadingKind::Words).is_none()
        && !rivals.is_empty();
    let column_doubt = if column.is_some() { Doubt::Column(rivals) } else { Doubt::Grid(rivals) };
    let clue_doubt =
        clue_column.filter(|_| !is_clue_sure).map(|clues| Doubt::Clue(table.top(clues)));
    let doubts =
        [heading_doubt.filter(|_| !is_sure), is_ambiguous.then_some(column_doubt), clue_doubt];
    let tops = (0..width).map(|index| table.top(index)).collect();
    Ok((Layout { heading_rows, tops, column, clue_column }, doubts.into_iter().flatten().collect()))
}

impl SampleTable<'_> {
    /// The column that holds the words, or `None` if every column does.
    fn word_column(&self, wanted: &ColumnChoice, form: Form) -> Result<Option<usize>, String> {
        let is_words =
            |index| most(cells(self.body, index), |cell| word_count(cell) == 1 && !is_number(cell));
        let is_running_text = self.header.is_empty()
            && (self.body.len() == 1 && form == Form::Table
                || form == Form::Separated
                    && (0..self.width)
                        .all(|index| is_words(index) || cells(self.body, index).count() < 2));
        Ok(match wanted {
            ColumnChoice::All => None,
            ColumnChoice::Auto if self.width > 1 && (is_running_text || is_series(self.header)) => {
                None
            }
            ColumnChoice::Auto => {
                let likeliest =
                    (0..self.width).filter_map(|index| Some((self.flaws(index)?, index))).min();
                let column_headed = self
                    .column_headed(HeadingKind::Words)
                    .or(self.column_headed(HeadingKind::Name));
                column_headed.or(Some(likeliest.map_or(0, |(_, index)| index)))
            }
            _ => Some(self.find(wanted, "all")?),
        })
    }

    /// Finds a column by its name or number. The error lists the valid names and numbers, followed
    /// by the keyword `other`.
    fn find(&self, wanted: &ColumnChoice, other: &str) -> Result<usize, String> {
        let index = match wanted {
            ColumnChoice::Named(name) => self.header.iter().position(|cell| is_named(cell, name)),
            ColumnChoice::Number(number) => (number.get() <= self.width).then(|| number.get() - 1),
            _ => None,
        };
        index.ok_or_else(|| {
            let numbers = if self.width > 1 { format!("1 to {}", self.width) } else { "1".into() };
            let names = filled(self.header).take(MAX_NAMED).map(quoted);
            let choices = listed(names.chain([numbers, other.into()]), "or");
            format!("has no column {}; choose {choices}", quoted(&wanted.to_string()))
        })
    }

    /// The signs that a column does not hold the words, the strongest first, so that comparing two
    /// arrays ranks their columns. Returns `None` unless most of the cells are words.
    fn flaws(&self, index: usize) -> Option<[bool; 4]> {
        let entries = || cells(self.body, index).map(|cell| headword(cell).0);
        most(entries(), |entry| word(entry).is_ok()).then(|| {
            let is_other = matches!(self.kind(index), Some(HeadingKind::Clue | HeadingKind::Other));
            [
                is_other,
                self.is_sparse(index),
                self.repeats(index),
                !most(entries(), |entry| word_count(entry) < 3),
            ]
        })
    }

    /// The likeliest column of clues for the column `words`, and whether it was the only candidate.
    fn likeliest_clues(&self, words: usize) -> (Option<usize>, bool) {
        let is_text =
            |cell: &&str| cell.contains(char::is_alphabetic) && !cell.ends_with(char::is_numeric);
        let rank = |index: usize| match self.kind(index) {
            Some(HeadingKind::Clue) => 0,
            Some(HeadingKind::Language) => 1,
            _ => 2 + usize::from(self.is_sparse(index)),
        };
        let mut columns: Vec<_> = (0..self.width)
            .filter(|&index| index != words && self.kind(index) != Some(HeadingKind::Other))
            .filter(|&index| {
                most(cells(self.body, index), is_text) && (rank(index) < 2 || !self.repeats(index))
            })
            .filter_map(|index| Some((index, self.similarity(words, index)?)))
            .collect();
        let best_rank = columns.iter().map(|&(index, _)| rank(index)).min();
        columns.retain(|&(index, _)| Some(rank(index)) == best_rank);
        let least = columns.iter().map(|&(_, similarity)| similarity).fold(f64::MAX, f64::min);
        let clues = columns.iter().find(|(_, similarity)| *similarity <= least + SIMILARITY_MARGIN);
        (clues.map(|&(index, _)| index), columns.len() < 2)
    }

    /// How similar the cells of column `other` are to the words beside them, from 0 to 1. Returns
    /// `None` if no row has both cells.
    fn similarity(&self, words: usize, other: usize) -> Option<f64> {
        let start =
            |text: &str| String::from_iter(text.to_lowercase().chars().take(MAX_WORD_LENGTH));
        let of_row = |row: &SheetRow| {
            // The last word of `to break` or `der Hund` is the one that its other forms resemble.
            let word = headword(row.get(words)?).0.split_whitespace().next_back()?;
            let cell = row.get(other).filter(|cell| !cell.is_empty())?;
            Some(strsim::jaro(&start(word), &start(cell)))
        };
        let all: Vec<f64> = self.body.iter().filter_map(of_row).collect();
        (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64)
    }

    fn is_sparse(&self, index: usize) -> bool {
        2 * cells(self.body, index).count() < self.body.len()
    }

    /// Whether at least a third of a column's cells are repeats, as in a column of categories.
    fn repeats(&self, index: usize) -> bool {
        3 * cells(self.body, index).collect::<HashSet<_>>().len()
            <= 2 * cells(self.body, index).count()
    }

    fn kind(&self, index: usize) -> Option<HeadingKind> {
        HeadingKind::of(self.header.get(index)?)
    }

    fn column_headed(&self, kind: HeadingKind) -> Option<usize> {
        (0..self.width).find(|&index| self.kind(index) == Some(kind))
    }

    fn top(&self, index: usize) -> String {
        let heading = self.header.get(index).copied().filter(|heading| !heading.is_empty());
        heading.or(cells(self.body, index).next()).unwrap_or("").into()
    }
}

/// How many rows come before the words, and whether that is certain.
fn count_heading_rows(rows: &[SheetRow], form: Form, choice: &Choice) -> (usize, bool) {
    let first_rows = || rows.iter().take(MAX_HEADING_ROWS);
    let has = |row: &SheetRow, kind| row.iter().any(|cell| HeadingKind::of(cell) == Some(kind));
    let names_words = |row: &SheetRow| match &choice.column {
        ColumnChoice::Named(name) => row.iter().any(|cell| is_named(cell, name)),
        _ => {
            has(row, HeadingKind::Words)
                && (has(row, HeadingKind::Clue) || has(row, HeadingKind::Other))
        }
    };
    match (form, choice.heading, first_rows().position(names_words)) {
        (Form::Data { has_heading: true }, ..) => return (1, true),
        (_, Some(false), _) | (Form::Data { .. } | Form::Stems, None, _) => return (0, true),
        (_, _, Some(index)) => return (index + 1, true),
        _ if rows.len() < 2 => return (0, true),
        _ => {}
    }
    // A header is the first row of a table, or the first single word of a list.
    let is_table = form != Form::Lines && rows.iter().any(|row| has_several_cells(row));
    let is_start = |row: &SheetRow| has_several_cells(row) || !is_table && is_word(first(row));
    let is_heading_at = |&index: &usize| {
        rows.get(index).is_some_and(|row| is_heading_row(row, &rows[index + 1..], form))
    };
    // A title that contains a comma is split into cells, so it can look like the table's first row.
    let is_split_title = |index: usize| {
        is_capitalised(rows[index][0])
            && word_count(rows[index][0]) > 1
            && is_heading_at(&(index + 1))
    };
    let start =
        first_rows().position(is_start).map(|index| index + usize::from(is_split_title(index)));
    let header =
        start.filter(|index| is_heading_at(index) || is_table && choice.heading == Some(true));
    let titles = || (0..MAX_HEADING_ROWS.min(rows.len() - 1)).take_while(is_heading_at).count();
    let count = header.map_or_else(titles, |index| index + 1);
    let is_sure = match rows[..count].last() {
        Some(row) => heading_score(row) > 1 || is_series(row) || first(row).ends_with(':'),
        None if is_table => filled(&rows[0]).any(|cell| is_number(cell) || word_count(cell) > 3),
        None => form == Form::Lines && !stands_out(&rows[0], &rows[1..], is_capitalised),
    };
    (count.max(choice.heading.map_or(0, usize::from)), is_sure || choice.heading.is_some())
}

/// Whether a row is a title or a header, judging by its wording and by how it differs from the rows
/// below.
fn is_heading_row(row: &SheetRow, below: &[SheetRow], form: Form) -> bool {
    let (text, is_typed) = (first(row), form == Form::Lines);
    if !has_several_cells(row) {
        let longest =
            below.iter().map(first).filter(|cell| word(cell).is_ok()).map(word_count).max();
        // At the top of a typed list, a lower-case `word` is more likely an entry than a heading.
        let is_usual = heading_score(&Vec::from_iter(text.split(' '))) > word_count(text)
            && (is_capitalised(text) || !is_typed || word_count(text) > 1);
        let is_long = longest.is_some_and(|longest| word_count(text) > longest + 1);
        let is_unlike = is_capitalised(text) && is_long
            || word_count(text) > 1 && stands_out(row, below, is_capitalised);
        return is_usual || is_title(text) || is_unlike;
    }
    let is_above = |test: fn(&str) -> bool| {
        row.iter().enumerate().any(|(index, cell)| {
            !cell.is_empty() && !test(cell) && most(cells(below, index), |cell| test(cell))
        })
    };
    !row.iter().any(|cell| is_number(cell))
        && (heading_score(row) > usize::from(is_typed)
            || is_series(row)
            || is_above(is_number)
            || below.len() > 1 && stands_out(row, below, is_capitalised))
}

/// Whether every cell of `row` passes `test`, and none below it.
fn stands_out(row: &SheetRow, below: &[SheetRow], test: fn(&str) -> bool) -> bool {
    filled(row).all(test) && !below.iter().flat_map(|lower| filled(lower).take(row.len())).any(test)
}

/// Counts a row's cells that are common headings. A heading such as `word` is strong evidence, so
/// it scores double.
fn heading_score(row: &SheetRow) -> usize {
    filled(row)
        .filter_map(HeadingKind::of)
        .map(|kind| 1 + usize::from(kind == HeadingKind::Words))
        .sum()
}

fn has_several_cells(row: &SheetRow) -> bool {
    filled(row).count() > 1 && !row[0].ends_with(':')
}

/// Whether the headings form a series, such as `Week 1, Week 2` or `Set A, Set B`. Every column of
/// such a table is a list of words.
fn is_series(row: &[&str]) -> bool {
    let label = |cell: &str| {
        let (name, tag) = cell.rsplit_once(' ')?;
        (is_number(tag) || tag.len() == 1).then(|| name.to_lowercase())
    };
    let labels: Vec<_> = filled(row).filter_map(label).collect();
    labels.len() > 1
        && labels.len() + 1 >= filled(row).count()
        && labels.iter().all(|label| *label == labels[0])
}

fn cells<'a>(rows: &[SheetRow<'a>], index: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().filter_map(move |row| row.get(index).copied()).filter(|cell| !cell.is_empty())
}

fn filled<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> {
    row.iter().copied().filter(|cell| !cell.is_empty())
}

fn first<'a>(row: &SheetRow<'a>) -> &'a str {
    filled(row).next().unwrap_or_default()
}

pub fn is_named(heading: &str, name: &str) -> bool {
    heading.to_lowercase() == name.to_lowercase()
}
