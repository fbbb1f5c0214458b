//! Both pictures as line art, for ASCII terminals, which have no block characters for sprites.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::gallows::{STAGES, stage};
use crate::data::Picture;
use crate::rules::hangman::{Round, Status};
use crate::view::canvas::Canvas;

/// Each row of the picture, paired with a row of hexadecimal digits that give the stage at which
/// each character appears. `E` stands for an eye.
type Gallows = [(&'static str, &'static str)];

#[rustfmt::skip]
const SMALL: &Gallows = &[
    (r" +-------+   ", "             "),
    (r" |/     ,|,  ", "        313  "),
    (r" |     (E E) ", "       24 42 "),
    (r" |      /|\  ", "        658  "),
    (r" |     ' | ` ", "       7 5 9 "),
    (r" |     _/ \_ ", "       ba cd "),
    (r" |           ", "             "),
    (r"=+===========", "             "),
];
#[rustfmt::skip]
const LARGE: &Gallows = &[
    (r"  ++==========+     ", "                    "),
    (r"  || //       |     ", "              1     "),
    (r"  ||//      ,,|,,   ", "            33133   "),
    (r"  ||/      ( E E )  ", "           2 4 4 2  "),
    (r"  ||        \_-_/   ", "            22422   "),
    (r"  ||        /|:|\   ", "            65558   "),
    (r"  ||       / |_| \  ", "           6 555 8  "),
    (r"  ||      o  | |  o ", "          7  a c  9 "),
    (r"  ||        _| |_   ", "            ba cd   "),
    (r"  ||                ", "                    "),
    (r"==++================", "                    "),
    (r" ||              || ", "                    "),
];
const ROPE_STAGE: usize = 1;
const CHILD: [&str; 4] = [r"  \|/  ", r"\o/    ", r" |     ", r"/ \    "];

pub fn draw(canvas: &mut Canvas, area: Rect, round: &Round, picture: Picture) {
    let rows = match picture {
        Picture::Gallows => gallows(area, round),
        Picture::Gentle => balloons(area, round),
    };
    let area = area.centered_vertically(Length(rows.len() as u16));
    canvas.lines(area, rows.into_iter().map(|row| Line::from(row).centered()));
}

fn gallows(area: Rect, round: &Round) -> Vec<String> {
    let fits =
        usize::from(area.height) >= LARGE.len() && usize::from(area.width) >= LARGE[0].0.len();
    let (stages, eye) = match round.status() {
        Status::Won => (ROPE_STAGE + 1..=STAGES, '^'),
        Status::Lost => (ROPE_STAGE..=STAGES, 'x'),
        Status::Playing => (ROPE_STAGE..=stage(round.misses(), round.lives()), 'o'),
    };
    let cell = |(symbol, stage): (char, char)| match stage.to_digit(16) {
        Some(stage) if !stages.contains(&(stage as usize)) => ' ',
        Some(_) if symbol == 'E' => eye,
        _ => symbol,
    };
    let art = if fits { LARGE } else { SMALL };
    art.iter().map(|(row, stages)| row.chars().zip(stages.chars()).map(cell).collect()).collect()
}

/// The child, with a balloon for each life that is left, as far as they fit.
fn balloons(area: Rect, round: &Round) -> Vec<String> {
    let room = usize::from(area.height).saturating_sub(CHILD.len());
    let all = round.lives().unwrap_or(room).max(1);
    let per_row = all.div_ceil(room.max(1)).max(all.isqrt() + 1).min(usize::from(area.width / 3));
    let left = round.lives_left().unwrap_or(all);
    let row = |row: usize| vec!["()"; left.saturating_sub(row * per_row).min(per_row)].join(" ");
    let mut rows: Vec<String> = (0..all.div_ceil(per_row).min(room)).rev().map(row).collect();
    rows.push(if left > 0 { CHILD[0].into() } else { String::new() });
    rows.extend(CHILD[1..].iter().map(|&row| row.into()));
    rows
}
