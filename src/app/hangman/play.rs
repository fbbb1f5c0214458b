//! Guessing, undo and redo.

use std::time::Duration;

use super::cheat_list::{CheatList, MAX_WORDS_SPLIT_AT_ONCE};
use super::job::Job;
use super::msg::{Msg, Request};
use super::state::{State, Wait};
use super::table::final_word;
use super::typing;
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::Focus;
use crate::app::shared::playthrough::Write;
use crate::app::shared::request::{Item, Question};
use crate::app::shared::settings::Settings;
use crate::engine::budget::Cancel;
use crate::engine::hangman::{Reply, reply};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Game, Letter, Round, RoundConfig};

pub(super) fn mystery() -> Question<Msg> {
    let honest = Item::new("Honest", "It chose a word at the start", Some(Msg::Accuse(false)));
    let cheating = Item::new("Cheating", "It dodged my guesses", Some(Msg::Accuse(true)));
    Question::new("Was the dealer honest?", [honest, cheating])
}

/// The letter that `typed` guesses in `round`, or the refusal to show.
pub(super) fn allowed(round: &Round, typed: char) -> Result<Letter, String> {
    let letter = typing::guess(round.lexicon(), typed).map_err(|reason| reason.to_string())?;
    round.allows(letter).map_err(|refusal| refusal.to_string())?;
    Ok(letter)
}

impl State {
    pub(super) fn guess(&mut self, typed: char, settings: &Settings) -> Vec<Request> {
        let Some(table) = &self.table else { return Vec::new() };
        if table.is_over() {
            let new = settings.keys.name(Focus::Hangman, Action::New);
            return vec![Request::say(format!("The round is over. Press {new} for a new one."))];
        }
        let (round, &RoundConfig { dealer, seed, mystery, .. }) =
            (table.round(), &table.game().config);
        let letter = match allowed(round, typed) {
            Ok(letter) => letter,
            Err(reason) => return vec![Request::refuse(reason)],
        };
        // In a mystery, an answer that came at once would give the dealer away.
        let is_quick = dealer != Dealer::Perfect
            && !mystery
            && round.cheat_list().len() <= MAX_WORDS_SPLIT_AT_ONCE;
        if is_quick && let Ok(reply) = reply(round, letter, dealer, seed, &Cancel::default()) {
            return self.on_reply(letter, reply, settings);
        }
        self.wait = Some(Wait::for_reply());
        vec![Request::Run(Job::Reply(table.game().clone(), letter))]
    }

    pub(super) fn on_reply(
        &mut self,
        letter: Letter,
        reply: Reply,
        settings: &Settings,
    ) -> Vec<Request> {
        let Some(table) = &self.table else { return Vec::new() };
        let Ok(round) = table.round().answer(letter, reply.pattern) else { return Vec::new() };
        let admits_guessing = !reply.is_exact && !table.game().config.mystery;
        let mut requests = self.commit(table.game().history.then(letter, round), None);
        self.animation = settings.animations.then_some(Duration::ZERO);
        if admits_guessing {
            requests.push(Request::say("The dealer's choice is not exact."));
        }
        requests
    }

    pub(super) fn commit(
        &mut self,
        history: History<Round, Letter>,
        aid: Option<Aid>,
    ) -> Vec<Request> {
        let Some(table) = &mut self.table else { return Vec::new() };
        let game = Game { history, config: table.game().config.clone() };
        table.word = final_word(&game);
        table.found_hint = None;
        table.is_hint_asked = false;
        let peek = self.cheat_list.is_some().then_some(Aid::Debug);
        let mut requests = table.play.commit(game, aid.into_iter().chain(peek));
        for request in &mut requests {
            if let Request::Write(Write::Record(result)) = request {
                result.par = table.par.filter(|par| par.is_exact).map(|par| par.misses);
            }
        }
        self.animation = None;
        // The ending needs the room.
        let list = self.cheat_list.take().filter(|_| !table.is_over());
        self.cheat_list = list.map(|list| list.renewed(table));
        if table.is_over() && table.is_dealer_secret() {
            requests.push(Request::Ask(mystery()));
        }
        requests
    }

    pub(super) fn toggle_cheat_list(&mut self) -> Vec<Request> {
        let Some(table) = &mut self.table else { return Vec::new() };
        if self.cheat_list.take().is_some() {
            return Vec::new();
        }
        self.cheat_list = Some(CheatList::new(table));
        // It would hide the note that explains the page.
        table.is_hint_asked = false;
        table.play.use_aid(Aid::Debug)
    }
}
