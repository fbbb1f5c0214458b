//! The calendar: a month of one game's dailies. Any day up to today can be played from it.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::app::msg::{Job, MenuPage, Msg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, Context, ESCAPE};
use crate::app::{hangman, spider};
use crate::data::{GameKind, Key, Records};

pub const WEEKS: usize = 6;
pub const DAY_WIDTH: u16 = 7;
/// The earliest day that has a daily.
pub const FIRST_DAY: Date = date(1970, 1, 1);

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// The records, once they have been read.
    pub records: Option<Arc<Records>>,
    pub game: GameKind,
    pub selected: Date,
}

impl Calendar {
    pub(super) fn new(context: &Context) -> Self {
        Self { records: None, game: context.game, selected: context.today }
    }

    /// Returns the day in this cell of the grid, or `None` if the cell is outside the selected
    /// month. Weeks begin on Monday.
    pub fn day(&self, week: usize, weekday: usize) -> Option<Date> {
        let first = self.selected.first_of_month();
        let offset =
            (7 * week + weekday) as i64 - i64::from(first.weekday().to_monday_zero_offset());
        first.checked_add(offset.days()).ok().filter(|day| day.month() == first.month())
    }

    /// Returns the selected day's offset from the top left of the grid, as (columns, rows).
    pub(super) fn selected_cell(&self) -> (u16, u16) {
        let cell =
            (0..7 * WEEKS).position(|cell| self.day(cell / 7, cell % 7) == Some(self.selected));
        let cell = cell.unwrap_or_default() as u16;
        (cell % 7 * DAY_WIDTH, cell / 7)
    }

    pub(super) fn with_records(self, records: Arc<Records>) -> Self {
        Self { records: Some(records), ..self }
    }

    pub(super) fn on_click(self, week: usize, x: u16, context: &Context) -> Update<Self> {
        match self.day(week, (x / DAY_WIDTH).min(6).into()) {
            Some(day) if day == self.selected => self.play(),
            day => self.select(day, context),
        }
    }

    pub(super) fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        let span = match key.folded() {
            Key::Enter | Key::Char(' ') => return self.play(),
            Key::Tab => return (Self { game: self.game.other(), ..self }, vec![]),
            Key::Esc | Key::Backspace => {
                return (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Main)))]);
            }
            Key::Left | Key::Char('h') => -1.day(),
            Key::Right | Key::Char('l') => 1.day(),
            Key::Up | Key::Char('k') => -1.week(),
            Key::Down | Key::Char('j') => 1.week(),
            Key::PageUp => -1.month(),
            Key::PageDown => 1.month(),
            _ => return (self, vec![]),
        };
        let day = self.selected.checked_add(span).ok();
        self.select(day, context)
    }

    fn select(self, day: Option<Date>, context: &Context) -> Update<Self> {
        let selected = day.map_or(self.selected, |day| day.max(FIRST_DAY).min(context.today));
        (Self { selected, ..self }, vec![])
    }

    fn play(self) -> Update<Self> {
        let day = Some(self.selected);
        let start = match self.game {
            GameKind::Spider => Msg::Spider(spider::Msg::AskToStart(spider::Start::Daily(day))),
            GameKind::Hangman => Msg::Hangman(hangman::Msg::OpenDaily(day)),
        };
        (self, vec![Request::Send(Msg::Close), Request::Send(start)])
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.records.is_none().then_some(Job::LoadRecords)
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        vec![
            Fixed(Key::Enter, "play"),
            Fixed(Key::Tab, if self.game == GameKind::Spider { "hangman" } else { "spider" }),
            Fixed(Key::PageUp, "earlier"),
            Fixed(Key::PageDown, "later"),
            FixedGroup("Arrows", "day"),
            ESCAPE,
        ]
    }

    /// The names of the weekdays go in the introduction's row. The note's four rows hold the day's
    /// result, the streak and two rows that explain the marks.
    pub(super) fn shape() -> BoxShape {
        let (introduction, notes) = (Some(String::new()), vec!["\n\n\n".into()]);
        BoxShape {
            width: 7 * DAY_WIDTH + 4,
            introduction,
            rows: WEEKS,
            notes,
            ..BoxShape::default()
        }
    }
}
