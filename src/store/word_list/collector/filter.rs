//! Turning the collected entries into lexicons, without those that cannot be played.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::{Bucket, Collector, ENTRIES_PER_OUTLIER, word_of};
use crate::data::word_list::{Listing, Reason, Skipped};
use crate::rules::hangman::{Language, Lexicon, LexiconError, Shape, Spelling};
use crate::store::word_list::language::Script;

/// Which entries are played, and how they are spelt.
pub struct EntryFilter<'a> {
    /// Whether the list looks hand-picked, in which case its names and phrases are kept.
    pub is_short: bool,
    pub keeps_names: bool,
    /// Whether a capitalised word may be a noun rather than a name, as in German.
    pub keeps_nouns: bool,
    pub dropped: &'a BTreeSet<String>,
    pub spelling: Spelling,
}

/// The words that are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayableWords {
    /// A lexicon for each shape of word, the shortest first.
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

    pub(super) fn has(&self, word: &str) -> bool {
        self.lexicons.iter().flat_map(Lexicon::words).any(|other| other == word)
    }
}

impl Collector {
    pub(super) fn finish(
        mut self,
        filter: &EntryFilter,
    ) -> Result<(PlayableWords, Skipped), LexiconError> {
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

/// Builds a lexicon from `entries`, without duplicates and dropped words, and returns it with the
/// `places` of the entries that remain. Returns `None` if none remains.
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
    // The lexicon keeps the order of the entries, so walking both together finds the duplicates.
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

/// Puts an entry's word in lower case, and leaves its clue as it is.
fn in_lower_case(entry: &str, language: Language) -> String {
    let (word, clue) = entry.split_at(word_of(entry).len());
    language.lower_case(word) + clue
}

/// Whether a word may be a German noun: unlike `USA` or `GmbH`, it has no capital after the first
/// letter.
fn may_be_noun(word: &str) -> bool {
    !word.chars().skip(1).any(char::is_uppercase)
}
