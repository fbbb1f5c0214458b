//! A player for tests: it types keys, and every job is done before the next one.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::overlay::Overlay;
use super::shared::playthrough::{Attempt, Playthrough};
use super::shared::records::GameResult;
use super::{Effect, Flags, Gesture, Model, Msg, Saved, hangman, init, spider, update};
use crate::rules::hangman::testing::lexicon;
use crate::rules::hangman::{Round, RoundConfig};
use crate::rules::spider::{Board, DealNumber, Game, Variant};
use crate::runtime::line_mode::settle;
use crate::store::paths::Paths;
use crate::store::{past_games, records_file};
use crate::text::spaced;

#[derive(Clone)]
pub struct Harness {
    pub model: Model,
    pub effects: Vec<Effect>,
    /// Holds the records and the past games, for the jobs that read them.
    pub home: Arc<TempDir>,
}

impl Harness {
    /// Deal 1 with four suits.
    pub fn new() -> Self {
        Self::playing(Game::numbered(DealNumber::new(1).unwrap(), Variant::default()))
    }

    pub fn at(board: Board) -> Self {
        Self::playing(Game::starting_from(board, None))
    }

    pub fn playing(game: Game) -> Self {
        let spider = Some(Playthrough { game, attempt: Attempt::default() });
        let opening = Some(Msg::Spider(spider::Msg::Resume));
        Self::start(Flags { opening, ..Flags::default() }, Saved { spider, ..Saved::default() })
    }

    /// At 80x24.
    pub fn start(flags: Flags, saved: Saved) -> Self {
        let (model, effects) = init(Flags { size: Some(Size::new(80, 24)), ..flags }, saved);
        let home = Arc::new(tempfile::tempdir().unwrap());
        let mut app = Self { model: model.clone(), effects: Vec::new(), home };
        app.settle((model, effects));
        app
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

    pub fn settle(&mut self, next: (Model, Vec<Effect>)) -> &mut Self {
        let paths = Paths::under(self.home.path());
        self.model = settle(next, &paths, |effect| {
            match effect {
                Effect::Record(result) => records_file::append(&paths.records(), result).unwrap(),
                Effect::KeepSpider(play) => past_games::keep_spider(&paths, play).unwrap(),
                Effect::KeepHangman(play) => past_games::keep_hangman(&paths, play).unwrap(),
                _ => {}
            }
            self.effects.push(effect.clone());
        });
        self
    }

    /// Moves down the open menu to the item whose label starts so.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        let Some(Overlay::Menu { page, .. }) = &self.model.overlay else {
            panic!("no menu in\n{}", self.screen())
        };
        let items = page.items(&self.model.settings);
        let Some(index) = items.iter().position(|item| item.label.starts_with(label)) else {
            panic!("no item {label:?} in\n{}", self.screen())
        };
        (0..index).fold(self.press("Home"), |app, _| app.press("Down"))
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).press("Enter")
    }

    /// Keys by name, with spaces between them.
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

    pub fn spider(&self) -> Playthrough<Game> {
        self.model.spider.play.clone()
    }

    pub fn hangman_play(&self) -> Playthrough<crate::rules::hangman::Game> {
        self.model.hangman.table.clone().unwrap().play
    }

    pub fn moves(&self) -> String {
        spaced(
            self.model
                .spider
                .game()
                .history
                .played()
                .iter()
                .flat_map(|(step, _)| step.moves.iter()),
        )
    }

    pub fn round(&self) -> &Round {
        self.model.hangman.table.as_ref().unwrap().round()
    }

    pub fn recorded(&self) -> Vec<&GameResult> {
        self.effects
            .iter()
            .filter_map(
                |effect| if let Effect::Record(result) = effect { Some(result) } else { None },
            )
            .collect()
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.model.size.unwrap().into());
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

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}
