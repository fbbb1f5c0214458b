//! Reading Spider game files, including mistyped and oversized ones.

use std::fs;

use super::game;
use crate::app::testing::Harness;
use crate::data::{Attempt, Playthrough, StoredGame};
use crate::rules::spider::Game;
use crate::rules::spider::testing::sketch;
use crate::store::game_file::{self, Overrides};
use crate::store::save_file;

/// Deal 1 with its hidden cards unknown, as someone playing it in another program would enter it.
const UNSEEN: &str = r#"
columns = ["5 | 8H", "4 | TH", "4 | AH", "5 | JC", "4 | 4H", "4 | 7H", "5 | QS", "4 | QC", "4 | 7C", "5 | 3S"]
stock = 5
"#;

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
        ("deal = 1\nmoves = “6-1 deal”", "line 2: it has curly quotes; write moves = \"6-1 deal\""),
        ("deal = 1\nmoves = 6-1 deal", "line 2: text needs quotes; write moves = \"6-1 deal\""),
        ("columns = [\n“5 | 8H”,\n]", "line 2: it has curly quotes"),
        ("Spider, deal 7.\n\nStock row 1: JD KH", "line 1: this is not a Parlour game file"),
        ("deal = [1]", "line 1: deal: it takes one value, not a list"),
        ("deal = 1\nmoves = \"deal\"\ngrouped = \"1..2\"", "line 3: grouped: it names moves"),
        ("format = 4", "newer version"),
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

fn saved_and_loaded(game: &Game) -> Game {
    let play = Playthrough { game: game.clone(), attempt: Attempt::default() }.into();
    self::game(&save_file::text(&StoredGame { play, played_at: 1, is_put_away: false })).unwrap()
}

#[test]
fn a_save_that_is_opened_as_a_game_file_keeps_every_line() {
    let played = Harness::new().press("6 1 d u u d d u").spider().game;
    assert_eq!((played.history.lines().len(), saved_and_loaded(&played)), (2, played.clone()));
    let older = game(include_str!("../../../tests/fixtures/home-3/spider.toml")).unwrap();
    assert_eq!(older.history.lines().len(), 2);
    assert!(game("deal = 1\nlines = 'my own notes'").is_ok());
}

#[test]
fn a_save_keeps_redo_and_the_grouping_of_moves() {
    let mut app = Harness::at(sketch(&["4D 9S 8H", "TD", "", "TC"], 1));
    let played = &app.press("1 2 2 4 1 3 u u").spider().game;
    assert_eq!((played.history.cursor(), played.history.length()), (1, 3));
    assert_eq!(&saved_and_loaded(played), played);
}

#[test]
fn a_deal_number_may_have_the_prefix_of_pysol() {
    assert_eq!(game("deal = 'ms100000'").unwrap(), game("deal = 100_000").unwrap());
}

#[test]
fn revealed_cards_fill_the_unseen_places_and_survive_a_save() {
    let moves = "moves = '6-1 deal'\nundone = 'deal'\n";
    let revealed = "revealed = '2D QH 9S 2S QH 3C AS 4S KS 6D TD 9C 9D JS 4D 5C 6C AD JH 6S 3C'";
    let followed = game(&[UNSEEN, moves, revealed].concat()).unwrap();
    let real = game(&format!("deal = 1\n{moves}")).unwrap();
    for cursor in 0..=3 {
        let [followed, real] = [&followed, &real].map(|game| game.history.seek(cursor));
        assert_eq!(followed.board().visible(), real.board().visible());
    }
    assert_eq!(followed.history.start().unknown_cards(), 94 - 21);
    assert_eq!(saved_and_loaded(&followed), followed);
    assert_eq!(game(&game_file::exported_text(&followed)).unwrap().board(), followed.board());
}

#[test]
fn wrong_revealed_cards_are_explained() {
    for (rest, expected) in [
        ("moves = '6-1'", "line 4: move 1, `6-1`, shows an unseen card: name it in `revealed`"),
        ("moves = 'deal'\nrevealed = 'QH'", "move 1, `deal`, shows an unseen card"),
        (
            "moves = '6-1'\nrevealed = '2D 3D'",
            "line 5: revealed: it has 1 card more than the moves",
        ),
        ("moves = '6-1'\nrevealed = '2X'", "line 5: revealed: `2X` is not a card"),
        ("moves = '1-2'\nrevealed = '2D'", "move 1, `1-2`, is illegal"),
        (
            "moves = 'deal'\nrevealed = '8H 8H'",
            "move 1 cannot show 8H in column 2: every 8 of hearts",
        ),
    ] {
        let error = game(&format!("{UNSEEN}{rest}")).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    for (right, wrong, expected) in [
        ("stock = 5", "stock = 50", "the number of rows left"),
        ("stock = 5", "stock = 4", "94 cards, not 104"),
        ("5 | 8H", "99999999999 | 8H", "column 1: the game has only 104 cards"),
    ] {
        assert!(game(&UNSEEN.replace(right, wrong)).unwrap_err().contains(expected), "{wrong}");
    }
}

#[test]
fn a_huge_list_is_refused_unless_it_is_of_moves() {
    let junk = format!("deal = 1\njunk = [{}]", "1,".repeat(60_000));
    assert!(game(&junk).unwrap_err().contains("line 2: this is not a Parlour game file"));
    assert!(game(&format!("[{}]", "a".repeat(300))).unwrap_err().ends_with("is too long"));
    let blank = "'', # nothing\n".repeat(30_000);
    let listed = game(&format!("deal = 1\nMoves = [\"6-1\",\n{blank}'deal']\nundone = ['deal']"));
    assert_eq!(listed.unwrap(), game("deal = 1\nmoves = '6-1 deal'\nundone = 'deal'").unwrap());
    let error = game(&format!("deal = 1\nmoves = [\n{blank}'1-2']")).unwrap_err();
    assert!(error.contains("line 30003: move 1"), "{error}");
}
