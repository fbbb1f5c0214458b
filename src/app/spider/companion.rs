//! The companion: a game whose hidden cards the player types in as they show.

use super::card_entry::{CardEntry, Entered, Purpose};
use super::msg::Request;
use super::state::{Dialog, State};
use crate::app::shared::attempt::Aid;
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;
use crate::rules::spider::Game;

impl State {
    /// Opens a correction at the card that turned up last, or else at the column of interest.
    pub(super) fn correct_card(&mut self) -> Vec<Request> {
        if !self.is_companion() {
            return vec![Request::refuse(
                "only the cards typed for the companion can be corrected",
            )];
        }
        let turned = self.game().history.last_step().and_then(|step| step.outcome.turned.last());
        let column = turned.map_or(self.selection.column_of_interest(self.visible()), |it| it.0);
        let index = self.visible().pile(column).face_up().len().saturating_sub(1);
        self.dialog = Some(Dialog::Cards(CardEntry::new(Purpose::Correct(column, index))));
        Vec::new()
    }

    /// Types several keys, as far as the first that is refused or the end of the entry.
    pub(super) fn type_cards(&mut self, text: &str, settings: &Settings) -> Vec<Request> {
        for typed in text.chars().filter(|c| !c.is_control()) {
            let Some(Dialog::Cards(entry)) =
                self.dialog.take_if(|it| matches!(it, Dialog::Cards(_)))
            else {
                break;
            };
            let requests = self.on_card_key(entry, Key::Char(typed), settings);
            if !requests.is_empty() {
                return requests;
            }
        }
        Vec::new()
    }

    pub(super) fn on_card_key(
        &mut self,
        mut entry: CardEntry,
        key: Key,
        settings: &Settings,
    ) -> Vec<Request> {
        if key == Key::Esc {
            self.set_playback(None);
            return Vec::new();
        }
        let requests =
            match entry.on_key(key, self.game()).and_then(|()| entry.progress(self.game())) {
                Ok(Entered::Done(game)) => return self.on_entered(entry.purpose, *game, settings),
                Ok(Entered::Wants { .. }) => Vec::new(),
                Err(reason) => vec![Request::refuse(reason)],
            };
        self.dialog = Some(Dialog::Cards(entry));
        requests
    }

    fn on_entered(&mut self, purpose: Purpose, game: Game, settings: &Settings) -> Vec<Request> {
        match purpose {
            // Its cards come from outside, as a file's do, so it sets no best.
            Purpose::Opening(_) => self.begin(game, Some(Aid::File), settings),
            Purpose::Reveal(moves) => {
                self.play.game = game;
                self.step(&moves, settings)
            }
            Purpose::Correct(..) => {
                self.hint = None;
                let requests = self.commit(game, None, settings);
                self.animation = None;
                requests
            }
        }
    }
}
