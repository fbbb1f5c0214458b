//! Keeping the TOML parser's memory small. It needs up to a kilobyte a token, so a file's tokens are
//! counted first, by its lexer, which needs none.

use std::borrow::Cow;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// A long string is one token, so real files have a few hundred.
const MAX_TOKENS: usize = 100_000;

/// Where the file passes the limit, if it does.
pub fn first_beyond_limit(text: &str) -> Option<usize> {
    Source::new(text).lex().nth(MAX_TOKENS).map(|token| token.span().start())
}

/// In a file beyond the limit, rewrites the lists under `keys` as multi-line strings, in which
/// commas still separate the items. Every line keeps its number.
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
