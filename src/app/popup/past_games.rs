//! The Past games page. It lists the games in progress and then those that have ended, each group
//! with the latest first.

use std::sync::Arc;

use crate::app::msg::{Job, MenuPage, Msg, OpenFor, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, ESCAPE};
use crate::data::{GameResult, Key, Outcome, Records};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastGames {
    /// The records, once they have been read.
    pub records: Option<Arc<Records>>,
    pub selected: usize,
    /// What the selected game is being opened for, while a worker reads it.
    opening: Option<OpenFor>,
}

impl PastGames {
    pub fn result(&self, row: usize) -> Option<&GameResult> {
        self.records.as_ref()?.listing().nth(row)
    }

    fn count(&self) -> usize {
        self.records.as_ref().map_or(0, |records| records.listing().count())
    }

    pub(super) fn with_records(self, records: Arc<Records>) -> Self {
        Self { records: Some(records), ..self }
    }

    pub(super) fn on_click(self, row: usize) -> Update<Self> {
        if row == self.selected { self.enter() } else { self.select(row) }
    }

    pub(super) fn on_key(self, key: Key) -> Update<Self> {
        match key.folded() {
            Key::Esc | Key::Backspace => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Main)))])
            }
            Key::Enter => self.enter(),
            Key::Char('v') => self.open(OpenFor::Review),
            Key::Char('t') => self.open(OpenFor::TakeUp),
            _ => {
                let moved = key.move_in_list(self.selected, self.count().saturating_sub(1));
                let row = moved.unwrap_or(self.selected);
                self.select(row)
            }
        }
    }

    fn select(self, selected: usize) -> Update<Self> {
        (Self { selected, opening: None, ..self }, vec![])
    }

    fn is_on_game_in_progress(&self) -> bool {
        self.result(self.selected).is_some_and(|result| result.outcome == Outcome::InProgress)
    }

    fn enter(self) -> Update<Self> {
        let purpose =
            if self.is_on_game_in_progress() { OpenFor::TakeUp } else { OpenFor::StepThrough };
        self.open(purpose)
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let review = Fixed(Key::Char('v'), "review");
        let mut keys = match self.is_on_game_in_progress() {
            true => vec![Fixed(Key::Enter, "play on"), review],
            false => {
                vec![Fixed(Key::Enter, "step through"), review, Fixed(Key::Char('t'), "take up")]
            }
        };
        keys.extend([FixedGroup("Up/Down", "select"), ESCAPE]);
        keys
    }

    fn open(self, purpose: OpenFor) -> Update<Self> {
        match self.records.as_ref().zip(self.result(self.selected)) {
            Some((records, result)) if records.has_moves(result.attempt) => {
                (Self { opening: Some(purpose), ..self }, vec![])
            }
            Some(_) => (self, vec![Request::refuse("only the result of that game was kept")]),
            None => (self, vec![]),
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        if self.records.is_none() {
            return Some(Job::LoadRecords);
        }
        let (result, purpose) = self.result(self.selected).zip(self.opening)?;
        Some(Job::OpenPastGame(result.attempt, purpose))
    }

    /// The column headings go in the introduction's row, and a remark on the selected game goes in
    /// the note's row.
    pub(super) fn shape(&self) -> BoxShape {
        let (introduction, notes) = (Some(String::new()), vec![String::new()]);
        BoxShape {
            width: 76,
            introduction,
            rows: self.count(),
            selected: self.selected,
            notes,
            ..BoxShape::default()
        }
    }
}
