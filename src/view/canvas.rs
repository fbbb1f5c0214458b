//! Drawing that is clipped to the screen, so that no size of terminal can make it panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};

use super::theme::Theme;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'static Theme,
}

impl Canvas<'_> {
    fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.render(area, Clear);
        self.buffer.set_style(area, style);
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn line(&mut self, area: Rect, line: Line) {
        self.render(area, line);
    }

    /// Lines that are cut at the edge.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Lines that wrap.
    pub fn paragraph(&mut self, area: Rect, lines: Vec<Line>) {
        self.render(area, Paragraph::new(lines).wrap(Wrap { trim: true }));
    }

    /// A titled box. Returns the room inside, with a margin at the sides.
    pub fn pane(&mut self, area: Rect, title: &str, title_style: Style) -> Rect {
        self.fill(area, self.theme.panel);
        let title = Line::styled(format!(" {title} "), title_style);
        self.render(
            area,
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(self.theme.faint)
                .title(title),
        );
        area.inner(Margin::new(2, 1))
    }

    /// A titled rule across the top. Returns the room under it.
    pub fn strip(&mut self, area: Rect, title: &str, title_style: Style) -> Rect {
        self.fill(area, self.theme.panel);
        self.text(area.x, area.y, &"─".repeat(area.width.into()), self.theme.faint);
        if !title.is_empty() {
            self.line(
                Rect { x: area.x + 1, width: area.width.saturating_sub(2), height: 1, ..area },
                ratatui::text::Span::styled(
                    format!(" {title} "),
                    self.theme.panel.patch(title_style),
                )
                .into(),
            );
        }
        Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
            .inner(Margin::new(1, 0))
    }
}
