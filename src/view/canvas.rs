//! Drawing that is clipped to the screen, so that no size of terminal can make it panic.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

use super::theme::Theme;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'static Theme,
}

/// Whether a cell holds text that must be readable, rather than a space, a line or a block.
pub fn is_text(symbol: &str) -> bool {
    !symbol.starts_with(|first| matches!(first, ' ' | '─'..='▟'))
}

/// Takes as many whole spans as fit in `width`, so that no card's name is cut in the middle.
pub fn whole_spans<'a>(
    spans: impl IntoIterator<Item = Span<'a>>,
    width: u16,
) -> impl Iterator<Item = Span<'a>> {
    spans.into_iter().scan(usize::from(width), |room, span| {
        *room = room.checked_sub(span.width())?;
        Some(span)
    })
}

impl Canvas<'_> {
    fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        let area = area.intersection(self.buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Draws one character. Any colour that `style` does not set stays as it was.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Repeats one character over the whole of `area`.
    pub fn tile(&mut self, area: Rect, symbol: char, style: Style) {
        for at in area.positions() {
            self.put(at.x, at.y, symbol, style);
        }
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn line(&mut self, area: Rect, line: Line) {
        self.render(area, line);
    }

    /// Draws one line in each row, and cuts off whatever is too long.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Draws the lines with word wrapping.
    pub fn paragraph(&mut self, area: Rect, lines: Vec<Line>) {
        self.render(area, Paragraph::new(lines).wrap(Wrap { trim: true }));
    }

    /// Draws a box with a border and a title. Returns the area inside, less a margin at each side.
    pub fn dialog(&mut self, area: Rect, title: &str, title_style: Style) -> Rect {
        self.fill(area, self.theme.dialog);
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

    /// Draws the heading of one section of a side pane, with no border. Returns the area under it.
    pub fn section(&mut self, area: Rect, title: &str, title_style: Style) -> Rect {
        self.fill(area, self.theme.panel);
        let inner = area.inner(Margin::new(1, 0));
        let heading = Rect { height: inner.height.min(1), ..inner };
        self.line(heading, Span::styled(title, title_style).into());
        Rect { y: heading.bottom(), height: inner.height - heading.height, ..inner }
    }

    /// Draws a horizontal rule with a title along the top of `area`. Returns the area under it.
    pub fn strip(&mut self, area: Rect, title: &str, title_style: Style) -> Rect {
        self.fill(area, self.theme.panel);
        self.tile(Rect { height: 1, ..area }, '─', self.theme.rule);
        if !title.is_empty() {
            self.line(
                Rect { x: area.x + 1, width: area.width.saturating_sub(2), height: 1, ..area },
                Span::styled(format!(" {title} "), self.theme.panel.patch(title_style)).into(),
            );
        }
        Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
            .inner(Margin::new(1, 0))
    }
}
