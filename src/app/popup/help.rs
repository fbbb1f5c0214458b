//! The help page: the rules of the game in front, and the current key bindings.

use super::scroll::{Line, Scroll};
use crate::app::{hangman, spider};
use crate::data::{Action, Focus, KeyMap};
use crate::rules::spider::COLUMNS;
use crate::text::spaced;

/// The number of rows in the legend of Spider's marks, which the view draws.
pub const LEGEND_ROWS: usize = 13;

pub(super) fn page(focus: Focus, keys: &KeyMap) -> Scroll {
    let entry = |keys: &str, description: &str| Line::Entry(keys.into(), description.into());
    let rules = |title: &str, text: &str| {
        let paragraphs = text.lines().map(|paragraph| Line::Text(paragraph.into()));
        [vec![Line::Heading(title.into())], paragraphs.collect(), vec![Line::Blank]].concat()
    };
    let mut lines = Vec::new();
    match focus {
        Focus::Spider => {
            let columns = (0..COLUMNS).filter_map(|index| keys.key(focus, Action::Column(index)));
            let columns: String = columns.map(|key| key.to_string()).collect();
            lines.extend(rules("Spider rules", spider::text::RULES));
            lines.push(Line::Heading("Reading the table".into()));
            lines.extend((0..LEGEND_ROWS).map(Line::Legend));
            lines.extend([Line::Blank, Line::Heading("Keys".into())]);
            lines.push(entry(&columns, "the source column, then the target"));
            lines.push(entry("a column twice", "move to the best target"));
        }
        Focus::Hangman => {
            lines.extend(rules("Hangman rules", hangman::RULES));
            lines.extend([Line::Heading("Keys".into()), entry("letters", "guess")]);
        }
    }
    let bound =
        keys.entries(focus).filter(|(binding, _)| !matches!(binding.action, Action::Column(_)));
    lines.extend(bound.map(|(binding, keys)| entry(&spaced(keys), binding.description)));
    Scroll { lines, top: 0 }
}
