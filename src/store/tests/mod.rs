use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::document::Document;
use super::game_file::{self, GameFile, Overrides};
use super::paths::Paths;
use super::saves::Store;
use super::syntax::FileKind;
use super::{config, records_file};
use crate::app::shared::actions::ACTIONS;
use crate::app::shared::settings::{SETTINGS, Setting, Settings};
use crate::app::testing::Harness;
use crate::app::{Effect, Focus, Saved};
use crate::rules::hangman::RoundConfig;
use crate::rules::hangman::testing::seeded;
use crate::rules::spider::Game;
use crate::rules::spider::testing::sketch;

const ESCAPE: char = '\u{1b}';
const EXAMPLE: &str = include_str!("../../config.example.toml");
const SAVE: &str = include_str!("../../tests/fixtures/home-1/spider.toml");

fn game(text: &str) -> Result<Game, String> {
    game_file::parse(Path::new("g.toml"), text, Overrides::default())
        .map_err(|error| error.to_string())
}

fn settings(text: &str) -> Result<Settings, String> {
    config::parse(Path::new("c.toml"), text).map_err(|error| error.to_string())
}

fn write_all(store: &mut Store, effects: &[Effect]) -> Result<(), String> {
    effects.iter().filter_map(|effect| store.write(effect)).collect()
}

fn reopened(home: &Path) -> (Saved, String) {
    let (_, saved, notes) = Store::open(Paths::under(home));
    (saved, notes.concat())
}

fn played() -> Harness {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    app.press("s o t 2 Tab d n y d d u Tab");
    app
}

#[test]
fn the_example_gives_every_setting_at_its_default() {
    assert_eq!(settings(EXAMPLE), Ok(Settings::default()));
    let document = Document::parse(Path::new(""), EXAMPLE, FileKind::Settings).unwrap();
    let names = SETTINGS
        .iter()
        .map(|(_, name)| (*name).to_owned())
        .chain(ACTIONS.iter().map(|entry| entry.setting()));
    assert_eq!(names.filter(|name| document.field(name).is_none()).collect::<Vec<_>>(), [""; 0]);
    assert!(SETTINGS.iter().all(|&(setting, name)| setting.name() == name));
}

#[test]
fn a_bad_setting_names_the_line_and_the_choices() {
    for (text, expected) in [
        (
            "\n[spider]\nsuits = 3",
            "c.toml, line 3: spider.suits: `3` is not a number of suits (choose 1, 2 or 4)",
        ),
        (
            "[spider]\nsuit = 2",
            "line 2: unknown key `spider.suit` (choose suits, rules, winnable, indicator or solver_memory)",
        ),
        ("theme = \"\\u001b[2J\"", "line 1: theme: `\\u{1b}[2J` is not a theme (choose felt, "),
        (
            "[keys.spider]\ndeal = \"u\"",
            "line 2: keys.spider.deal: conflict: `u` is also the key for keys.spider.undo",
        ),
        ("[keys]\nhelp = \"e\"", "conflict: `e` is a guess in Hangman"),
        ("[keys.spider]\ndeal = 3", "conflict: `3` picks a column"),
        ("mouse = true\ntheme = felt", "c.toml, line 2: "),
    ] {
        assert!(settings(text).unwrap_err().contains(expected), "{:?}", settings(text));
    }
    assert!(settings("[keys.spider]\ndeal = \"u\"\nundo = \"d\"").is_ok());
}

#[test]
fn a_remembered_setting_leaves_the_rest_of_the_file_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("config.toml");
    config::remember(&path, Setting::Dealer, "perfect").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "[hangman]\ndealer = \"perfect\"\n");
    fs::write(&path, "# mine\n[Spider]\nSuits = 4 # hard\n").unwrap();
    config::remember(&path, Setting::Suits, "2").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\n[Spider]\nSuits = 2 # hard\n");
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let typed = "GAME = \"Spider\"\r\nSuits=\"4\"\r\n  Deal =  1\r\nmoves = \" 6-1,  DEAL \"\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{typed}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        typed.into(),
        format!("\u{feff}{typed}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(
            game_file::read(file.path(), Overrides::default()).ok(),
            game("deal = 1\nmoves = \"6-1x1 deal\"").ok()
        );
    }
}

#[test]
fn a_bad_game_file_names_the_line_and_the_cause() {
    for (text, expected) in [
        (
            "deal = 1\nmoves = \"\"\"\n6-1 deal\n1-2\n\"\"\"",
            "g.toml, line 4: move 3, `1-2`, is illegal: the ",
        ),
        ("deal = 0", "line 1: deal: `0` is not a deal number"),
        ("deal = 1\nsuit = 2", "line 2: suit: unknown key; did you mean `suits`?"),
        ("format = 2", "newer version"),
        ("game = \"hangman\"", "it must be \"spider\""),
        ("", "neither `deal` nor `columns`"),
        (
            "columns = [\n\"\",\n\"1X\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"]",
            "line 3: column 2: `1X` is not a card",
        ),
    ] {
        assert!(game(text).unwrap_err().contains(expected), "{:?}", game(text).err());
    }
}

#[test]
fn a_save_keeps_redo_and_the_grouping_of_moves() {
    let mut app = Harness::at(sketch(&["4D 9S 8H", "TD", "", "TC"], 1));
    let played = &app.press("1 2 2 4 1 3 u u").spider().game;
    assert_eq!((played.history.cursor(), played.history.length()), (1, 3));
    assert_eq!(game(&GameFile::whole(played).to_text()).as_ref(), Ok(played));
}

#[test]
fn both_games_and_the_records_come_back_as_they_were() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    write_all(&mut Store::open(Paths::under(home.path())).0, &app.effects).unwrap();
    let ((saved, notes), model) = (reopened(home.path()), app.model.clone());
    assert_eq!(saved.spider, Some(app.spider()));
    assert_eq!(saved.hangman, Some(app.hangman_play()));
    assert_eq!((saved.records, saved.focus, notes.as_str()), (model.records, Focus::Hangman, ""));
}

#[test]
fn a_data_folder_of_the_first_format_still_opens() {
    let home = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-1"))
        .unwrap()
        .flatten()
    {
        fs::copy(entry.path(), home.path().join(entry.file_name())).unwrap();
    }
    let (saved, notes) = reopened(home.path());
    let (spider, hangman) = (saved.spider.unwrap().game, saved.hangman.unwrap().game);
    assert_eq!((spider.history.cursor(), spider.history.length(), notes.as_str()), (2, 3, ""));
    assert_eq!(
        (hangman.history.board().shown_text('.').as_str(), hangman.history.length()),
        ("s....s", 2)
    );
    assert_eq!(
        saved
            .records
            .summaries()
            .values()
            .map(|summary| (summary.games, summary.all.wins))
            .collect::<Vec<_>>(),
        [(1, 0), (1, 1)]
    );
    assert_eq!(config::load(&home.path().join("config.toml")), Ok(Settings::default()));
}

#[test]
fn a_damaged_save_is_set_aside_unchanged_and_a_newer_one_is_left_untouched() {
    for (name, damaged) in
        [("spider.toml", "deal = 1\nmoves = \"1-2\""), ("hangman.toml", "form\0")]
    {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join(name);
        for copy in 1..=2 {
            fs::write(&path, damaged).unwrap();
            assert!(reopened(home.path()).1.contains("set aside"));
            assert_eq!(
                fs::read_to_string(home.path().join(format!("{name}.damaged-{copy}"))).unwrap(),
                damaged
            );
        }
        let newer = "format = 2\n<anything at all>";
        fs::write(&path, newer).unwrap();
        assert!(
            write_all(&mut Store::open(Paths::under(home.path())).0, &played().effects).is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

#[test]
fn a_second_instance_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let _first = Store::open(Paths::under(home.path()));
    let refused = write_all(&mut Store::open(Paths::under(home.path())).0, &played().effects);
    assert!(refused.unwrap_err().contains("another Parlour is running"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_warns() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(
        Store::open(Paths::under(&file.path().join("home")))
            .0
            .warning()
            .unwrap()
            .starts_with("Not saving")
    );
}

#[test]
fn saving_resumes_after_a_failure() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    let (mut store, path) =
        (Store::open(Paths::under(home.path())).0, home.path().join("spider.toml"));
    fs::create_dir(&path).unwrap();
    assert!(write_all(&mut store, &app.effects).unwrap_err().starts_with("Not saving"));
    fs::remove_dir(&path).unwrap();
    assert_eq!(write_all(&mut store, &app.effects), Ok(()));
}

#[test]
fn a_torn_record_costs_no_other() {
    let (file, app) = (tempfile::NamedTempFile::new().unwrap(), played());
    fs::write(&file, "{\"attempt\":5,\"ga").unwrap();
    records_file::append(file.path(), app.recorded()[0]).unwrap();
    assert_eq!(records_file::read(file.path()).unwrap().0, app.model.records);
}

/// `original` with a few stretches replaced by troublesome scraps.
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
