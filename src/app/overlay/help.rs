//! The help page: the rules of the game in front, and the keys in force.

use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::KeyMap;
use crate::app::{hangman, spider};
use crate::rules::spider::COLUMNS;
use crate::text::spaced;

/// One line of a page.
pub enum Line {
    Heading(String),
    Text(String),
    Key { keys: String, description: &'static str },
}

pub fn lines(focus: Focus, keys: &KeyMap) -> Vec<Line> {
    let key = |keys: &str, description| Line::Key { keys: keys.into(), description };
    let columns = (0..COLUMNS).filter_map(|index| keys.key(focus, Action::Column(index)));
    let columns: String = columns.map(|key| key.to_string()).collect();
    let (title, rules, fixed) = match focus {
        Focus::Spider => (
            "Spider rules",
            spider::text::RULES,
            vec![
                key(&columns, "the source column, then the target"),
                key("a column twice", "to the best target"),
            ],
        ),
        Focus::Hangman => ("Hangman rules", hangman::text::RULES, vec![key("letters", "guess")]),
    };
    let bound = keys
        .entries(focus)
        .filter(|(entry, _)| !matches!(entry.action, Action::Column(_)))
        .map(|(entry, keys)| key(&spaced(keys), entry.description));
    std::iter::once(Line::Heading(title.into()))
        .chain(rules.lines().map(|line| Line::Text(line.into())))
        .chain([Line::Text(String::new()), Line::Heading("Keys".into())])
        .chain(fixed)
        .chain(bound)
        .collect()
}
