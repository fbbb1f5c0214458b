//! Word lists as earlier releases had them. Their exported rounds name their words by a fingerprint
//! alone, so these are the candidates to try it on. Each is the words of one length, one a line.

use std::collections::BTreeSet;
use std::path::Path;

use super::entry;
use super::hunspell::{Affixes, stem};
use super::layout::MAX_MEGABYTES;
use super::text::{content_lines, fields};
use crate::rules::hangman::lower_case;
use crate::store::input::{decode, read_bytes};

const CHANGES: &str = include_str!("earlier_built_in.txt");
const MAX_HEADING_LINES: usize = 5;

/// What the built-in list was before it was `today`'s, the latest first.
pub fn built_in(today: &str, length: usize) -> Vec<String> {
    let mut words: BTreeSet<&str> = today.lines().filter(|word| word.len() == length).collect();
    let undo = |section: &'static str| {
        for change in section.lines().skip(1).filter(|change| change.len() == length + 1) {
            match change.split_at(1) {
                ("+", added) => words.remove(added),
                (_, removed) => words.insert(removed),
            };
        }
        words.iter().flat_map(|word| [word, "\n"]).collect()
    };
    CHANGES.split("\n[").skip(1).map(undo).collect()
}

/// What release 1 may have made of a file. Unlike today's reader, it took every word of every
/// cell, the keys of JSON, and the entries that Hunspell forbids.
pub fn readings(path: &Path, length: usize) -> Option<impl Iterator<Item = String>> {
    let declared = Affixes::beside(path).ok()?.encoding;
    let (text, _) = decode(path, &read_bytes(path, MAX_MEGABYTES).ok()?, declared).ok()?;
    let word = |entry, line: usize| {
        let word = entry::word(entry).ok().filter(|word| word.chars().count() == length)?;
        Some((word.into_owned(), line))
    };
    let stems =
        content_lines(&text).zip(0..).filter_map(|(it, line)| word(stem(it), line)).collect();
    let flowing = content_lines(&text)
        .zip(0..)
        .flat_map(|(it, line)| fields(it).filter_map(move |it| word(it, line)));
    // It skipped a table's heading and, in most lists, the names. The fingerprint tells which.
    let with_choices = |words: Vec<(String, usize)>| {
        let choices =
            (0..=MAX_HEADING_LINES).flat_map(|heading| [(heading, false), (heading, true)]);
        choices.map(move |(heading, keeps_names)| {
            let kept = words.iter().filter(|(word, line)| {
                *line >= heading && (keeps_names || !word.contains(char::is_uppercase))
            });
            kept.flat_map(|(word, _)| word.chars().map(lower_case).chain(['\n'])).collect()
        })
    };
    Some([flowing.collect(), stems].into_iter().flat_map(with_choices))
}
