//! Every theme is readable, both as a set of styles and on real screens.

use ratatui::style::{Color, Style};

use super::spider::{busy_table, won_game};
use super::support::{assert_readable, styled};
use crate::app::testing::Harness;
use crate::data::{Colours, ThemeName};
use crate::rules::spider::Suit;
use crate::view::theme::colour::{MIN_CONTRAST, contrast, mix};
use crate::view::theme::{Face, Theme};

fn themes_with_own_colours() -> impl Iterator<Item = (String, &'static Theme)> {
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
        .map(|(name, depth)| (format!("{name:?}, {depth:?}"), Theme::named(name, depth, false)))
}

fn faces(theme: &Theme) -> [Face; 11] {
    let it = &theme.cards;
    [
        it.movable,
        it.buried[0],
        it.buried[1],
        it.held,
        it.hint_source,
        it.hint_target,
        it.target_in_suit,
        it.target_off_suit,
        it.moved,
        it.turned,
        it.found,
    ]
}

fn is_readable(style: Style) -> bool {
    contrast(style.fg.unwrap(), style.bg.unwrap()) >= Some(MIN_CONTRAST)
}

#[test]
fn every_ink_can_be_read_on_every_surface_that_it_is_for() {
    for (name, it) in themes_with_own_colours() {
        let mut styles = vec![it.alarm, it.selected, it.slot, it.cards.back];
        styles.extend([it.tile, it.tile_new, it.tile_missed, it.key, it.key_hit, it.key_miss]);
        styles
            .extend([Style::new(), it.table_faint, it.table_accent].map(|ink| it.table.patch(ink)));
        for surface in [it.panel, it.dialog, it.bar, it.backdrop] {
            let inks = [Style::new(), it.faint, it.accent, it.good, it.bad, it.life, it.life_lost];
            let grades = [it.luck, it.inaccuracy, it.mistake, it.blunder];
            let suits = Suit::ALL.map(|suit| it.on_panel(suit));
            styles
                .extend(inks.into_iter().chain(grades).chain(suits).map(|ink| surface.patch(ink)));
        }
        for face in faces(it).into_iter().chain([it.cards.tracked]) {
            styles.push(face.ground);
            styles.extend(Suit::ALL.map(|suit| face.ground.patch(face.ink(suit))));
        }
        assert_eq!(styles.into_iter().find(|&style| !is_readable(style)), None, "{name}");
    }
}

/// The limit here is 4.0, because hardly any colour has a contrast of 4.5 with both.
#[test]
fn the_terminal_theme_can_be_read_on_white_and_on_black() {
    let it = Theme::named(ThemeName::Terminal, Colours::Indexed, false);
    let inks = [it.faint, it.accent, it.good, it.bad, it.life, it.life_lost, it.key_miss];
    let others = [it.luck, it.inaccuracy, it.mistake, it.blunder, it.table_faint, it.table_accent];
    let suits = Suit::ALL.map(|suit| it.on_panel(suit));
    for ink in inks.into_iter().chain(others).chain(suits).filter_map(|style| style.fg) {
        for ground in [0x000000, 0xffffff].map(Color::from_u32) {
            assert!(contrast(ink, ground) >= Some(4.0), "{ink} on {ground}");
        }
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|index| !items[..index].contains(&items[index]))
}

#[test]
fn shades_that_carry_meaning_stay_apart() {
    for (name, it) in themes_with_own_colours() {
        let surfaces = faces(it).map(|face| face.ground).into_iter();
        let grounds: Vec<_> = surfaces.chain([it.table, it.cards.back]).map(|it| it.bg).collect();
        assert!(are_distinct(&grounds), "{name}");
        assert!(
            are_distinct(
                &[it.chance, it.luck, it.inaccuracy, it.mistake, it.blunder].map(|it| it.fg)
            ),
            "{name}"
        );
        assert!(are_distinct(&[it.key, it.key_hit, it.key_miss].map(|it| it.bg)), "{name}");
        for face in faces(it).into_iter().filter(|_| !name.starts_with("TwoColour")) {
            assert!(are_distinct(&Suit::ALL.map(|suit| face.ink(suit))), "{name}: {face:?}");
        }
    }
}

/// Parlour sends true colour to tmux, which falls back on the nearest of the 256 colours if the
/// outer terminal has no more than those.
#[test]
fn cards_can_be_read_and_targets_told_apart_in_the_nearest_of_the_256_colours() {
    let nearest = |colour: Option<Color>| mix(Color::Indexed(16), colour.unwrap(), 1.0);
    for (name, theme) in themes_with_own_colours() {
        for (face, suit) in
            faces(theme).into_iter().flat_map(|face| Suit::ALL.map(|suit| (face, suit)))
        {
            let ratio = contrast(nearest(face.ink(suit).fg), nearest(face.ground.bg));
            assert!(ratio >= Some(3.0), "{name}: {suit:?} on {face:?} has {ratio:?}");
        }
        let cards = &theme.cards;
        let marks = [cards.movable, cards.held, cards.target_in_suit, cards.target_off_suit];
        assert!(are_distinct(&marks.map(|face| nearest(face.ground.bg))), "{name}");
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
