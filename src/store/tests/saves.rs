//! Loading and saving in one window, with files that are old, damaged or unreadable.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::SAVE;
use crate::app::testing::Harness;
use crate::data::{Aid, Change, Daily, GameKind, Records, Saved, Settings, Write};
use crate::rules::hangman::{Dealer, RoundConfig};
use crate::store::games::Games;
use crate::store::paths::Paths;
use crate::store::save_file::{LoadError, SaveText};
use crate::store::saves::Store;
use crate::store::{config, game_file, markers, own_file, past_games};

fn reopened(home: &Path) -> (Saved, String) {
    let (_, saved, notes) = Store::open(Paths::under(home));
    (saved, notes.concat())
}

fn records(home: &Path) -> Records {
    past_games::records(&Paths::under(home)).unwrap().0
}

fn played() -> Harness {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    app.press("s o t 2 n Tab d n y d d u u t Enter u d Tab");
    app
}

/// The files of the current Spider game and the current Hangman round.
fn files(app: &Harness) -> [PathBuf; 2] {
    [app.spider().attempt.id, app.hangman_play().attempt.id]
        .map(|id| own_file::path(&app.paths(), id))
}

#[test]
fn both_games_come_back_as_they_were() {
    let app = played();
    let (saved, notes) = reopened(app.home.path());
    assert_eq!(saved.spider, Some(app.spider()));
    assert_eq!(saved.hangman, Some(app.hangman_play()));
    assert_eq!((saved.focus, saved.is_new_player, notes.as_str()), (GameKind::Hangman, false, ""));
}

#[test]
fn a_game_with_no_move_is_resumed_and_leaves_no_file_behind() {
    let mut app = Harness::hangman("cat dog", 6, RoundConfig::default());
    app.press("Tab n n");
    let (saved, _) = reopened(app.home.path());
    assert_eq!((saved.spider, saved.hangman), (Some(app.spider()), Some(app.hangman_play())));
    assert!(!app.paths().games().exists());
}

#[test]
fn start_up_has_few_games_to_read_however_many_are_played() {
    let mut app = Harness::new();
    for _ in 0..5 {
        app.press("d n y x y n");
    }
    assert_eq!(markers::ids(&app.press("d").paths()), [app.spider().attempt.id]);
    assert_eq!(fs::read_to_string(app.paths().records()).unwrap().lines().count(), 10);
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
    // The first start imports the saves, and the second reads what the first wrote.
    for _start in 0..2 {
        let (saved, notes) = reopened(home.path());
        let (spider, hangman) = (saved.spider.unwrap().game, saved.hangman.unwrap().game);
        assert_eq!((spider.history.cursor(), spider.history.length(), notes.as_str()), (2, 3, ""));
        assert_eq!(
            (hangman.history.board().shown_text('.').as_str(), hangman.history.length()),
            ("s....s", 2)
        );
    }
    assert_eq!(
        records(home.path())
            .summaries()
            .values()
            .map(|summary| (summary.games, summary.all.wins))
            .collect::<Vec<_>>(),
        [(1, 0), (1, 1)]
    );
    assert_eq!(
        config::load(&home.path().join("config.toml")),
        Ok(Settings {
            has_chosen_suits: true,
            dealer: Dealer::Classic,
            ascii: Some(false),
            ..Settings::default()
        })
    );
}

#[test]
fn an_older_save_opens_in_a_folder_that_cannot_be_written_and_stays_there() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path());
    fs::write(paths.inbox(GameKind::Spider), SAVE).unwrap();
    fs::create_dir(paths.write_lock()).unwrap();
    let (store, saved, _) = Store::open(paths.clone());
    assert!(store.warning().unwrap().starts_with("Not saving"));
    assert_eq!(saved.spider.unwrap().game.history.cursor(), 2);
    assert_eq!(records(home.path()).in_progress().len(), 1);
    assert_eq!(fs::read_to_string(paths.inbox(GameKind::Spider)).unwrap(), SAVE);
}

#[test]
fn a_damaged_save_is_set_aside_unchanged_and_a_newer_one_is_left_untouched() {
    let mut app = played();
    let inboxes = [GameKind::Spider, GameKind::Hangman].map(|game| app.paths().inbox(game));
    let damage = ["deal = 1\nmoves = \"1-2\"", "form\0"];
    for (path, damaged) in inboxes.into_iter().chain(files(&app)).zip(damage.into_iter().cycle()) {
        for copy in 1..=2 {
            fs::write(&path, damaged).unwrap();
            assert!(reopened(app.home.path()).1.contains("set aside"));
            let aside = format!("{}.damaged-{copy}", path.display());
            assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
        }
        let newer = "format = 99\n<anything at all>";
        fs::write(&path, newer).unwrap();
        assert!(reopened(app.home.path()).1.contains("newer version"));
        app.press("2 3 Tab u r Tab");
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
    assert!(app.flush().unwrap_err().contains("newer version"));
}

#[test]
fn a_temporarily_unreadable_save_is_not_treated_as_damaged() {
    let app = played();
    let words = fs::read_dir(app.paths().games()).unwrap().flatten().map(|entry| entry.path());
    let words = words.filter(|path| path.extension().unwrap() == "words").collect::<Vec<_>>();
    for path in [&files(&app)[0], &words[0]] {
        let away = app.home.path().join("away");
        fs::rename(path, &away).unwrap();
        fs::create_dir(path).unwrap();
        assert!(reopened(app.home.path()).1.starts_with("A save is left untouched"));
        fs::remove_dir(path).unwrap();
        fs::rename(&away, path).unwrap();
    }
    let (saved, notes) = reopened(app.home.path());
    assert_eq!((saved.hangman, notes.as_str()), (Some(app.hangman_play()), ""));
}

#[test]
fn moves_are_kept_beside_a_file_that_cannot_be_read() {
    let mut app = Harness::new();
    let path = own_file::path(&app.press("d").paths(), 0);
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(app.press("d").flush().unwrap_err().starts_with("Not saving"));
    fs::remove_dir(&path).unwrap();
    assert_eq!(reopened(app.home.path()).0.spider, Some(app.spider()));
}

#[test]
fn drafts_are_cleared_away() {
    let home = tempfile::tempdir().unwrap();
    let draft = home.path().join(".parlour-draft-abc123");
    fs::write(&draft, "left by a kill").unwrap();
    reopened(home.path());
    assert!(!draft.exists());
}

#[test]
fn games_that_could_not_be_saved_are_saved_as_soon_as_they_can_be() {
    let mut app = Harness::new();
    fs::write(app.paths().games(), "a file in the way of the folder").unwrap();
    assert!(app.press("d n y d d").flush().unwrap_err().starts_with("Not saving"));
    fs::remove_file(app.paths().games()).unwrap();
    assert_eq!(app.flush(), Ok(()));
    assert_eq!((app.recorded()[0].moves, app.records().in_progress()[0].moves), (1, 2));
}

#[test]
fn a_half_written_index_line_does_not_damage_the_next() {
    let mut app = Harness::new();
    fs::write(app.paths().records(), "{\"attempt\":5,\"ga").unwrap();
    let recorded = app.press("d n y").recorded();
    fs::remove_dir_all(app.paths().games()).unwrap();
    assert_eq!((recorded.len(), app.recorded()), (1, recorded));
}

#[test]
fn a_save_cut_at_any_line_end_is_damaged() {
    let app = played();
    let [spider, hangman] = files(&app).map(|path| fs::read_to_string(path).unwrap());
    let first_round = include_str!("../../../tests/fixtures/home-1/hangman.toml");
    for (save, game) in [
        (SAVE, GameKind::Spider),
        (&spider, GameKind::Spider),
        (first_round, GameKind::Hangman),
        (&hangman, GameKind::Hangman),
    ] {
        let (lines, cut) = (Vec::from_iter(save.split_inclusive('\n')), app.paths().inbox(game));
        for length in 0..=lines.len() {
            fs::write(&cut, lines[..length].concat()).unwrap();
            let error = SaveText::read(&cut).unwrap().load_or_import(Some(1), &app.paths()).err();
            let is_damaged = error.map(|error| matches!(error, LoadError::Damaged(_)));
            assert_eq!(
                is_damaged,
                (length < lines.len()).then_some(true),
                "{}",
                lines[..length].concat()
            );
        }
    }
}

#[test]
fn a_game_file_in_the_inbox_is_imported() {
    let home = Arc::new(tempfile::tempdir().unwrap());
    let heading = "format = 1\ngame = \"spider\"\nsuits = 4\nrules = \"standard\"\n";
    let exported = game_file::exported_text(&Harness::new().press("d d").spider().game);
    let typed = format!("{heading}deal = 1\nmoves = \"6-1\"\n");
    for (text, moves) in [("deal = 1\n", ""), (&typed, "6-1x1"), (&exported, "deal deal")] {
        let mut ahead = Harness::window(&home, 1);
        ahead.store.lock().unwrap().window.clock.now = || 9_000_000_000_000;
        ahead.press("n");
        fs::write(home.path().join("spider.toml"), text).unwrap();
        let app = Harness::window(&home, 1);
        assert!(app.spider().attempt.aids.contains(&Aid::File) && app.moves() == moves);
    }
    let moves =
        records(home.path()).in_progress().iter().map(|result| result.moves).collect::<Vec<_>>();
    assert_eq!((moves, home.path().join("spider.toml").exists()), (vec![0, 1, 2], false));
}

#[test]
fn damaged_lines_of_play_are_refused_with_their_position() {
    let mut app = Harness::new();
    let path = own_file::path(&app.press("6 1 d u u d").paths(), 0);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("1@0 6-1x1 deal\n1@0 deal*\n"));
    for (wrong, cause) in [
        ("1@2 deal", "line 2, `1@2`: no earlier line"),
        ("2@0 deal", "no earlier line"),
        ("1@0", "it has no move"),
        ("1@0 1-2x1", "does not go on"),
        ("1@0 me:deal", "no such author"),
        ("1@0 6-1x1", "moves: they do not lead"),
    ] {
        fs::write(&path, text.replace("1@0 deal*", wrong)).unwrap();
        let error = Games::open(&app.paths()).load(0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_round_comes_back_whole_after_later_rounds_on_other_words() {
    let mut app = played();
    let round = app.hangman_play();
    app.settings().length = Some(15);
    app.press("5 y e");
    let stored = Games::open(&app.paths()).load(round.attempt.id).unwrap();
    assert_eq!(stored.play.hangman().unwrap().game, round.game);
}

#[test]
fn lessons_and_the_whole_attempt_come_back() {
    let (home, mut spider) = (tempfile::tempdir().unwrap(), played().spider());
    spider.attempt.daily = Some(Daily { date: jiff::civil::date(2026, 1, 2), is_late: true });
    spider.attempt.is_known_winnable = true;
    let lessons = ["rules", "empty-columns"].map(String::from);
    for lesson in lessons.clone() {
        let mut store = Store::open(Paths::under(home.path())).0;
        store.write(&spider.write(Change::Moved)).unwrap();
        store.write(&Write::Lessons([lesson].into())).unwrap();
    }
    let saved = reopened(home.path()).0;
    assert_eq!((saved.spider, saved.lessons), (Some(spider), BTreeSet::from(lessons)));
}

#[test]
fn a_result_that_has_been_reviewed_can_be_put_back_into_its_file() {
    let (app, id) = (Harness::new(), 3009258013661512);
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/past-games-3");
    fs::copy(fixture.join("records.jsonl"), app.paths().records()).unwrap();
    let mut play = Harness::new().press("d").spider();
    play.attempt.id = id;
    app.store.lock().unwrap().write(&play.write(Change::Moved)).unwrap();
    assert!(app.records().get(id).unwrap().coaching().is_some());
    let restored = own_file::read(&app.paths(), id).unwrap().unwrap();
    assert_eq!(restored.summary().result.unwrap().moves, 40);
}
