//! What a game's `update` asks of the root, since it can change only its own state.

use std::collections::BTreeSet;

use super::notice::Notice;
use super::playthrough::Write;
use super::tickets::Topic;

#[derive(Clone, Debug, PartialEq)]
pub enum Request<Game, Job, Msg> {
    Write(Write<Game>),
    /// Stores which lessons have been passed.
    SaveLessons(BTreeSet<String>),
    Run(Job),
    Cancel(Topic),
    Notify(Notice),
    Ask(Question<Msg>),
    /// Brings the game to the front.
    Focus,
    OpenMenu,
}

impl<Game, Job, Msg> Request<Game, Job, Msg> {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Notify(Notice::plain(text))
    }

    pub fn refuse(reason: impl ToString) -> Self {
        Self::Notify(Notice::refusal(reason))
    }
}

impl<Game, Job, Msg> From<Write<Game>> for Request<Game, Job, Msg> {
    fn from(write: Write<Game>) -> Self {
        Self::Write(write)
    }
}

/// A small menu. The chosen item's message goes back to the game that asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<Msg> {
    pub title: String,
    /// A paragraph above the items, which may be empty.
    pub text: String,
    pub items: Vec<Item<Option<Msg>>>,
    /// The item that is selected at first.
    pub selected: usize,
    /// `y` and `n` choose the first item and the second.
    pub is_yes_or_no: bool,
}

impl<Msg> Question<Msg> {
    pub fn new(title: impl Into<String>, items: impl Into<Vec<Item<Option<Msg>>>>) -> Self {
        Self {
            title: title.into(),
            text: String::new(),
            items: items.into(),
            selected: 0,
            is_yes_or_no: false,
        }
    }

    /// Asks before leaving a game or a round, which `what` names.
    pub fn abandon(what: &str, yes: Msg) -> Self {
        let items = [
            Item::new("Yes, abandon it", "A loss, unless you take it up again and win", Some(yes)),
            Item::new("No, keep playing", "", None),
        ];
        Self { is_yes_or_no: true, ..Self::new(format!("Abandon this {what}? (y/n)"), items) }
    }

    /// The same question, answering with a parent's messages.
    pub fn map<Parent>(self, wrap: impl Fn(Msg) -> Parent) -> Question<Parent> {
        let item =
            |item: Item<Option<Msg>>| Item::new(item.label, item.note, item.choice.map(&wrap));
        let items = self.items.into_iter().map(item).collect();
        Question {
            title: self.title,
            text: self.text,
            selected: self.selected,
            items,
            is_yes_or_no: self.is_yes_or_no,
        }
    }
}

/// One row of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<Choice> {
    pub label: String,
    /// One line about it, shown while it is selected.
    pub note: String,
    pub choice: Choice,
}

impl<Choice> Item<Choice> {
    pub fn new(label: impl Into<String>, note: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), note: note.into(), choice }
    }
}
