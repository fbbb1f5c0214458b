//! Spider's part of the model, and where its messages go.

mod autoplay;
mod counsel;
mod flourish;
mod hand;
mod play;
pub mod words;

use std::time::Duration;

pub use autoplay::{Autoplay, SPEEDS};
pub use counsel::{Counsel, Plan, Source, drop_counsel};
pub use flourish::{Flourish, Occasion};
pub use hand::{Drag, Held, Welcome, drop_on, pick_up, send};
pub use play::{Start, look_ahead, save};

use super::job::{SpiderAnswer, Topic};
use super::menu::Page;
use super::overlay::Overlay;
use super::shared::actions::Action;
use super::shared::playthrough::{Aid, Attempt};
use super::{Focus, Next};
use crate::engine::spider::coach::Goal;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Card, Column, Game, Move, Rank, TypedMove, Visible};

/// What anyone looking at the table could say about the end of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outlook {
    #[default]
    Open,
    /// No useful move is left.
    Stuck,
    /// Every card is face up, and these obvious moves win.
    Trivial(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spider {
    pub game: Game,
    pub attempt: Attempt,
    /// Hidden until an arrow key is used.
    pub cursor: Option<Column>,
    pub held: Option<Held>,
    pub drag: Option<Drag>,
    pub counsel: Option<Counsel>,
    pub outlook: Outlook,
    /// What the live indicator last found about this position.
    pub indication: Option<Verdict>,
    pub autoplay: Option<Autoplay>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub flourish: Option<Flourish>,
    pub found_rank: Option<Rank>,
    pub is_debugging: bool,
}

impl Spider {
    pub(super) fn new(game: Game, attempt: Attempt) -> Self {
        Self {
            game,
            attempt,
            cursor: None,
            held: None,
            drag: None,
            counsel: None,
            outlook: Outlook::Open,
            indication: None,
            autoplay: None,
            speed: autoplay::DEFAULT_SPEED,
            flourish: None,
            found_rank: None,
            is_debugging: false,
        }
    }

    pub fn visible(&self) -> &Visible {
        self.game.board().visible()
    }

    /// A column's count of face-down cards and its cards on show. Only the debug view peeks.
    pub fn on_show(&self, column: Column) -> (usize, Vec<Card>) {
        let pile = self.visible().pile(column);
        let peeked =
            if self.is_debugging { self.game.board().face_down_cards(column) } else { &[] };
        (
            pile.face_down() - peeked.len(),
            peeked.iter().flatten().chain(pile.face_up()).copied().collect(),
        )
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Some(Counsel::Plan(plan)) = &self.counsel { Some(plan) } else { None }
    }

    pub(super) fn next_wake(&self, is_in_front: bool) -> Option<Duration> {
        let autoplay = self
            .autoplay
            .filter(|autoplay| is_in_front && !autoplay.is_paused && self.plan().is_some());
        self.flourish
            .map(|_| flourish::FRAME)
            .into_iter()
            .chain(autoplay.map(|autoplay| autoplay.wait))
            .min()
    }
}

/// What can be asked of Spider beyond a single key.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Takes up the game that is there.
    Resume,
    /// Begins another, without asking.
    Start(Start),
    Play(TypedMove),
    Pursue(Goal),
    Seek(usize),
}

pub(super) fn obey(next: &mut Next, command: Command) {
    next.model.spider.autoplay = None;
    match command {
        Command::Resume => {
            next.focus_on(Focus::Spider);
            play::look_ahead(next);
        }
        Command::Start(start) => play::start(next, start),
        Command::Play(typed) => hand::play_typed(next, typed),
        Command::Pursue(goal) => counsel::pursue(next, goal),
        Command::Seek(cursor) => play::seek(next, cursor),
    }
}

pub(super) fn act(next: &mut Next, action: Action) {
    if autoplay::control(next, action) {
        return;
    }
    let spider = &mut next.model.spider;
    let cursor = spider.game.history.cursor();
    match action {
        Action::Left => hand::move_cursor(next, -1),
        Action::Right => hand::move_cursor(next, 1),
        Action::Up => hand::change_count(next, 1),
        Action::Down => hand::change_count(next, -1),
        Action::Grab => hand::grab(next),
        Action::Confirm => confirm(next),
        Action::Deal => play::step(next, &[Move::Deal]),
        Action::Undo if cursor == 0 => next.refuse("nothing to undo"),
        Action::Undo => play::seek(next, cursor - 1),
        Action::Redo if cursor == spider.game.history.length() => next.refuse("nothing to redo"),
        Action::Redo => play::seek(next, cursor + 1),
        Action::Hint => counsel::hint(next),
        Action::AskGoal => next.model.overlay = Some(Overlay::menu(Page::Goals)),
        Action::Solve => counsel::solve(next),
        Action::Rewind => counsel::rewind(next),
        Action::FindRank if spider.found_rank.take().is_some() => {}
        Action::FindRank => next.model.overlay = Some(Overlay::FindRank),
        Action::History => next.model.overlay = Some(Overlay::History { opened_at: cursor }),
        Action::Zoom => next.model.overlay = Some(Overlay::Zoom(hand::column_of_interest(spider))),
        Action::Debug => {
            spider.is_debugging = !spider.is_debugging;
            use_aid(next, Aid::Debug);
        }
        Action::Restart => ask_to_start(next, Start::Again),
        Action::New => ask_to_start(next, Start::Random),
        _ => {}
    }
}

/// Digits name columns; `0` is the tenth.
pub(super) fn on_typed(next: &mut Next, typed: char) {
    if let Some(digit) = typed.to_digit(10) {
        next.model.spider.autoplay = None;
        hand::choose(next, Column::wrapping(digit as usize + 9));
    }
}

fn confirm(next: &mut Next) {
    let spider = &next.model.spider;
    match &spider.outlook {
        _ if spider.held.is_some() => send(next),
        _ if spider.plan().is_some() => counsel::follow(next),
        // The hint on its way is what the player means, not the column under the cursor.
        _ if matches!(spider.counsel, Some(Counsel::Thinking { .. })) => {
            counsel::follow_when_ready(next)
        }
        Outlook::Trivial(line) => autoplay::finish(next, line.clone()),
        _ if spider.cursor.is_some() => {
            hand::grab(next);
            send(next);
        }
        _ => {}
    }
}

/// Starts a game, first asking if that would abandon one.
pub(super) fn ask_to_start(next: &mut Next, start: Start) {
    let attempt = &next.model.spider.attempt;
    if attempt.is_started
        && !next.model.records.has(attempt.id)
        && !play::is_under_way(&next.model, &start)
    {
        next.model.overlay = Some(Overlay::menu(Page::AbandonSpider(start)));
    } else {
        play::start(next, start);
    }
}

/// Cancels whatever is in progress, and says whether anything was.
pub(super) fn back_out(next: &mut Next) -> bool {
    let is_dealing = next.model.tickets.is_live(Topic::NewGame);
    next.cancel(Topic::NewGame);
    let spider = &mut next.model.spider;
    if spider.held.take().is_some() {
        return true;
    }
    let was_busy = is_dealing || spider.counsel.is_some() || spider.found_rank.take().is_some();
    drop_counsel(next);
    was_busy
}

pub(super) fn on_time(next: &mut Next, time: Duration) {
    next.model.spider.flourish =
        next.model.spider.flourish.and_then(|flourish| flourish.aged(time));
    if next.model.is_in_front(Focus::Spider) {
        autoplay::on_time(next, time);
    }
}

pub(super) fn on_answer(next: &mut Next, answer: SpiderAnswer) {
    match answer {
        SpiderAnswer::Advice(advice) => counsel::on_advice(next, advice),
        SpiderAnswer::Verdict(verdict) => counsel::on_verdict(next, verdict),
        SpiderAnswer::Rewind(rewind) => counsel::on_rewind(next, rewind),
        SpiderAnswer::Outlook(outlook) => next.model.spider.outlook = outlook,
        SpiderAnswer::Indication(verdict) => next.model.spider.indication = Some(verdict),
        SpiderAnswer::Winnable(deal, variant) => {
            play::begin(next, Game::numbered(deal, variant), None)
        }
        SpiderAnswer::Opened(game) => {
            let moves = game.history.length();
            play::begin(next, game.with(game.history.seek(0)), Some(Aid::File));
            let [redo, history] = [Action::Redo, Action::History]
                .map(|action| next.model.settings.keys.name(Focus::Spider, action));
            next.say(format!(
                "Opened, with {}. {redo} steps through them; {history} lists them.",
                crate::text::counted(moves, "move")
            ));
        }
    }
}

/// Marks the attempt at once, so that quitting cannot wipe the mark.
fn use_aid(next: &mut Next, aid: Aid) {
    let spider = &mut next.model.spider;
    if !spider.visible().is_won() && spider.attempt.aids.insert(aid) {
        save(next);
    }
}
