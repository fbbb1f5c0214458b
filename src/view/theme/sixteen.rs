//! The only coloured theme for a terminal with 16 colours, such as the Linux console.
//!
//! Only the eight dark colours can be backgrounds there, and red and green text is unreadable on
//! even the lightest of them. So the cards are dark, with bright suits.

use ratatui::buffer::Buffer;
use ratatui::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightCyan, LightGreen, LightMagenta, LightRed,
    LightYellow, Magenta, Red, White,
};
use ratatui::style::{Modifier, Style};

use super::{CardStyles, FaceStyle, Theme};

/// Hearts are pink, because red is too faint on a blue card.
const SUITS: [Color; 4] = [LightGreen, White, LightMagenta, LightYellow];

const fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}

const fn surface(text: Color, background: Color) -> Style {
    ink(text).bg(background)
}

pub(super) fn theme() -> Theme {
    let plain = surface(Gray, Black);
    Theme {
        depth: None,
        is_ascii: false,
        table: plain,
        panel: plain,
        dialog: plain,
        bar: plain,
        backdrop: plain,
        alarm: surface(White, Red),
        selected: surface(Black, Cyan),
        slot: plain,
        faint: ink(Cyan),
        accent: ink(LightYellow),
        good: ink(LightGreen),
        bad: ink(LightRed),
        luck: ink(LightCyan),
        inaccuracy: ink(LightYellow),
        mistake: ink(LightMagenta),
        blunder: ink(LightRed),
        life: ink(LightRed),
        life_lost: ink(Gray),
        suits: SUITS.map(ink),
        table_faint: ink(Gray),
        table_accent: ink(LightYellow),
        rule: ink(DarkGray),
        track: ink(DarkGray),
        chance: ink(Green),
        tile: surface(Black, Gray),
        tile_new: surface(Black, Cyan),
        tile_missed: surface(White, Red),
        key: surface(White, Blue),
        key_hit: surface(Black, Green),
        key_miss: plain,
        cards: cards(plain),
    }
}

fn cards(table: Style) -> CardStyles {
    let dark = |surface| FaceStyle { surface, suits: SUITS.map(ink) };
    let marked =
        |text, background| FaceStyle { surface: surface(text, background), suits: [ink(text); 4] };
    let movable = dark(surface(White, Blue));
    CardStyles {
        movable,
        buried: [dark(table); 2],
        held: marked(Black, Gray),
        hint_source: marked(Black, Gray),
        hint_target: marked(Black, Cyan),
        target_in_suit: marked(Black, Green),
        target_off_suit: marked(Black, Cyan),
        moved: movable,
        turned: movable,
        found: marked(White, Magenta),
        tracked: movable,
        edge: ink(DarkGray),
        break_rule: ink(Gray),
        back: surface(Cyan, Black),
        back_pattern: ink(Cyan),
        back_edge: ink(Cyan),
    }
}

/// Removes all attributes from the finished screen, so that only the theme's own colours show. The
/// Linux console would show bold, dim and underlined text by changing its colour, and it cannot
/// reverse a bright colour.
pub fn remove_attributes(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| cell.fg != Color::Reset) {
        if cell.modifier.contains(Modifier::REVERSED) {
            (cell.fg, cell.bg) = (Black, Gray);
        }
        cell.modifier = Modifier::empty();
    }
}
