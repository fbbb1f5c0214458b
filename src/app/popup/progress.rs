//! The player's level and habits. Each habit leads to its lesson, and to practice.

use std::sync::Arc;

use crate::app::msg::{Job, Msg, Page, PopupMsg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed};
use crate::app::shared::{Context, ESCAPE, Shape};
use crate::app::spider::{self, Practice};
use crate::data::{Key, Progress, Records, step};
use crate::engine::spider::coach::{Mistake, lessons};
use crate::rules::spider::Suits;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressPage {
    /// Once they have been read.
    records: Option<Arc<Records>>,
    pub suits: Suits,
    pub selected: usize,
}

impl ProgressPage {
    pub(super) fn new(context: &Context) -> Self {
        Self { records: None, suits: context.settings.variant.suits, selected: 0 }
    }

    pub fn progress(&self) -> Option<Progress> {
        self.records.as_ref()?.progress(self.suits)
    }

    fn habits(&self) -> Vec<Mistake> {
        self.progress().into_iter().flat_map(|it| it.habits).map(|(kind, _)| kind).collect()
    }

    pub(super) fn update(self, msg: PopupMsg) -> Update<Self> {
        let (habits, suits) = (self.habits(), self.suits);
        let go = |msg| vec![Request::Send(Msg::Close), Request::Send(Msg::Spider(msg))];
        let key = match msg {
            PopupMsg::Records(records, _) => {
                return (Self { records: Some(records), ..self }, vec![]);
            }
            PopupMsg::Click(row, _) if row == self.selected => Key::Enter,
            PopupMsg::Click(selected, _) => return (Self { selected, ..self }, vec![]),
            PopupMsg::Key(key) => key.folded(),
            _ => return (self, vec![]),
        };
        match (key, habits.get(self.selected).copied()) {
            (Key::Esc | Key::Backspace, _) => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(Page::Main)))])
            }
            (Key::Tab, _) => {
                (Self { suits: step(&Suits::ALL, suits, 1), selected: 0, ..self }, vec![])
            }
            (Key::Enter, kind @ Some(_)) => {
                (self, go(spider::Msg::Practise(Practice { suits, kind })))
            }
            (Key::Char('l'), Some(kind)) => {
                let lesson = lessons().iter().position(|lesson| lesson.id == kind.lesson());
                (self, go(spider::Msg::Lesson(lesson.unwrap_or_default())))
            }
            _ => {
                let moved = key.move_in_list(self.selected, habits.len().saturating_sub(1));
                (Self { selected: moved.unwrap_or(self.selected), ..self }, vec![])
            }
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.records.is_none().then_some(Job::LoadRecords)
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let habit =
            [Fixed(Key::Enter, "practise your own positions"), Fixed(Key::Char('l'), "lesson")];
        let habit = habit.into_iter().filter(|_| !self.habits().is_empty());
        habit.chain([Fixed(Key::Tab, "suits"), ESCAPE]).collect()
    }

    pub fn introduction(&self) -> String {
        match self.progress() {
            Some(Progress { rating, habits, .. }) => {
                let heading = if habits.is_empty() { "" } else { " What costs you most:" };
                format!("{} {}{heading}", rating.sentence(), rating.certainty())
            }
            None => "No level yet. Each game that you play is reviewed when it ends.".into(),
        }
    }

    /// The chart of the level takes the note's row.
    pub(super) fn shape(&self) -> Shape {
        let (introduction, notes) = (Some(self.introduction()), vec![String::new()]);
        let (rows, selected) = (self.habits().len(), self.selected);
        Shape { width: 76, introduction, rows, selected, notes, ..Shape::default() }
    }
}
