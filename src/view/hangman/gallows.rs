//! The gallows, drawn in as many steps as there are lives.

use ratatui::layout::Rect;

use crate::view::canvas::Canvas;

/// A picture, and under each of its marks the part that the mark belongs to: `a` to `f` build the
/// scaffold and `g` to `l` the figure.
type Art = &'static [(&'static str, &'static str)];
const PARTS: usize = 12;
const FIRST_OF_THE_FIGURE: u8 = b'g';

#[rustfmt::skip]
const SMALL: Art = &[
    ("   ╔═══════╤   ", "   cddddddddd  "),
    ("   ║╱      │   ", "   ce      f   "),
    ("   ║       O   ", "   c       g   "),
    ("   ║      ╱│╲  ", "   c      ihj  "),
    ("   ║       │   ", "   b       h   "),
    ("   ║      ╱ ╲  ", "   b      k l  "),
    ("   ║           ", "   b           "),
    ("   ║           ", "   b           "),
    ("═══╩═══════════", "aaaaaaaaaaaaaaa"),
];

#[rustfmt::skip]
const LARGE: Art = &[
    ("     ╔═══════════════╤       ", "     cdddddddddddddddd       "),
    ("     ║  ╱            │       ", "     c  e            f       "),
    ("     ║ ╱             │       ", "     c e             f       "),
    ("     ║╱            ╭───╮     ", "     ce            ggggg     "),
    ("     ║             │o.o│     ", "     c             ggggg     "),
    ("     ║             ╰─┬─╯     ", "     c             ggggg     "),
    ("     ║              ╱│╲      ", "     c              ihj      "),
    ("     ║             ╱ │ ╲     ", "     c             i h j     "),
    ("     ║            ╱  │  ╲    ", "     b            i  h  j    "),
    ("     ║               │       ", "     b               h       "),
    ("     ║              ╱ ╲      ", "     b              k l      "),
    ("     ║             ╱   ╲     ", "     b             k   l     "),
    ("     ║            ╱     ╲    ", "     b            k     l    "),
    ("     ║                       ", "     b                       "),
    ("     ║                       ", "     b                       "),
    ("═════╩═══════════════════════", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"),
];

/// One mark: its part, then its place and its symbol.
type Mark = (u8, u16, u16, char);

fn marks(art: Art) -> Vec<Mark> {
    let rows = art.iter().zip(0..).flat_map(|((picture, parts), y)| {
        picture
            .chars()
            .zip(parts.bytes())
            .zip(0..)
            .map(move |((symbol, part), x)| (part, y, x, symbol))
    });
    let mut marks: Vec<Mark> = rows.filter(|mark| mark.3 != ' ').collect();
    marks.sort_unstable();
    marks
}

/// How many of `marks` are drawn. With few lives the scaffold stands from the start; with more
/// lives than parts it goes up piece by piece. The last life always draws the last leg.
fn drawn(marks: &[Mark], misses: usize, lives: usize) -> usize {
    let in_parts = |parts: usize| marks.partition_point(|mark| usize::from(mark.0 - b'a') < parts);
    let figure_parts = PARTS / 2;
    match lives {
        _ if lives <= figure_parts => in_parts(figure_parts + misses * figure_parts / lives.max(1)),
        _ if lives <= PARTS || misses + figure_parts >= lives => {
            in_parts((PARTS + misses).saturating_sub(lives))
        }
        _ => (misses * in_parts(figure_parts)).div_ceil(lives - figure_parts),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, misses: usize, lives: Option<usize>) {
    let fits = |art: &Art| art.len() <= area.height.into() && art[0].1.len() <= area.width.into();
    let Some(art) = [LARGE, SMALL].into_iter().find(fits) else { return };
    let (left, marks) = (area.x + (area.width - art[0].1.len() as u16) / 2, marks(art));
    // With unlimited lives the figure is never finished.
    let count = lives.map_or_else(
        || drawn(&marks, misses.min(PARTS - 1), PARTS),
        |lives| drawn(&marks, misses, lives),
    );
    let theme = canvas.theme;
    for (index, &(part, y, x, symbol)) in marks.iter().enumerate() {
        let (symbol, style) = match (index < count, part >= FIRST_OF_THE_FIGURE) {
            (false, false) => ('·', theme.faint),
            (false, true) => continue,
            (true, true) if count == marks.len() => {
                (if symbol == 'o' { 'x' } else { symbol }, theme.bad)
            }
            (true, true) => (symbol, theme.table),
            (true, false) => (symbol, theme.accent),
        };
        canvas.text(left + x, area.y + y, &symbol.to_string(), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_miss_adds_something_and_only_the_last_finishes_it() {
        for (marks, lives) in [SMALL, LARGE]
            .into_iter()
            .flat_map(|art| (1..=26).map(move |lives| (marks(art), lives)))
        {
            let counts: Vec<usize> =
                (0..=lives).map(|misses| drawn(&marks, misses, lives)).collect();
            assert!(counts.is_sorted_by(|a, b| a < b), "{lives} lives: {counts:?}");
            assert_eq!(counts[lives], marks.len());
        }
    }
}
