//! The chance to win, as a meter and a graph.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::spider::layout::{Panes, graph_parts};
use crate::engine::spider::coach::percent;
use crate::rules::spider::Visible;
use crate::view::canvas::Canvas;
use crate::view::widgets::{ChartBar, chart, meter};

/// The graph starts with room for this many decisions, about a typical game, so that the bars grow
/// across it as the game goes on.
const TYPICAL_DECISIONS: usize = 48;

pub fn draw_meter(canvas: &mut Canvas, chances: &[(Visible, f64)], panes: &Panes) {
    let (theme, Some(&(_, now))) = (canvas.theme, chances.last()) else { return };
    let figure = Span::styled(format!("{:>4} ", percent(now)), theme.good);
    let reading = Line::from(vec![figure, meter(theme, now as f32, 8, theme.accent)]);
    let Some(area) = panes.chance else {
        // There is no room for the graph, so the meter goes at the right end of the header.
        let corner = Rect { x: panes.header.right() - 15, width: 15, ..panes.header };
        canvas.fill(corner, theme.bar);
        return canvas.line(corner, reading.centered());
    };
    let graph = draw_frame(canvas, area, reading);
    let bar = |&(_, chance): &(Visible, f64)| ChartBar {
        value: chance as f32,
        ink: theme.chance,
        ..ChartBar::default()
    };
    let width = usize::from(graph.width) * chances.len() / chances.len().max(TYPICAL_DECISIONS);
    let bars: Vec<ChartBar> = chances.iter().map(bar).collect();
    chart(canvas, Rect { width: width.max(1) as u16, ..graph }, &bars, None);
}

/// Draws the heading and `reading`, and returns the area that is left for the graph.
pub fn draw_frame(canvas: &mut Canvas, area: Rect, reading: Line<'static>) -> Rect {
    let (theme, (label, graph)) = (canvas.theme, graph_parts(area));
    canvas.fill(area, theme.panel);
    let heading = Line::styled("Chance to win", theme.accent);
    if label.height > 1 {
        canvas.lines(label, [heading, reading]);
    } else {
        canvas.line(label, heading);
        canvas.line(label, reading.right_aligned());
    }
    graph
}
