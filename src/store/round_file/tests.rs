//! Rounds come back exactly as they were written, in every format.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;

use super::words::WordsError;
use super::*;
use crate::rules::hangman::testing::{after, letter, lexicon, seeded};

const SAVE: &str = include_str!("../../../tests/fixtures/hangman-round.toml");
const WORDS: &str = include_str!("../../../tests/fixtures/hangman-words.txt");

fn example() -> (History<Round, Letter>, RoundConfig) {
    let start = History::new(Round::new(&lexicon("forces stumps stones"), Some(6)));
    let history = "sotu".chars().fold(start, |history, guess| {
        history.then(letter(guess), after(history.board(), &guess.to_string()))
    });
    let source = WordSource::File("words/long gone.txt".into());
    let config =
        RoundConfig { dealer: Dealer::Perfect, seed: u64::MAX, source, ..RoundConfig::default() };
    (history.seek(2), config)
}

fn document(save: &str) -> Result<Document<'_>, FileError> {
    Document::parse(Path::new("save"), save, FileKind::Round)
}

fn load(save: &str, words: &str) -> Result<(History<Round, Letter>, RoundConfig), String> {
    let loaded = document(save).and_then(|document| {
        let file = RoundFile::from_document(&document)?;
        let game = file.lexicon_of(words).ok_or(WordsError::BuiltIn.into());
        let game = game.and_then(|lexicon| file.restore(&lexicon));
        game.map_err(|error| error.in_document(&document))
    });
    loaded.map(|game| (game.history, game.config)).map_err(|error| error.to_string())
}

/// A fixture's text with the current format number and LF line endings.
fn renumbered(text: &str) -> String {
    format!("format = {FORMAT}\n{}", text.split_once('\n').unwrap().1.replace("\r\n", "\n"))
}

#[test]
fn the_first_format_is_read_and_then_written_in_the_newest() {
    let (history, config) = example();
    assert_eq!(RoundFile::of(&history, &config).to_text(), renumbered(SAVE));
    assert_eq!(history.start().lexicon().text(), WORDS.replace("\r\n", "\n"));
    assert_eq!(load(&format!("{SAVE}\n[attempt]\nhints = 1"), WORDS), Ok((history, config)));
}

#[test]
fn an_export_stops_at_the_cursor_and_needs_no_list() {
    let (history, config) = example();
    let game = Game { history, config };
    let path = fixture("round-3.toml");
    let text = RoundFile::exported(&game).to_text();
    assert_eq!(text, renumbered(&fs::read_to_string(&path).unwrap()).replace("words/", ""));
    let opened = open_elsewhere(&path).unwrap();
    assert_eq!((opened.round(), opened.history.redo()), (game.round(), None));
    let refusal = open_text(&text.replace("stumps", "stamps")).unwrap_err();
    assert!(refusal.contains("line 13: words: they do not match"), "{refusal}");
}

#[test]
fn a_save_keeps_every_line() {
    let (history, config) = example();
    let other = history.then(letter('n'), after(history.board(), "n"));
    let game = Game { history: other.seek(1), config };
    let text = RoundFile::saved(&game, true).to_text();
    assert!(text.contains("1@2 n:......\n"), "{text}");
    assert_eq!(open_text(&text), Ok(game));
    let refusal = open_text(&text.replace("n:......", "n:n.....")).unwrap_err();
    assert!(refusal.contains("lines: line 2, `n:n.....`: no word fits"), "{refusal}");
}

#[test]
fn an_export_names_its_list_without_the_folders_or_any_control_character() {
    for path in ["/home/someone/my\u{9b}\u{1b}\n list.txt", "C:\\Users\\someone\\my list.txt"] {
        let (history, config) = example();
        let config = RoundConfig { source: WordSource::File(path.into()), ..config };
        let text = RoundFile::exported(&Game { history, config }).to_text();
        assert!(text.contains("dictionary = \"my list.txt\"\n"), "{text}");
    }
}

fn open_text(text: &str) -> Result<Game, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    open_elsewhere(file.path())
}

/// Opens a round with nothing in the data folder, as another machine would.
fn open_elsewhere(path: &Path) -> Result<Game, String> {
    let home = tempfile::tempdir().unwrap();
    read(path, &Paths::under(home.path())).map_err(|error| error.to_string())
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn rounds_of_the_first_format_open_with_or_without_their_kept_words() {
    for (name, word_count, words_left) in [
        ("built-in", 6504, 881),
        ("russian", 3, 2),
        ("titled", 5, 4),
        ("phrases", 4, 3),
        ("forbidden", 3, 2),
    ] {
        let path = fixture(&format!("rounds-1/{name}.toml"));
        let game = open_elsewhere(&path).unwrap();
        let (lexicon, text) = (game.round().lexicon(), fs::read_to_string(&path).unwrap());
        assert_eq!(
            (lexicon.word_count(), game.round().cheat_list().len()),
            (word_count, words_left)
        );
        let file = RoundFile::of(&game.history, &game.config);
        let is_new = |line: &&str| line.starts_with("folded_fully") || line.starts_with("keys");
        assert!(file.to_text().lines().filter(|line| !is_new(line)).eq(renumbered(&text).lines()));
        assert_eq!(open_text(&RoundFile::exported(&game).to_text()).as_ref(), Ok(&game));

        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        fs::write(paths.data.join(file.words_file_name()), lexicon.text()).unwrap();
        assert_eq!(file.game(&paths), Ok(game));
    }
}

#[test]
fn the_second_format_is_read_and_then_written_in_the_newest() {
    let path = fixture("round-2.toml");
    let game = open_elsewhere(&path).unwrap();
    assert_eq!(game.round().excluded().collect::<Vec<_>>(), ["jazz", "quiz"]);
    assert_eq!(game.history.start().cheat_list().len(), 1862);
    assert_eq!(game.config.daily, Some(jiff::civil::date(2026, 12, 27)));
    let text = renumbered(&fs::read_to_string(path).unwrap());
    assert_eq!(RoundFile::of(&game.history, &game.config).to_text(), text);
}

#[test]
fn exports_in_format_2_open_on_the_words_that_the_older_reader_found() {
    for (name, words) in [
        ("column", "neu alt"),
        ("quote", "otter small"),
        ("labels", "camel mango"),
        ("spanish", "año sol mar kot"),
        ("greek", "λαοσ γατα νερο"),
    ] {
        let game = open_elsewhere(&fixture(&format!("rounds-2/{name}.toml"))).unwrap();
        assert_eq!((game.round().lexicon(), game.round().answers().len()), (&lexicon(words), 1));
    }
}

#[test]
fn a_round_keeps_its_phrases_clues_language_and_choices() {
    let path = fixture("round-3-phrases.toml");
    let game = open_elsewhere(&path).unwrap();
    assert_eq!(game.round().shown_text('_'), "__ __ñ_");
    assert_eq!(game.clue().unwrap(), "the girl");
    assert_eq!((game.config.choice.heading, game.round().lexicon().keys()), (Some(false), "áñ"));
    assert_eq!(game.config.pass.as_ref().map(|pass| (pass.number, pass.words)), Some((2, 3)));
    let text = RoundFile::exported(&game).to_text();
    assert_eq!(text, renumbered(&fs::read_to_string(path).unwrap()));
}

#[test]
fn a_save_keeps_the_result_of_its_list_so_far_and_an_export_does_not() {
    let path = fixture("round-4.toml");
    let game = open_elsewhere(&path).unwrap();
    assert_eq!(game.config.pass.as_ref().unwrap().missed, ["heron"]);
    assert_eq!(RoundFile::saved(&game, true).to_text(), fs::read_to_string(path).unwrap());
    let export = RoundFile::exported(&game).to_text();
    assert!(["owl", "heron", "thanks"].iter().all(|word| !export.contains(word)), "{export}");
}

#[test]
fn letters_that_the_first_format_folded_stay_apart_in_later_ones() {
    for (words, guess) in [("мой мои чай", 'м'), ("кот дом", 'й')] {
        let start = Round::new(&lexicon(words), None);
        let next = after(&start, &guess.to_string());
        let history = History::new(start).then(letter(guess), next);
        let text = RoundFile::of(&history, &RoundConfig::default()).to_text();
        for text in [text.replace("format = 3", "format = 2"), text] {
            assert_eq!(load(&text, &words.replace(' ', "\n")).unwrap().0, history);
        }
    }
}

#[test]
fn a_round_remembers_its_column() {
    let folder = tempfile::tempdir().unwrap();
    let (list, path) = (folder.path().join("list.csv"), folder.path().join("round.toml"));
    fs::write(&list, "English,French\ncat,chat\nwolf,loup\n").unwrap();
    for column in ["French", "2"] {
        let (source, column) = (WordSource::File(list.clone()), column.parse().unwrap());
        let choice = Choice { column, ..Choice::default() };
        let config = RoundConfig { source, choice, ..RoundConfig::default() };
        let lexicon = Lexicon::new(["chat\tcat", "loup\twolf"], Accents::Folded).unwrap();
        let game = Game::new(Round::new(&lexicon, None), config);
        fs::write(&path, RoundFile::of(&game.history, &game.config).to_text()).unwrap();
        assert_eq!(open_elsewhere(&path), Ok(game));
    }
}

#[test]
fn missing_words_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("round.toml");
    let refusal = |save: &str| {
        fs::write(&path, save).unwrap();
        open_elsewhere(&path).unwrap_err()
    };
    assert!(refusal(SAVE).contains("`words/long gone.txt` was not found"));
    assert!(refusal(&SAVE.replace("dictionary", "#")).contains("another version's built-in list"));
    fs::write(folder.path().join("long gone.txt"), "forces stumps").unwrap();
    assert!(refusal(SAVE).contains("has changed"));
    fs::write(folder.path().join("long gone.txt"), WORDS).unwrap();
    assert_eq!(open_elsewhere(&path).unwrap().history, example().0);
}

#[test]
fn errors_name_the_key_and_the_cause() {
    for (sound, broken, complaint) in [
        ("format = 1", "format = 5", "format 5: it was written by a newer version"),
        ("length = 6", "length = 'six'", "save, line 3: length: invalid type"),
        ("length = 6", "length = 7", "line 3: length: it must be 6"),
        ("lives = 6", "lives = 1", "line 13: undone: guess 3, `t .t....`: the round is over"),
        (
            "guesses",
            "excluded = ['oxen']\nguesses",
            "excluded: `oxen` is not one of the round's words",
        ),
        ("guesses", "excluded = ['forces', 'stumps', 'stones']\nguesses", "no word is left"),
        ("perfect", "mean", "line 4: dealer: `mean` is not a dealer"),
        ("s s....s", "s ......", "guess 1, `s ......`: no word fits that answer"),
        ("s s....s", "s s..s", "guess 1, `s s..s`: expected a letter and its places"),
    ] {
        let error = load(&SAVE.replace(sound, broken), WORDS).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mangled_save_is_sound_or_refused(
        start in 0..SAVE.len(), cut in 0..4usize, junk in "[so.0-9 \"\u{1b}é]{0,3}",
    ) {
        let mangled = [&SAVE[..start], &junk, SAVE.get(start + cut..).unwrap_or("")].concat();
        match load(&mangled, WORDS) {
            Ok((history, _)) => prop_assert_eq!(history.board().check_invariants(), Ok(())),
            Err(error) => prop_assert!(!error.contains('\x1b')),
        }
    }
}
