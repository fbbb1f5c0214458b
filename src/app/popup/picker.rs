//! Choosing a word list: a recent one, a file, or words that are typed or pasted.

use std::path::{Path, PathBuf};

use crate::app::msg::{Job, Msg, Page, Pick, PopupMsg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{Context, ESCAPE, Shape};
use crate::data::Key;
use crate::text::printable;

pub(super) const KEYS: [Shortcut; 3] =
    [Fixed(Key::Enter, "open"), FixedGroup("Up/Down", "select"), ESCAPE];
const RECENT_SHOWN: usize = 5;
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Picker {
    pub text: String,
    folder: PathBuf,
    /// Each with whether it is a folder.
    entries: Vec<(bool, PathBuf)>,
    pub selected: usize,
    opening: Option<Pick>,
}

pub struct Row {
    pub label: String,
    pub note: String,
    /// `None` is the built-in list.
    pick: Option<Pick>,
}

impl Picker {
    /// In the folder where the program was started.
    pub(super) fn new() -> Self {
        let opening = Some(Pick::Path(".".into()));
        Self { text: String::new(), folder: PathBuf::new(), entries: vec![], selected: 0, opening }
    }

    /// While there is text, it is the only choice.
    pub fn rows(&self, context: &Context) -> Vec<Row> {
        if !self.text.trim().is_empty() {
            let note = "A path, or words with commas or lines between them".into();
            return vec![Row {
                label: "Open this".into(),
                note,
                pick: Some(Pick::Text(self.text.clone())),
            }];
        }
        let row = |label: String, path: &Path| Row {
            label: printable(&label).replace('\n', " "),
            note: printable(&path.to_string_lossy()).replace('\n', " "),
            pick: Some(Pick::Path(path.into())),
        };
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let built_in =
            Row { label: "The built-in English list".into(), note: String::new(), pick: None };
        let recent = context.settings.lists.recent.iter().take(RECENT_SHOWN);
        let recent = recent.map(|it| row(format!("Recent: {}", name(&it.path)), &it.path));
        let up = self.folder.parent().map(|parent| row("../".into(), parent));
        let entries = self
            .entries
            .iter()
            .map(|(is_folder, path)| row(name(path) + if *is_folder { "/" } else { "" }, path));
        [built_in].into_iter().chain(recent).chain(up).chain(entries).collect()
    }

    pub(super) fn update(self, msg: PopupMsg, context: &Context) -> Update<Self> {
        let mut rows = self.rows(context);
        let open = |picker: Self, row: Row| match row.pick {
            None => (
                picker,
                [Msg::UseList(None), Msg::Open(Route::Menu(Page::Hangman))]
                    .map(Request::Send)
                    .into(),
            ),
            opening => (Self { opening, ..picker }, vec![]),
        };
        match msg {
            PopupMsg::Folder(folder, entries) => {
                (Self { folder, entries, text: String::new(), selected: 0, opening: None }, vec![])
            }
            PopupMsg::File(path) => (self, vec![Request::Send(Msg::Preview(path, false))]),
            PopupMsg::Click(row, _) => open(self, rows.swap_remove(row)),
            PopupMsg::Paste(text) => {
                self.typing(|old| old + &text.replace("\r\n", "\n").replace('\r', "\n"))
            }
            PopupMsg::Key(Key::Enter) => {
                let row = rows.swap_remove(self.selected);
                open(self, row)
            }
            PopupMsg::Key(Key::Esc) => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(Page::Hangman)))])
            }
            PopupMsg::Key(Key::Char(typed)) => self.typing(|old| format!("{old}{typed}")),
            PopupMsg::Key(Key::Ctrl('u')) => self.typing(|_| String::new()),
            PopupMsg::Key(Key::Backspace) => self.typing(|mut old| {
                old.pop();
                old
            }),
            PopupMsg::Key(key) => {
                let selected =
                    key.move_in_list(self.selected, rows.len() - 1).unwrap_or(self.selected);
                (Self { selected, opening: None, ..self }, vec![])
            }
            _ => (self, vec![]),
        }
    }

    fn typing(self, change: impl FnOnce(String) -> String) -> Update<Self> {
        match change(self.text.clone()) {
            text if text.len() > MAX_BYTES => {
                (self, vec![Request::refuse("that is over 1 MB: save it as a file")])
            }
            text => (Self { text, selected: 0, opening: None, ..self }, vec![]),
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.opening.clone().map(Job::Pick)
    }

    /// The text takes the introduction's row.
    pub(super) fn shape(&self, context: &Context) -> Shape {
        let (introduction, notes) = (Some(String::new()), vec![String::new()]);
        let (rows, selected) = (self.rows(context).len(), self.selected);
        Shape { width: 70, introduction, rows, selected, notes, ..Shape::default() }
    }
}
