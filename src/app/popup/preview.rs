//! A word list as it was read, with the choices that change the reading.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use strum::VariantArray;

use crate::app::hangman;
use crate::app::msg::{Job, Msg, Page, PopupMsg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{Chain, Context, ESCAPE, Shape};
use crate::data::word_list::{Doubt, Reading};
use crate::data::{Key, Recent, step};
use crate::rules::hangman::{Choice, Column, Language, WordSource};
use crate::text::printable;

pub(super) const KEYS: [Shortcut; 4] = [
    Fixed(Key::Enter, "choose"),
    FixedGroup("Up/Down", "select"),
    FixedGroup("Left/Right", "change"),
    ESCAPE,
];
/// Of the list itself. The words kept take one more.
pub const ROWS_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub list: Recent,
    /// It stays on show while the list is read by another choice.
    pub reading: Option<Box<Reading>>,
    is_stale: bool,
    /// It is shown even if nothing is in doubt.
    is_wanted: bool,
    /// Of a workbook that has several.
    sheets: Vec<String>,
    pub selected: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Row {
    Play,
    Column,
    Heading,
    Language,
    Sheet,
}

impl Preview {
    pub fn new(path: PathBuf, is_wanted: bool, context: &Context) -> Self {
        let settings = &context.settings;
        let choice = match settings.dictionary.as_ref() == Some(&path) {
            true => settings.choice(),
            false => settings.lists.find(&path).map(|list| list.choice.clone()).unwrap_or_default(),
        };
        Self {
            list: Recent { path, choice, with_clues: false },
            reading: None,
            is_stale: true,
            is_wanted,
            sheets: vec![],
            selected: 0,
        }
    }

    pub fn rows(&self) -> &'static [Row] {
        &Row::VARIANTS[..Row::VARIANTS.len() - usize::from(self.sheets.is_empty())]
    }

    /// What a row is set to, or has been guessed to be.
    pub fn value(&self, row: Row) -> Option<String> {
        let Reading { layout, language, .. } = self.reading.as_deref()?;
        Some(match row {
            Row::Play => return None,
            Row::Column => layout.column.map_or("every word".into(), |it| (it + 1).to_string()),
            Row::Heading => if layout.heading_rows > 0 { "yes" } else { "no" }.into(),
            Row::Language => language.to_string(),
            Row::Sheet => printable(self.list.choice.sheet.as_ref().or(self.sheets.first())?),
        })
    }

    pub(super) fn update(self, msg: PopupMsg, context: &Context) -> Update<Self> {
        let key = match msg {
            PopupMsg::Reading(reading, path) => return self.on_read(reading, path, context),
            PopupMsg::Click(selected, _) => return Self { selected, ..self }.change(1),
            PopupMsg::Key(key) => key.folded(),
            _ => return (self, vec![]),
        };
        match key {
            Key::Esc | Key::Backspace => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(Page::Hangman)))])
            }
            Key::Enter | Key::Char(' ') => self.change(1),
            Key::Left | Key::Right if self.selected == 0 => (self, vec![]),
            Key::Left => self.change(-1),
            Key::Right => self.change(1),
            _ => {
                let moved = key.move_in_list(self.selected, self.rows().len() - 1);
                (Self { selected: moved.unwrap_or(self.selected), ..self }, vec![])
            }
        }
    }

    fn on_read(mut self, reading: Box<Reading>, path: PathBuf, context: &Context) -> Update<Self> {
        for doubt in &reading.doubts {
            if let Doubt::Sheet(read, others) = doubt {
                self.sheets = [std::slice::from_ref(read), others].concat();
            }
        }
        let is_settled = context.settings.lists.find(&path).is_some() && reading.word_count > 0;
        let starts = !self.is_wanted && (is_settled || !reading.needs_a_look(&self.list.choice));
        let list = Recent { path, ..self.list };
        let preview =
            Self { list, reading: Some(reading), is_stale: false, is_wanted: true, ..self };
        if starts { preview.play() } else { (preview, vec![]) }
    }

    fn play(self) -> Update<Self> {
        let list = Msg::UseList(Some(self.list.clone()));
        (self, [list, Msg::Close, Msg::Hangman(hangman::Msg::AskToStart)].map(Request::Send).into())
    }

    fn change(mut self, by: isize) -> Update<Self> {
        let Some(Reading { layout, language, word_count, .. }) = self.reading.as_deref() else {
            return (self, vec![]);
        };
        let (row, choice) = (self.rows()[self.selected], &mut self.list.choice);
        match row {
            Row::Play if *word_count == 0 || self.is_stale => {
                return (
                    self,
                    vec![Request::refuse("there are no words to play by these choices")],
                );
            }
            Row::Play => {
                let explained = hangman::Msg::Explained(WordSource::File(self.list.path.clone()));
                return (self, vec![Request::Send(Msg::Hangman(explained))]).then(Self::play);
            }
            Row::Column => {
                let all = Vec::from_iter((0..layout.width.max(1)).map(Some).chain([None]));
                let number = step(&all, layout.column, by).and_then(|it| NonZeroUsize::new(it + 1));
                choice.column = number.map_or(Column::All, Column::Number);
            }
            Row::Heading => choice.heading = Some(layout.heading_rows == 0),
            Row::Language => choice.language = Some(step(Language::VARIANTS, *language, by)),
            Row::Sheet => {
                let names = Vec::from_iter(&self.sheets);
                let sheet = step(&names, choice.sheet.as_ref().unwrap_or(names[0]), by).clone();
                *choice = Choice { sheet: Some(sheet), ..Choice::default() };
            }
        }
        (Self { is_stale: true, ..self }, vec![])
    }

    pub(super) fn job(&self, context: &Context) -> Option<Job> {
        self.is_stale.then(|| Job::ReadList(self.list.clone(), context.settings.word_options()))
    }

    pub fn summary(&self) -> String {
        self.reading.as_ref().map_or("Reading...".into(), |reading| reading.summary())
    }

    /// The list takes the introduction's rows.
    pub(super) fn shape(&self) -> Shape {
        let (introduction, notes) = (Some("\n".repeat(ROWS_SHOWN)), vec![self.summary()]);
        Shape {
            width: 76,
            introduction,
            rows: self.rows().len(),
            selected: self.selected,
            notes,
            ..Shape::default()
        }
    }
}
