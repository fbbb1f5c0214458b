//! Opening the review, and what its keys do.

use super::msg::Request;
use super::play::allowed;
use super::review::{Practice, Reviewer};
use super::state::State;
use super::table::Table;
use crate::app::shared::actions::Action;
use crate::app::shared::playthrough::Playable;
use crate::rules::hangman::Game;

impl State {
    pub(super) fn open_review(&mut self, game: Game) -> Vec<Request> {
        let is_uncalled = |it: &Table| it.is_dealer_secret() && it.game().config == game.config;
        let is_secret =
            game.config.mystery && (!game.is_over() || self.table.iter().any(is_uncalled));
        self.reviewer = Reviewer::new(game, is_secret);
        self.animation = None;
        match self.reviewer {
            Some(_) => Vec::new(),
            None => vec![Request::refuse("that round has no guess to review")],
        }
    }

    pub(super) fn act_in_review(&mut self, action: Action) {
        let Some(reviewer) = &mut self.reviewer else { return };
        let (cursor, is_practising) = (reviewer.cursor, reviewer.practice.is_some());
        let is_marked = |&guess: &usize| reviewer.mark(guess).is_some();
        match action {
            Action::Left | Action::Up => reviewer.select(cursor.saturating_sub(1)),
            Action::Right | Action::Down => reviewer.select(cursor + 1),
            Action::PageUp => reviewer.select((0..cursor).rfind(is_marked).unwrap_or(0)),
            Action::PageDown => {
                let next = (cursor + 1..reviewer.guesses()).find(is_marked);
                reviewer.select(next.unwrap_or(usize::MAX));
            }
            Action::Confirm => reviewer.practice = Some(Practice::Asking),
            Action::Undo if is_practising => reviewer.practice = Some(Practice::Asking),
            Action::Hint if is_practising => reviewer.practice = Some(Practice::Hinted),
            Action::Menu if is_practising => reviewer.practice = None,
            Action::Menu | Action::Review => self.reviewer = None,
            _ => {}
        }
    }

    /// In the review, any letter is tried in place of the guess on show.
    pub(super) fn try_again(&mut self, typed: char) -> Vec<Request> {
        let Some(reviewer) = &mut self.reviewer else { return Vec::new() };
        match allowed(reviewer.before(reviewer.cursor), typed) {
            Ok(letter) => reviewer.practice = Some(Practice::Judging(letter)),
            Err(reason) => return vec![Request::refuse(reason)],
        }
        Vec::new()
    }
}
