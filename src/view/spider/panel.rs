//! Spider's hint panel, as a strip under the table or a pane beside it.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::shared::{Panel, rows_for};
use crate::engine::spider::coach::Fault;
use crate::text::capitalised;
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::theme::Theme;
use crate::view::widgets::{progress, spinner};

const GAP: &str = "  ";
const PROGRESS_WIDTH: u16 = 24;

pub struct PanelContents {
    pub title: String,
    pub title_style: Style,
    /// Short text such as the chance to win: opposite the title in a strip, or under it in a pane.
    pub corner: Line<'static>,
    body: Line<'static>,
    /// Lists of items, such as moves. Each list gets one row in a strip, and may get more in a side
    /// pane. An item is shown whole or not at all.
    pub lists: Vec<Vec<Line<'static>>>,
    /// How many lists, counted from the last, must be shown even in a short strip. The paragraph is
    /// cut to make room for them.
    pub needed_lists: usize,
    /// The outline of a plan. Only a side pane has room for it, and it replaces the lists there.
    pub outline: Vec<Line<'static>>,
}

impl PanelContents {
    /// `waited` is how long the player has been waiting for a job, if at all. It adds a spinner.
    pub fn new(panel: Panel, waited: Option<Duration>, theme: &Theme) -> Self {
        let mut body = panels::body(&panel, theme);
        body.spans
            .splice(..0, waited.into_iter().flat_map(|time| [spinner(theme, time), " ".into()]));
        Self {
            title: panel.title,
            title_style: theme.accent,
            corner: Line::default(),
            body,
            lists: vec![],
            needed_lists: 1,
            outline: vec![],
        }
    }

    pub fn with_progress(mut self, share: f32, theme: &Theme) -> Self {
        self.lists.push(vec![Line::from_iter(progress(theme, share, PROGRESS_WIDTH))]);
        self
    }

    /// Colours the title by the fault's grade, and names the kind of mistake in the corner.
    pub fn with_fault(self, fault: Option<Fault>, theme: &Theme) -> Self {
        let title_style =
            fault.and_then(|fault| theme.grade(fault.grade)).unwrap_or(self.title_style);
        let kind = fault.and_then(|fault| fault.kind).map(|kind| capitalised(&kind.to_string()));
        Self { title_style, corner: Line::styled(kind.unwrap_or_default(), title_style), ..self }
    }

    /// Draws a strip with only the title and the paragraph. The caller fills the rest of `area`.
    pub fn draw_title_and_text(&self, canvas: &mut Canvas, area: Rect, paragraph: Rect) {
        let room = paragraph.inner(Margin::new(1, 0));
        canvas.strip(area, &self.title, self.title_style);
        canvas.paragraph(room, vec![cut_to(self.body.clone(), room.width, room.height)]);
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, is_side_pane: bool) {
        if is_side_pane { self.draw_pane(canvas, area) } else { self.draw_strip(canvas, area) }
    }

    fn draw_pane(self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, canvas.theme.panel);
        let mut room = area.inner(Margin::new(1, 0));
        let title = Line::styled(self.title, self.title_style);
        let lists = self.lists.len() as u16;
        // A long paragraph is cut short to leave the outline up to half of the pane.
        let reserved = lists + (self.outline.len() as u16).min(area.height / 2);
        for line in [title, self.corner, self.body].into_iter().filter(|line| line.width() > 0) {
            let rows =
                rows_for(&line.to_string(), area.width).min(room.height.saturating_sub(reserved));
            canvas.paragraph(take_rows(&mut room, rows), vec![cut_to(line, room.width, rows)]);
        }
        if !self.outline.is_empty() {
            take_rows(&mut room, 1);
            return canvas.lines(room, self.outline);
        }
        for (list, later) in self.lists.into_iter().zip((0..lists).rev()) {
            let share = room.height / (later + 1);
            let gap = u16::from(share > 2);
            take_rows(&mut room, gap);
            let lines = pack_rows(list, room.width, share - gap);
            canvas.lines(take_rows(&mut room, lines.len() as u16), lines);
        }
    }

    fn draw_strip(mut self, canvas: &mut Canvas, area: Rect) {
        let mut room = area.inner(Margin::new(1, 0));
        if area.height > 2 {
            room = canvas.strip(area, &self.title, self.title_style);
            let width = self.corner.width() as u16 + 2;
            if width > 2 && usize::from(width) + self.title.chars().count() + 5 <= area.width.into()
            {
                let corner = Rect::new(area.right() - width - 1, area.y, width, 1);
                canvas.fill(corner, canvas.theme.panel);
                canvas.line(corner, self.corner.centered());
            }
        } else {
            canvas.fill(area, canvas.theme.panel);
            self.body.spans.insert(0, Span::styled(format!("{}. ", self.title), self.title_style));
        }
        let body_rows = rows_for(&self.body.to_string(), area.width);
        let kept = usize::from(room.height.saturating_sub(body_rows)).max(self.needed_lists);
        let kept = kept.min(self.lists.len()).min(room.height.into());
        let rows = room.height.saturating_sub(kept as u16);
        canvas.paragraph(take_rows(&mut room, rows), vec![cut_to(self.body, room.width, rows)]);
        let lists = self.lists.split_off(self.lists.len() - kept);
        canvas.lines(room, lists.into_iter().flat_map(|list| pack_rows(list, room.width, 1)));
    }
}

fn take_rows(room: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(room.height), ..*room };
    *room = Rect { y: taken.bottom(), height: room.height - taken.height, ..*room };
    taken
}

/// Drops whole words from the end of a paragraph until it fits, and ends it with an ellipsis.
fn cut_to(mut line: Line<'static>, width: u16, rows: u16) -> Line<'static> {
    while rows_for(&line.to_string(), width + 2) > rows
        && let Some(last) = line.spans.last_mut()
        && let Some((shorter, _)) = last.content.rsplit_once(' ')
    {
        last.content = format!("{shorter}…").into();
    }
    line
}

/// Packs whole items into at most `rows` rows, and ends with an ellipsis if some are left out.
pub fn pack_rows(items: Vec<Line<'static>>, width: u16, rows: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        let is_full = lines.len() >= rows.into();
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + item.width() + 2 <= width.into() => {
                line.spans.push(GAP.into());
                line.spans.extend(item.spans);
            }
            Some(line) if is_full => {
                line.spans.push(" …".into());
                break;
            }
            _ if is_full => break,
            _ => lines.push(item),
        }
    }
    lines
}
