//! Requests, which a screen's `update` returns beside its next state. A screen can change only
//! itself, so it asks for everything else.

use crate::data::Write;
use crate::engine::spider::coach::Mistake;
use crate::rules::spider::Suits;
use crate::text::capitalised;

#[derive(Clone, Debug, PartialEq)]
pub enum Request<Msg> {
    Write(Write),
    Notify(Notice),
    Ask(Question<Msg>),
    /// Sends a message at once. This is how a screen reaches its parent.
    Send(Msg),
    /// Sends a message once the job that the player is waiting for has been answered.
    Hold(Msg),
    /// Brings the game to the front.
    Focus,
    OpenMenu,
    /// Opens the Progress page at one habit.
    OpenProgress(Suits, Mistake),
    /// Sets the number of suits that new games have.
    SetSuits(Suits),
}

impl<Msg> Request<Msg> {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Notify(Notice::remark(text))
    }

    pub fn refuse(reason: impl ToString) -> Self {
        Self::Notify(Notice::refusal(reason))
    }
}

impl<Msg> From<Write> for Request<Msg> {
    fn from(write: Write) -> Self {
        Self::Write(write)
    }
}

/// Combines updates. An update is a pair: a new value, and a list of its requests or effects.
pub trait Chain<T, R> {
    /// Changes the value, usually to put it back in its parent.
    fn map<U>(self, change: impl FnOnce(T) -> U) -> (U, Vec<R>);
    /// Updates the value again, and joins the two lists.
    fn then<U>(self, update: impl FnOnce(T) -> (U, Vec<R>)) -> (U, Vec<R>);
    /// Adds to the list, and leaves the value as it is.
    fn and(self, more: impl IntoIterator<Item = R>) -> Self;
}

impl<T, R> Chain<T, R> for (T, Vec<R>) {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> (U, Vec<R>) {
        (change(self.0), self.1)
    }

    fn then<U>(self, update: impl FnOnce(T) -> (U, Vec<R>)) -> (U, Vec<R>) {
        let (value, more) = update(self.0);
        (value, self.1).and(more)
    }

    fn and(mut self, more: impl IntoIterator<Item = R>) -> Self {
        self.1.extend(more);
        self
    }
}

/// Updates a value once for each item.
pub fn each<T, R, Item>(
    value: T,
    items: impl IntoIterator<Item = Item>,
    update: impl Fn(T, Item) -> (T, Vec<R>),
) -> (T, Vec<R>) {
    items.into_iter().fold((value, vec![]), |so_far, item| so_far.then(|value| update(value, item)))
}

/// A remark that takes the place of the panel's paragraph until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

impl Notice {
    pub fn remark(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: false }
    }

    pub fn refusal(reason: impl ToString) -> Self {
        Self { text: capitalised(&reason.to_string()), is_refusal: true }
    }
}

/// A small menu. The chosen item's message goes back to the game that asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<Msg> {
    pub title: String,
    /// A paragraph above the items, which may be empty.
    pub text: String,
    pub items: Vec<Item<Msg>>,
    /// The item that is selected at first.
    pub selected: usize,
    /// Whether the keys `y` and `n` choose the first item and the second.
    pub is_yes_or_no: bool,
}

impl<Msg> Question<Msg> {
    pub fn new(title: impl Into<String>, items: impl Into<Vec<Item<Msg>>>) -> Self {
        let (title, items) = (title.into(), items.into());
        Self { title, text: String::new(), items, selected: 0, is_yes_or_no: false }
    }

    pub fn confirm(question: &str, yes: Item<Msg>) -> Self {
        let items = [yes, Item::new("No, keep playing", "", None)];
        Self { is_yes_or_no: true, ..Self::new(format!("{question}? (y/n)"), items) }
    }

    /// Converts the items' messages into those of a parent.
    pub fn map<Parent>(self, wrap: fn(Msg) -> Parent) -> Question<Parent> {
        let Self { title, text, items, selected, is_yes_or_no } = self;
        let items =
            items.into_iter().map(|item| Item::new(item.label, item.note, item.msg.map(wrap)));
        Question { title, text, items: items.collect(), selected, is_yes_or_no }
    }
}

/// One row of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<Msg> {
    pub label: String,
    /// A line about the item, shown while the item is selected.
    pub note: String,
    /// The message that choosing the item sends. Without one, the item only closes the menu.
    pub msg: Option<Msg>,
}

impl<Msg> Item<Msg> {
    pub fn new(
        label: impl Into<String>,
        note: impl Into<String>,
        msg: impl Into<Option<Msg>>,
    ) -> Self {
        Self { label: label.into(), note: note.into(), msg: msg.into() }
    }
}
