//! Playing a round: guesses, undo and redo, with the cheat list open or not.
//!
//! While the list is hidden, nothing here gives the cheating away before the round ends.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::cheat_list::{self, CheatList, MAX_WORDS_SPLIT_AT_ONCE};
use super::ending::EndingText;
use super::layout::BoardPanes;
use super::msg::{CheatListMsg, Input, Job, Msg, PlayMsg, Request, Update};
use super::pass;
use super::session::{Session, confirm_prompt, last_answer, parse_guess};
use crate::app::shared::Shortcut::{self, Bound};
use crate::app::shared::{Chain, Context, Item, Panel, Presence, Question, Wanted, each};
use crate::data::{Action, Aid, Toggle};
use crate::engine::budget::Cancel;
use crate::engine::hangman::{Reply, reply};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Letter, Round, RoundConfig};
use crate::text::spaced;

const ANIMATION_TIME: Duration = Duration::from_millis(600);
/// On a screen at least this wide, the whole board stays visible beside the cheat list.
const BOARD_BESIDE_LIST_WIDTH: u16 = 120;
const MIN_BOARD_WIDTH: u16 = 46;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub session: Session,
    pub cheat_list: Option<CheatList>,
    /// The letter selected with the arrow keys. The arrows let the player guess a letter that their
    /// keyboard cannot type.
    pub chosen: Option<Letter>,
    /// The guess that the dealer has yet to answer.
    pub guess: Option<Letter>,
    /// The time since the dealer's last answer, while that answer is being animated.
    pub animation: Option<Duration>,
}

impl Play {
    pub(super) fn new(session: Session) -> Self {
        Self { session, cheat_list: None, chosen: None, guess: None, animation: None }
    }

    pub(super) fn update(self, msg: PlayMsg, context: &Context) -> Update<Self> {
        match msg {
            PlayMsg::Act(action) => self.on_action(action, context),
            PlayMsg::Guess(typed) if self.guess.is_some() => {
                (self, vec![Request::Hold(Input::Guess(typed).into())])
            }
            PlayMsg::Guess(typed) => self.on_guess(typed, context),
            PlayMsg::CheatList(msg @ CheatListMsg::ShowPage(_)) => {
                self.without_hint().update_cheat_list(msg)
            }
            PlayMsg::CheatList(msg) => self.update_cheat_list(msg),
            PlayMsg::Accuse(is_cheat) => {
                self.map_session(|session| Session { accusation: Some(is_cheat), ..session })
            }
            PlayMsg::Helped(aid) => self.use_aid(aid),
            PlayMsg::Reply(letter, reply) => {
                Self { guess: None, ..self }.on_reply(letter, reply, context)
            }
            PlayMsg::Hint(found_hint) => {
                self.map_session(|session| Session { found_hint, ..session })
            }
            PlayMsg::Par(par) => self.map_session(|session| Session { par: Some(par), ..session }),
            PlayMsg::HasOtherTry(has_other) => self
                .map_session(|session| Session { has_checked_records: true, ..session })
                .then(|play| each(play, has_other.then_some(Aid::Replay), Self::use_aid)),
        }
    }

    /// An open cheat list takes the arrow keys. While the dealer thinks, the menu and scrolling
    /// still work, and every other action waits for the reply.
    fn on_action(self, action: Action, context: &Context) -> Update<Self> {
        let is_list_open = self.cheat_list.is_some();
        match action {
            Action::Menu if is_list_open => (Self { cheat_list: None, ..self }, vec![]),
            Action::Menu => (self, vec![Request::OpenMenu]),
            Action::Up | Action::Down | Action::PageUp | Action::PageDown if is_list_open => {
                let row = self.scrolled(action, context);
                each(self, row.map(CheatListMsg::Select), Self::update_cheat_list)
            }
            _ if self.guess.is_some() => (self, vec![Request::Hold(Input::Act(action).into())]),
            Action::Left if is_list_open => {
                self.without_hint().update_cheat_list(CheatListMsg::PreviousPage)
            }
            Action::Right | Action::Confirm if is_list_open => {
                self.without_hint().update_cheat_list(CheatListMsg::NextPage)
            }
            _ => self.act(action, context),
        }
    }

    /// Stops waiting for `job`, which has failed.
    pub(super) fn stop_waiting_for(self, job: &Job) -> Self {
        match job {
            Job::Reply(..) => Self { guess: None, ..self },
            Job::Hint(_) => self.without_hint(),
            _ => self,
        }
    }

    pub(super) fn after(mut self, time: Duration, presence: Presence) -> Self {
        let on_clock = if presence == Presence::InFront { time } else { Duration::ZERO };
        self.session.playthrough = self.session.playthrough.after(on_clock);
        let later = self.animation.map(|since| since.saturating_add(time));
        Self { animation: later.filter(|&since| since < ANIMATION_TIME), ..self }
    }

    fn map_session(self, change: impl FnOnce(Session) -> Session) -> Update<Self> {
        (Self { session: change(self.session), ..self }, vec![])
    }

    fn use_aid(self, aid: Aid) -> Update<Self> {
        self.session.use_aid(aid).map(|session| Self { session, ..self })
    }

    /// Dismisses the hint, which would otherwise cover the note that explains a page of the cheat
    /// list.
    fn without_hint(self) -> Self {
        Self { session: Session { is_hint_asked: false, ..self.session }, ..self }
    }

    fn update_cheat_list(self, msg: CheatListMsg) -> Update<Self> {
        (
            Self {
                cheat_list: self.cheat_list.map(|list| list.update(msg, &self.session)),
                ..self
            },
            vec![],
        )
    }

    fn act(self, action: Action, context: &Context) -> Update<Self> {
        let (history, is_over) = (&self.session.game().history, self.session.is_over());
        match action {
            Action::Undo => match history.undo() {
                Some(history) => self.commit(history, Some(Aid::Undo), context),
                None => (self, vec![Request::refuse("nothing to undo")]),
            },
            Action::Redo => match history.redo() {
                Some(history) => self.commit(history, None, context),
                None => (self, vec![Request::refuse("nothing to redo")]),
            },
            Action::Hint if is_over => (self, vec![Request::refuse("the round is over")]),
            Action::Hint => self
                .map_session(|session| Session { is_hint_asked: true, ..session })
                .then(|play| play.use_aid(Aid::Hints)),
            Action::Debug if self.cheat_list.is_some() => {
                (Self { cheat_list: None, ..self }, vec![])
            }
            Action::Debug => {
                let cheat_list = Some(CheatList::new(&self.session));
                Self { cheat_list, ..self }.without_hint().use_aid(Aid::Debug)
            }
            Action::New => (self, vec![Request::Send(Msg::AskToStart)]),
            Action::Restart if self.missed_words() > 0 => (self, vec![Request::Send(Msg::Retry)]),
            Action::Restart => {
                (self, vec![Request::refuse("missed words are replayed at the end of a list")])
            }
            Action::Review | Action::Confirm if is_over => {
                let review = Request::Send(Msg::View(Box::new(self.session.playthrough.clone())));
                let request = self.mystery_question().unwrap_or(review);
                (self, vec![request])
            }
            Action::Up | Action::Down | Action::Left | Action::Right if !is_over => {
                let panes = context.body().map(|body| self.panes(body, &self.panel(context)).0);
                let lexicon = self.session.round().lexicon();
                let chosen = panes.unwrap_or_default().keyboard.moved(self.chosen, action, lexicon);
                (Self { chosen, ..self }, vec![])
            }
            Action::Confirm => {
                let guess =
                    self.chosen.map(|letter| Request::Send(Input::Guess(letter.as_char()).into()));
                (self, Vec::from_iter(guess))
            }
            Action::Review => (self, vec![Request::refuse("the review comes after the round")]),
            _ => (self, vec![]),
        }
    }

    /// If this round has finished a pass through a short list, returns the number of words missed
    /// in that pass. Otherwise returns 0.
    fn missed_words(&self) -> usize {
        pass::finished(&self.session).map_or(0, |pass| pass.missed.len())
    }

    fn on_guess(self, typed: char, context: &Context) -> Update<Self> {
        let (round, &RoundConfig { dealer, seed, mystery, .. }) =
            (self.session.round(), &self.session.game().config);
        if self.session.is_over() {
            let text =
                format!("The round is over. Press {} for a new one.", context.key(Action::New));
            // At the end of a list, this notice would cover the panel, which says more: it offers
            // to replay the list or its missed words.
            let remark = pass::finished(&self.session).is_none().then(|| Request::say(text));
            return (self, Vec::from_iter(remark));
        }
        let letter = match parse_guess(round, typed) {
            Ok(letter) => letter,
            Err(reason) => return (self, vec![Request::refuse(reason)]),
        };
        // A quick answer is computed here rather than by a worker. A mystery round always uses the
        // worker, because an instant answer would show that the dealer is not the perfect one.
        let is_quick = dealer != Dealer::Perfect
            && !mystery
            && round.cheat_list().len() <= MAX_WORDS_SPLIT_AT_ONCE;
        if is_quick && let Ok(reply) = reply(round, letter, dealer, seed, &Cancel::default()) {
            return self.on_reply(letter, reply, context);
        }
        (Self { guess: Some(letter), ..self }, vec![])
    }

    fn on_reply(self, letter: Letter, reply: Reply, context: &Context) -> Update<Self> {
        let game = self.session.game();
        let Ok(round) = game.round().answer(letter, reply.pattern) else { return (self, vec![]) };
        let caveat = (!reply.is_exact && !game.config.mystery)
            .then(|| Request::say("Too many words: that may not be the dealer's best answer."));
        let (history, animation) = (
            game.after_guess(letter, round),
            context.settings[Toggle::Animations].then_some(Duration::ZERO),
        );
        self.commit(history, None, context).map(|play| Self { animation, ..play }).and(caveat)
    }

    fn commit(
        self,
        history: History<Round, Letter>,
        aid: Option<Aid>,
        context: &Context,
    ) -> Update<Self> {
        let peek = self.cheat_list.is_some().then_some(Aid::Debug);
        self.session.commit(history, aid.into_iter().chain(peek), context).then(|session| {
            // When the round ends, the cheat list closes to make room for the ending.
            let cheat_list = self
                .cheat_list
                .filter(|_| !session.is_over())
                .map(|list| list.for_new_position(&session));
            let play = Self { cheat_list, chosen: self.chosen, ..Self::new(session) };
            let question = play.mystery_question();
            (play, Vec::from_iter(question))
        })
    }

    /// Returns the question that ends a mystery round, unless the round is still going or the
    /// player has answered.
    fn mystery_question(&self) -> Option<Request> {
        let accuse = |is_cheat| Msg::Play(PlayMsg::Accuse(is_cheat));
        let honest = Item::new("Honest", "It chose a word at the start", accuse(false));
        let cheating = Item::new("Cheating", "It dodged my guesses", accuse(true));
        let question = Question::new("Was the dealer honest?", [honest, cheating]);
        (self.session.is_over() && self.session.is_dealer_secret())
            .then_some(Request::Ask(question))
    }

    pub(super) fn jobs(&self) -> Vec<Wanted<Job>> {
        let (session, list) = (&self.session, self.cheat_list.as_ref());
        let jobs = [
            self.guess.map(|letter| Wanted::Needed(Job::Reply(session.game().clone(), letter))),
            list.and_then(|list| list.families_job(session)).map(Wanted::Background),
            list.and_then(|list| list.forecast_job(session)).map(Wanted::Background),
            session.hint_job(self.guess.is_none()),
            session.par_job(),
            session.other_try_job().map(Wanted::Background),
        ];
        jobs.into_iter().flatten().collect()
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (new, undo) = (Bound(Action::New, "new"), Bound(Action::Undo, "undo"));
        let list = Bound(Action::Debug, "cheat list");
        let spider = Bound(Action::SwitchGame, "spider");
        match &self.cheat_list {
            Some(list) => list.keys(),
            None if self.session.is_over() => {
                let retry =
                    (self.missed_words() > 0).then_some(Bound(Action::Restart, "missed words"));
                retry
                    .into_iter()
                    .chain([new, Bound(Action::Review, self.review_label()), undo, list, spider])
                    .collect()
            }
            None => {
                let (hint, redo) = (Bound(Action::Hint, "hint"), Bound(Action::Redo, "redo"));
                vec![hint, undo, list, new, spider, redo]
            }
        }
    }

    fn review_label(&self) -> &'static str {
        if self.session.is_dealer_secret() { "answer" } else { "review" }
    }

    pub(super) fn panel(&self, context: &Context) -> Panel {
        let (session, round) = (&self.session, self.session.round());
        if self.guess.is_some() {
            Panel::new("Dealer", "Thinking...")
        } else if session.is_hint_asked {
            Panel::new("Hint", session.hint().map_or("Thinking...", |hint| &hint.sentence))
        } else if let Some(list) = &self.cheat_list {
            Panel::new(last_answer(round), list.note(session))
        } else if session.is_over() {
            let [review, new, retry] =
                [Action::Review, Action::New, Action::Restart].map(|action| context.key(action));
            let next = match pass::finished(session).map(|pass| pass.missed.len()) {
                None => {
                    format!("Press {review} to {}, {new} for a new round.", self.review_label())
                }
                Some(0) => format!("Press {new} to start the list again."),
                Some(_) => {
                    format!("Press {retry} to play what you missed, {new} for the whole list.")
                }
            };
            let news = session.playthrough.attempt.news_of_daily(context.today);
            Panel::new("", spaced([next].into_iter().chain(news)))
        } else {
            Panel::new(last_answer(round), self.guess_prompt(context))
        }
    }

    fn guess_prompt(&self, context: &Context) -> String {
        let (round, hint) = (self.session.round(), context.key(Action::Hint));
        let prompt = confirm_prompt(self.chosen, round, context);
        let has_accents =
            round.lexicon().alphabet().iter().any(|letter| !letter.as_char().is_ascii());
        match (self.session.game().clue(), prompt) {
            (Some(clue), prompt) => spaced(prompt.into_iter().chain([format!("Clue: {clue}")])),
            (None, Some(prompt)) => prompt,
            _ if round.lives_left() == Some(1) => {
                format!("This is your last life. Press {hint} for a hint.")
            }
            _ if has_accents => "Type a letter to guess it, or choose one with the arrows.".into(),
            _ => format!("Type a letter to guess it, or {hint} for a hint."),
        }
    }

    pub fn panes(
        &self,
        body: Rect,
        panel: &Panel,
    ) -> (BoardPanes, Option<cheat_list::CheatListPanes>) {
        let (session, round) = (&self.session, self.session.round());
        let whole_board =
            |area| BoardPanes::within(area, round, panel, EndingText::of(session).as_ref());
        let Some(list) = &self.cheat_list else { return (whole_board(body), None) };
        let (board, rest) = if body.width >= BOARD_BESIDE_LIST_WIDTH {
            let width = (body.width * 2 / 5).max(MIN_BOARD_WIDTH);
            let [left, right] = Layout::horizontal([Length(width), Fill(1)]).areas(body);
            (whole_board(left), right)
        } else {
            BoardPanes::around(body, round, panel)
        };
        (board, Some(cheat_list::CheatListPanes::within(rest, list, session)))
    }

    /// Returns the row of the cheat list that `action` scrolls to.
    fn scrolled(&self, action: Action, context: &Context) -> Option<usize> {
        let list = self.cheat_list.as_ref()?;
        let (_, panes) = self.panes(context.body()?, &self.panel(context));
        list.scrolled(action, &panes?, &self.session)
    }

    pub(super) fn clicked(&self, at: Position, body: Rect, panel: &Panel) -> Option<Input> {
        let (board, panes) = self.panes(body, panel);
        board.clicked(at).or_else(|| self.cheat_list.as_ref()?.clicked(at, &panes?, &self.session))
    }
}
