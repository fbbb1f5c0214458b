//! Colours. They come from the 256-colour palette, which nearly every terminal has.
//!
//! Nothing rests on colour alone: suits have their symbols, and marks have their own borders.

use ratatui::style::{Color, Modifier, Style};

use crate::app::shared::settings::ThemeName;
use crate::rules::spider::Suit;

pub struct Theme {
    pub table: Style,
    pub panel: Style,
    pub bar: Style,
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub alarm: Style,
    pub selected: Style,
    /// A card that can move, and one that is buried.
    pub face: Style,
    pub buried: Style,
    pub edge: Style,
    pub back: Style,
    pub held: Style,
    pub hinted: Style,
    pub moved: Style,
    pub turned: Style,
    pub found: Style,
    /// Clubs, spades, hearts and diamonds: on a card, then on a panel.
    inks: [[Color; 4]; 2],
}

const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

const fn ground(colour: u8) -> Style {
    Style::new().bg(Color::Indexed(colour))
}

const fn both(foreground: u8, background: u8) -> Style {
    ink(foreground).bg(Color::Indexed(background))
}

const fn suits([clubs, spades, hearts, diamonds]: [u8; 4]) -> [Color; 4] {
    [
        Color::Indexed(clubs),
        Color::Indexed(spades),
        Color::Indexed(hearts),
        Color::Indexed(diamonds),
    ]
}

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
const REVERSED: Style = PLAIN.add_modifier(Modifier::REVERSED);

const FELT: Theme = Theme {
    table: both(254, 22),
    panel: both(253, 234),
    bar: both(250, 236),
    faint: ink(245),
    accent: ink(221).add_modifier(Modifier::BOLD),
    good: ink(120).add_modifier(Modifier::BOLD),
    bad: ink(210).add_modifier(Modifier::BOLD),
    alarm: both(231, 124),
    selected: both(16, 221),
    face: both(16, 231),
    buried: both(16, 252),
    edge: ink(245),
    back: both(110, 24),
    held: ground(222),
    hinted: ground(159),
    moved: ground(230),
    turned: ground(194),
    found: ground(219),
    inks: [suits([28, 16, 160, 20]), suits([77, 255, 203, 75])],
};

const NIGHT: Theme = Theme {
    table: both(252, 233),
    face: both(255, 238),
    buried: both(255, 235),
    edge: ink(243),
    back: both(61, 17),
    held: ground(94),
    hinted: ground(23),
    moved: ground(240),
    turned: ground(22),
    found: ground(53),
    inks: [suits([120, 231, 210, 117]); 2],
    ..FELT
};

const PAPER: Theme = Theme {
    table: both(235, 253),
    panel: both(235, 255),
    bar: both(236, 251),
    faint: ink(242),
    accent: ink(25).add_modifier(Modifier::BOLD),
    good: ink(28).add_modifier(Modifier::BOLD),
    bad: ink(160).add_modifier(Modifier::BOLD),
    selected: both(231, 25),
    buried: both(16, 255),
    back: both(153, 67),
    inks: [FELT.inks[0]; 2],
    ..FELT
};

const TWO_COLOUR: Theme =
    Theme { inks: [suits([16, 16, 160, 160]), suits([255, 255, 203, 203])], ..FELT };

/// Black, orange, blue and purple, which stay apart without telling red from green.
const COLOUR_BLIND: Theme = Theme {
    table: both(254, 237),
    good: ink(117).add_modifier(Modifier::BOLD),
    bad: ink(214).add_modifier(Modifier::BOLD),
    inks: [suits([26, 16, 166, 90]), suits([75, 255, 214, 219])],
    ..FELT
};

/// No colour is set at all: under `NO_COLOR`, setting one would wipe bold and reverse too.
const MONO: Theme = Theme {
    table: PLAIN,
    panel: PLAIN,
    bar: PLAIN,
    faint: PLAIN,
    accent: BOLD,
    good: BOLD,
    bad: BOLD,
    alarm: REVERSED,
    selected: REVERSED,
    face: PLAIN,
    buried: PLAIN,
    edge: PLAIN,
    back: PLAIN,
    held: REVERSED,
    hinted: BOLD,
    moved: BOLD,
    turned: BOLD.add_modifier(Modifier::UNDERLINED),
    found: REVERSED,
    inks: [[Color::Reset; 4]; 2],
};

/// The terminal's own background, with middle tones that read on dark and on light.
const TERMINAL: Theme = Theme {
    faint: ink(244),
    accent: ink(166).add_modifier(Modifier::BOLD),
    good: ink(34).add_modifier(Modifier::BOLD),
    bad: ink(196).add_modifier(Modifier::BOLD),
    edge: ink(244),
    back: ink(67),
    inks: [[Color::Indexed(34), Color::Reset, Color::Indexed(196), Color::Indexed(33)]; 2],
    ..MONO
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Felt => &FELT,
            ThemeName::Night => &NIGHT,
            ThemeName::Paper => &PAPER,
            ThemeName::Terminal => &TERMINAL,
            ThemeName::TwoColour => &TWO_COLOUR,
            ThemeName::ColourBlind => &COLOUR_BLIND,
            ThemeName::Mono | ThemeName::Ascii => &MONO,
        }
    }

    pub fn on_card(&self, suit: Suit) -> Style {
        PLAIN.fg(self.inks[0][suit as usize])
    }

    pub fn on_panel(&self, suit: Suit) -> Style {
        PLAIN.fg(self.inks[1][suit as usize])
    }
}
