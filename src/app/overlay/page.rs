//! The lines of a page that scrolls, before they are styled.

use crate::app::shared::records::GameResult;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Blank,
    Heading(String),
    Text(String),
    /// A name, and what it stands for.
    Entry(String, String),
    /// One row of the legend of Spider's marks.
    Legend(usize),
    /// The latest results, oldest first.
    Results(Vec<Mark>),
    /// What the marks of the results mean.
    MarksKey,
    /// Figures from 0 to 1 for a small chart, oldest first, between a name and a remark.
    Trend {
        name: &'static str,
        values: Vec<f32>,
        remark: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    CleanWin,
    AssistedWin,
    Loss,
}

/// The room that an entry's name has.
pub const NAME_WIDTH: usize = 16;

impl Mark {
    pub fn of(result: &GameResult) -> Self {
        match (result.won, result.aids.is_empty()) {
            (true, true) => Self::CleanWin,
            (true, false) => Self::AssistedWin,
            (false, _) => Self::Loss,
        }
    }
}

/// The same page with its text wrapped to `width`.
pub fn wrapped(lines: &[Line], width: usize) -> Vec<Line> {
    let wrap = |line: &Line| match line {
        Line::Text(text) => {
            let indent = if text.starts_with("- ") { "  " } else { "" };
            let rows =
                textwrap::wrap(text, textwrap::Options::new(width).subsequent_indent(indent));
            rows.into_iter().map(|row| Line::Text(row.into())).collect()
        }
        Line::Entry(name, text) => {
            let names = std::iter::once(name.clone()).chain(std::iter::repeat(String::new()));
            let rows = textwrap::wrap(text, width.saturating_sub(NAME_WIDTH));
            names.zip(rows).map(|(name, row)| Line::Entry(name, row.into())).collect()
        }
        _ => vec![line.clone()],
    };
    lines.iter().flat_map(wrap).collect()
}
