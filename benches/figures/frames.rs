//! The time from a key to its finished frame: `update`, `view`, the diff and its escape sequences.

use std::error::Error;
use std::time::Instant;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::timing::spread;
use parlour::internals::app::{Flags, Frontend, Msg, hangman, init, spider, update};
use parlour::internals::data::{Capabilities, Colours, Saved, Settings};
use parlour::internals::rules::hangman::{Accents, Game, Lexicon, Round, RoundConfig};
use parlour::internals::runtime::line_mode::settle;
use parlour::internals::store::game_file::{self, Overrides};
use parlour::internals::store::paths::Paths;
use parlour::internals::view::view;

const SIZE: Size = Size::new(200, 60);
/// After these moves of deal 1, one card can go back and forth for ever.
const SHUTTLE_OPENING: &str = "4-7x1";
const SHUTTLE: &str = "7-8x1 8-7x1 ";
const LONG_GAME: usize = 10_000;
const LONG_LIST: usize = 400_000;

pub fn benchmark() -> Result<(), Box<dyn Error>> {
    let file = tempfile::NamedTempFile::new()?;
    for (name, shuttles) in [("a new game", 0), ("a game of 10,000 moves", LONG_GAME / 2)] {
        std::fs::write(
            &file,
            format!("deal = 1\nmoves = \"{SHUTTLE_OPENING} {}\"", SHUTTLE.repeat(shuttles)),
        )?;
        let started = Instant::now();
        let game = game_file::read(file.path(), Overrides::default())?;
        println!("Loading {name}: {:.2?}", started.elapsed());
        let start = Msg::Spider(spider::Msg::Start(spider::Start::Loaded(Box::new(game))));
        println!("Key to frame, {name}: {}", time_keys(start, "d u r u 1 Down 2 Right u r")?);
    }
    let start = Msg::Spider(spider::Msg::Start(spider::Start::Numbered("1".parse()?)));
    println!("Key to frame, opening and closing a dialog: {}", time_keys(start, "? Esc")?);
    let word = |number: usize| {
        (0..5).map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8)).collect()
    };
    let words: Vec<String> = (0..LONG_LIST).map(word).collect();
    let round =
        Round::new(&Lexicon::new(words.iter().map(String::as_str), Accents::Folded)?, Some(9));
    let game = Game::new(round, RoundConfig::default());
    let start = Msg::Hangman(hangman::Msg::Begin(Box::new(game)));
    println!(
        "Key to frame, scrolling 400,000 words: {}",
        time_keys(start, "4 PageDown PageDown Down Up 4")?
    );
    Ok(())
}

fn time_keys(start: Msg, keys: &str) -> Result<String, Box<dyn Error>> {
    let terminal = Capabilities { colours: Colours::TrueColour, has_unicode: true };
    let settings = Settings { terminal, ..Settings::default() };
    let flags = Flags {
        settings,
        opening: Some(start),
        frontend: Frontend::FullScreen(SIZE),
        ..Flags::default()
    };
    let mut model =
        settle(init(flags, Saved::default()), &Paths::under("target/no-home".as_ref()), |_| vec![]);
    let options = TerminalOptions { viewport: Viewport::Fixed(SIZE.into()) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(std::io::sink()), options)?;
    let mut times = Vec::new();
    for key in keys.split(' ').cycle().take(2000) {
        let (key, started) = (key.parse()?, Instant::now());
        (model, _) = update(model, Msg::Key(key));
        terminal.draw(|frame| view(&model, frame.buffer_mut()))?;
        times.push(started.elapsed());
    }
    Ok(spread(times))
}
