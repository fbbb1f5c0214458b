//! The style of everything on screen, named by its role.
//!
//! No meaning depends on colour alone: suits have their symbols, and a marked card has a sign.

pub mod colour;
mod palettes;
pub mod sixteen;

use std::sync::OnceLock;

use ratatui::style::{Color, Modifier, Style};

use self::colour::{Colour, Depth, readable};
use self::palettes::{Deck, Room};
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

    pub cards: Cards,
}

/// The styles of a card's face in each of its states, and of its back.
pub struct Cards {
    pub movable: Face,
    /// Neighbouring runs alternate between these two shades.
    pub buried: [Face; 2],
    pub held: Face,
    pub hint_source: Face,
    pub hint_target: Face,
    pub target_in_suit: Face,
    pub target_off_suit: Face,
    pub moved: Face,
    pub turned: Face,
    /// A card of the highlighted rank, or one that differs between two lines of play.
    pub found: Face,
    /// A face-up rank in the suit tracker.
    pub tracked: Face,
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
pub struct Face {
    pub ground: Style,
    suits: [Style; 4],
}

impl Face {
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
    pub fn on_panel(&self, suit: Suit) -> Style {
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
            ThemeName::TwoColour => Self::coloured(&TWO_COLOUR_ROOM, &TWO_COLOUR_DECK, depth),
            ThemeName::ColourBlind => Self::coloured(&COLOUR_BLIND_ROOM, &COLOUR_BLIND_DECK, depth),
            ThemeName::Terminal => Self::terminal(depth),
        }
    }

    fn coloured(room: &Room, deck: &Deck, depth: Depth) -> Self {
        let plain = |colour: Colour| PLAIN.fg(colour.at(depth));
        let surface = |text, ground| surface(text, ground, depth);
        let ink = |colour: Colour| {
            let grounds = [room.panel, room.dialog, room.bar, room.backdrop];
            let grounds = grounds.map(|ground| ground.at(depth));
            PLAIN.fg(grounds.into_iter().fold(colour.at(depth), readable))
        };
        let on_table = |colour: Colour| PLAIN.fg(readable(colour.at(depth), room.table.at(depth)));
        Self {
            depth: Some(depth),
            is_ascii: false,
            table: surface(room.text, room.table),
            panel: surface(room.text, room.panel),
            dialog: surface(room.text, room.dialog),
            bar: surface(room.text, room.bar),
            backdrop: surface(room.text, room.backdrop),
            alarm: surface(palettes::WHITE, room.alarm),
            selected: surface(room.on_accent, room.accent).patch(BOLD),
            slot: surface(room.table_faint, room.slot),
            faint: ink(room.faint),
            accent: ink(room.accent).patch(BOLD),
            good: ink(room.good).patch(BOLD),
            bad: ink(room.bad).patch(BOLD),
            luck: ink(room.luck),
            inaccuracy: ink(room.errors[0]),
            mistake: ink(room.errors[1]),
            blunder: ink(room.errors[2]),
            life: ink(room.errors[2]),
            life_lost: ink(room.faint),
            suits: room.suits.map(ink),
            table_faint: on_table(room.table_faint),
            table_accent: on_table(room.accent).patch(BOLD),
            rule: plain(room.rule),
            track: plain(room.track),
            chance: plain(room.chance),
            tile: surface(deck.text, deck.movable).patch(BOLD),
            tile_new: surface(deck.text, deck.held).patch(BOLD),
            tile_missed: surface(palettes::WHITE, room.alarm).patch(BOLD),
            key: surface(room.text, room.key).patch(BOLD),
            key_hit: surface(room.text, room.key_hit).patch(BOLD),
            key_miss: surface(room.rule, room.backdrop),
            cards: Cards::coloured(room, deck, depth),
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
        let face = |ground| Face { ground, suits: [PLAIN; 4] };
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
            cards: Cards {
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

impl Cards {
    fn coloured(room: &Room, deck: &Deck, depth: Depth) -> Self {
        let plain = |colour: Colour| PLAIN.fg(colour.at(depth));
        let inked = |text, suits: [Colour; 4], ground: Colour| Face {
            ground: surface(text, ground, depth),
            suits: suits.map(|suit| BOLD.fg(readable(suit.at(depth), ground.at(depth)))),
        };
        let face = |ground| inked(deck.text, deck.suits, ground);
        Self {
            movable: face(deck.movable),
            buried: deck.buried.map(face),
            held: face(deck.held),
            hint_source: face(deck.hint_source),
            hint_target: face(deck.hint_target),
            target_in_suit: face(deck.target_in_suit),
            target_off_suit: face(deck.target_off_suit),
            moved: face(deck.moved),
            turned: face(deck.turned),
            found: face(deck.found),
            tracked: inked(room.text, room.suits, room.track),
            edge: plain(deck.edge),
            break_rule: plain(deck.break_rule),
            back: surface(palettes::WHITE, deck.back, depth),
            back_pattern: plain(deck.back_pattern),
            back_edge: plain(deck.back_edge),
        }
    }
}

fn surface(text: Colour, ground: Colour, depth: Depth) -> Style {
    PLAIN.fg(readable(text.at(depth), ground.at(depth))).bg(ground.at(depth))
}
