//! One entry of a word list: what surrounds it on its line, and whether it is a word.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::data::word_list::Reason;
use crate::rules::hangman::{MAX_WORD_LENGTH, is_sign};
use crate::text::spaced;

/// Text whose characters all come before this one is already normalised.
const FIRST_COMBINING_MARK: char = '\u{300}';
/// The pairs of quotes that may stand around an entry.
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»')];
/// The characters that can mark a list item. The last is the bullet that Word puts on the
/// clipboard.
const BULLETS: &str = "-*+>•·◦▪■●○‣–—☐□✓\u{f0b7}";
/// What may separate a word from its definition. A hyphen counts only beside a space, since
/// otherwise it is part of the word.
const DEFINITION_MARKS: [&str; 9] = [":", " -", "- ", "–", "—", "=", " (", "\t", "   "];

/// The labels of gender and part of speech that dictionaries write after a word. A label that could
/// be a word itself counts only with its full stop.
const GRAMMAR_LABELS: &str = "m f n pl m. f. n. pl. sg. nt. mf. nm. nf. masc. fem. adj. adv. v. vb. vt. vi. conj. prep. pron.";

/// What a common heading says about the column below it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeadingKind {
    Words,
    /// The column holds the words, unless another column has a `Words` heading.
    Name,
    Language,
    Clue,
    Other,
}

#[rustfmt::skip]
const HEADINGS: [(HeadingKind, &str); 5] = [
    (HeadingKind::Words, "word term headword lemma spelling vocabulary vocab wort wörter vokabel \
        vokabeln begriff mot palabra palavra parola parole woord kelime kelimeler sözcük słowo \
        λέξη λεξη λέξεις слово слова"),
    (HeadingKind::Name, "name answer front"),
    (HeadingKind::Language, "english french german spanish italian turkish deutsch englisch français \
        anglais español inglés italiano türkçe"),
    (HeadingKind::Clue, "definition meaning translation clue hint description sentence back bedeutung \
        übersetzung définition traduction indice pista significado definición traducción anlam ipucu"),
    (HeadingKind::Other, "category kategorie categoría topic type kind tag note synonym frequency count \
        rank level status id pos artikel article plural"),
];

impl HeadingKind {
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(':').to_lowercase();
        let is_match = |name| text == name || text.strip_suffix('s') == Some(name);
        HEADINGS.iter().find(|(_, names)| names.split(' ').any(is_match)).map(|&(kind, _)| kind)
    }
}

/// Returns the word or phrase that an entry spells, normalised but with its capitals, or the reason
/// why the entry is not a word.
pub fn word(entry: &str) -> Result<Cow<'_, str>, Reason> {
    let is_composed = entry.chars().all(|c| c < FIRST_COMBINING_MARK) || is_nfc(entry);
    let mut word: Cow<str> = if is_composed { entry.into() } else { entry.nfc().collect() };
    if word.contains(|c: char| c.is_whitespace() || matches!(c, '’' | 'ʼ' | '´' | '‐' | '‑'))
    {
        word = spaced(word.split_whitespace())
            .replace(['’', 'ʼ', '´'], "'")
            .replace(['‐', '‑'], "-")
            .into();
    }
    let is_spelt = word.chars().all(|c| c.is_alphabetic() || is_sign(c))
        && word.contains(char::is_alphabetic)
        && word.trim_matches('-') == word;
    match is_spelt {
        true if word.chars().count() > MAX_WORD_LENGTH => Err(Reason::TooLong),
        true => Ok(word),
        false if is_number(entry) => Err(Reason::Numbers),
        false if entry.ends_with(':') || is_title(entry) => Err(Reason::Headings),
        false => Err(Reason::NotLetters),
    }
}

/// Whether an entry is a single word made only of letters.
pub fn is_word(entry: &str) -> bool {
    word(entry).is_ok_and(|word| !word.contains(is_sign))
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether more than half of `items` pass `test`.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(&T) -> bool) -> bool {
    items.into_iter().map(|item| if test(&item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether a line looks like a title, such as `Animals:`, `Week 3` or `Spellings for this week`.
pub fn is_title(line: &str) -> bool {
    let numbers = || line.split_whitespace().filter(|word| is_number(word)).count();
    // A short singular such as `Word` does not count, because `Word of mouth` is an entry.
    let names_list = |word: &str| {
        HeadingKind::of(word) == Some(HeadingKind::Words) && (word.ends_with('s') || word.len() > 6)
            || word.eq_ignore_ascii_case("list")
    };
    line.trim_end().ends_with(':')
        || is_capitalised(line)
            && word_count(line) > 1
            && !line.contains([',', ';', ':', '=', '\t'])
            && (numbers() == 1 || ListItem::of(line).entry.split(' ').any(names_list))
}

/// Splits a cell into its entry and the other forms or notes that follow, as in `das Kind, -er` or
/// `big / large`.
pub fn headword(cell: &str) -> (&str, &str) {
    let ListItem { entry, definition, .. } = ListItem::of(cell);
    let entry = entry
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(") "))
        .map_or(entry, |(_, rest)| rest);
    let (entry, note) = entry.split_once([',', ';', '/', '(', '（']).unwrap_or((entry, definition));
    let mut entry = entry.trim_matches(|c: char| c.is_whitespace() || is_ornament(c));
    while let Some(start) = before_label(entry) {
        entry = start;
    }
    (if entry.contains(' ') { entry.trim_end_matches('.') } else { entry }, note.trim())
}

/// If an entry ends with a grammar label, returns the text before the label.
fn before_label(entry: &str) -> Option<&str> {
    let (start, last) = entry.rsplit_once(char::is_whitespace)?;
    let is_last =
        |label: &str| label == last || label.ends_with('.') && label.eq_ignore_ascii_case(last);
    GRAMMAR_LABELS.split(' ').any(is_last).then_some(start.trim_end())
}

/// Whether a character at the edge of an entry is only decoration, as in `¿qué?`, `yacht •` or
/// `apple 🍎`. Most ASCII signs do not count, since `C++` and `etc.` are not the words `c` and
/// `etc`.
fn is_ornament(character: char) -> bool {
    match character {
        '?' | '!' | '*' | '^' | '~' | '\u{fe0f}' => true,
        '’' | '´' | char::REPLACEMENT_CHARACTER => false,
        _ => {
            !(character.is_ascii()
                || character.is_alphanumeric()
                || character.is_control()
                || is_combining_mark(character))
        }
    }
}

/// Whether an entry is a rank or a frequency, such as `12`, `0.5%` or `1e-7`.
pub fn is_number(entry: &str) -> bool {
    entry.chars().all(|c| c.is_ascii_digit() || ".,+-%eE)".contains(c))
        && entry.contains(|c: char| c.is_ascii_digit())
}

/// Removes the soft hyphens, zero-width spaces and direction marks that come with text copied from
/// the web.
pub fn remove_invisible(text: &mut String) {
    if !text.is_ascii() && text.contains(is_invisible) {
        text.retain(|character| !is_invisible(character));
    }
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub fn unquoted(text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return text;
    }
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    // `"cat", "dog"` is two entries.
    let is_one =
        |inside: &&str| !inside.contains(['"', '\'', '”', '’']) || !inside.contains([',', ';']);
    QUOTES.iter().find_map(inside).filter(is_one).unwrap_or(text)
}

/// The parts of a line or a cell such as `2. volcano: a mountain that erupts`.
pub struct ListItem<'a> {
    /// Whether the item starts with a bullet or a number.
    pub is_marked: bool,
    pub entry: &'a str,
    /// The definition, or an empty string if there is none.
    pub definition: &'a str,
}

impl<'a> ListItem<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let rest = after_marker(text);
        let body = rest.unwrap_or(text);
        let marks = DEFINITION_MARKS.iter().filter_map(|mark| Some((body.find(mark)?, mark.len())));
        // A colon with nothing after it ends a heading, which stays whole.
        let (entry, definition) = match marks.min() {
            Some((at, width)) if at > 0 && at + width < body.len() => body.split_at(at),
            _ => (body, ""),
        };
        let entry = entry.trim_end().trim_end_matches([',', ';']).trim_matches('*');
        // An item with a bullet or number may end with a full stop, like a sentence. On any other
        // item, the stop marks an abbreviation.
        let ends_sentence = rest.is_some() && before_label(entry).is_none();
        let entry = if ends_sentence { entry.trim_end_matches('.') } else { entry };
        let definition = definition.trim_start_matches([' ', '\t', ':', '-', '–', '—', '=']);
        Self { is_marked: rest.is_some(), entry: unquoted(entry).trim(), definition }
    }
}

/// What follows a bullet, a tick box or a number such as `1.`, `(2)`, `3 -` or `d)`.
fn after_marker(text: &str) -> Option<&str> {
    let label = text.strip_prefix('(').unwrap_or(text);
    let after_digits = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        after_digits.strip_prefix(['.', ')', ':', '-', ' ', '\t'])?
    } else if let [b'a'..=b'z', b')', ..] | [b'a'..=b'z', b'.', b' ' | b'\t', ..] = label.as_bytes()
    {
        &label[2..]
    } else {
        text.strip_prefix(|c| BULLETS.contains(c)).filter(|_| !text.starts_with("**"))?
    };
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    let rest = ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    (!rest.is_empty() && !is_number(text)).then_some(rest)
}
