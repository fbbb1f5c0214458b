//! Gathering a list's words by length, and leaving out names, strays and duplicates.

use std::collections::BTreeMap;

use super::entry::{self, Item};
use super::skipped::{Reason, Skipped};
use crate::rules::hangman::{
    Accents, Lexicon, LexiconError, MAX_WORD_LENGTH, WordOptions, lower_case,
};

/// Words outside the main script are strays if they are at most one in so many.
const WORDS_PER_STRAY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
    /// Letters of several, as when a Latin `c` is typed into a Russian word.
    Mixed,
}

impl Script {
    const PURE: [Self; 4] = [Self::Latin, Self::Greek, Self::Cyrillic, Self::Other];

    fn of(word: &str) -> Self {
        let mut scripts = word.chars().map(|character| match u32::from(character) {
            0..0x370 | 0x1e00..0x1f00 => Self::Latin,
            0x370..0x400 | 0x1f00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            _ => Self::Other,
        });
        scripts.next().filter(|&first| scripts.all(|it| it == first)).unwrap_or(Self::Mixed)
    }
}

/// What decides whether a word is kept, once the whole list is known.
#[derive(Clone, Copy)]
struct Traits {
    has_capital: bool,
    script: Script,
}

/// The words of one length, duplicates and all.
#[derive(Default)]
struct Bucket {
    /// In lower case, one a line.
    text: String,
    traits: Vec<Traits>,
}

#[derive(Default)]
pub struct Collector {
    /// By length.
    buckets: Vec<Bucket>,
    pub skipped: Skipped,
}

impl Collector {
    /// Takes an entry as it stands.
    pub fn add(&mut self, entry: &str) {
        // Most entries of most lists are words already. Latin letters need no normalising.
        let is_ready = |c: char| c.is_lowercase() && c < '\u{2b0}';
        if (1..=MAX_WORD_LENGTH).contains(&entry.len()) && entry.chars().all(is_ready) {
            return self.push(entry, Traits { has_capital: false, script: Script::Latin });
        }
        match entry::word(entry) {
            Ok(word) if word.contains(char::is_uppercase) => {
                self.skipped.add(Reason::Names, &word);
                let lower: String = word.chars().map(lower_case).collect();
                self.push(&lower, Traits { has_capital: true, script: Script::of(&word) });
            }
            Ok(word) => self.push(&word, Traits { has_capital: false, script: Script::of(&word) }),
            Err(_) if entry.is_empty() => {}
            Err(reason) => self.skipped.add(reason, entry),
        }
    }

    /// Takes the entry of a line or a cell, without its bullet or its definition.
    pub fn add_item(&mut self, text: &str) {
        let item = Item::of(text);
        self.add(item.entry);
        self.skip_definition(item.definition);
    }

    pub fn skip_definition(&mut self, definition: &str) {
        if entry::is_number(definition) {
            self.skipped.add(Reason::Numbers, definition);
        } else if !definition.is_empty() {
            self.skipped.add(Reason::Definitions, definition);
        }
    }

    fn push(&mut self, word: &str, traits: Traits) {
        let length = word.chars().count();
        if self.buckets.len() <= length {
            self.buckets.resize_with(length + 1, Bucket::default);
        }
        let bucket = &mut self.buckets[length];
        bucket.text.push_str(word);
        bucket.text.push('\n');
        bucket.traits.push(traits);
    }

    fn count(&self, test: impl Fn(&Traits) -> bool) -> usize {
        self.buckets.iter().flat_map(|bucket| &bucket.traits).filter(|it| test(it)).count()
    }

    /// The script of nearly all the words, if there is one.
    fn main_script(&self) -> Option<Script> {
        let total = self.count(|_| true);
        let strays = |script| self.count(|it| it.script != script);
        Script::PURE.into_iter().find(|&script| strays(script) * WORDS_PER_STRAY <= total)
    }

    /// The lexicon of each length, and all that was left out.
    pub fn finish(
        mut self,
        options: WordOptions,
    ) -> Result<(BTreeMap<usize, Lexicon>, Skipped), LexiconError> {
        let is_mostly_lower = self.count(|it| !it.has_capital) > self.count(|it| it.has_capital);
        let skips_names = is_mostly_lower && !options.keep_names;
        if !skips_names {
            self.skipped.remove(Reason::Names);
        }
        self.skipped.advise(Reason::Names, "--keep-names keeps them");
        let main_script = self.main_script();
        let mut lexicons = BTreeMap::new();
        for Bucket { text, traits } in self.buckets {
            let mut words = Vec::with_capacity(traits.len());
            for (word, traits) in text.split_terminator('\n').zip(traits) {
                if skips_names && traits.has_capital {
                    continue;
                } else if main_script.is_some_and(|main| main != traits.script) {
                    self.skipped.add(Reason::OtherScript, word);
                } else {
                    words.push(word);
                }
            }
            if !words.is_empty() {
                let lexicon = Lexicon::from_slice(&words, options.accents)?;
                skip_duplicates(&words, &lexicon, &mut self.skipped);
                lexicons.insert(lexicon.length(), lexicon);
            }
        }
        Ok((lexicons, self.skipped))
    }
}

/// Notes the `words` that their lexicon dropped. It kept the others in order.
fn skip_duplicates(words: &[&str], lexicon: &Lexicon, skipped: &mut Skipped) {
    if words.len() == lexicon.word_count() {
        return;
    }
    let mut kept = lexicon.ids().map(|word| lexicon.spelling(word)).peekable();
    for &word in words {
        if kept.next_if_eq(&word).is_none() {
            skipped.add(Reason::Duplicates, word);
        }
    }
    if lexicon.accents() == Accents::Folded && !words.iter().all(|word| word.is_ascii()) {
        skipped.advise(Reason::Duplicates, "--distinct-accents keeps any that differ by an accent");
    }
}
