//! Gathering the chosen cells into lexicons, and leaving out what cannot be played.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use rustc_hash::FxHashMap;

use super::entry::{self, headword};
use super::sheet::{Form, Sheet};
use super::text::is_plain;
use crate::data::word_list::{Doubt, Layout, Reading, Reason, Skipped};
use crate::rules::hangman::{
    Accents, Language, Lexicon, LexiconError, MAX_WORD_LENGTH, Shape, Spelling, WordOptions,
    is_sign,
};
use crate::text::printable;

/// A longer list of single words is a dictionary, whose names and phrases nobody chose.
const MAX_SHORT_LIST: usize = 10_000;
/// Words outside the main script are strays if they are at most one in so many.
const WORDS_PER_STRAY: usize = 5;
/// How many words of each shape the language is guessed from.
const LANGUAGE_SAMPLE: usize = 500;
/// How many rows, and how many words, a reading holds.
const PREVIEW_LENGTH: usize = 100;
const MAX_CLUE_LENGTH: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
    /// Letters of several, as when a Latin `c` is typed into a Russian word.
    Mixed,
}

impl Script {
    pub fn of(word: &str) -> Self {
        let mut scripts = word.chars().filter(|&c| !is_sign(c)).map(|c| match u32::from(c) {
            0..0x370 | 0x1e00..0x1f00 => Self::Latin,
            0x370..0x400 | 0x1f00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            _ => Self::Other,
        });
        scripts.next().filter(|&first| scripts.all(|it| it == first)).unwrap_or(Self::Mixed)
    }
}

/// The entries of one shape, duplicates and all.
#[derive(Default)]
struct Bucket {
    /// One a line, each with its capitals and its clue.
    text: String,
    /// Whether each has a capital, and its script.
    traits: Vec<(bool, Script)>,
}

#[derive(Default)]
struct Collector {
    buckets: FxHashMap<Shape, Bucket>,
    skipped: Skipped,
}

/// A lexicon for each shape, the shortest first.
pub fn collect(
    mut sheet: Sheet,
    layout: Layout,
    options: WordOptions,
    language: Option<Language>,
) -> Result<(Vec<Lexicon>, Reading), LexiconError> {
    let mut collector =
        Collector { skipped: std::mem::take(&mut sheet.skipped), ..Collector::default() };
    let header = sheet.rows().take(layout.heading_rows).last();
    for (index, row) in sheet.rows().enumerate() {
        let cell =
            |index: Option<usize>| index.and_then(|it| row.split('\t').nth(it)).unwrap_or("");
        if index < layout.heading_rows || layout.width > 1 && Some(row) == header {
            collector.skipped.add(Reason::Headings, &row.trim().replace('\t', ", "));
        } else if layout.column == Some(0) && (is_plain(row) || sheet.form == Form::Stems) {
            collector.add(row, "");
        } else if layout.column.is_some() {
            collector.add_cell(cell(layout.column), cell(layout.clue_column));
        } else {
            row.split('\t').for_each(|cell| collector.add_cell(cell, ""));
        }
    }
    let shown = |row: &Vec<&str>| row.iter().map(|cell| excerpt(cell)).collect();
    let rows = sheet.sample().iter().take(PREVIEW_LENGTH).map(shown).collect();
    let Sheet { mut doubts, form, text, is_german, .. } = sheet;
    drop(text);

    let entries = collector.count(|_, _| true);
    let phrases = collector.count(|shape, _| shape.signs.iter().any(|&(_, sign)| sign == ' '));
    let is_short = form != Form::Stems && (entries <= MAX_SHORT_LIST || 10 * phrases > entries);
    let (guess, is_in_doubt) = collector.language(is_short);
    doubts.extend((is_in_doubt && language.is_none()).then_some(Doubt::Language(guess)));
    // Finnish and Estonian have German's letters too, but far fewer capitals.
    let looks_german = || {
        Language::guess(&collector.sample()) == Language::German
            && 4 * collector.count(|_, (has_capital, _)| has_capital) > entries
    };
    let keeps_nouns = is_german || language == Some(Language::German) || looks_german();
    let language = language.unwrap_or(guess);
    let spelling = Spelling { accents: options.accents, language };
    let (lexicons, skipped) =
        collector.finish(is_short, options.keep_names, keeps_nouns, spelling)?;
    let word_count = lexicons.iter().map(Lexicon::word_count).sum();
    let words =
        lexicons.iter().flat_map(Lexicon::words).take(PREVIEW_LENGTH).map(String::from).collect();
    Ok((lexicons, Reading { rows, layout, language, word_count, words, skipped, doubts }))
}

/// The start of a cell, safe to print.
fn excerpt(cell: &str) -> String {
    let start: String = cell.chars().take(MAX_CLUE_LENGTH).collect();
    printable(&start) + if start.len() < cell.len() { "..." } else { "" }
}

impl Collector {
    fn add_cell(&mut self, cell: &str, clue: &str) {
        let (entry, note) = headword(cell);
        if note.contains(char::is_alphabetic) {
            self.skipped.add(Reason::Definitions, note);
        }
        self.add(entry, clue);
    }

    fn add(&mut self, entry: &str, clue: &str) {
        // Most entries of most lists are words already. Latin letters need no normalising.
        let is_ready = |c: char| c.is_lowercase() && c < '\u{2b0}';
        if (1..=MAX_WORD_LENGTH).contains(&entry.len()) && entry.chars().all(is_ready) {
            let shape = Shape { length: entry.chars().count(), signs: Vec::new() };
            return self.push(shape, entry, clue, (false, Script::Latin));
        }
        match entry::word(entry) {
            Ok(word) => {
                let traits = (word.contains(char::is_uppercase), Script::of(&word));
                self.push(Shape::of(&word), &word, clue, traits);
            }
            Err(_) if entry.is_empty() => {}
            Err(reason) => self.skipped.add(reason, entry),
        }
    }

    fn push(&mut self, shape: Shape, word: &str, clue: &str, traits: (bool, Script)) {
        let bucket = self.buckets.entry(shape).or_default();
        bucket.text.push_str(word);
        if clue.contains(char::is_alphabetic) {
            bucket.text.extend(["\t", &excerpt(clue)]);
        }
        bucket.text.push('\n');
        bucket.traits.push(traits);
    }

    fn count(&self, test: impl Fn(&Shape, (bool, Script)) -> bool) -> usize {
        let passing = |(shape, bucket): (_, &Bucket)| {
            bucket.traits.iter().filter(|it| test(shape, **it)).count()
        };
        self.buckets.iter().map(passing).sum()
    }

    fn sample(&self) -> Vec<&str> {
        let entries =
            self.buckets.values().flat_map(|bucket| bucket.text.lines().take(LANGUAGE_SAMPLE));
        entries.map(word_of).collect()
    }

    /// The likely language, and whether it is in doubt. Beyond Spanish and Turkish, accents fold
    /// unless that would cost a short list a word, since not every player can type them.
    fn language(&self, is_short: bool) -> (Language, bool) {
        let words = self.sample();
        let distinct = |language| {
            let spelling = Spelling { accents: Accents::Folded, language };
            let letters = |word: &&str| Vec::from_iter(word.chars().map(|c| spelling.letter(c)));
            words.iter().map(letters).collect::<HashSet<_>>().len()
        };
        let has = |letters: &[char]| words.iter().any(|word| word.contains(letters));
        match Language::guess(&words) {
            language @ (Language::Spanish | Language::Turkish) => (language, false),
            _ if !is_short || words.iter().all(|word| word.is_ascii()) => (Language::Other, false),
            language if distinct(language) > distinct(Language::Other) => (language, true),
            // Turkish in capitals need have no letter that French or German lacks.
            _ => (
                Language::Other,
                has(&['I']) && has(&['Ç', 'Ö', 'Ü']) && !has(&['Ä', 'É', 'a', 'e']),
            ),
        }
    }

    fn finish(
        mut self,
        is_short: bool,
        keeps_names: bool,
        keeps_nouns: bool,
        spelling: Spelling,
    ) -> Result<(Vec<Lexicon>, Skipped), LexiconError> {
        let is_played = |shape: &Shape| is_short || shape.signs.is_empty();
        let total = self.count(|shape, _| is_played(shape));
        let names = self.count(|shape, (has_capital, _)| is_played(shape) && has_capital);
        let skips_names = !is_short && !keeps_names && 2 * names < total;
        let main_script = [Script::Latin, Script::Greek, Script::Cyrillic, Script::Other]
            .into_iter()
            .find(|&main| {
                self.count(|shape, (_, it)| is_played(shape) && it != main) * WORDS_PER_STRAY
                    <= total
            });
        let mut lexicons = Vec::new();
        for (shape, Bucket { text, traits }) in BTreeMap::from_iter(self.buckets) {
            let mut entries: Vec<Cow<str>> = Vec::with_capacity(traits.len());
            for (entry, (has_capital, script)) in text.split_terminator('\n').zip(traits) {
                if !is_played(&shape) {
                    let is_phrase = word_of(entry).contains(' ');
                    self.skipped.add(
                        if is_phrase { Reason::Phrases } else { Reason::NotLetters },
                        word_of(entry),
                    );
                } else if skips_names
                    && has_capital
                    && !(keeps_nouns && may_be_noun(word_of(entry)))
                {
                    self.skipped.add(Reason::Names, word_of(entry));
                } else if main_script.is_some_and(|main| main != script) {
                    self.skipped.add(Reason::OtherScript, word_of(entry));
                } else if has_capital {
                    let (word, clue) = entry.split_at(word_of(entry).len());
                    entries.push((spelling.language.lower_case(word) + clue).into());
                } else {
                    entries.push(entry.into());
                }
            }
            if !entries.is_empty() {
                let lexicon = Lexicon::from_slice(&entries, spelling)?;
                // It kept the others in order.
                let mut kept = lexicon.ids().map(|word| lexicon.entry(word)).peekable();
                for entry in entries.iter().filter(|it| kept.next_if_eq(&it.as_ref()).is_none()) {
                    self.skipped.add(Reason::Duplicates, word_of(entry));
                }
                lexicons.push(lexicon);
            }
        }
        let keys = Lexicon::keys_of(&lexicons);
        Ok((lexicons.iter().map(|lexicon| lexicon.with_keys(&keys)).collect(), self.skipped))
    }
}

/// Unlike `USA` or `GmbH`, it has no capital after its first letter.
fn may_be_noun(word: &str) -> bool {
    !word.chars().skip(1).any(char::is_uppercase)
}

fn word_of(entry: &str) -> &str {
    &entry[..entry.bytes().position(|byte| byte == b'\t').unwrap_or(entry.len())]
}
