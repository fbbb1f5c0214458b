//! Every theme is readable, both as a set of styles and on real screens.

use ratatui::style::{Color, Style};

use super::spider::{busy_table, won_game};
use super::support::{assert_readable, styled};
use crate::app::testing::Harness;
use crate::data::{Colours, ThemeName};
use crate::rules::spider::Suit;
use crate::view::theme::colour::{MIN_CONTRAST, contrast, mix};
use crate::view::theme::{FaceStyle, Theme};

fn themes_with_own_colours() -> impl Iterator<Item = ((ThemeName, Colours), &'static Theme)> {
    let own = [
        ThemeName::Felt,
        ThemeName::Night,
        ThemeName::Paper,
        ThemeName::TwoColour,
        ThemeName::ColourBlind,
    ];
    let at_depths = |name| [Colours::TrueColour, Colours::Indexed].map(|depth| (name, depth));
    own.into_iter()
        .flat_map(at_depths)
        .map(|(name, depth)| ((name, depth), Theme::named(name, depth, false)))
}

fn faces(theme: &Theme) -> [FaceStyle; 11] {
    let cards = &theme.cards;
    [
        cards.movable,
        cards.buried[0],
        cards.buried[1],
        cards.held,
        cards.hint_source,
        cards.hint_target,
        cards.target_in_suit,
        cards.target_off_suit,
        cards.moved,
        cards.turned,
        cards.found,
    ]
}

fn is_readable(style: Style) -> bool {
    contrast(style.fg.unwrap(), style.bg.unwrap()) >= Some(MIN_CONTRAST)
}

/// The styles of the coloured text in a panel.
fn panel_inks(theme: &Theme) -> impl Iterator<Item = Style> {
    let text = [theme.faint, theme.accent, theme.good, theme.bad, theme.life, theme.life_lost];
    let grades = [theme.luck, theme.inaccuracy, theme.mistake, theme.blunder];
    text.into_iter().chain(grades).chain(Suit::ALL.map(|suit| theme.suit_ink(suit)))
}

#[test]
fn every_ink_can_be_read_on_every_surface_that_it_is_for() {
    for (case, theme) in themes_with_own_colours() {
        let mut styles = vec![theme.alarm, theme.selected, theme.slot, theme.cards.back];
        styles.extend([
            theme.tile,
            theme.tile_new,
            theme.tile_missed,
            theme.key,
            theme.key_hit,
            theme.key_miss,
        ]);
        styles.extend(
            [Style::new(), theme.table_faint, theme.table_accent].map(|ink| theme.table.patch(ink)),
        );
        for surface in [theme.panel, theme.dialog, theme.bar, theme.backdrop] {
            styles.extend(panel_inks(theme).chain([Style::new()]).map(|ink| surface.patch(ink)));
        }
        for face in faces(theme).into_iter().chain([theme.cards.tracked]) {
            styles.push(face.surface);
            styles.extend(Suit::ALL.map(|suit| face.surface.patch(face.ink(suit))));
        }
        assert_eq!(styles.into_iter().find(|&style| !is_readable(style)), None, "{case:?}");
    }
}

/// The limit here is 4.0, because hardly any colour has a contrast of 4.5 with both.
#[test]
fn the_terminal_theme_can_be_read_on_white_and_on_black() {
    let theme = Theme::named(ThemeName::Terminal, Colours::Indexed, false);
    let others = [theme.key_miss, theme.table_faint, theme.table_accent];
    for ink in panel_inks(theme).chain(others).filter_map(|style| style.fg) {
        for background in [0x000000, 0xffffff].map(Color::from_u32) {
            assert!(contrast(ink, background) >= Some(4.0), "{ink} on {background}");
        }
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|index| !items[..index].contains(&items[index]))
}

#[test]
fn shades_that_carry_meaning_stay_apart() {
    for (case, theme) in themes_with_own_colours() {
        let surfaces = faces(theme).map(|face| face.surface).into_iter();
        let backgrounds: Vec<_> =
            surfaces.chain([theme.table, theme.cards.back]).map(|style| style.bg).collect();
        assert!(are_distinct(&backgrounds), "{case:?}");
        assert!(
            are_distinct(
                &[theme.chance, theme.luck, theme.inaccuracy, theme.mistake, theme.blunder]
                    .map(|style| style.fg)
            ),
            "{case:?}"
        );
        assert!(
            are_distinct(&[theme.key, theme.key_hit, theme.key_miss].map(|style| style.bg)),
            "{case:?}"
        );
        for face in faces(theme).into_iter().filter(|_| case.0 != ThemeName::TwoColour) {
            assert!(are_distinct(&Suit::ALL.map(|suit| face.ink(suit))), "{case:?}: {face:?}");
        }
    }
}

/// Parlour sends true colour to tmux, which falls back on the nearest of the 256 colours if the
/// outer terminal has no more than those.
#[test]
fn cards_can_be_read_and_targets_told_apart_in_the_nearest_of_the_256_colours() {
    let nearest = |colour: Option<Color>| mix(Color::Indexed(16), colour.unwrap(), 1.0);
    for (case, theme) in themes_with_own_colours() {
        for (face, suit) in
            faces(theme).into_iter().flat_map(|face| Suit::ALL.map(|suit| (face, suit)))
        {
            let ratio = contrast(nearest(face.ink(suit).fg), nearest(face.surface.bg));
            assert!(ratio >= Some(3.0), "{case:?}: {suit:?} on {face:?} has {ratio:?}");
        }
        let cards = &theme.cards;
        let marks = [cards.movable, cards.held, cards.target_in_suit, cards.target_off_suit];
        assert!(are_distinct(&marks.map(|face| nearest(face.surface.bg))), "{case:?}");
    }
}

#[test]
fn spider_can_be_read_in_every_theme_and_state() {
    for (width, height) in [(60, 16), (80, 24), (150, 40)] {
        for keys in ["Right 1", "t c", "1 2", "9 4 f 9", "x", "4", "m", "z"] {
            assert_readable(busy_table().resize(width, height).press(keys).wait(500));
        }
        assert_readable(Harness::new().resize(width, height).press("d").wait(90));
        assert_readable(won_game().resize(width, height).wait(1500));
    }
}

#[test]
fn ascii_tells_spades_from_clubs_and_can_keep_its_colours() {
    let mut app = Harness::new();
    app.settings().ascii = Some(true);
    assert!(app.resize(200, 60).shows("QS").shows("QC").screen().is_ascii());
}

#[test]
fn monochrome_looks_as_it_should() {
    for theme in [ThemeName::Mono, ThemeName::Ascii] {
        let mut app = busy_table();
        app.settings().theme = theme;
        insta::assert_snapshot!(theme.to_string(), styled(&app.press("1").buffer()));
    }
}
