//! Gathering the chosen cells into lexicons, and leaving out what cannot be played.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use rustc_hash::FxHashMap;

use super::entry::{self, headword, is_capitalised};
use super::sheet::{Form, Sheet};
use super::text::is_plain;
use crate::data::word_list::{Doubt, Layout, Listing, Reading, Reason, Skipped};
use crate::filter::hangman::{
    Accents, Choice, Language, Lexicon, LexiconError, MAX_WORD_LENGTH, Shape, Spelling,
    WordOptions, is_sign,
};
use crate::text::printable;

/// A longer list of single words is a dictionary, whose names and phrases nobody chose.
const MAX_SHORT_LIST: usize = 10_000;
/// Words that differ from the rest are strays if they are at most one in so many.
const ENTRIES_PER_OUTLIER: usize = 5;
/// If more entries differ in the same way, that is taken for the way of the list.
const MAX_ODD_ENTRIES: usize = 4;
/// How many words of each shape the language is guessed from.
const LANGUAGE_SAMPLE: usize = 500;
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
        scripts.next().filter(|&first| scripts.all(|script| script == first)).unwrap_or(Self::Mixed)
    }
}

/// The entries of one shape, duplicates and all.
#[derive(Default)]
struct Bucket {
    /// One a line, each with its capitals and its clue.
    text: String,
    /// Whether each has a capital, and its script.
    traits: Vec<(bool, Script)>,
    /// Where each stands among all the entries of the file.
    places: Vec<u32>,
}

#[derive(Default)]
struct Collector {
    buckets: FxHashMap<Shape, Bucket>,
    entries: u32,
    skipped: Skipped,
}

/// Which entries are played, and how they are spelt.
struct EntryFilter<'a> {
    /// Somebody chose each entry, so names and phrases stay.
    is_short: bool,
    keeps_names: bool,
    /// German writes them with a capital.
    keeps_nouns: bool,
    dropped: &'a BTreeSet<String>,
    spelling: Spelling,
}

/// The words that are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayableWords {
    /// One for each shape, the shortest first.
    pub lexicons: Vec<Lexicon>,
    /// For each word of each lexicon, its place in the file.
    places: Vec<Vec<u32>>,
}

impl PlayableWords {
    pub fn listing(&self) -> Listing {
        let of_lexicon =
            |(lexicon, index): (&Lexicon, u32)| lexicon.ids().map(move |word| (index, word));
        let mut order: Vec<_> = self.lexicons.iter().zip(0..).flat_map(of_lexicon).collect();
        order.sort_by_key(|&(lexicon, word)| self.places[lexicon as usize][word as usize]);
        Listing { lexicons: self.lexicons.clone(), order }
    }

    fn has(&self, word: &str) -> bool {
        self.lexicons.iter().flat_map(Lexicon::words).any(|other| other == word)
    }
}

pub fn collect(
    mut sheet: Sheet,
    layout: Layout,
    options: WordOptions,
    choice: &Choice,
) -> Result<(PlayableWords, Reading), LexiconError> {
    let mut collector =
        Collector { skipped: std::mem::take(&mut sheet.skipped), ..Collector::default() };
    let header = sheet.rows().take(layout.heading_rows).last();
    for (index, row) in sheet.rows().enumerate() {
        let cell =
            |index: Option<usize>| index.and_then(|index| row.split('\t').nth(index)).unwrap_or("");
        if index < layout.heading_rows || layout.tops.len() > 1 && Some(row) == header {
            collector.skipped.add(Reason::Headings, &row.trim().replace('\t', ", "));
        } else if layout.column == Some(0) && (is_plain(row) || sheet.form == Form::Stems) {
            collector.add(row, "");
        } else if layout.column.is_some() {
            collector.add_cell(cell(layout.column), cell(layout.clue_column));
        } else {
            row.split('\t').for_each(|cell| collector.add_cell(cell, ""));
        }
    }
    let Sheet { mut doubts, form, text, is_german, unmarked, encoding, sheets, .. } = sheet;
    drop(text);

    let entries = collector.entries as usize;
    let phrases = collector.count(|shape, _| shape.words() > 1);
    let is_short = form != Form::Stems && (entries <= MAX_SHORT_LIST || 10 * phrases > entries);
    let sample = collector.sample();
    let by_letters = Language::guess(&sample);
    let (guess, is_in_doubt) = language_to_play(by_letters, &sample, is_short);
    doubts.extend((is_in_doubt && choice.language.is_none()).then_some(Doubt::Language(guess)));
    // Finnish and Estonian have German's letters too, but far fewer capitals.
    let looks_german = || {
        by_letters == Language::German
            && 4 * collector.count(|_, (has_capital, _)| has_capital) > entries
    };
    let language = choice.language.unwrap_or(guess);
    let filter = EntryFilter {
        is_short,
        keeps_names: options.keep_names,
        keeps_nouns: is_german || language == Language::German || looks_german(),
        dropped: &choice.dropped,
        spelling: Spelling { accents: options.accents, language },
    };
    let mut odd = if entries <= MAX_SHORT_LIST && is_short {
        collector.odd_entries(&unmarked)
    } else {
        Vec::new()
    };
    let (words, skipped) = collector.finish(&filter)?;
    let is_named = |entry: &String| doubts.contains(&Doubt::NoHeading(entry.clone()));
    odd.dedup();
    odd.retain(|entry| words.has(&language.lower_case(entry)) && !is_named(entry));
    doubts.extend((!odd.is_empty()).then_some(Doubt::Odd(odd)));
    let word_count = words.lexicons.iter().map(Lexicon::word_count).sum();
    Ok((words, Reading { layout, language, encoding, sheets, word_count, skipped, doubts }))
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
        bucket.places.push(self.entries);
        self.entries += 1;
    }

    fn count(&self, test: impl Fn(&Shape, (bool, Script)) -> bool) -> usize {
        let passing = |(shape, bucket): (_, &Bucket)| {
            bucket.traits.iter().filter(|traits| test(shape, **traits)).count()
        };
        self.buckets.iter().map(passing).sum()
    }

    /// The entries that are unlike the rest: in being a phrase, or in having a capital, a clue, or a
    /// bullet or number. A note at the foot of a list nearly always differs in one of these.
    fn odd_entries(&self, unmarked: &HashSet<String>) -> Vec<String> {
        let mut entries = Vec::new();
        for bucket in self.buckets.values() {
            for (entry, place) in bucket.text.split_terminator('\n').zip(&bucket.places) {
                let word = word_of(entry);
                let traits = [
                    word.contains(' '),
                    is_capitalised(word),
                    word.len() < entry.len(),
                    unmarked.contains(word),
                ];
                entries.push((place, word, traits));
            }
        }
        entries.sort_unstable();
        let counts =
            [0, 1, 2, 3].map(|index| entries.iter().filter(|(.., traits)| traits[index]).count());
        let is_rare = |(has, count): (bool, usize)| {
            let alike = if has { count } else { entries.len() - count };
            alike <= MAX_ODD_ENTRIES && alike * ENTRIES_PER_OUTLIER <= entries.len()
        };
        let odd =
            entries.iter().filter(|(.., traits)| traits.iter().copied().zip(counts).any(is_rare));
        odd.map(|&(_, word, _)| word.into()).collect()
    }

    fn sample(&self) -> Vec<&str> {
        let entries =
            self.buckets.values().flat_map(|bucket| bucket.text.lines().take(LANGUAGE_SAMPLE));
        entries.map(word_of).collect()
    }

    fn finish(mut self, filter: &EntryFilter) -> Result<(PlayableWords, Skipped), LexiconError> {
        let EntryFilter { is_short, keeps_names, keeps_nouns, spelling, .. } = *filter;
        let is_played = |shape: &Shape| is_short || shape.signs.is_empty();
        let total = self.count(|shape, _| is_played(shape));
        let names = self.count(|shape, (has_capital, _)| is_played(shape) && has_capital);
        let skips_names = !is_short && !keeps_names && 2 * names < total;
        let main_script = [Script::Latin, Script::Greek, Script::Cyrillic, Script::Other]
            .into_iter()
            .find(|&main| {
                self.count(|shape, (_, script)| is_played(shape) && script != main)
                    * ENTRIES_PER_OUTLIER
                    <= total
            });
        let mut words = PlayableWords::default();
        for (shape, Bucket { text, traits, places }) in BTreeMap::from_iter(self.buckets) {
            let (mut entries, mut kept_places) = (Vec::with_capacity(traits.len()), Vec::new());
            for ((entry, (has_capital, script)), place) in
                text.split_terminator('\n').zip(traits).zip(places)
            {
                let reason = if !is_played(&shape) {
                    if shape.words() > 1 { Reason::Phrases } else { Reason::NotLetters }
                } else if skips_names
                    && has_capital
                    && !(keeps_nouns && may_be_noun(word_of(entry)))
                {
                    Reason::Names
                } else if main_script.is_some_and(|main| main != script) {
                    Reason::OtherScript
                } else {
                    entries.push(if has_capital {
                        in_lower_case(entry, spelling.language).into()
                    } else {
                        entry.into()
                    });
                    kept_places.push(place);
                    continue;
                };
                self.skipped.add(reason, word_of(entry));
            }
            if let Some((lexicon, places)) =
                lexicon_of(&entries, kept_places, filter, &mut self.skipped)?
            {
                words.lexicons.push(lexicon);
                words.places.push(places);
            }
        }
        let keys = Lexicon::keys_of(&words.lexicons);
        words.lexicons.iter_mut().for_each(|lexicon| *lexicon = lexicon.with_keys(&keys));
        Ok((words, self.skipped))
    }
}

/// The language to play `words` in, and whether it is in doubt. Beyond Spanish and Turkish, accents fold
/// unless that would cost a short list a word, since not every player can type them.
fn language_to_play(by_letters: Language, words: &[&str], is_short: bool) -> (Language, bool) {
    let distinct = |language| {
        let spelling = Spelling { accents: Accents::Folded, language };
        let letters = |word: &&str| Vec::from_iter(word.chars().map(|c| spelling.letter(c)));
        words.iter().map(letters).collect::<HashSet<_>>().len()
    };
    let has = |letters: &[char]| words.iter().any(|word| word.contains(letters));
    match by_letters {
        language @ (Language::Spanish | Language::Turkish) => (language, false),
        _ if !is_short || words.iter().all(|word| word.is_ascii()) => (Language::Other, false),
        language if distinct(language) > distinct(Language::Other) => (language, true),
        // Turkish in capitals need have no letter that French or German lacks.
        _ => (Language::Other, has(&['I']) && has(&['Ç', 'Ö', 'Ü']) && !has(&['Ä', 'É', 'a', 'e'])),
    }
}

/// The lexicon of `entries` without their duplicates and the dropped words, unless that leaves none.
/// It comes with the `places` of the entries that it has.
fn lexicon_of(
    entries: &[Cow<str>],
    mut places: Vec<u32>,
    filter: &EntryFilter,
    skipped: &mut Skipped,
) -> Result<Option<(Lexicon, Vec<u32>)>, LexiconError> {
    if entries.is_empty() {
        return Ok(None);
    }
    let distinct = Lexicon::from_slice(entries, filter.spelling)?;
    let distinct_entries = || distinct.ids().map(|word| distinct.entry(word));
    let is_dropped =
        |entry: &str| !filter.dropped.is_empty() && filter.dropped.contains(word_of(entry));
    // The lexicon keeps the order of the entries, so those that it lacks show up side by side.
    let (mut all, mut kept) = (entries.iter(), distinct_entries().peekable());
    places.retain(|_| {
        let entry = all.next().map_or("", Cow::as_ref);
        let reason = match kept.next_if_eq(&entry) {
            None => Reason::Duplicates,
            Some(_) if is_dropped(entry) => Reason::Dropped,
            Some(_) => return true,
        };
        skipped.add(reason, word_of(entry));
        false
    });
    let lexicon = match places.len() {
        0 => return Ok(None),
        count if count == distinct.word_count() => distinct.clone(),
        _ => Lexicon::new(distinct_entries().filter(|entry| !is_dropped(entry)), filter.spelling)?,
    };
    Ok(Some((lexicon, places)))
}

/// The clue keeps its capitals.
fn in_lower_case(entry: &str, language: Language) -> String {
    let (word, clue) = entry.split_at(word_of(entry).len());
    language.lower_case(word) + clue
}

/// Unlike `USA` or `GmbH`, it has no capital after its first letter.
fn may_be_noun(word: &str) -> bool {
    !word.chars().skip(1).any(char::is_uppercase)
}

fn word_of(entry: &str) -> &str {
    &entry[..entry.bytes().position(|byte| byte == b'\t').unwrap_or(entry.len())]
}
