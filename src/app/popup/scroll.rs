//! A scrolling page of text, used for Help and Records.

use crate::app::msg::{Msg, Request, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{BORDER, BoxShape, Context, ESCAPE, wrapping};
use crate::data::{GameResult, Key, Outcome};

const WIDTH: u16 = 76;
/// The width of the column that holds an entry's name.
pub const NAME_WIDTH: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scroll {
    pub(super) lines: Vec<ScrollLine>,
    /// The first visible row.
    pub top: usize,
}

/// A line of the page, before the view styles it.
#[derive(Clone, Debug, PartialEq)]
pub enum ScrollLine {
    Blank,
    Heading(String),
    Text(String),
    /// A name and its value, in two columns.
    Entry(String, String),
    /// One row of the legend of Spider's marks.
    Legend(usize),
    /// The latest results, oldest first.
    Results(Vec<ResultMark>),
    /// The key that explains the marks in `Results`.
    MarksKey,
}

/// The kind of a game's result, which is drawn as one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultMark {
    CleanWin,
    AssistedWin,
    ProgramsWin,
    Loss,
    InProgress,
}

impl ResultMark {
    pub fn of(result: &GameResult) -> Self {
        match result.outcome {
            Outcome::Won if result.played_by_program().is_some() => Self::ProgramsWin,
            Outcome::Won if result.aids.is_empty() => Self::CleanWin,
            Outcome::Won | Outcome::AlreadyWon => Self::AssistedWin,
            Outcome::InProgress => Self::InProgress,
            Outcome::Lost | Outcome::GivenUp | Outcome::Quit => Self::Loss,
        }
    }
}

impl Scroll {
    /// Any key that does not scroll closes the page.
    pub(super) fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        match key.move_in_list(self.top, self.overflow(context)) {
            Some(top) => (Self { top, ..self }, vec![]),
            None => (self, vec![Request::Send(Msg::Close)]),
        }
    }

    /// Returns the number of rows that do not fit in the box.
    fn overflow(&self, context: &Context) -> usize {
        self.shape(context).frame(context).body.overflow()
    }

    pub(super) fn keys(&self, context: &Context) -> Vec<Shortcut> {
        match self.overflow(context) {
            0 => vec![ESCAPE],
            _ => vec![FixedGroup("Up/Down", "scroll"), Fixed(Key::PageDown, "more"), ESCAPE],
        }
    }

    pub(super) fn shape(&self, context: &Context) -> BoxShape {
        BoxShape { width: WIDTH, rows: self.rows(context).len(), ..BoxShape::default() }
    }

    /// Returns the lines, wrapped to the width of the box.
    pub fn rows(&self, context: &Context) -> Vec<ScrollLine> {
        let width = context.frontend.size().width.min(WIDTH).saturating_sub(BORDER.width);
        let wrap = |line: &ScrollLine| match line {
            ScrollLine::Text(text) => {
                let indent = if text.starts_with("- ") { "  " } else { "" };
                let rows = textwrap::wrap(text, wrapping(width).subsequent_indent(indent));
                rows.into_iter().map(|row| ScrollLine::Text(row.into())).collect()
            }
            ScrollLine::Entry(name, text) => {
                let names = std::iter::once(name.clone()).chain(std::iter::repeat(String::new()));
                let rows = textwrap::wrap(text, wrapping(width.saturating_sub(NAME_WIDTH as u16)));
                names.zip(rows).map(|(name, row)| ScrollLine::Entry(name, row.into())).collect()
            }
            _ => vec![line.clone()],
        };
        self.lines.iter().flat_map(wrap).collect()
    }
}
