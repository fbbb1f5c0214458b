use ratatui::style::Color;

use crate::app::shared::settings::ThemeName;
use crate::app::testing::Harness;
use crate::rules::hangman::RoundConfig;
use crate::rules::spider::testing::{column, endgame, sketch};
use crate::rules::spider::{Board, Card, Suits};
use crate::text::spaced;

/// Its first column has 35 cards, no two of them in sequence.
fn tall_board(face_down: usize) -> Board {
    let cards: Vec<Card> = Suits::Four.cards().take(35 - face_down).collect();
    sketch(&[&format!("{}{}", "# ".repeat(face_down), spaced(cards)), "9D"], 2)
}

fn hangman() -> Harness {
    Harness::hangman("forces stumps stones", 8, RoundConfig::default())
}

#[test]
fn screens_look_as_they_should() {
    insta::assert_snapshot!("spider_80x24", Harness::new().press("6 1 d 9").screen());
    insta::assert_snapshot!("spider_tall_column", Harness::at(tall_board(5)).screen());
    insta::assert_snapshot!("spider_debug", Harness::new().press("x").screen());
    insta::assert_snapshot!("hangman_80x24", hangman().press("s z a").screen());
    insta::assert_snapshot!("hangman_debug", hangman().press("s 4").screen());
    insta::assert_snapshot!(
        "side_by_side",
        hangman().press("s z Tab 6 1 d").wait(500).resize(200, 50).screen()
    );
    insta::assert_snapshot!(
        "records",
        Harness::at(endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"], &[]))
            .press("2 1 Esc")
            .choose("Records")
            .screen()
    );
}

#[test]
fn every_card_of_a_35_card_column_is_visible_at_80x24() {
    for face_down in 0..=5 {
        let mut app = Harness::at(tall_board(face_down));
        let screen = app.press("t").screen();
        let first_column: String = screen
            .lines()
            .skip(2)
            .flat_map(|line| line.chars().take(7))
            .filter(|c| c.is_alphanumeric() || "♣♠♥♦".contains(*c))
            .collect();
        let cards: String = app
            .model
            .spider
            .visible()
            .pile(column(1))
            .face_up()
            .iter()
            .map(|card| card.label())
            .collect();
        assert!(first_column.contains(&cards), "{screen}");
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let spider = || Harness::at(tall_board(3));
    let mut apps =
        Vec::from(["1 x", "t", "?", "Esc", "m", "z", "f"].map(|keys| spider().press(keys).clone()));
    apps.extend(["s 4", "s t u m p 6"].map(|keys| hangman().press(keys).clone()));
    apps.extend([
        spider().press("Esc").choose("Spider").choose("Open a game file").clone(),
        spider().press("Esc").choose("Records").clone(),
        Harness::hangman(&"a".repeat(64), 99, RoundConfig::default()),
        Harness::at(endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"], &[]))
            .press("2 1")
            .wait(2000)
            .clone(),
    ]);
    let widths = [0, 1, 2, 30, 59, 60, 61, 69, 75, 76, 80, 99, 109, 110, 130, 159, 160, 260];
    for (app, width) in (0..apps.len()).flat_map(|app| widths.map(|width| (app, width))) {
        for height in [0, 1, 2, 15, 16, 17, 20, 24, 28, 33, 37, 41, 70] {
            let screen = apps[app].resize(width, height).screen();
            assert_eq!(screen.contains("Esc "), width >= 60 && height >= 16, "{screen}");
        }
    }
}

#[test]
fn the_ascii_theme_is_ascii_and_tells_spades_from_clubs() {
    for (mut app, keys) in
        [(Harness::new(), "d 9"), (Harness::new(), "t Esc Esc"), (hangman(), "z s 4")]
    {
        app.model.settings.theme = ThemeName::Ascii;
        assert!(app.press(keys).screen().is_ascii() && app.resize(200, 60).screen().is_ascii());
    }
    let mut app = Harness::new();
    app.model.settings.ascii = true;
    app.shows("QS").shows("QC");
}

#[test]
fn the_mono_theme_sets_no_colour_yet_shows_the_selection() {
    let mut app = Harness::new();
    app.model.settings.theme = ThemeName::Mono;
    let buffer = app.resize(200, 60).press("6").shows("[6]").shows("▼1▼").shows("┏").buffer();
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn a_theme_with_its_own_ink_brings_its_own_paper() {
    let own = ThemeName::ALL
        .into_iter()
        .filter(|name| ![ThemeName::Terminal, ThemeName::Mono, ThemeName::Ascii].contains(name));
    for theme in own {
        let mut app = hangman();
        app.model.settings.theme = theme;
        let buffer = app.press("s 4 Tab d 9").resize(200, 60).buffer();
        assert!(
            buffer.content.iter().all(|cell| cell.bg != Color::Reset
                && cell.fg != Color::Reset
                && cell.fg != cell.bg),
            "{theme:?}"
        );
    }
}

#[test]
fn the_ordinary_view_is_the_same_whatever_is_hidden() {
    let board = Harness::new().model.spider.play.game.board().clone();
    let other = crate::rules::spider::testing::with_hidden_cards_shuffled(&board, 1);
    let screens =
        |keys| [board.clone(), other.clone()].map(|board| Harness::at(board).press(keys).buffer());
    let ([one, two], [peeked_one, peeked_two]) = (screens("t"), screens("x"));
    assert!(one == two && peeked_one != peeked_two);
}
