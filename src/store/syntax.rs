//! Checks on the raw text of a TOML file: a limit on its tokens, and a diagnosis of common typing
//! mistakes in plainer words than the parser's.

use std::borrow::Cow;

use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::text::quoted;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
/// The longest line that an error message will repeat with a correction.
const MAX_LINE_LENGTH: usize = 200;

/// What a file was expected to be.
#[derive(Clone, Copy, Debug, strum::Display)]
pub enum FileKind {
    #[strum(to_string = "a settings file")]
    Settings,
    #[strum(to_string = "a Parlour game file")]
    Game,
    #[strum(to_string = "a Hangman round")]
    Round,
}

impl FileKind {
    /// The error message for a file that is not of this kind at all.
    pub fn mismatch(self) -> String {
        let advice = match self {
            Self::Settings => "expected lines like theme = \"night\"",
            Self::Game => {
                "it has neither `deal` nor `columns`; docs/commands.md describes the format, \
                 and `parlour show 1 --toml` prints an example"
            }
            Self::Round => "`parlour export hangman` prints one",
        };
        format!("this is not {self} ({advice})")
    }
}

/// Whether the text sets `format`, `deal` or `columns`, as every game file does. Positions from
/// other programs have lines like `Talon: 4C 2C`, and advice on TOML syntax would not help with
/// those.
fn has_game_key(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once(['=', ':'])?.0.trim()));
    keys.any(|key| {
        ["format", "deal", "columns"].iter().any(|known| known.eq_ignore_ascii_case(key))
    })
}

/// What is wrong with the line where parsing failed, if it is a known mistake.
pub fn diagnose(text: &str, offset: usize, kind: FileKind) -> Option<String> {
    let (before, after) = text.split_at_checked(offset)?;
    let start = before.rfind('\n').map_or(0, |index| index + 1);
    let line_as_typed = &text[start..offset + after.find('\n').unwrap_or(after.len())];
    let line = line_as_typed.trim();
    if matches!(kind, FileKind::Game) && !has_game_key(text) {
        Some(kind.mismatch())
    } else if line_as_typed.contains(is_odd_space) && is_toml(&line.replace(is_odd_space, " ")) {
        Some("it has a no-break or other special space; use ordinary ones".into())
    } else if let Some(advice) = correct_line(line) {
        Some(advice)
    } else if line.contains(CURLY_QUOTES) && text.contains('=') {
        Some("it has curly quotes; use straight ones (\")".into())
    } else if !text.lines().any(|line| split_assignment(line, '=').is_some()) {
        Some(kind.mismatch())
    } else if !line.contains(['=', '"', '\'', '[', ']']) && is_toml(&text[..start]) {
        Some(format!("{} is not of the form key = value; start a comment with #", quoted(line)))
    } else {
        None
    }
}

/// Names the mistake in an assignment, and shows the line as it should be.
fn correct_line(line: &str) -> Option<String> {
    if line.len() > MAX_LINE_LENGTH || is_toml(line) {
        return None;
    }
    let Some((key, value)) = split_assignment(line, '=') else {
        let (key, value) = split_assignment(line, ':')?;
        let value =
            if is_toml(&format!("{key} = {value}")) { value.into() } else { in_quotes(value) };
        return Some(format!("a key takes = and not a colon; write {key} = {value}"));
    };
    let value = value.split_once(" #").map_or(value, |(value, _)| value.trim_end());
    let (cause, corrected) = if value.contains(CURLY_QUOTES) && value.starts_with('[') {
        ("it has curly quotes", value.replace(CURLY_QUOTES, "\""))
    } else if value.starts_with(CURLY_QUOTES) || value.ends_with(CURLY_QUOTES) {
        ("it has curly quotes", in_quotes(value))
    } else if value.starts_with('"') && value.contains('\\') {
        return Some(backslash_advice(key, value));
    } else if value.is_empty() {
        return Some(format!("{key} has no value after its ="));
    } else if let Some(list) = value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && !list.contains(['"', '\''])
    {
        let items: Vec<String> = list.split(',').map(|item| in_quotes(item.trim())).collect();
        ("text needs quotes", format!("[{}]", items.join(", ")))
    } else if value.starts_with(['[', '{']) || value.starts_with("\"\"\"") {
        return None;
    } else if value.starts_with(['"', '\'']) {
        ("the quotes do not match", in_quotes(value))
    } else {
        ("text needs quotes", in_quotes(value))
    };
    let corrected = format!("{key} = {corrected}");
    is_toml(&corrected).then(|| format!("{cause}; write {corrected}"))
}

/// The advice for a Windows path in double quotes, where TOML reads each backslash as an escape.
pub fn backslash_advice(key: &str, value: &str) -> String {
    format!("a backslash in double quotes is an escape; write {key} = {}", in_quotes(value))
}

/// A line's key and value, if it starts with something that could be a key.
fn split_assignment(line: &str, sign: char) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(sign)?;
    let is_bare = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let key = key.trim();
    (!key.is_empty() && key.chars().all(is_bare)).then(|| (key, value.trim()))
}

/// Replaces any quotes around `value` with valid ones: single if it has a backslash, or else
/// double.
fn in_quotes(value: &str) -> String {
    let bare = value.trim_matches(|c| c == '"' || c == '\'' || CURLY_QUOTES.contains(&c));
    if bare.contains('\\') { format!("'{bare}'") } else { format!("\"{bare}\"") }
}

/// Whether `c` is a no-break or other non-ASCII space, as text copied from a web page often has.
fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// The parser needs up to a kilobyte of memory for each token, so the tokens are first counted by
/// its lexer, which allocates nothing. A long string is one token, so real files have a few
/// hundred.
const MAX_TOKENS: usize = 100_000;

/// The offset of the first token beyond [`MAX_TOKENS`], if there is one.
pub fn first_beyond_limit(text: &str) -> Option<usize> {
    Source::new(text).lex().nth(MAX_TOKENS).map(|token| token.span().start())
}

/// If a file has too many tokens, rewrites the lists under `keys` as multi-line strings, which are
/// one token each. Commas still separate the items, and every line keeps its number.
pub fn join_lists<'a>(text: &'a str, keys: &[&str]) -> Cow<'a, str> {
    if first_beyond_limit(text).is_none() {
        return text.into();
    }
    let mut joined = String::with_capacity(text.len());
    let mut last_word = "";
    let mut is_in_list = false;
    for token in Source::new(text).lex() {
        let source = &text[token.span().start()..token.span().end()];
        let is_under_key = || keys.iter().any(|key| key.eq_ignore_ascii_case(last_word));
        joined += match (token.kind(), is_in_list) {
            (TokenKind::LeftSquareBracket, false) if is_under_key() => {
                is_in_list = true;
                "\"\"\""
            }
            (TokenKind::RightSquareBracket, true) => {
                is_in_list = false;
                last_word = "";
                "\"\"\""
            }
            (TokenKind::BasicString | TokenKind::LiteralString, true) => {
                source.trim_matches(['"', '\''])
            }
            (TokenKind::Comment, true) => "",
            (TokenKind::Atom | TokenKind::Newline, false) => {
                last_word = source;
                source
            }
            _ => source,
        };
    }
    joined.into()
}
