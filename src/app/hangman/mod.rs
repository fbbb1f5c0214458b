//! Hangman's part of the model, and where its messages go.

mod request;
pub mod words;

use std::collections::VecDeque;

pub use request::Request;

use super::job::{HangmanAnswer, Job, Topic};
use super::layout::Screen;
use super::menu::Page;
use super::overlay::Overlay;
use super::shared::actions::Action;
use super::shared::playthrough::{Aid, Attempt, Playthrough};
use super::shared::records::{Category, GameResult};
use super::{Effect, Focus, Next};
use crate::engine::budget::Cancel;
use crate::engine::hangman::{Appraisal, Hint, Reply, Review, reply};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Game, Letter, Round, RoundConfig, Status};

/// A dealer that does not search answers a list this long well within a frame.
const MAX_WORDS_ANSWERED_AT_ONCE: usize = 20_000;
const MAX_KEYS_WAITING: usize = 64;

/// A round, with what is known and shown about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub game: Game,
    pub attempt: Attempt,
    pub hint: Option<Hint>,
    /// The families that the last guess offered.
    pub appraisal: Option<Vec<Appraisal>>,
    pub review: Option<Review>,
    /// In a mystery round, whether the player has called the dealer a cheat.
    pub accusation: Option<bool>,
    /// The first row of the cheat list on show.
    pub scroll: usize,
}

impl Table {
    fn new(game: Game, attempt: Attempt) -> Self {
        Self {
            game,
            attempt,
            hint: None,
            appraisal: None,
            review: None,
            accusation: None,
            scroll: 0,
        }
    }

    pub fn round(&self) -> &Round {
        self.game.history.board()
    }

    pub fn is_over(&self) -> bool {
        self.round().status() != Status::Playing
    }

    pub fn is_dealer_secret(&self) -> bool {
        self.game.config.mystery && self.accusation.is_none()
    }

    fn result(&self) -> GameResult {
        let config = &self.game.config;
        let dealer = if config.mystery { "mystery" } else { config.dealer.name() }.into();
        GameResult::of(
            &self.attempt,
            Category::Hangman { dealer },
            self.round().status() == Status::Won,
            self.round().answers().len(),
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hangman {
    pub table: Option<Table>,
    pub is_debugging: bool,
    /// Why the last round asked for could not be started.
    pub failure: Option<String>,
    /// What was typed while the dealer was thinking.
    waiting: VecDeque<Command>,
}

impl Hangman {
    pub(super) fn new(saved: Option<(Game, Attempt)>) -> Self {
        Self { table: saved.map(|(game, attempt)| Table::new(game, attempt)), ..Self::default() }
    }

    pub(super) fn give_up_waiting(&mut self, reason: &str) {
        self.failure = Some(reason.into());
        self.waiting.clear();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Guess(char),
    Act(Action),
    /// Begins a round with the settings in force, without asking.
    Start,
    /// Begins a round that has been set up already.
    Begin(Box<Game>),
    /// Takes up the round that is there.
    Resume,
    /// Notes that the cheat list is being shown some other way, as line mode shows it.
    Peek,
    Accuse(bool),
}

pub(super) fn obey(next: &mut Next, command: Command) {
    match command {
        Command::Start => {
            next.focus_on(Focus::Hangman);
            open_round(next);
        }
        Command::Resume => next.focus_on(Focus::Hangman),
        Command::Peek => use_aid(next, Aid::Debug),
        Command::Begin(game) => {
            next.focus_on(Focus::Hangman);
            begin(next, *game);
        }
        _ if next.model.tickets.is_live(Topic::Dealer) => {
            let waiting = &mut next.model.hangman.waiting;
            waiting.extend((waiting.len() < MAX_KEYS_WAITING).then_some(command));
        }
        Command::Guess(typed) => guess(next, typed),
        Command::Act(action) => act(next, action),
        Command::Accuse(is_cheat) => with_table(next, |table| table.accusation = Some(is_cheat)),
    }
}

fn with_table(next: &mut Next, change: impl FnOnce(&mut Table)) {
    next.model.hangman.table.as_mut().map(change);
}

fn act(next: &mut Next, action: Action) {
    if action == Action::New {
        return ask_to_start(next);
    }
    let Some(table) = &next.model.hangman.table else { return };
    let history = &table.game.history;
    match action {
        Action::Undo => match history.undo() {
            Some(history) => change(next, history, Some(Aid::Undo)),
            None => next.refuse("nothing to undo"),
        },
        Action::Redo => match history.redo() {
            Some(history) => change(next, history, None),
            None => next.refuse("nothing to redo"),
        },
        Action::Hint if table.is_over() => next.refuse("the round is over"),
        Action::Hint => {
            next.think(Job::LetterHint(table.round().clone()));
            use_aid(next, Aid::Hints);
        }
        Action::Debug => {
            next.model.hangman.is_debugging ^= true;
            look_behind(next);
        }
        Action::Review if !table.is_over() => next.refuse("the replay comes after the round"),
        Action::Review if table.is_dealer_secret() => {
            next.model.overlay = Some(Overlay::menu(Page::Mystery))
        }
        Action::Review => next.model.overlay = Some(Overlay::Replay { turn: 0 }),
        Action::Up | Action::Down | Action::PageUp | Action::PageDown => scroll(next, action),
        _ => {}
    }
}

fn scroll(next: &mut Next, action: Action) {
    let Some(grid) = Screen::of(&next.model).and_then(|screen| screen.hangman?.words) else {
        return;
    };
    let distance =
        if matches!(action, Action::Up | Action::Down) { 1 } else { grid.area.height as isize };
    let change = if matches!(action, Action::Up | Action::PageUp) { -distance } else { distance };
    with_table(next, |table| {
        table.scroll = table.scroll.saturating_add_signed(change).min(grid.last_scroll)
    });
}

fn guess(next: &mut Next, typed: char) {
    let Some(table) = &next.model.hangman.table else { return };
    let (round, RoundConfig { dealer, seed, mystery, .. }) = (table.round(), &table.game.config);
    let Some(letter) = round.lexicon().letter(typed) else { return };
    let is_quick = (*dealer != Dealer::Perfect)
        && !mystery
        && round.cheat_list().len() <= MAX_WORDS_ANSWERED_AT_ONCE;
    match round.allows(letter) {
        Err(refusal) => next.refuse(refusal),
        Ok(()) if is_quick => {
            if let Ok(reply) = reply(round, letter, *dealer, *seed, &Cancel::default()) {
                on_reply(next, letter, reply);
            }
        }
        Ok(()) => next.think(Job::Reply(table.game.clone(), letter)),
    }
}

fn on_reply(next: &mut Next, letter: Letter, reply: Reply) {
    let Some(table) = &next.model.hangman.table else { return };
    let Ok(round) = table.round().answer(letter, reply.pattern) else { return };
    let (history, admits_guessing) =
        (table.game.history.then(letter, round), !reply.is_exact && !table.game.config.mystery);
    change(next, history, None);
    if admits_guessing {
        next.say("The dealer's choice is not exact.");
    }
}

/// Every change to the round passes through here, so none escapes being saved and recorded.
fn change(next: &mut Next, history: History<Round, Letter>, aid: Option<Aid>) {
    let Some(old) = next.model.hangman.table.take() else { return };
    let mut table = Table {
        accusation: old.accusation,
        ..Table::new(Game { history, ..old.game }, old.attempt)
    };
    table.attempt.is_started = true;
    table.attempt.aids.extend(aid);
    if table.is_over() {
        next.record(table.result());
        if table.is_dealer_secret() && next.model.is_in_front(Focus::Hangman) {
            next.model.overlay = Some(Overlay::menu(Page::Mystery));
        }
    }
    install(next, table);
}

/// Replaces the round. If the old one was started and has no result yet, it is a loss.
fn begin(next: &mut Next, game: Game) {
    if let Some(old) = next.model.hangman.table.as_ref().filter(|old| old.attempt.is_started) {
        next.record(old.result());
    }
    let table = Table::new(game, Attempt::new(next.model.draw_seed()));
    (next.model.hangman.failure, next.model.hangman.is_debugging) = (None, false);
    next.cancel(Topic::Dealer);
    install(next, table);
}

fn install(next: &mut Next, table: Table) {
    next.model.hangman.table = Some(table);
    [Topic::LetterHint, Topic::Review].into_iter().for_each(|topic| next.cancel(topic));
    save(next);
    look_behind(next);
}

/// Keeps the debug view's families up to date.
fn look_behind(next: &mut Next) {
    next.cancel(Topic::Appraisal);
    let Some(table) = next.model.hangman.table.as_ref().filter(|_| next.model.hangman.is_debugging)
    else {
        return;
    };
    let history = &table.game.history;
    if let Some((&letter, before)) = history.last_step().zip(history.undo()) {
        next.think(Job::Appraise(before.board().clone(), letter));
    }
    use_aid(next, Aid::Debug);
}

fn use_aid(next: &mut Next, aid: Aid) {
    if next
        .model
        .hangman
        .table
        .as_mut()
        .is_some_and(|table| !table.is_over() && table.attempt.aids.insert(aid))
    {
        save(next);
    }
}

pub(super) fn save(next: &mut Next) {
    if let Some(Table { game, attempt, .. }) = &next.model.hangman.table {
        next.emit(Effect::SaveHangman(Playthrough {
            game: game.clone(),
            attempt: attempt.clone(),
        }));
    }
}

pub(super) fn ask_to_start(next: &mut Next) {
    let attempt = next.model.hangman.table.as_ref().map(|table| &table.attempt);
    if attempt.is_some_and(|attempt| attempt.is_started && !next.model.records.has(attempt.id)) {
        next.model.overlay = Some(Overlay::menu(Page::AbandonHangman));
    } else {
        obey(next, Command::Start);
    }
}

fn open_round(next: &mut Next) {
    let seed = next.model.draw_seed();
    next.think(Job::OpenRound(Request::new(&next.model.settings, seed)));
}

/// While the gallows is on screen, there is a round for it, and a review once that is over.
pub(super) fn ensure_round(next: &mut Next) {
    let Hangman { table, failure, .. } = &next.model.hangman;
    match table {
        None if failure.is_none() && !next.model.tickets.is_live(Topic::Dealer) => open_round(next),
        Some(table)
            if table.is_over()
                && table.review.is_none()
                && !next.model.tickets.is_live(Topic::Review) =>
        {
            next.think(Job::Review(table.game.clone()));
        }
        _ => {}
    }
}

pub(super) fn on_answer(next: &mut Next, answer: HangmanAnswer) {
    match answer {
        HangmanAnswer::Opened(game, account) => {
            begin(next, *game);
            account.into_iter().for_each(|account| next.say(account));
        }
        HangmanAnswer::Reply(letter, reply) => on_reply(next, letter, reply),
        HangmanAnswer::Hint(hint) => with_table(next, |table| table.hint = hint),
        HangmanAnswer::Appraisal(families) => {
            with_table(next, |table| table.appraisal = Some(families))
        }
        HangmanAnswer::Review(review) => with_table(next, |table| table.review = Some(review)),
    }
    while !next.model.tickets.is_live(Topic::Dealer)
        && let Some(command) = next.model.hangman.waiting.pop_front()
    {
        obey(next, command);
    }
}
