//! Choosing a word list: a recent list, a file, or words that are typed or pasted.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::msg::{Job, MenuPage, Msg, Pick, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, Context, ESCAPE};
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
    /// The folder's entries, as (is a folder, path).
    entries: Arc<[(bool, PathBuf)]>,
    pub selected: usize,
    /// The choice that a worker is opening, if any.
    opening: Option<Pick>,
}

#[derive(Clone, Copy)]
pub enum PickerRow<'a> {
    BuiltIn,
    Recent(&'a Path),
    Up(&'a Path),
    Folder(&'a Path),
    File(&'a Path),
    /// The typed text, taken as a path or as a list of words.
    Typed,
}

impl PickerRow<'_> {
    pub fn label(self) -> String {
        let name = |path: &Path| one_line(path.file_name().unwrap_or_default().as_ref());
        match self {
            Self::BuiltIn => "The built-in English list".into(),
            Self::Recent(path) => format!("Recent: {}", name(path)),
            Self::Up(_) => "../".into(),
            Self::Folder(path) => name(path) + "/",
            Self::File(path) => name(path),
            Self::Typed => "Open what you typed".into(),
        }
    }

    pub fn note(self) -> String {
        match self {
            Self::BuiltIn => String::new(),
            Self::Recent(path) | Self::Up(path) | Self::Folder(path) | Self::File(path) => {
                one_line(path)
            }
            Self::Typed => "A path, or words with commas or lines between them".into(),
        }
    }
}

fn one_line(path: &Path) -> String {
    printable(&path.to_string_lossy()).replace('\n', " ")
}

impl Picker {
    /// Opens the picker in the folder where the program was started.
    pub(super) fn new() -> Self {
        let (opening, entries) = (Some(Pick::Path(".".into())), Arc::default());
        Self { text: String::new(), folder: PathBuf::new(), entries, selected: 0, opening }
    }

    /// Returns the rows to show. Any typed text filters them to the names that contain it, with the
    /// closest match first.
    pub fn rows<'a>(&'a self, context: &'a Context) -> Vec<PickerRow<'a>> {
        let row = |(is_folder, path): &'a (bool, PathBuf)| {
            if *is_folder { PickerRow::Folder(path) } else { PickerRow::File(path) }
        };
        let typed = self.text.trim();
        if typed.is_empty() {
            let recent = context.settings.lists.recent.iter().take(RECENT_SHOWN);
            let recent = recent.map(|list| PickerRow::Recent(&list.path));
            let up = self.folder.parent().map(PickerRow::Up);
            return [PickerRow::BuiltIn]
                .into_iter()
                .chain(recent)
                .chain(up)
                .chain(self.entries.iter().map(row))
                .collect();
        }
        let wanted = typed.to_lowercase();
        let ranked = |entry: &'a (bool, PathBuf)| {
            let name = entry.1.file_name()?.to_string_lossy();
            let place = name.to_lowercase().find(&wanted)?;
            Some(((name != typed, name.len() != typed.len(), place > 0), row(entry)))
        };
        let mut matches: Vec<_> = self.entries.iter().filter_map(ranked).collect();
        matches.sort_by_key(|&(rank, _)| rank);
        matches.into_iter().map(|(_, row)| row).chain([PickerRow::Typed]).collect()
    }

    pub(super) fn open(self, index: usize, context: &Context) -> Update<Self> {
        let pick = match self.rows(context)[index] {
            PickerRow::BuiltIn => {
                let messages = [Msg::UseList(None), Msg::Open(Route::Menu(MenuPage::Hangman))];
                return (self, messages.map(Request::Send).into());
            }
            PickerRow::Recent(path)
            | PickerRow::Up(path)
            | PickerRow::Folder(path)
            | PickerRow::File(path) => Pick::Path(path.into()),
            PickerRow::Typed => Pick::Text(self.text.clone(), self.folder.clone()),
        };
        (Self { opening: Some(pick), ..self }, vec![])
    }

    pub(super) fn in_folder(folder: PathBuf, entries: Arc<[(bool, PathBuf)]>) -> Self {
        Self { folder, entries, text: String::new(), selected: 0, opening: None }
    }

    pub(super) fn on_paste(self, text: &str) -> Update<Self> {
        self.edit(|old| old + &text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub(super) fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        let selected = self.selected;
        match key {
            Key::Enter => self.open(selected, context),
            Key::Esc => (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Hangman)))]),
            Key::Char(typed) => self.edit(|old| format!("{old}{typed}")),
            Key::Ctrl('u') => self.edit(|_| String::new()),
            Key::Backspace => self.edit(|mut old| {
                old.pop();
                old
            }),
            _ => {
                let moved = key.move_in_list(selected, self.rows(context).len() - 1);
                (Self { selected: moved.unwrap_or(selected), opening: None, ..self }, vec![])
            }
        }
    }

    fn edit(self, change: impl FnOnce(String) -> String) -> Update<Self> {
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

    /// The typed text goes in the introduction's row.
    pub(super) fn shape(&self, context: &Context) -> BoxShape {
        let (introduction, notes) = (Some(String::new()), vec![String::new()]);
        let (rows, selected) = (self.rows(context).len(), self.selected);
        BoxShape { width: 70, introduction, rows, selected, notes, ..BoxShape::default() }
    }
}
