//! The style of everything on screen, named by its role.
//!
//! No meaning depends on colour alone: suits have their symbols, and a marked card has a sign.

pub mod colour;
mod palettes;
pub mod sixteen;

use std::sync::OnceLock;

use ratatui::style::{Color, Modifier, Style};

use self::colour::{Colour, Depth, readable};
use self::palettes::{CardPalette, ScreenPalette};
use crate::data::{Colours, Settings, ThemeName};
use crate::engine::Grade;
use crate::rules::spider::Suit;

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
const REVERSED: Style = PLAIN.add_modifier(Modifier::REVERSED);

/// There are two kinds of style. A *surface* sets both the foreground and the background. An *ink*
/// sets only the foreground, and is readable on `panel`, `dialog`, `bar` and `backdrop`.
pub struct Theme {
    /// The colour depth, or `None` if there are too few colours for pictures, which are then drawn
    /// in monochrome.
    pub depth: Option<Depth>,
    pub is_ascii: bool,

    // Surfaces.
    pub table: Style,
    pub panel: Style,
    pub dialog: Style,
    /// The header and the footer.
    pub bar: Style,
    /// The background of Hangman.
    pub backdrop: Style,
    pub alarm: Style,
    pub selected: Style,
    /// An empty place on the table, where cards could lie.
    pub slot: Style,

    // Inks.
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub luck: Style,
    pub inaccuracy: Style,
    pub mistake: Style,
    pub blunder: Style,
    pub life: Style,
    pub life_lost: Style,
    suits: [Style; 4],

    // Inks for the table.
    pub table_faint: Style,
    pub table_accent: Style,

    // Styles that are not for text: lines, the empty part of a meter, and the bars of a chart.
    pub rule: Style,
    pub track: Style,
    pub chance: Style,

    // Surfaces for Hangman's word and keyboard.
    pub tile: Style,
    pub tile_new: Style,
    pub tile_missed: Style,
    pub key: Style,
    pub key_hit: Style,
    pub key_miss: Style,

    pub cards: CardStyles,
}

/// The styles of a card's face in each of its states, and of its back.
pub struct CardStyles {
    pub movable: FaceStyle,
    /// Neighbouring runs alternate between these two shades.
    pub buried: [FaceStyle; 2],
    pub held: FaceStyle,
    pub hint_source: FaceStyle,
    pub hint_target: FaceStyle,
    pub target_in_suit: FaceStyle,
    pub target_off_suit: FaceStyle,
    pub moved: FaceStyle,
    pub turned: FaceStyle,
    /// A card of the highlighted rank, or one that differs between two lines of play.
    pub found: FaceStyle,
    /// A face-up rank in the suit tracker.
    pub tracked: FaceStyle,
    /// The line between two cards that are in sequence.
    pub edge: Style,
    /// The line between two cards that are not in sequence.
    pub break_rule: Style,
    pub back: Style,
    pub back_pattern: Style,
    pub back_edge: Style,
}

/// A card's surface, with an ink for each suit that is readable on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceStyle {
    pub surface: Style,
    suits: [Style; 4],
}

impl FaceStyle {
    pub fn ink(&self, suit: Suit) -> Style {
        self.suits[suit as usize]
    }
}

impl Theme {
    pub fn of(settings: &Settings) -> &'static Self {
        Self::named(settings.theme, settings.terminal.colours, settings.draws_in_ascii())
    }

    /// Each combination of theme, colour depth and character set is built once, on first use.
    pub fn named(name: ThemeName, colours: Colours, is_ascii: bool) -> &'static Self {
        static THEMES: [[[OnceLock<Theme>; 2]; 3]; 8] =
            [const { [const { [const { OnceLock::new() }; 2] }; 3] }; 8];
        let is_ascii = is_ascii || name == ThemeName::Ascii;
        THEMES[name as usize][colours as usize][usize::from(is_ascii)]
            .get_or_init(|| Self { is_ascii, ..Self::build(name, colours) })
    }

    /// The ink for a graded mistake, or `None` if the play was not a mistake.
    pub fn grade(&self, grade: Grade) -> Option<Style> {
        [None, Some(self.inaccuracy), Some(self.mistake), Some(self.blunder)][grade as usize]
    }

    /// The ink for a card's name in text, away from the table.
    pub fn suit_ink(&self, suit: Suit) -> Style {
        self.suits[suit as usize]
    }

    fn build(name: ThemeName, colours: Colours) -> Self {
        use palettes::*;
        let depth = if colours == Colours::TrueColour { Depth::TrueColour } else { Depth::Indexed };
        match name {
            ThemeName::Mono | ThemeName::Ascii => Self::mono(),
            _ if colours == Colours::Sixteen => sixteen::theme(),
            ThemeName::Felt => Self::coloured(&FELT, &IVORY, depth),
            ThemeName::Night => Self::coloured(&NIGHT, &SLATE, depth),
            ThemeName::Paper => Self::coloured(&PAPER, &RED_BACKED, depth),
            ThemeName::TwoColour => Self::coloured(&TWO_COLOUR_SCREEN, &TWO_COLOUR_CARDS, depth),
            ThemeName::ColourBlind => {
                Self::coloured(&COLOUR_BLIND_SCREEN, &COLOUR_BLIND_CARDS, depth)
            }
            ThemeName::Terminal => Self::terminal(depth),
        }
    }

    fn coloured(screen: &ScreenPalette, cards: &CardPalette, depth: Depth) -> Self {
        let plain = |colour: Colour| PLAIN.fg(colour.at(depth));
        let surface = |text, background| surface(text, background, depth);
        let ink = |colour: Colour| {
            let backgrounds = [screen.panel, screen.dialog, screen.bar, screen.backdrop];
            let backgrounds = backgrounds.map(|background| background.at(depth));
            PLAIN.fg(backgrounds.into_iter().fold(colour.at(depth), readable))
        };
        let on_table =
            |colour: Colour| PLAIN.fg(readable(colour.at(depth), screen.table.at(depth)));
        Self {
            depth: Some(depth),
            is_ascii: false,
            table: surface(screen.text, screen.table),
            panel: surface(screen.text, screen.panel),
            dialog: surface(screen.text, screen.dialog),
            bar: surface(screen.text, screen.bar),
            backdrop: surface(screen.text, screen.backdrop),
            alarm: surface(palettes::WHITE, screen.alarm),
            selected: surface(screen.on_accent, screen.accent).patch(BOLD),
            slot: surface(screen.table_faint, screen.slot),
            faint: ink(screen.faint),
            accent: ink(screen.accent).patch(BOLD),
            good: ink(screen.good).patch(BOLD),
            bad: ink(screen.bad).patch(BOLD),
            luck: ink(screen.luck),
            inaccuracy: ink(screen.errors[0]),
            mistake: ink(screen.errors[1]),
            blunder: ink(screen.errors[2]),
            life: ink(screen.errors[2]),
            life_lost: ink(screen.faint),
            suits: screen.suits.map(ink),
            table_faint: on_table(screen.table_faint),
            table_accent: on_table(screen.accent).patch(BOLD),
            rule: plain(screen.rule),
            track: plain(screen.track),
            chance: plain(screen.chance),
            tile: surface(cards.text, cards.movable).patch(BOLD),
            tile_new: surface(cards.text, cards.held).patch(BOLD),
            tile_missed: surface(palettes::WHITE, screen.alarm).patch(BOLD),
            key: surface(screen.text, screen.key).patch(BOLD),
            key_hit: surface(screen.text, screen.key_hit).patch(BOLD),
            key_miss: surface(screen.rule, screen.backdrop),
            cards: CardStyles::coloured(screen, cards, depth),
        }
    }

    /// Keeps the terminal's own background, with mid tones that are readable on dark and on light.
    fn terminal(depth: Depth) -> Self {
        let ink = |index| PLAIN.fg(Color::Indexed(index));
        let felt = Self::coloured(&palettes::FELT, &palettes::CREAM, depth);
        let (grey, orange, green, red, blue) = (ink(243), ink(130), ink(28), ink(161), ink(27));
        Self {
            table: PLAIN,
            panel: PLAIN,
            dialog: PLAIN,
            bar: PLAIN,
            backdrop: PLAIN,
            slot: grey,
            faint: grey,
            accent: orange.patch(BOLD),
            good: green.patch(BOLD),
            bad: red.patch(BOLD),
            luck: blue,
            inaccuracy: ink(64),
            mistake: orange,
            blunder: red,
            life: red,
            life_lost: grey,
            suits: [green, PLAIN, red, blue],
            table_faint: grey,
            table_accent: orange.patch(BOLD),
            rule: grey,
            track: grey,
            key_miss: grey,
            ..felt
        }
    }

    /// Sets no colour at all, because under `NO_COLOR` crossterm turns a change of colour into a
    /// reset, which would remove bold and reverse too.
    fn mono() -> Self {
        let face = |surface| FaceStyle { surface, suits: [PLAIN; 4] };
        let (filled, marked) = (face(REVERSED), face(REVERSED.patch(BOLD)));
        Self {
            depth: None,
            is_ascii: false,
            table: PLAIN,
            panel: PLAIN,
            dialog: PLAIN,
            bar: PLAIN,
            backdrop: PLAIN,
            alarm: REVERSED,
            selected: REVERSED,
            slot: PLAIN,
            faint: PLAIN,
            accent: BOLD,
            good: BOLD,
            bad: BOLD,
            luck: PLAIN,
            inaccuracy: PLAIN,
            mistake: BOLD,
            blunder: BOLD,
            life: BOLD,
            life_lost: PLAIN,
            suits: [PLAIN; 4],
            table_faint: PLAIN,
            table_accent: BOLD,
            rule: PLAIN,
            track: PLAIN,
            chance: PLAIN,
            tile: REVERSED,
            tile_new: REVERSED.patch(BOLD),
            tile_missed: BOLD,
            key: BOLD,
            key_hit: REVERSED,
            key_miss: PLAIN,
            cards: CardStyles {
                movable: filled,
                buried: [face(PLAIN); 2],
                held: marked,
                hint_source: marked,
                hint_target: marked,
                target_in_suit: marked,
                target_off_suit: marked,
                moved: filled,
                turned: filled,
                found: marked,
                tracked: filled,
                edge: PLAIN,
                break_rule: PLAIN,
                back: PLAIN,
                back_pattern: PLAIN,
                back_edge: PLAIN,
            },
        }
    }
}

impl CardStyles {
    fn coloured(screen: &ScreenPalette, cards: &CardPalette, depth: Depth) -> Self {
        let plain = |colour: Colour| PLAIN.fg(colour.at(depth));
        let inked = |text, suits: [Colour; 4], background: Colour| FaceStyle {
            surface: surface(text, background, depth),
            suits: suits.map(|suit| BOLD.fg(readable(suit.at(depth), background.at(depth)))),
        };
        let face = |background| inked(cards.text, cards.suits, background);
        Self {
            movable: face(cards.movable),
            buried: cards.buried.map(face),
            held: face(cards.held),
            hint_source: face(cards.hint_source),
            hint_target: face(cards.hint_target),
            target_in_suit: face(cards.target_in_suit),
            target_off_suit: face(cards.target_off_suit),
            moved: face(cards.moved),
            turned: face(cards.turned),
            found: face(cards.found),
            tracked: inked(screen.text, screen.suits, screen.track),
            edge: plain(cards.edge),
            break_rule: plain(cards.break_rule),
            back: surface(palettes::WHITE, cards.back, depth),
            back_pattern: plain(cards.back_pattern),
            back_edge: plain(cards.back_edge),
        }
    }
}

fn surface(text: Colour, background: Colour, depth: Depth) -> Style {
    PLAIN.fg(readable(text.at(depth), background.at(depth))).bg(background.at(depth))
}
