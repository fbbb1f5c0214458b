//! A harness that plays the program in tests. It presses keys, and finishes every job before the
//! next key.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::hangman::Session;
use super::hangman::layout::BoardPanes;
use super::popup::Popup;
use super::shared::each;
use super::spider::layout::Panes;
use super::spider::{Play, Screen};
use super::{Effect, Flags, Frontend, Gesture, Model, Msg, hangman, init, spider, update};
use crate::data::{
    ACTIONS, Attempt, GameKind, GameResult, KeyMap, Playthrough, Records, Saved, Settings, Write,
};
use crate::rules::hangman::testing::lexicon;
use crate::rules::hangman::{Round, RoundConfig};
use crate::rules::spider::{Board, DealNumber, Game, Variant, Visible};
use crate::runtime::line_mode::settle;
use crate::store::past_games;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::text::spaced;

#[derive(Clone)]
pub struct Harness {
    pub model: Model,
    pub effects: Vec<Effect>,
    /// The data folder, which other windows may share.
    pub home: Arc<TempDir>,
    pub store: Arc<Mutex<Store>>,
}

impl Harness {
    /// Starts Spider on deal 1 with four suits.
    pub fn new() -> Self {
        Self::playing(Game::numbered(DealNumber::new(1).unwrap(), Variant::default()))
    }

    pub fn at(board: Board) -> Self {
        Self::playing(Game::starting_from(board, None))
    }

    pub fn playing(game: Game) -> Self {
        let spider = Some(Playthrough { game, attempt: Attempt::default() });
        let opening = Some(Msg::Spider(spider::Msg::Resume));
        Self::start(
            Flags { opening, today: date(2026, 12, 27), ..Flags::default() },
            Saved { spider, ..Saved::default() },
        )
    }

    /// Starts the program at 80x24, with a data folder of its own.
    pub fn start(flags: Flags, saved: Saved) -> Self {
        let home = Arc::new(tempfile::tempdir().unwrap());
        let (store, ..) = Store::open(Paths::under(home.path()));
        Self::with_store(flags, saved, store, home)
    }

    /// Opens another window, which resumes the games in `home` with Spider in front.
    pub fn window(home: &Arc<TempDir>, seed: u64) -> Self {
        let (store, saved, notes) = Store::open(Paths::under(home.path()));
        assert_eq!(notes, Vec::<String>::new());
        let flags = Flags {
            opening: Some(Msg::Spider(spider::Msg::Resume)),
            settings: Settings { has_chosen_suits: true, ..Settings::default() },
            today: date(2026, 12, 27),
            seed,
            ..Flags::default()
        };
        Self::with_store(flags, saved, store, home.clone())
    }

    fn with_store(flags: Flags, saved: Saved, store: Store, home: Arc<TempDir>) -> Self {
        let (model, effects) =
            init(Flags { frontend: Frontend::FullScreen(Size::new(80, 24)), ..flags }, saved);
        let store = Arc::new(Mutex::new(store));
        let mut app = Self { model: model.clone(), effects: Vec::new(), home, store };
        app.settle((model, effects));
        app
    }

    pub fn paths(&self) -> Paths {
        Paths::under(self.home.path())
    }

    pub fn hangman(words: &str, lives: usize, config: RoundConfig) -> Self {
        let game =
            crate::rules::hangman::Game::new(Round::new(&lexicon(words), Some(lives)), config);
        let mut app = Self::new();
        app.send(Msg::Hangman(hangman::Msg::Begin(Box::new(game))));
        app
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.settle(update(self.model.clone(), msg))
    }

    /// Carries out the effects in `next`, and those that follow, until no job is left to run.
    pub fn settle(&mut self, next: (Model, Vec<Effect>)) -> &mut Self {
        self.model = settle(next, &self.paths(), |effects| {
            let mut store = self.store.lock().unwrap();
            for effect in effects {
                if let Effect::Write(write) = effect {
                    store.write(write).ok();
                }
                self.effects.push(effect.clone());
            }
            store.take_news()
        });
        self
    }

    /// Retries any writes that failed, and returns the reason if they fail again.
    pub fn flush(&self) -> Result<(), String> {
        self.store.lock().unwrap().flush()
    }

    /// Presses keys and leaves their jobs undone, as a slow worker would.
    pub fn press_ahead(&mut self, keys: &str) -> Vec<Effect> {
        let press = |model, key: &str| update(model, Msg::Key(key.parse().unwrap()));
        let effects;
        (self.model, effects) = each(self.model.clone(), keys.split(' '), press);
        effects
    }

    /// Selects the first item of the open menu whose label starts with `label`.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        let Some(Popup::Menu(menu)) = &self.model.popup else {
            panic!("no menu in\n{}", self.screen())
        };
        let items = menu.contents(&self.model.settings).items;
        let Some(index) = items.iter().position(|item| item.label.starts_with(label)) else {
            panic!("no item {label:?} in\n{}", self.screen())
        };
        (0..index).fold(self.press("Home"), |app, _| app.press("Down"))
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).press("Enter")
    }

    /// Presses keys, given as names separated by spaces: `"6 1 Enter"`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |app, key| app.send(Msg::Key(key.parse().unwrap())))
    }

    pub fn point(&mut self, gesture: Gesture, x: u16, y: u16) -> &mut Self {
        self.send(Msg::Pointer(gesture, Position::new(x, y)))
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.send(Msg::Elapsed(Duration::from_millis(milliseconds)))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Msg::Resized(Size::new(width, height)))
    }

    pub fn settings(&mut self) -> &mut Settings {
        Arc::make_mut(&mut self.model.settings)
    }

    /// Rebinds actions. Each binding is an action's name in the settings file, and its keys
    /// separated by spaces.
    pub fn bind(&mut self, bindings: &[(&str, &str)]) -> &mut Self {
        let binding = |&(name, keys): &(&str, &str)| {
            let entry = ACTIONS.iter().find(|entry| entry.setting() == name).unwrap();
            (entry, keys.split(' ').map(|key| key.parse().unwrap()).collect())
        };
        self.settings().keys = KeyMap::new(&bindings.iter().map(binding).collect::<Vec<_>>());
        self
    }

    pub fn play(&self) -> &Play {
        &self.model.spider.play
    }

    pub fn spider(&self) -> Playthrough<Game> {
        self.play().playthrough.clone()
    }

    pub fn is_at_table(&self) -> bool {
        self.model.spider.screen == Screen::Table
    }

    /// Returns the Spider position that is drawn, which may not be the game's current position.
    pub fn shown(&self) -> Visible {
        self.model.spider.table(&self.model.context(GameKind::Spider)).visible
    }

    pub fn panes(&self) -> Panes {
        self.model.spider.panes(&self.model.context(GameKind::Spider))
    }

    pub fn moves(&self) -> String {
        spaced(self.play().game().history.played().iter().flat_map(|(step, _)| step.moves.iter()))
    }

    pub fn session(&self) -> &Session {
        self.model.hangman.session().unwrap()
    }

    pub fn hangman_play(&self) -> Playthrough<crate::rules::hangman::Game> {
        self.session().playthrough.clone()
    }

    pub fn round(&self) -> &Round {
        self.session().round()
    }

    pub fn board_panes(&self) -> BoardPanes {
        let (hangman, context) = (&self.model.hangman, self.model.context(GameKind::Hangman));
        let hangman::Screen::Play(play) = &hangman.screen else { panic!("{}", self.screen()) };
        play.panes(context.body().unwrap(), &hangman.panel(&context)).0
    }

    pub fn writes(&self) -> Vec<&Write> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::Write(write) = effect { Some(write) } else { None })
            .collect()
    }

    pub fn recorded(&self) -> Vec<GameResult> {
        self.records().results().to_vec()
    }

    pub fn records(&self) -> Records {
        past_games::records(&self.paths()).unwrap().0
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.model.frontend.size().into());
        crate::view::view(&self.model, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// Asserts that `text` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}
