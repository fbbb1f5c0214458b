use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::SAVE;
use crate::app::testing::Harness;
use crate::data::{Aid, Focus, Records, Saved, Settings, Write};
use crate::rules::hangman::RoundConfig;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::{config, past_games, records_file, save_file};

fn write_all(store: &mut Store, writes: Vec<&Write>) -> Result<(), String> {
    writes.into_iter().try_for_each(|write| store.write(write))
}

fn reopened(home: &Path) -> (Saved, String) {
    let (_, saved, notes) = Store::open(Paths::under(home));
    (saved, notes.concat())
}

fn records(home: &Path) -> Records {
    records_file::load(&Paths::under(home)).unwrap().0
}

fn played() -> Harness {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    app.press("s o t 2 Tab d n y d d u Tab");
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
        let newer = "format = 99\n<anything at all>";
        fs::write(&path, newer).unwrap();
        assert!(
            write_all(&mut Store::open(Paths::under(home.path())).0, played().writes()).is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

#[test]
fn a_second_instance_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let _first = Store::open(Paths::under(home.path()));
    let refused = write_all(&mut Store::open(Paths::under(home.path())).0, played().writes());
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
    assert!(write_all(&mut store, app.writes()).unwrap_err().starts_with("Not saving"));
    fs::remove_dir(&path).unwrap();
    assert_eq!(write_all(&mut store, app.writes()), Ok(()));
}

#[test]
fn a_torn_record_costs_no_other() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    let path = Paths::under(home.path()).records();
    fs::write(&path, "{\"attempt\":5,\"ga").unwrap();
    records_file::append(&path, app.recorded()[0]).unwrap();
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
                save_file::read_spider(&cut).is_ok()
            } else {
                save_file::read_hangman(&cut, &paths).is_ok()
            };
            assert_eq!(loads, length == lines.len(), "{}", lines[..length].concat());
        }
    }
}

#[test]
fn a_typed_game_file_may_take_the_place_of_a_save() {
    let home = tempfile::tempdir().unwrap();
    let heading = "format = 1\ngame = \"spider\"\nsuits = 4\nrules = \"standard\"\n";
    for typed in ["deal = 1\n".into(), format!("{heading}deal = 1\nmoves = \"6-1\"\n")] {
        fs::write(home.path().join("spider.toml"), typed).unwrap();
        assert_eq!(reopened(home.path()).0.spider.unwrap().attempt.aids, [Aid::File].into());
    }
}

#[test]
fn a_past_game_comes_back_whole_after_later_rounds_on_other_words() {
    let (home, app) = (tempfile::tempdir().unwrap(), played());
    let paths = Paths::under(home.path());
    let (mut spider, round) = (app.spider(), app.hangman_play());
    spider.attempt.id = round.attempt.id + 1;
    let later = Harness::hangman("cat dog", 6, RoundConfig::default()).hangman_play();
    let writes = [
        Write::Save(round.to_any()),
        Write::Keep(spider.to_any()),
        Write::Keep(round.to_any()),
        Write::Save(later.to_any()),
    ];
    write_all(&mut Store::open(paths.clone()).0, writes.iter().collect()).unwrap();
    assert_eq!(past_games::ids(&paths), [round.attempt.id, spider.attempt.id].into());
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
    spider.attempt.is_recorded = true;
    spider.attempt.is_known_winnable = true;
    let lessons = BTreeSet::from(["rules", "empty-columns"].map(String::from));
    let writes = [Write::Save(spider.to_any()), Write::Lessons(lessons.clone())];
    write_all(&mut Store::open(Paths::under(home.path())).0, writes.iter().collect()).unwrap();
    let saved = reopened(home.path()).0;
    assert_eq!((saved.spider, saved.lessons), (Some(spider), lessons));
}
