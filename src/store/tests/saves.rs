use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::SAVE;
use crate::app::testing::Harness;
use crate::app::{Flags, Msg, spider};
use crate::data::{Aid, Daily, Focus, Records, Saved, Settings, Write};
use crate::rules::hangman::RoundConfig;
use crate::rules::spider::testing::endgame;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::{config, game_file, past_games, save_file};

fn write_all(store: &mut Store, writes: Vec<&Write>) -> Result<(), String> {
    writes.into_iter().try_for_each(|write| store.write(write))
}

fn reopened(home: &Path) -> (Saved, String) {
    let (_, saved, notes) = Store::open(Paths::under(home));
    (saved, notes.concat())
}

fn records(home: &Path) -> Records {
    past_games::records(&Paths::under(home)).unwrap().0
}

fn played() -> Harness {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    app.press("s o t 2 Tab d n y d d u u t Enter u d Tab");
    app
}

#[test]
fn both_games_and_the_records_come_back_as_they_were() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    write_all(&mut Store::open(Paths::under(home.path())).0, app.writes()).unwrap();
    let (saved, notes) = reopened(home.path());
    assert_eq!(saved.spider, Some(app.spider()));
    assert_eq!(saved.hangman, Some(app.hangman_play()));
    assert_eq!((saved.focus, saved.is_new_player, notes.as_str()), (Focus::Hangman, false, ""));
    assert_eq!(records(home.path()).results().iter().collect::<Vec<_>>(), app.recorded());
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
        records(home.path())
            .summaries()
            .values()
            .map(|summary| (summary.games, summary.all.wins))
            .collect::<Vec<_>>(),
        [(1, 0), (1, 1)]
    );
    assert_eq!(
        config::load(&home.path().join("config.toml")),
        Ok(Settings { has_chosen_suits: true, ..Settings::default() })
    );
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
        let newer = "format = 99\n<anything at all>";
        fs::write(&path, newer).unwrap();
        assert!(
            write_all(&mut Store::open(Paths::under(home.path())).0, played().writes()).is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

/// A copy of the program that has loaded the saves in `home`.
fn copy_in(home: &Path) -> (Store, Harness) {
    let (store, saved, _) = Store::open(Paths::under(home));
    let opening = Some(Msg::Spider(spider::Msg::Resume));
    let settings = Settings { has_chosen_suits: true, ..Settings::default() };
    (
        store,
        Harness::start(
            Flags { opening, settings, seed: rand::random(), ..Flags::default() },
            saved,
        ),
    )
}

fn press((store, app): &mut (Store, Harness), keys: &str) -> Result<(), String> {
    app.effects.clear();
    app.press(keys).writes().into_iter().map(|write| store.write(write)).last().unwrap()
}

/// The moves in the save, and those in each past game.
fn moves_in(home: &Path) -> (usize, Vec<usize>) {
    let saved = save_file::read_spider(&home.join("spider.toml"), &Paths::under(home)).unwrap();
    let mut past: Vec<_> = records(home).results().iter().map(|it| it.moves).collect();
    past.sort();
    (saved.game.board().moves_made(), past)
}

#[test]
fn a_second_copy_loses_neither_its_own_games_nor_the_first_ones() {
    let cases = [
        // What the first and the second play, whether the first ends sooner, and what is kept.
        ("", "d", true, (2, vec![])),
        ("d", "d d", true, (3, vec![2])),
        ("", "n y d d d", true, (3, vec![1])),
        ("d", "d d", false, (2, vec![3])),
        ("d", "n y d d d", false, (2, vec![3])),
    ];
    for (first_keys, second_keys, first_ends_sooner, expected) in cases {
        let home = tempfile::tempdir().unwrap();
        let mut first = copy_in(home.path());
        press(&mut first, "d").unwrap();
        let mut second = copy_in(home.path());
        if !first_keys.is_empty() {
            press(&mut first, first_keys).unwrap();
        }
        assert!(
            press(&mut second, second_keys).unwrap_err().contains("another Parlour is running")
        );
        let first = Some(first).filter(|_| !first_ends_sooner);
        assert_eq!(second.0.close().is_ok(), first.is_none());
        assert_eq!(moves_in(home.path()), expected, "{first_keys}, {second_keys}");
    }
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
fn an_old_save_that_is_put_back_does_not_replace_the_game_that_it_became() {
    let home = tempfile::tempdir().unwrap();
    let start = endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2S", "AS"], &[]);
    let mut copy = (Store::open(Paths::under(home.path())).0, Harness::at(start));
    press(&mut copy, "2 1").unwrap();
    let backup = fs::read(home.path().join("spider.toml")).unwrap();
    press(&mut copy, "3 1").unwrap();
    drop(copy);
    fs::write(home.path().join("spider.toml"), backup).unwrap();
    press(&mut copy_in(home.path()), "n y").unwrap();
    assert_eq!(moves_in(home.path()).1, [1, 2]);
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
    assert!(write_all(&mut store, app.writes()).unwrap_err().starts_with("Not saving"));
    fs::remove_dir(&path).unwrap();
    assert_eq!(write_all(&mut store, app.writes()), Ok(()));
}

#[test]
fn a_torn_record_costs_no_other() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    let path = Paths::under(home.path()).records();
    fs::write(&path, "{\"attempt\":5,\"ga").unwrap();
    write_all(&mut Store::open(Paths::under(home.path())).0, app.writes()).unwrap();
    fs::remove_dir_all(home.path().join("games")).unwrap();
    assert_eq!(records(home.path()).results(), [app.recorded()[0].clone()]);
}

#[test]
fn a_save_cut_at_any_line_end_is_damaged() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path());
    write_all(&mut Store::open(paths.clone()).0, played().writes()).unwrap();
    let [spider, hangman] =
        [paths.spider(), paths.hangman()].map(|path| fs::read_to_string(path).unwrap());
    let first_round = include_str!("../../../tests/fixtures/home-1/hangman.toml");
    let cut = home.path().join("cut.toml");
    for (save, is_spider) in
        [(SAVE, true), (&spider, true), (first_round, false), (&hangman, false)]
    {
        let lines: Vec<&str> = save.split_inclusive('\n').collect();
        for length in 0..=lines.len() {
            fs::write(&cut, lines[..length].concat()).unwrap();
            let loads = if is_spider {
                save_file::read_spider(&cut, &paths).is_ok()
            } else {
                save_file::read_hangman(&cut, &paths).is_ok()
            };
            assert_eq!(loads, length == lines.len(), "{}", lines[..length].concat());
        }
    }
}

#[test]
fn a_game_file_may_take_the_place_of_a_save_and_goes_to_the_past_games_each_time() {
    let home = tempfile::tempdir().unwrap();
    let heading = "format = 1\ngame = \"spider\"\nsuits = 4\nrules = \"standard\"\n";
    let exported = game_file::exported_text(&Harness::new().press("d d").spider().game);
    let typed = format!("{heading}deal = 1\nmoves = \"6-1\"\n");
    for text in ["deal = 1\n", &typed, &typed, &exported] {
        fs::write(home.path().join("spider.toml"), text).unwrap();
        let mut copy = copy_in(home.path());
        assert_eq!(copy.1.spider().attempt.aids, [Aid::File].into());
        press(&mut copy, "n y").unwrap();
    }
    assert_eq!(moves_in(home.path()).1, [0, 1, 1, 2]);
}

#[test]
fn damaged_lines_are_refused_with_their_place() {
    let (home, app) = (tempfile::tempdir().unwrap(), Harness::new().press("6 1 d u u d").spider());
    let (paths, text) = (Paths::under(home.path()), save_file::text(&app.to_any()));
    assert!(text.contains("1@0 6-1x1 deal\n1@0 deal*\n"));
    for (wrong, cause) in [
        ("1@2 deal", "line 2, `1@2`: no earlier line"),
        ("2@0 deal", "no earlier line"),
        ("1@0", "it has no move"),
        ("1@0 1-2x1", "does not go on"),
        ("1@0 me:deal", "no such author"),
        ("1@0 6-1x1", "moves: they do not lead"),
    ] {
        fs::write(paths.spider(), text.replace("1@0 deal*", wrong)).unwrap();
        let error = save_file::read_spider(&paths.spider(), &paths).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_past_game_comes_back_whole_after_later_rounds_on_other_words() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    let paths = Paths::under(home.path());
    let (mut spider, round) = (app.spider(), app.hangman_play());
    spider.attempt.id = round.attempt.id + 1;
    let mut later = Harness::hangman("cat dog", 6, RoundConfig::default()).hangman_play();
    later.attempt.id += 2;
    let writes = [
        Write::Save(round.to_any()),
        Write::Keep(spider.to_any()),
        Write::Keep(round.to_any()),
        Write::Save(later.to_any()),
    ];
    write_all(&mut Store::open(paths.clone()).0, writes.iter().collect()).unwrap();
    assert_eq!(past_games::load_spider(&paths, spider.attempt.id), Ok(spider));
    assert_eq!(past_games::load_hangman(&paths, round.attempt.id), Ok(round));
}

#[test]
fn a_save_is_not_replaced_until_its_game_has_been_kept() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path());
    fs::write(paths.spider(), SAVE).unwrap();
    fs::write(paths.games(), "a file in the way of the folder").unwrap();
    let (mut store, saved, _) = Store::open(paths.clone());
    let (old, new) = (saved.spider.unwrap(), Write::Save(played().spider().to_any()));
    assert!(store.write(&Write::Keep(old.to_any())).is_err());
    assert!(store.write(&new).is_err());
    assert_eq!(fs::read_to_string(paths.spider()).unwrap(), SAVE);

    fs::remove_file(paths.games()).unwrap();
    assert_eq!(store.write(&new), Ok(()));
    assert_eq!(past_games::load_spider(&paths, old.attempt.id), Ok(old));
}

#[test]
fn lessons_and_the_whole_attempt_come_back() {
    let (home, mut spider) = (tempfile::tempdir().unwrap(), played().spider());
    spider.attempt.daily = Some(Daily { date: jiff::civil::date(2026, 1, 2), is_late: true });
    spider.attempt.is_known_winnable = true;
    let lessons = BTreeSet::from(["rules", "empty-columns"].map(String::from));
    let writes = [Write::Save(spider.to_any()), Write::Lessons(lessons.clone())];
    write_all(&mut Store::open(Paths::under(home.path())).0, writes.iter().collect()).unwrap();
    let saved = reopened(home.path()).0;
    assert_eq!((saved.spider, saved.lessons), (Some(spider), lessons));
}
