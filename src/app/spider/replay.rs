//! Stepping through a past game. This screen also stays up while the game's review is being made.

use super::msg::{Job, Msg, PlayMsg, ReplayMsg, Request, Update};
use super::table_view::TableView;
use crate::app::shared::Shortcut::{self, Bound};
use crate::app::shared::{Context, Panel};
use crate::data::{Action, GameResult};
use crate::rules::spider::Game;

pub(super) const VIEW_ONLY: &str = "this game can only be viewed";
pub(super) const EARLIER: Shortcut = Bound(Action::Left, "earlier");
pub(super) const LATER: Shortcut = Bound(Action::Right, "later");
pub(super) const LEAVE: Shortcut = Bound(Action::Menu, "back");

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The whole game, as it was played.
    pub game: Game,
    /// The same game, undone to the step that is being shown.
    pub shown: Game,
    /// The game's attempt id, if it was opened from Past games.
    pub stored: Option<u64>,
    /// The game's result in the records, if it has one.
    pub result: Option<GameResult>,
    pub is_reviewing: bool,
}

impl Replay {
    pub(super) fn new(game: Game, stored: Option<u64>, result: Option<GameResult>) -> Self {
        Self { shown: game.clone(), game, stored, result, is_reviewing: false }
    }

    pub(super) fn update(self, msg: ReplayMsg) -> Update<Self> {
        match msg {
            ReplayMsg::Seek(cursor) => self.seek(cursor),
            ReplayMsg::Act(action) => self.act(action),
        }
    }

    fn act(self, action: Action) -> Update<Self> {
        let cursor = self.shown.history.cursor();
        match action {
            Action::Left | Action::Up | Action::Undo => self.seek(cursor.saturating_sub(1)),
            Action::Right | Action::Down | Action::Redo | Action::Grab => self.seek(cursor + 1),
            Action::Review if !self.is_reviewing => self.review(),
            Action::Menu => (self, vec![Request::Send(Msg::Close)]),
            _ => (self, vec![Request::refuse(VIEW_ONLY)]),
        }
    }

    pub(super) fn seek(self, cursor: usize) -> Update<Self> {
        let history = self.shown.history.seek(cursor.min(self.game.history.cursor()));
        (Self { shown: self.game.with(history), ..self }, vec![])
    }

    pub(super) fn review(self) -> Update<Self> {
        // This may be the game in progress, which Past games lists too. Reviewing that counts as
        // help.
        let news = self.stored.map(|id| Request::Send(Msg::Play(PlayMsg::Reviewing(id))));
        (Self { is_reviewing: true, ..self }, Vec::from_iter(news))
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.is_reviewing.then(|| Job::Review(self.game.clone()))
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let review = (!self.is_reviewing).then_some(Bound(Action::Review, "review"));
        [EARLIER, LATER, LEAVE].into_iter().chain(review).collect()
    }

    pub(super) fn panel(&self, context: &Context) -> Panel {
        if self.is_reviewing {
            return Panel::new("Reviewing", "Comparing each decision with the best plan...");
        }
        let [left, right, review] =
            [Action::Left, Action::Right, Action::Review].map(|action| context.key(action));
        let text = format!(
            "{left} and {right} step through it. Press {review} to review its luck and mistakes."
        );
        Panel::new("Past game", text)
    }

    pub(super) fn table(&self) -> TableView<'_> {
        TableView::of(&self.shown)
    }
}
