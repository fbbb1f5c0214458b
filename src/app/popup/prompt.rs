//! A line of text to be typed: a deal number or a path.

use std::path::PathBuf;

use crate::app::msg::{Field, Job, Msg, Page, PopupMsg, Request, Route, Update};
use crate::app::shared::{Context, ESCAPE, Shape, Shortcut};
use crate::app::spider::{self, Start};
use crate::data::{Key, Settings};
use crate::text::printable;

pub(super) const KEYS: [Shortcut; 2] = [Shortcut::Fixed(Key::Enter, "accept"), ESCAPE];
const MAX_LENGTH: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    field: Field,
    pub text: String,
    /// A word list is read before it is accepted.
    is_reading: bool,
}

impl Prompt {
    pub(super) fn new(field: Field, settings: &Settings) -> Self {
        let list = settings.dictionary.as_ref().filter(|_| field == Field::WordList);
        let text = list.map(|path| printable(&path.to_string_lossy())).unwrap_or_default();
        Self { field, text, is_reading: false }
    }

    pub fn title(&self) -> &'static str {
        match self.field {
            Field::DealNumber => "Deal number, 1 to 2147483647",
            Field::GameFile => "Path of a game file",
            Field::WordList => "Path of a word list; empty for English",
        }
    }

    pub(super) fn update(self, msg: PopupMsg) -> Update<Self> {
        let length = self.text.chars().count();
        let page = if self.field == Field::WordList { Page::Hangman } else { Page::Spider };
        match msg {
            PopupMsg::Key(Key::Esc) => (self, vec![Request::Send(Msg::Open(Route::Menu(page)))]),
            PopupMsg::Key(Key::Enter) => self.submit(),
            PopupMsg::Key(Key::Char(typed)) => self.edit(length, &typed.to_string()),
            PopupMsg::Key(Key::Backspace) => self.edit(length.saturating_sub(1), ""),
            PopupMsg::Key(Key::Ctrl('u')) => self.edit(0, ""),
            PopupMsg::Paste(pasted) => self.edit(length, &pasted),
            PopupMsg::WordList { path, summary } => (self, use_word_list(Some(path), &summary)),
            _ => (self, vec![]),
        }
    }

    /// Keeps the first `kept` characters, and adds `more`.
    fn edit(self, kept: usize, more: &str) -> Update<Self> {
        let text = self.text.chars().take(kept).chain(more.chars().filter(|c| !c.is_control()));
        (Self { text: text.take(MAX_LENGTH).collect(), is_reading: false, ..self }, vec![])
    }

    fn submit(self) -> Update<Self> {
        let start = |start| {
            [Msg::Close, Msg::Spider(spider::Msg::AskToStart(start))].map(Request::Send).into()
        };
        let requests = match (self.field, self.text.trim()) {
            (Field::DealNumber, text) => match text.parse() {
                Ok(deal) => start(Start::Numbered(deal)),
                Err(reason) => vec![Request::refuse(reason)],
            },
            // Standard input is the keyboard here.
            (_, "-") => vec![Request::refuse("give the path of a file")],
            (Field::GameFile, path) => start(Start::File(path.into())),
            (Field::WordList, "") => use_word_list(None, "Now the built-in English list."),
            (Field::WordList, path) => {
                return (
                    Self { text: path.into(), is_reading: true, ..self },
                    vec![Request::say("Reading...")],
                );
            }
        };
        (self, requests)
    }

    pub(super) fn job(&self, context: &Context) -> Option<Job> {
        self.is_reading.then(|| Job::CheckWordList(self.text.clone(), context.settings.clone()))
    }

    pub(super) fn shape(&self) -> Shape {
        Shape { width: 70, ..Shape::default() }
    }
}

fn use_word_list(path: Option<PathBuf>, summary: &str) -> Vec<Request> {
    let back = Request::Send(Msg::Open(Route::Menu(Page::Hangman)));
    vec![Request::Send(Msg::UseWordList(path)), back, Request::say(summary)]
}
