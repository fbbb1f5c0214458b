//! Beginning a round, guessing, undo and redo.

use super::job::Job;
use super::msg::{Msg, Request};
use super::new_round::NewRound;
use super::state::{State, Table};
use crate::app::shared::attempt::Aid;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::request::{Item, Question};
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::engine::budget::Cancel;
use crate::engine::hangman::{Reply, reply};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Game, Letter, Round, RoundConfig};

/// A dealer that does not search answers a list this long well within a frame.
const MAX_WORDS_ANSWERED_AT_ONCE: usize = 20_000;

pub(super) fn mystery() -> Question<Msg> {
    let honest = Item::new("Honest", "It chose a word at the start", Some(Msg::Accuse(false)));
    let cheating = Item::new("Cheating", "It dodged my guesses", Some(Msg::Accuse(true)));
    Question::new("Was the dealer honest?", [honest, cheating])
}

impl State {
    pub(super) fn ask_to_start(&mut self, settings: &Settings) -> Vec<Request> {
        if self.table.as_ref().is_some_and(|table| table.play.is_at_stake()) {
            return vec![Request::Ask(Question::abandon("round", Msg::Start))];
        }
        vec![self.open_round(settings), Request::Focus]
    }

    pub(super) fn open_round(&mut self, settings: &Settings) -> Request {
        let round = NewRound::new(settings, self.seeds.draw());
        self.ask_dealer(Job::OpenRound(round))
    }

    pub(super) fn begin(&mut self, game: Game) -> Vec<Request> {
        let next = Playthrough::new(game, self.seeds.draw());
        let mut requests = match &mut self.table {
            Some(old) => old.play.abandon(next.clone()),
            None => vec![next.save()],
        };
        self.table = Some(Table::new(next));
        self.failure = None;
        self.is_debugging = false;
        self.waiting = None;
        requests.extend([Topic::Dealer, Topic::LetterHint].map(Request::Cancel));
        requests.extend(self.refresh());
        requests
    }

    pub(super) fn guess(&mut self, typed: char) -> Vec<Request> {
        let Some(table) = &self.table else { return Vec::new() };
        let (round, &RoundConfig { dealer, seed, mystery, .. }) =
            (table.round(), &table.game().config);
        let Some(letter) = round.lexicon().letter(typed) else { return Vec::new() };
        if let Err(refusal) = round.allows(letter) {
            return vec![Request::refuse(refusal)];
        }
        let is_quick = dealer != Dealer::Perfect
            && !mystery
            && round.cheat_list().len() <= MAX_WORDS_ANSWERED_AT_ONCE;
        if is_quick && let Ok(reply) = reply(round, letter, dealer, seed, &Cancel::default()) {
            return self.on_reply(letter, reply);
        }
        vec![self.ask_dealer(Job::Reply(table.game().clone(), letter))]
    }

    pub(super) fn on_reply(&mut self, letter: Letter, reply: Reply) -> Vec<Request> {
        let Some(table) = &self.table else { return Vec::new() };
        let Ok(round) = table.round().answer(letter, reply.pattern) else { return Vec::new() };
        let admits_guessing = !reply.is_exact && !table.game().config.mystery;
        let mut requests = self.commit(table.game().history.then(letter, round), None);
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
        let Some(Table { mut play, accusation, .. }) = self.table.take() else { return Vec::new() };
        let mut requests = play.commit(Game { history, config: play.game.config.clone() }, aid);
        let table = self.table.insert(Table { accusation, ..Table::new(play) });
        if table.is_over() && table.is_dealer_secret() {
            requests.push(Request::Ask(mystery()));
        }
        requests.push(Request::Cancel(Topic::LetterHint));
        requests.extend(self.refresh());
        requests
    }

    /// Asks for what the screen will need: the debug view's families, and a finished round's review.
    pub(super) fn refresh(&mut self) -> Vec<Request> {
        let mut requests =
            vec![Request::Cancel(Topic::Families), Request::Cancel(Topic::RoundReview)];
        let Some(table) = &mut self.table else { return requests };
        if self.is_shown && table.is_over() && table.review.is_none() {
            requests.push(Request::Run(Job::Review(table.game().clone())));
        }
        if self.is_debugging {
            let history = &table.game().history;
            if let Some((&letter, before)) = history.last_step().zip(history.undo()) {
                requests.push(Request::Run(Job::Families(before.board().clone(), letter)));
            }
            requests.extend(table.play.use_aid(Aid::Debug));
        }
        requests
    }

    fn ask_dealer(&mut self, job: Job) -> Request {
        self.waiting.get_or_insert_default();
        Request::Run(job)
    }
}
