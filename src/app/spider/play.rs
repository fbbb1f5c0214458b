//! Every change to the game passes through here, so none escapes being saved and recorded.

use std::path::PathBuf;

use super::{Flourish, Outlook, Spider, counsel, use_aid};
use crate::app::job::{Job, Topic};
use crate::app::shared::playthrough::{Aid, Attempt, Playthrough};
use crate::app::shared::records::{Category, GameResult};
use crate::app::{Effect, Focus, Model, Next};
use crate::engine::spider::winnable::daily_deal;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{DealNumber, Dealing, Game, Move, Suits, Variant};

/// A way to begin a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Random,
    /// A winnable one-suit deal, for someone who has never played.
    Lesson,
    Daily,
    Numbered(DealNumber),
    Again,
    /// To be read, and stepped through from its start.
    File(PathBuf),
    /// Read from a file already.
    Loaded(Box<Game>),
}

pub fn start(next: &mut Next, start: Start) {
    next.focus_on(Focus::Spider);
    let (variant, seed) = (next.model.settings.variant, next.model.draw_seed());
    let find_winnable = |next: &mut Next, variant| {
        next.say("Finding a deal that can be won...");
        next.think(Job::FindWinnable { seed, variant });
    };
    match start {
        _ if is_under_way(&next.model, &start) => look_ahead(next),
        Start::Random if next.model.settings.winnable => find_winnable(next, variant),
        Start::Random => {
            begin(next, Game::numbered(DealNumber::drawn(&mut SeededRng::new(seed)), variant), None)
        }
        Start::Lesson => find_winnable(next, Variant::new(Suits::One, Dealing::Standard)),
        Start::Daily => begin(next, todays_game(&next.model), None),
        Start::Numbered(deal) => begin(next, Game::numbered(deal, variant), None),
        Start::Again => {
            let game = &next.model.spider.game;
            begin(next, Game::starting_from(game.history.start().clone(), game.deal), None);
        }
        Start::File(path) => next.think(Job::OpenGame(path)),
        Start::Loaded(game) => begin(next, *game, Some(Aid::File)),
    }
}

fn todays_game(model: &Model) -> Game {
    Game::numbered(daily_deal(model.today), model.settings.variant)
}

/// Asking for today's deal in the middle of it carries on.
pub fn is_under_way(model: &Model, start: &Start) -> bool {
    *start == Start::Daily
        && model.spider.attempt.is_started
        && !model.records.has(model.spider.attempt.id)
        && todays_game(model).history.start() == model.spider.game.history.start()
}

/// Replaces the game. If the old one was started and has no result yet, it is a loss.
pub fn begin(next: &mut Next, game: Game, aid: Option<Aid>) {
    if next.model.spider.attempt.is_started {
        next.record(result(&next.model.spider, false));
    }
    let mut attempt = Attempt::new(next.model.draw_seed());
    let old = &next.model.spider;
    // Cards seen on the last try at this deal stay seen.
    if old.game.history.start() == game.history.start() {
        attempt.aids.extend(
            old.attempt.aids.iter().copied().chain(old.attempt.is_started.then_some(Aid::Undo)),
        );
    }
    attempt.aids.extend(aid);
    next.model.spider = Spider { speed: old.speed, ..Spider::new(game, attempt) };
    next.model.notice = None;
    next.cancel(Topic::NewGame);
    next.cancel(Topic::Counsel);
    save(next);
    look_ahead(next);
}

/// Plays some moves as one undo step, or says why not.
pub fn step(next: &mut Next, moves: &[Move]) {
    match next.model.spider.game.play(moves) {
        Ok(game) => {
            next.model.spider.flourish =
                Flourish::after(&game).filter(|_| next.model.settings.animations);
            counsel::keep_up(next, moves);
            change(next, game);
        }
        Err(refusal) => next.refuse(refusal),
    }
}

/// Undoes or redoes until `cursor` steps are played.
pub fn seek(next: &mut Next, cursor: usize) {
    let spider = &mut next.model.spider;
    let game = spider.game.with(spider.game.history.seek(cursor));
    if game.history.cursor() == spider.game.history.cursor() {
        return;
    }
    if game.history.cursor() < spider.game.history.cursor() {
        spider.attempt.aids.insert(Aid::Undo);
    }
    counsel::drop_counsel(next);
    change(next, game);
}

fn change(next: &mut Next, game: Game) {
    let spider = &mut next.model.spider;
    (spider.game, spider.held, spider.attempt.is_started) = (game, None, true);
    if spider.is_debugging {
        spider.attempt.aids.insert(Aid::Debug);
    }
    // The result goes first: if only it reaches the disk, winning again cannot count twice.
    if spider.visible().is_won() {
        next.record(result(&next.model.spider, true));
    }
    save(next);
    look_ahead(next);
}

pub fn save(next: &mut Next) {
    let Spider { game, attempt, .. } = &next.model.spider;
    next.emit(Effect::SaveSpider(Playthrough { game: game.clone(), attempt: attempt.clone() }));
}

/// Starts the background checks on the position.
pub fn look_ahead(next: &mut Next) {
    let spider = &mut next.model.spider;
    (spider.outlook, spider.indication) = (Outlook::Open, None);
    let board = spider.game.board().clone();
    let is_on = !board.visible().is_won();
    if is_on && board.visible().deals_left() == 0 {
        next.think(Job::LookOver(board.visible().clone()));
    } else {
        next.cancel(Topic::Outlook);
    }
    if is_on && next.model.settings.indicator {
        use_aid(next, Aid::Solver);
        next.think(Job::Indicate(board));
    } else {
        next.cancel(Topic::Indicator);
    }
}

fn result(spider: &Spider, won: bool) -> GameResult {
    let board = spider.game.board();
    let category = Category::Spider { suits: board.visible().variant().suits.count() };
    GameResult {
        score: Some(board.score()),
        ..GameResult::of(&spider.attempt, category, won, board.moves_made())
    }
}
