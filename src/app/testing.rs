//! A player for tests: it types keys, and every job is done before the next one.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::shared::playthrough::{Attempt, Playthrough};
use super::shared::records::GameResult;
use super::shared::settings::Settings;
use super::{Effect, Gesture, Model, Msg, Saved, hangman, spider};
use crate::rules::History;
use crate::rules::hangman::testing::lexicon;
use crate::rules::hangman::{Round, RoundConfig};
use crate::rules::spider::{Board, DealNumber, Game, Variant};
use crate::runtime::line_mode::settle;
use crate::text::spaced;

pub struct Harness {
    pub model: Model,
    pub effects: Vec<Effect>,
}

impl Harness {
    /// Deal 1 with four suits.
    pub fn new() -> Self {
        Self::playing(Game::numbered(DealNumber::new(1).unwrap(), Variant::default()))
    }

    pub fn at(board: Board) -> Self {
        Self::playing(Game::starting_from(board, None))
    }

    fn playing(game: Game) -> Self {
        let saved = Saved {
            spider: Some(Playthrough { game, attempt: Attempt::default() }),
            ..Saved::default()
        };
        let mut app =
            Self { model: Model::new(Settings::default(), saved, 1, 0), effects: Vec::new() };
        app.send(Msg::Spider(spider::Command::Resume));
        app
    }

    pub fn hangman(words: &str, lives: usize, config: RoundConfig) -> Self {
        let game = crate::rules::hangman::Game {
            history: History::new(Round::new(&lexicon(words), Some(lives))),
            config,
        };
        let mut app = Self::new();
        app.send(Msg::Hangman(hangman::Command::Begin(Box::new(game))));
        app
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.model = settle(self.model.clone(), [msg], |effect| self.effects.push(effect.clone()));
        self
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
        Playthrough {
            game: self.model.spider.game.clone(),
            attempt: self.model.spider.attempt.clone(),
        }
    }

    pub fn hangman_play(&self) -> Playthrough<crate::rules::hangman::Game> {
        let table = self.model.hangman.table.clone().unwrap();
        Playthrough { game: table.game, attempt: table.attempt }
    }

    pub fn moves(&self) -> String {
        spaced(
            self.model.spider.game.history.played().iter().flat_map(|(step, _)| step.moves.iter()),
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
        let mut buffer = Buffer::empty(self.model.size.into());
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
