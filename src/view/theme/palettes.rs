//! The colours of each theme. Suits are in the order clubs, spades, hearts, diamonds.

use super::colour::Colour;

/// The colours of everything but the cards.
#[derive(Clone, Copy)]
pub struct ScreenPalette {
    pub table: Colour,
    /// An empty place on the table, where cards could lie.
    pub slot: Colour,
    pub table_faint: Colour,
    pub backdrop: Colour,
    pub panel: Colour,
    pub dialog: Colour,
    pub bar: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub rule: Colour,
    pub track: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub alarm: Colour,
    pub chance: Colour,
    pub luck: Colour,
    /// The colours of an inaccuracy, a mistake and a blunder.
    pub errors: [Colour; 3],
    pub key: Colour,
    pub key_hit: Colour,
    pub suits: [Colour; 4],
}

#[derive(Clone, Copy)]
pub struct CardPalette {
    pub movable: Colour,
    pub buried: [Colour; 2],
    pub held: Colour,
    pub hint_source: Colour,
    pub hint_target: Colour,
    pub target_in_suit: Colour,
    pub target_off_suit: Colour,
    pub moved: Colour,
    pub turned: Colour,
    pub found: Colour,
    pub text: Colour,
    /// The line between two cards that are in sequence.
    pub edge: Colour,
    /// The line between two cards that are not in sequence.
    pub break_rule: Colour,
    pub back: Colour,
    pub back_pattern: Colour,
    pub back_edge: Colour,
    pub suits: [Colour; 4],
}

pub const WHITE: Colour = Colour(0xffffff, 231);
const BLACK_INK: Colour = Colour(0x1c1c24, 16);
const WHITE_INK: Colour = Colour(0xeef2ec, 255);
const RED_INK: Colour = Colour(0xd0262e, 160);
const LIGHT_RED_INK: Colour = Colour(0xff8790, 210);
const INKS: [Colour; 4] = [Colour(0x167a3e, 28), BLACK_INK, RED_INK, Colour(0x1f62c9, 26)];
const LIGHT_INKS: [Colour; 4] =
    [Colour(0x72d993, 114), WHITE_INK, LIGHT_RED_INK, Colour(0x82b8ff, 111)];

pub const FELT: ScreenPalette = ScreenPalette {
    table: Colour(0x17452f, 65),
    slot: Colour(0x113524, 238),
    table_faint: Colour(0x9cbfab, 233),
    backdrop: Colour(0x151c2e, 234),
    panel: Colour(0x10261c, 234),
    dialog: Colour(0x1a3228, 235),
    bar: Colour(0x0b1b14, 233),
    text: WHITE_INK,
    faint: Colour(0x93ab9e, 247),
    rule: Colour(0x4a6a5a, 240),
    track: Colour(0x28443a, 237),
    accent: Colour(0xf2c14e, 221),
    on_accent: BLACK_INK,
    good: Colour(0x7fe0a0, 114),
    bad: Colour(0xff9088, 217),
    alarm: Colour(0xa82430, 124),
    chance: Colour(0x55ad80, 72),
    luck: Colour(0x82b8ff, 111),
    errors: [Colour(0xf0dc78, 228), Colour(0xf5a04a, 215), Colour(0xff7068, 203)],
    key: Colour(0x3a4766, 60),
    key_hit: Colour(0x23794a, 29),
    suits: LIGHT_INKS,
};

pub const IVORY: CardPalette = CardPalette {
    movable: Colour(0xfdfbf4, 231),
    buried: [Colour(0xe3dfd1, 254), Colour(0xcfcaba, 252)],
    held: Colour(0xffdc78, 222),
    hint_source: Colour(0xffe2a8, 223),
    hint_target: Colour(0xb9defc, 153),
    target_in_suit: Colour(0x9fecae, 157),
    target_off_suit: Colour(0xdaf3d0, 194),
    moved: Colour(0xfff6d8, 230),
    turned: Colour(0xe6f8fb, 195),
    found: Colour(0xfbc9ee, 219),
    text: BLACK_INK,
    edge: Colour(0xbdb7a4, 249),
    break_rule: Colour(0x3d4438, 236),
    back: Colour(0x2c4788, 24),
    back_pattern: Colour(0x7f9bd9, 110),
    back_edge: Colour(0xc4d2f2, 153),
    suits: INKS,
};

pub const NIGHT: ScreenPalette = ScreenPalette {
    table: Colour(0x11131d, 233),
    slot: Colour(0x1b1e2c, 235),
    table_faint: Colour(0x8f96b3, 246),
    backdrop: Colour(0x11131d, 233),
    panel: Colour(0x191c2a, 234),
    dialog: Colour(0x222638, 235),
    bar: Colour(0x08090f, 232),
    text: Colour(0xdfe3f2, 254),
    faint: Colour(0x969db9, 247),
    rule: Colour(0x484f6c, 240),
    track: Colour(0x2e334a, 237),
    key: Colour(0x363c58, 238),
    ..FELT
};

pub const SLATE: CardPalette = CardPalette {
    movable: Colour(0x3b4160, 238),
    buried: [Colour(0x2c3148, 236), Colour(0x222639, 235)],
    held: Colour(0x482ea0, 55),
    hint_source: Colour(0x522c7c, 54),
    hint_target: Colour(0x144682, 19),
    target_in_suit: Colour(0x0a5a26, 22),
    target_off_suit: Colour(0x1d4a50, 23),
    moved: Colour(0x434969, 239),
    turned: Colour(0x334b68, 24),
    found: Colour(0x66234f, 53),
    text: WHITE_INK,
    edge: Colour(0x171a27, 234),
    break_rule: Colour(0x9aa2c4, 247),
    back: Colour(0x2a2055, 60),
    back_pattern: Colour(0x6558b0, 103),
    back_edge: Colour(0x9488d8, 146),
    suits: LIGHT_INKS,
};

pub const PAPER: ScreenPalette = ScreenPalette {
    table: Colour(0xb9ab8c, 144),
    slot: Colour(0xaa9b7b, 101),
    table_faint: Colour(0x433b2b, 236),
    backdrop: Colour(0xe9e1cd, 254),
    panel: Colour(0xf3eddd, 255),
    dialog: Colour(0xfdfaf1, 231),
    bar: Colour(0xe2d8c0, 253),
    text: Colour(0x26221a, 234),
    faint: Colour(0x5f5745, 240),
    rule: Colour(0xa39878, 246),
    track: Colour(0xd8ceb4, 251),
    accent: Colour(0x1b3f8f, 24),
    on_accent: WHITE,
    good: Colour(0x14652f, 22),
    bad: Colour(0xad1a2b, 124),
    alarm: Colour(0xa82430, 124),
    chance: Colour(0x5f9f7a, 72),
    luck: Colour(0x1c56b0, 25),
    errors: [Colour(0x6e5a00, 58), Colour(0x9a4200, 90), Colour(0xad1a2b, 124)],
    key: Colour(0xfdfaf1, 231),
    key_hit: Colour(0x9fdcae, 151),
    suits: INKS,
};

pub const RED_BACKED: CardPalette = CardPalette {
    movable: WHITE,
    buried: [Colour(0xefece3, 255), Colour(0xdfdbcf, 253)],
    back: Colour(0x8e262e, 95),
    back_pattern: Colour(0xd98a8a, 174),
    back_edge: Colour(0xf0c4bc, 224),
    ..IVORY
};

/// No card is white, so that the cards stand out on a light terminal as well as a dark one.
pub const CREAM: CardPalette = CardPalette {
    movable: Colour(0xefe6cc, 254),
    buried: [Colour(0xd6ceb8, 252), Colour(0xc3bba5, 250)],
    moved: Colour(0xf3e7b8, 187),
    turned: Colour(0xd3e9ea, 152),
    ..IVORY
};

pub const TWO_COLOUR_SCREEN: ScreenPalette =
    ScreenPalette { suits: [WHITE_INK, WHITE_INK, LIGHT_RED_INK, LIGHT_RED_INK], ..FELT };
pub const TWO_COLOUR_CARDS: CardPalette =
    CardPalette { suits: [BLACK_INK, BLACK_INK, RED_INK, RED_INK], ..IVORY };

/// The suits are blue, black, orange and purple, so nobody needs to tell red from green.
pub const COLOUR_BLIND_SCREEN: ScreenPalette = ScreenPalette {
    table: Colour(0x2b3542, 237),
    slot: Colour(0x212933, 235),
    table_faint: Colour(0xa8b4c4, 250),
    good: Colour(0x8fd0ff, 117),
    bad: Colour(0xffab4d, 214),
    chance: Colour(0x7d8ba1, 103),
    errors: [Colour(0xf5ecb0, 229), Colour(0xf5c542, 220), Colour(0xff8a3d, 208)],
    key_hit: Colour(0x1668b8, 25),
    suits: [Colour(0x82b8ff, 75), WHITE_INK, Colour(0xffab4d, 214), Colour(0xf0a8ee, 219)],
    ..NIGHT
};

pub const COLOUR_BLIND_CARDS: CardPalette = CardPalette {
    buried: [Colour(0xe3dfd1, 255), Colour(0xcfcaba, 254)],
    held: Colour(0xffdc78, 228),
    target_in_suit: Colour(0x9ccfff, 117),
    target_off_suit: Colour(0xd6e6fb, 189),
    suits: [Colour(0x0b62c4, 20), BLACK_INK, Colour(0xbf5200, 94), Colour(0x8a2a86, 90)],
    ..IVORY
};
