//! Hangman's debug view: the cheat list, how it shrank, and what the last guess offered.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::hangman::Table;
use crate::app::layout::WordGrid;
use crate::engine::hangman::Appraisal;
use crate::text::{counted, grouped};
use crate::view::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, table: &Table, area: Rect, grid: WordGrid) {
    let (round, theme) = (table.round(), canvas.theme);
    let history = &table.game().history;
    let sizes: Vec<usize> = history
        .past()
        .map(|(_, round)| round)
        .chain([history.start()])
        .map(|round| round.cheat_list().len())
        .collect();
    let before =
        sizes.get(1).map(|&size| format!(" (was {})", grouped(size as u64))).unwrap_or_default();
    let inner = canvas.pane(
        area,
        &format!("Cheat list: {}{before}", counted(sizes[0], "word")),
        theme.accent,
    );

    let heading = Rect { height: grid.area.y.saturating_sub(inner.y + 1), ..inner };
    let trail = Line::styled(shrinking(&sizes, inner.width.into()), theme.faint);
    canvas.lines(heading, std::iter::once(trail).chain(families(canvas, table, heading)));

    // Only the words on show are touched, so the length of the list does not matter.
    let scroll = table.scroll.min(grid.last_scroll);
    let row = |row: usize| {
        let words = (0..grid.columns).map_while(|column| round.word(row * grid.columns + column));
        Line::from(crate::text::spaced(words))
    };
    canvas.lines(grid.area, (scroll..).map(row));
    if let Some(percent) = (100 * scroll).checked_div(grid.last_scroll) {
        let place = format!(" Up/Down: {percent}% ");
        canvas.line(
            Rect { y: inner.bottom(), height: 1, ..inner },
            Line::from(Span::raw(place)).right_aligned(),
        );
    }
}

/// The latest sizes that fit, oldest first.
fn shrinking(latest_first: &[usize], width: usize) -> String {
    let trails = latest_first.iter().scan(String::new(), |trail, size| {
        *trail = if trail.is_empty() { size.to_string() } else { format!("{size} → {trail}") };
        Some(trail.clone())
    });
    trails.take_while(|trail| trail.chars().count() <= width).last().unwrap_or_default()
}

fn families(canvas: &Canvas, table: &Table, area: Rect) -> Vec<Line<'static>> {
    let Some(&(letter, kept)) = table.round().answers().last() else { return Vec::new() };
    let Some(mut families) = table.families.clone() else {
        return vec!["Weighing the families...".into()];
    };
    families.sort_by_key(|family| family.pattern != kept);
    let length = table.round().shown().len();
    let digits = families.iter().map(|family| family.size.to_string().len()).max().unwrap_or(1);
    let cell = |family: &Appraisal| {
        let value = format!("({})", family.value.map_or("?".into(), |value| value.to_string()));
        let pattern = family.pattern.text(letter, length).replace('.', "_");
        let (pointer, style) =
            if family.pattern == kept { ('▶', canvas.theme.good) } else { (' ', Style::new()) };
        Span::styled(format!("{pointer}{pattern} {:>digits$} {value:<5}", family.size), style)
    };
    let per_row = (usize::from(area.width + 1) / (length + digits + 8)).max(1);
    let shown = families.len().min(per_row * usize::from(area.height.saturating_sub(2)));
    let count = if shown < families.len() {
        format!("{shown} of {}", families.len())
    } else {
        "the".into()
    };
    let title = format!("{}: {count} families, size (value)", letter.capital());
    std::iter::once(title.into())
        .chain(families[..shown].chunks(per_row).map(|row| row.iter().map(cell).collect()))
        .collect()
}
