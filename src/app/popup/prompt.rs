//! A prompt for one line of text: a deal number or a path.

use unicode_width::UnicodeWidthChar;

use crate::app::msg::{Field, MenuPage, Msg, Request, Route, Update};
use crate::app::shared::{BoxShape, ESCAPE, Shortcut};
use crate::app::spider::{self, Start};
use crate::data::Key;
use crate::text::{printable, quoted};

pub(super) const KEYS: [Shortcut; 2] = [Shortcut::Fixed(Key::Enter, "accept"), ESCAPE];
const MAX_LENGTH: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    field: Field,
    pub text: String,
}

impl Prompt {
    pub(super) fn new(field: Field) -> Self {
        Self { field, text: String::new() }
    }

    pub fn title(&self) -> &'static str {
        match self.field {
            Field::DealNumber => "Game number, 1 to 2147483647",
            Field::GameFile => "Path of a game file",
        }
    }

    pub(super) fn on_key(self, key: Key) -> Update<Self> {
        let length = self.text.chars().count();
        match key {
            Key::Esc => (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Spider)))]),
            Key::Enter => self.submit(),
            Key::Char(typed) => self.edit(length, &typed.to_string()),
            Key::Backspace => self.edit(length.saturating_sub(1), ""),
            Key::Ctrl('u') => self.edit(0, ""),
            _ => (self, vec![]),
        }
    }

    pub(super) fn on_paste(self, pasted: &str) -> Update<Self> {
        let length = self.text.chars().count();
        self.edit(length, pasted)
    }

    /// Keeps the first `kept` characters, and adds `more`.
    fn edit(self, kept: usize, more: &str) -> Update<Self> {
        let text =
            self.text.chars().take(kept).chain(more.chars().filter(|typed| !typed.is_control()));
        (Self { text: text.take(MAX_LENGTH).collect(), ..self }, vec![])
    }

    fn submit(self) -> Update<Self> {
        let start = |start| {
            [Msg::Close, Msg::Spider(spider::Msg::AskToStart(start))].map(Request::Send).into()
        };
        let requests = match (self.field, self.text.trim()) {
            (Field::DealNumber, text) => match text.parse() {
                Ok(deal) => start(Start::Numbered(deal)),
                Err(_) => vec![Request::refuse(format!("{} is not a game number", quoted(text)))],
            },
            // On the command line `-` means standard input, but here that is the keyboard.
            (_, "-") => vec![Request::refuse("give the path of a file")],
            (Field::GameFile, path) => start(Start::File(path.into())),
        };
        (self, requests)
    }

    pub(super) fn shape(&self) -> BoxShape {
        BoxShape { width: 70, ..BoxShape::default() }
    }
}

/// Returns as much of the end of `text` as fits on one line, leaving room for the cursor after it.
pub fn tail(text: &str, width: u16) -> String {
    let flattened = |typed: char| if typed.is_whitespace() { ' ' } else { typed };
    // A pasted list can be a megabyte long, so only its end is looked at.
    let end: Vec<char> = text.chars().rev().take(width.into()).map(flattened).collect();
    let shown = printable(&String::from_iter(end.into_iter().rev()));
    let mut used = 0;
    let fits = |&(_, character): &(usize, char)| {
        used += character.width().unwrap_or(0);
        used < usize::from(width)
    };
    let first = shown.char_indices().rev().take_while(fits).last();
    shown[first.map_or(shown.len(), |(index, _)| index)..].into()
}

#[cfg(test)]
mod tests {
    use super::tail;

    #[test]
    fn the_tail_is_measured_in_cells_and_leaves_one_for_the_cursor() {
        assert_eq!(tail("words.txt", 5), ".txt");
        assert_eq!(tail("単語リスト", 6), "スト");
        assert_eq!(tail("a\nb", 9), "a b");
    }
}
