//! Checks that apply to any screen.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::app::testing::Harness;
use crate::data::{Colours, ThemeName};
use crate::view::canvas::is_text;
use crate::view::theme::colour::{MIN_CONTRAST, contrast};

/// Draws the screen in every theme, at each colour depth. All text must stand out from its
/// background, a monochrome theme must set no colour, and the ASCII theme must use only ASCII
/// symbols.
#[track_caller]
pub fn assert_readable(app: &Harness) {
    let mut app = app.clone();
    let in_full = |theme| [(theme, Colours::TrueColour), (theme, Colours::Indexed)];
    let in_sixteen = [ThemeName::Felt, ThemeName::Mono].map(|theme| (theme, Colours::Sixteen));
    for (theme, colours) in ThemeName::ALL.into_iter().flat_map(in_full).chain(in_sixteen) {
        app.settings().theme = theme;
        app.settings().terminal.colours = colours;
        let buffer = app.buffer();
        for at in buffer.area.positions() {
            if let Some(fault) = fault(&buffer[at], theme, colours) {
                let (cell, screen) = (&buffer[at], app.screen());
                panic!("{theme:?}, {colours:?}: {fault} at {at}: {cell:?}\n{screen}");
            }
        }
    }
}

/// The Linux console's colours. Only the first eight can be backgrounds.
const CONSOLE: [(Color, u32); 16] = {
    use Color::*;
    [
        (Black, 0x000000),
        (Red, 0xaa0000),
        (Green, 0x00aa00),
        (Yellow, 0xaa5500),
        (Blue, 0x0000aa),
        (Magenta, 0xaa00aa),
        (Cyan, 0x00aaaa),
        (Gray, 0xaaaaaa),
        (DarkGray, 0x555555),
        (LightRed, 0xff5555),
        (LightGreen, 0x55ff55),
        (LightYellow, 0xffff55),
        (LightBlue, 0x5555ff),
        (LightMagenta, 0xff55ff),
        (LightCyan, 0x55ffff),
        (White, 0xffffff),
    ]
};

/// A cell's foreground and background as the Linux console shows them, or `None` if the console
/// cannot show the cell's style.
fn on_console(cell: &Cell) -> Option<[Color; 2]> {
    let shown = |colour, palette: &[(Color, u32)]| {
        palette.iter().find(|(name, _)| *name == colour).map(|&(_, rgb)| Color::from_u32(rgb))
    };
    let (ink, background) = (shown(cell.fg, &CONSOLE)?, shown(cell.bg, &CONSOLE[..8])?);
    cell.modifier.is_empty().then_some([ink, background])
}

fn fault(cell: &Cell, theme: ThemeName, colours: Colours) -> Option<&'static str> {
    let is_mono = matches!(theme, ThemeName::Mono | ThemeName::Ascii);
    let on_console = (colours == Colours::Sixteen && !is_mono).then(|| on_console(cell));
    let shown = on_console.flatten().unwrap_or([cell.fg, cell.bg]);
    let has_own_colours = !is_mono && theme != ThemeName::Terminal;
    let has_true_colour = shown.iter().any(|colour| matches!(colour, Color::Rgb(..)));
    let is_ascii =
        cell.symbol().chars().all(|symbol| symbol.is_ascii() || symbol.is_alphanumeric());
    let is_faint = || contrast(shown[0], shown[1]).is_some_and(|ratio| ratio < MIN_CONTRAST);
    let faults = [
        (is_mono && shown != [Color::Reset; 2], "a colour"),
        (theme == ThemeName::Ascii && !is_ascii, "not ASCII"),
        (has_own_colours && shown.contains(&Color::Reset), "the terminal's colour"),
        (colours == Colours::Indexed && has_true_colour, "true colour"),
        (on_console == Some(None), "a style that the console lacks"),
        (is_text(cell.symbol()) && is_faint(), "too little contrast"),
    ];
    faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
}

/// Draws the screen just below and above each size at which the layout changes, and at sizes that
/// are too small to play in.
#[track_caller]
pub fn assert_draws_at_every_size(app: &Harness) {
    let mut app = app.clone();
    for width in [0, 2, 59, 60, 61, 75, 80, 109, 110, 120, 150, 160, 260] {
        for height in [0, 2, 15, 16, 17, 20, 24, 28, 32, 41, 70] {
            let screen = app.resize(width, height).screen();
            assert_eq!(screen.contains("Esc "), width >= 60 && height >= 16, "{screen}");
        }
    }
}

/// Formats a screen for a snapshot: its text, then a grid with a letter for each cell's style, then
/// a key to those letters.
pub fn styled(buffer: &Buffer) -> String {
    let letters = || ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('\u{100}'..);
    let mut styles: Vec<(Option<Color>, Color, Modifier)> = Vec::new();
    let (mut text, mut map) = (String::new(), String::new());
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        text += row.iter().map(Cell::symbol).collect::<String>().trim_end();
        for cell in row {
            // The foreground of a space is invisible, unless the cell is reversed.
            let has_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
            let style = (has_ink.then_some(cell.fg), cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style);
            }
            map.extend(
                letters()
                    .zip(&styles)
                    .find(|(_, known)| **known == style)
                    .map(|(letter, _)| letter),
            );
        }
        text.push('\n');
        map.push('\n');
    }
    let mut key = String::new();
    for (letter, (ink, background, modifier)) in letters().zip(styles) {
        let ink = ink.map_or("blank".into(), |ink| ink.to_string());
        let modifier = if modifier.is_empty() { String::new() } else { format!(", {modifier:?}") };
        writeln!(key, "{letter}: {ink} on {background}{modifier}").unwrap();
    }
    format!("{text}\n{map}\n{key}")
}
