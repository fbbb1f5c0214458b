//! Hunspell dictionaries: a count, then lines of `word/FLAGS`, with an affix file beside them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use encoding_rs::Encoding;

use super::sheet::{Form, Sheet};
use crate::data::word_list::Reason;
use crate::rules::hangman::MAX_WORD_LENGTH;
use crate::store::input::{FileError, decode, encoding_named, has_extension, read_bytes};

/// The largest `.aff` file that is read.
const MAX_AFFIX_MEGABYTES: u64 = 32;

/// A limit on `OCONV` rules, since every stem is checked against each one. Real dictionaries have a
/// handful.
const MAX_CONVERSIONS: usize = 100;

/// How a run of flags is written.
#[derive(Clone, Copy, Default)]
enum FlagStyle {
    #[default]
    OneCharacter,
    TwoCharacters,
    Numbers,
}

/// What the `.aff` file says about reading its dictionary.
#[derive(Default)]
pub struct Affixes {
    pub encoding: Option<&'static Encoding>,
    style: FlagStyle,
    /// The `AF` aliases. If there are any, an entry gives an alias's number in place of its flags.
    /// The first `AF` line holds only their count, so the numbers start at 1.
    aliases: Vec<String>,
    /// The flags that mark an entry as not a word, each with the reason.
    pub exclusions: Vec<(String, Reason)>,
    /// The flags of the affixes that may leave a stem as it is. French marks nearly every stem as
    /// needing an affix, and then gives it one of these.
    empty_affixes: BTreeSet<String>,
    /// The `OCONV` rules, which turn the stored spelling into the usual one. For example, Dutch
    /// stores `ij` as one character.
    pub conversions: Vec<(String, String)>,
    /// Whether the language is German, in which a capital marks a noun as well as a name.
    is_german: bool,
}

impl Affixes {
    /// Reads the `.aff` file beside a `.dic` file. Returns the defaults if there is no such pair.
    pub fn beside(dictionary: &Path) -> Result<Self, FileError> {
        let path = &dictionary.with_extension("aff");
        if !has_extension(dictionary, "dic") || !path.is_file() {
            return Ok(Self::default());
        }
        let bytes = read_bytes(path, MAX_AFFIX_MEGABYTES)?;
        let mut affixes = Self { encoding: declared_encoding(path, &bytes)?, ..Self::default() };
        for line in decode(path, &bytes, affixes.encoding)?.0.lines() {
            let mut exclude = |flag: &str, reason| affixes.exclusions.push((flag.into(), reason));
            match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG", "long", ..] => affixes.style = FlagStyle::TwoCharacters,
                ["FLAG", "num", ..] => affixes.style = FlagStyle::Numbers,
                ["OCONV", from, to, ..]
                    if affixes.conversions.len() < MAX_CONVERSIONS
                        && to.len() <= MAX_WORD_LENGTH =>
                {
                    affixes.conversions.push((from.into(), to.into()));
                }
                ["LANG", language, ..] => affixes.is_german = language.starts_with("de"),
                // Most German files name no language, but ask for the rules of `ß`.
                ["CHECKSHARPS", ..] => affixes.is_german = true,
                ["AF", flags, ..] => affixes.aliases.push(flags.into()),
                ["FORBIDDENWORD", flag, ..] => exclude(flag, Reason::Forbidden),
                ["ONLYINCOMPOUND", flag, ..] => exclude(flag, Reason::CompoundOnly),
                ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => exclude(flag, Reason::NeedsAffix),
                ["SFX" | "PFX", flag, stripped, affix, ..] => {
                    let (added, flags) = affix.split_once('/').unwrap_or((affix, ""));
                    if added == stripped && affixes.exclusion(flags).is_none() {
                        affixes.empty_affixes.insert(flag.into());
                    }
                }
                _ => {}
            }
        }
        Ok(affixes)
    }

    /// Applies the conversions to `stem`, taking the longest match at each position. It stops early
    /// once the result is too long to be a word.
    fn converted<'a>(&self, mut stem: &'a str) -> Cow<'a, str> {
        if !self.conversions.iter().any(|(from, _)| stem.contains(from)) {
            return stem.into();
        }
        let mut written = String::new();
        while let Some(first) = stem.chars().next()
            && written.len() <= 4 * MAX_WORD_LENGTH
        {
            let fitting = self.conversions.iter().filter(|(from, _)| stem.starts_with(from));
            let kept = &stem[..first.len_utf8()];
            let (from, to) = fitting
                .max_by_key(|(from, _)| from.len())
                .map_or((kept, kept), |(from, to)| (from, to));
            written += to;
            stem = &stem[from.len()..];
        }
        written.into()
    }

    /// The reason why an entry with these `flags` is not a word, if there is one.
    fn exclusion(&self, flags: &str) -> Option<Reason> {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        let has = |flag: &str| match self.style {
            FlagStyle::OneCharacter => flags.contains(flag),
            FlagStyle::TwoCharacters => {
                flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag))
            }
            FlagStyle::Numbers => flags.split(',').any(|number| number == flag),
        };
        let reasons =
            self.exclusions.iter().filter(|(flag, _)| has(flag)).map(|&(_, reason)| reason);
        let stands_alone = || self.empty_affixes.iter().any(|flag| has(flag));
        reasons.min().filter(|&reason| reason != Reason::NeedsAffix || !stands_alone())
    }
}

/// The encoding on the `SET` line, if there is one.
fn declared_encoding(path: &Path, bytes: &[u8]) -> Result<Option<&'static Encoding>, FileError> {
    // The line is ASCII, so decoding as UTF-8 finds it whatever the real encoding is.
    let (text, _) = decode(path, bytes, Some(encoding_rs::UTF_8))?;
    for (line, number) in text.lines().zip(1..) {
        if let Some(label) =
            line.strip_prefix("SET").and_then(|rest| rest.split_whitespace().next())
        {
            let encoding = encoding_named(label).map(Some);
            return encoding.map_err(|cause| FileError::new(path, cause).at_line(number));
        }
    }
    Ok(None)
}

pub fn is_dictionary(path: &Path, text: &str) -> bool {
    let mut fields = text.lines().next().unwrap_or_default().split_whitespace();
    fields.next().is_some_and(|count| count.parse::<u64>().is_ok())
        && (has_extension(path, "dic") || fields.next().is_none() && text.contains('/'))
}

pub fn read(text: &str, affixes: &Affixes) -> Sheet {
    let mut sheet = Sheet { is_german: affixes.is_german, ..Sheet::new(Form::Stems) };
    for line in text.lines().skip(1).filter(|line| !line.trim_start().starts_with('#')) {
        let flags = line.split_once('/').and_then(|(_, rest)| rest.split_whitespace().next());
        match (stem(line), flags.and_then(|flags| affixes.exclusion(flags))) {
            ("", _) => {}
            (stem, Some(reason)) => sheet.skipped.add(reason, stem),
            (stem, None) => sheet.text.extend([&affixes.converted(stem), "\n"]),
        }
    }
    sheet
}

/// The word of a line, without its flags or its notes such as `po:noun`.
pub fn stem(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line).trim_start();
    let before_notes = entry.split_once(':').and_then(|(start, _)| start.rsplit_once(' '));
    before_notes.map_or(entry, |(word, _)| word).trim_end()
}
