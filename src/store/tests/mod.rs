mod crashes;
mod game_files;
mod saves;
mod settings;
mod windows;

use std::path::Path;

use proptest::prelude::*;

use super::config;
use super::game_file::{self, Overrides};
use crate::data::Settings;
use crate::rules::hangman::testing::seeded;
use crate::rules::spider::Game;

const ESCAPE: char = '\u{1b}';
const EXAMPLE: &str = include_str!("../../../config.example.toml");
const SAVE: &str = include_str!("../../../tests/fixtures/home-1/spider.toml");

fn game(text: &str) -> Result<Game, String> {
    game_file::parse(Path::new("g.toml"), text, Overrides::default())
        .map_err(|error| error.to_string())
}

fn settings(text: &str) -> Result<Settings, String> {
    config::parse(Path::new("c.toml"), text).map_err(|error| error.to_string())
}

/// Generates `original` with a few short spans replaced by text that is likely to upset a parser.
fn mangled(original: &'static str) -> impl Strategy<Value = String> {
    let scraps = vec![
        "",
        "??",
        "|",
        "\"",
        "[",
        "]",
        "\n",
        "\u{1b}",
        "é",
        "99999999999999999999",
        "-1",
        "x0",
        "KS ",
        " deal ",
        "1..9",
        ".",
        "= {}",
        "\\u001b",
        "“",
        ": ",
        "5 ",
    ];
    prop::collection::vec(
        (any::<prop::sample::Index>(), 0..4_usize, prop::sample::select(scraps)),
        1..4,
    )
    .prop_map(move |edits| {
        let mut text: Vec<char> = original.chars().collect();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        String::from_iter(text)
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mangled_game_file_is_sound_or_refused_in_plain_text(text in mangled(SAVE)) {
        match game(&text) {
            Ok(game) => prop_assert_eq!(game.board().check_invariants(), Ok(())),
            Err(error) => prop_assert!(error.starts_with("g.toml") && !error.contains(ESCAPE)),
        }
    }

    #[test]
    fn mangled_settings_are_taken_or_refused_in_plain_text(text in mangled(EXAMPLE)) {
        prop_assert!(settings(&text).err().is_none_or(|error| error.starts_with("c.toml, line") && !error.contains(ESCAPE)));
    }
}
