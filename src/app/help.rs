//! The help page: the rules of the game in front, and the keys in force.

use super::{Focus, Model};
use crate::text::spaced;

const SPIDER_RULES: &str = "\
Build eight runs, each from king down to ace in one suit. A finished
run leaves the table.
- A card goes on any card one rank higher, or into an empty column.
- Cards that descend in one suit move together. Mixed suits move in
  one command too, if spare cards and empty columns make room.
- A face-down card turns up when it is uncovered.
- A deal puts a card on every column. Fill empty columns first.
- The score is 500, less 1 for each move, plus 100 for each run.
With the mouse: click and click, or drag; click twice for the best
target; the wheel changes how many cards you hold.";

const HANGMAN_RULES: &str = "\
Guess the word, a letter at a time. Each letter that is not in it
costs a life.
The dealer cheats. It never picks a word: it keeps every word that
fits its answers so far, and dodges your guess if it can. It never
lies, though, so you can corner it. With auto lives, perfect play
wins every round. Only the honest dealer picks a word at the start.";

/// One line of a page.
pub enum Line {
    Heading(String),
    Text(String),
    Key { keys: String, description: &'static str },
}

pub fn lines(model: &Model) -> Vec<Line> {
    let key = |keys: &str, description| Line::Key { keys: keys.into(), description };
    let (title, rules, fixed) = match model.focus {
        Focus::Spider => (
            "Spider rules",
            SPIDER_RULES,
            vec![
                key("1-9 0", "the source column, then the target"),
                key("a digit twice", "to the best target"),
            ],
        ),
        Focus::Hangman => ("Hangman rules", HANGMAN_RULES, vec![key("letters", "guess")]),
    };
    let bound = model
        .settings
        .keys
        .entries(model.focus)
        .map(|(entry, keys)| key(&spaced(keys), entry.description));
    std::iter::once(Line::Heading(title.into()))
        .chain(rules.lines().map(|line| Line::Text(line.into())))
        .chain([Line::Text(String::new()), Line::Heading("Keys".into())])
        .chain(fixed)
        .chain(bound)
        .collect()
}
