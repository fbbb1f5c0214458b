//! The Progress page: the player's strength and habits. Each habit leads to its lesson, and to
//! practice.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::app::msg::{Job, MenuPage, Msg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed};
use crate::app::shared::{BoxShape, Context, ESCAPE};
use crate::app::spider::{self, Practice};
use crate::data::{Key, Progress, Records, step};
use crate::engine::spider::coach::{Mistake, lessons};
use crate::rules::spider::Suits;

/// The height of the chart and the line under it. They are drawn where the popup's note would be.
const CHART_ROWS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressPage {
    /// The records, once they have been read.
    records: Option<Arc<Records>>,
    passed: Arc<BTreeSet<String>>,
    pub suits: Suits,
    /// The selected habit. It is not kept as a row number, because a review that finishes can
    /// reorder the rows. `None` selects the first row.
    chosen: Option<Mistake>,
}

impl ProgressPage {
    pub(super) fn new(habit: Option<(Suits, Mistake)>, context: &Context) -> Self {
        let (suits, chosen) = habit.unzip();
        let suits = suits.unwrap_or(context.settings.variant.suits);
        Self { records: None, passed: context.passed.clone(), suits, chosen }
    }

    pub fn progress(&self) -> Progress {
        self.records.as_ref().map(|records| records.progress(self.suits)).unwrap_or_default()
    }

    fn habits(&self) -> Vec<Mistake> {
        self.records
            .iter()
            .flat_map(|records| records.habits(self.suits))
            .map(|row| row.kind)
            .collect()
    }

    pub fn selected(&self) -> usize {
        self.habits().into_iter().position(|kind| Some(kind) == self.chosen).unwrap_or(0)
    }

    /// How many of the player's own positions of this kind have been solved in practice.
    pub fn solved(&self, kind: Mistake) -> usize {
        let missed = self.records.iter().flat_map(|records| records.missed(self.suits, kind));
        missed.filter(|missed| self.passed.contains(&missed.id())).count()
    }

    pub fn has_passed_lesson(&self, kind: Mistake) -> bool {
        self.passed.contains(kind.lesson())
    }

    pub(super) fn on_click(self, row: usize) -> Update<Self> {
        if row == self.selected() { self.on_key(Key::Enter) } else { self.select(row) }
    }

    fn select(self, row: usize) -> Update<Self> {
        (Self { chosen: self.habits().get(row).copied(), ..self }, vec![])
    }

    pub(super) fn on_key(self, key: Key) -> Update<Self> {
        let (habits, suits, selected) = (self.habits(), self.suits, self.selected());
        let go = |msg| vec![Request::Send(Msg::Close), Request::Send(Msg::Spider(msg))];
        let key = key.folded();
        let habit = Practice { suits, kind: habits.get(selected).copied() };
        match (key, habit.kind) {
            (Key::Esc | Key::Backspace, _) => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Main)))])
            }
            (Key::Tab, _) => {
                (Self { suits: step(&Suits::ALL, suits, 1), chosen: None, ..self }, vec![])
            }
            (Key::Enter, Some(_)) => (self, go(spider::Msg::Practise(habit))),
            (Key::Char('l'), Some(kind)) => {
                let lesson = lessons().iter().position(|lesson| lesson.id == kind.lesson());
                (self, go(spider::Msg::Lesson(lesson.unwrap_or_default(), Some(habit))))
            }
            _ => match key.move_in_list(selected, habits.len().saturating_sub(1)) {
                Some(row) => self.select(row),
                None => (self, vec![]),
            },
        }
    }

    /// Takes the latest records. When they first arrive, the page switches to a number of suits
    /// that has been played, if the current number has not.
    pub(super) fn with_records(self, records: Arc<Records>) -> Self {
        let choices = [self.suits].into_iter().chain(Suits::ALL);
        let played = choices
            .filter(|_| self.records.is_none())
            .find(|&suits| records.has_rateable_games(suits));
        Self { suits: played.unwrap_or(self.suits), records: Some(records), ..self }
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
        let progress = self.progress();
        let heading =
            if progress.habits.is_empty() { "" } else { " Your habits, the most unusual first:" };
        let unrated = "No rating yet. Each game that you play is reviewed when it ends.";
        progress.sentence().unwrap_or(unrated.into()) + heading
    }

    pub(super) fn shape(&self) -> BoxShape {
        let chart_rows = if self.progress().has_trend() { CHART_ROWS } else { 0 };
        let notes = Vec::from_iter(chart_rows.checked_sub(1).map(|breaks| "\n".repeat(breaks)));
        let (rows, selected) = (self.habits().len(), self.selected());
        let introduction = Some(self.introduction());
        BoxShape { width: 78, introduction, rows, selected, notes, ..BoxShape::default() }
    }
}
