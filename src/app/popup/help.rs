//! The help page: the rules of the game in front, and the current key bindings.

use super::scroll::{Scroll, ScrollLine};
use crate::app::{hangman, spider};
use crate::data::{Action, GameKind, KeyMap};
use crate::rules::spider::COLUMNS;
use crate::text::spaced;

/// The number of rows in the legend of Spider's marks, which the view draws.
pub const LEGEND_ROWS: usize = 13;

pub(super) fn page(focus: GameKind, keys: &KeyMap) -> Scroll {
    let entry = |keys: &str, description: &str| ScrollLine::Entry(keys.into(), description.into());
    let rules = |title: &str, text: &str| {
        let paragraphs = text.lines().map(|paragraph| ScrollLine::Text(paragraph.into()));
        [vec![ScrollLine::Heading(title.into())], paragraphs.collect(), vec![ScrollLine::Blank]]
            .concat()
    };
    let mut lines = Vec::new();
    match focus {
        GameKind::Spider => {
            let columns = (0..COLUMNS).filter_map(|index| keys.key(focus, Action::Column(index)));
            let columns: String = columns.map(|key| key.to_string()).collect();
            lines.extend(rules("Spider rules", spider::text::RULES));
            lines.push(ScrollLine::Heading("Reading the table".into()));
            lines.extend((0..LEGEND_ROWS).map(ScrollLine::Legend));
            lines.extend([ScrollLine::Blank, ScrollLine::Heading("Keys".into())]);
            lines.push(entry(&columns, "the source column, then the target"));
            lines.push(entry("a column twice", "move to the best target"));
        }
        GameKind::Hangman => {
            lines.extend(rules("Hangman rules", hangman::RULES));
            lines.extend([ScrollLine::Heading("Keys".into()), entry("letters", "guess")]);
        }
    }
    let bound =
        keys.entries(focus).filter(|(binding, _)| !matches!(binding.action, Action::Column(_)));
    lines.extend(bound.map(|(binding, keys)| entry(&spaced(keys), binding.description)));
    Scroll { lines, top: 0 }
}
