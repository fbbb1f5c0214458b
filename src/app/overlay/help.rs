//! The help page: the rules of the game in front, and the keys in force.

use crate::app::shared::focus::Focus;
use crate::app::shared::keys::KeyMap;
use crate::app::{hangman, spider};
use crate::text::spaced;

/// One line of a page.
pub enum Line {
    Heading(String),
    Text(String),
    Key { keys: String, description: &'static str },
}

pub fn lines(focus: Focus, keys: &KeyMap) -> Vec<Line> {
    let key = |keys: &str, description| Line::Key { keys: keys.into(), description };
    let (title, rules, fixed) = match focus {
        Focus::Spider => (
            "Spider rules",
            spider::text::RULES,
            vec![
                key("1-9 0", "the source column, then the target"),
                key("a digit twice", "to the best target"),
            ],
        ),
        Focus::Hangman => ("Hangman rules", hangman::text::RULES, vec![key("letters", "guess")]),
    };
    let bound = keys.entries(focus).map(|(entry, keys)| key(&spaced(keys), entry.description));
    std::iter::once(Line::Heading(title.into()))
        .chain(rules.lines().map(|line| Line::Text(line.into())))
        .chain([Line::Text(String::new()), Line::Heading("Keys".into())])
        .chain(fixed)
        .chain(bound)
        .collect()
}
