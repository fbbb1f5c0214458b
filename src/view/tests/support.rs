//! Checks that any screen can be put through.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::app::testing::Harness;
use crate::data::ThemeName;
use crate::view::canvas::is_text;
use crate::view::theme::colour::{MIN_CONTRAST, contrast};

/// Draws the screen in every theme, in true colour and in 256. All text must stand out from its
/// background, a monochrome theme must set no colour, and the ASCII theme only ASCII symbols.
#[track_caller]
pub fn assert_readable(app: &Harness) {
    let mut app = app.clone();
    for (theme, true_colour) in ThemeName::ALL.into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        app.settings().theme = theme;
        app.settings().true_colour = true_colour;
        let buffer = app.buffer();
        for at in buffer.area.positions() {
            if let Some(fault) = fault(&buffer[at], theme, true_colour) {
                let (cell, screen) = (&buffer[at], app.screen());
                panic!("{theme:?}, true colour {true_colour}: {fault} at {at}: {cell:?}\n{screen}");
            }
        }
    }
}

fn fault(cell: &Cell, theme: ThemeName, true_colour: bool) -> Option<&'static str> {
    let colours = [cell.fg, cell.bg];
    let is_mono = matches!(theme, ThemeName::Mono | ThemeName::Ascii);
    let has_own_colours = !is_mono && theme != ThemeName::Terminal;
    let is_ascii = cell.symbol().chars().all(|c| c.is_ascii() || c.is_alphanumeric());
    let is_faint = || contrast(cell.fg, cell.bg).is_some_and(|ratio| ratio < MIN_CONTRAST);
    let faults = [
        (is_mono && colours != [Color::Reset; 2], "a colour"),
        (theme == ThemeName::Ascii && !is_ascii, "not ASCII"),
        (has_own_colours && colours.contains(&Color::Reset), "the terminal's colour"),
        (!true_colour && colours.iter().any(|it| matches!(it, Color::Rgb(..))), "true colour"),
        (is_text(cell.symbol()) && is_faint(), "too little contrast"),
    ];
    faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
}

/// Draws the screen on each side of the sizes at which a layout changes, and when it is too small.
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

/// A screen for a snapshot: its text, then a letter for each cell's style, then what they mean.
pub fn styled(buffer: &Buffer) -> String {
    let letters = || ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('\u{100}'..);
    let mut styles: Vec<(Option<Color>, Color, Modifier)> = Vec::new();
    let (mut text, mut map) = (String::new(), String::new());
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        text += row.iter().map(Cell::symbol).collect::<String>().trim_end();
        for cell in row {
            // A blank has no ink, unless it is reversed.
            let has_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
            let style = (has_ink.then_some(cell.fg), cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style);
            }
            map.extend(letters().zip(&styles).find(|it| *it.1 == style).map(|it| it.0));
        }
        text.push('\n');
        map.push('\n');
    }
    let mut key = String::new();
    for (letter, (ink, ground, modifier)) in letters().zip(styles) {
        let ink = ink.map_or("blank".into(), |ink| ink.to_string());
        let modifier = if modifier.is_empty() { String::new() } else { format!(", {modifier:?}") };
        writeln!(key, "{letter}: {ink} on {ground}{modifier}").unwrap();
    }
    format!("{text}\n{map}\n{key}")
}
