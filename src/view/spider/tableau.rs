//! The ten columns, with whatever is held, hinted or new marked on them.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::cards::{DASHED, DOUBLE, HEAVY, Look, THIN};
use crate::app::layout::{Content, Slot, SpiderPanes};
use crate::app::spider::animation::Kind;
use crate::app::spider::selection::Fit;
use crate::app::spider::{TableView, text};
use crate::rules::spider::{COLUMNS, Card, Column, Move};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, view: &TableView, panes: &SpiderPanes) {
    for column in Column::all() {
        let x = panes.x_of(column);
        let label = Line::from(label(canvas.theme, view, column)).centered();
        canvas.line(Rect { x, width: panes.card_width, ..panes.labels }, label);

        let (face_down, mut cards) = view.column(column);
        let marks = Marks::of(view, column, cards.len());
        let is_yet_to_land =
            |progress: f32| progress * (COLUMNS as f32) < column.index() as f32 && cards.len() > 1;
        if view.animation.is_some_and(|animation| {
            animation.kind == Kind::Deal && is_yet_to_land(animation.progress())
        }) {
            cards.pop();
        }
        for slot in panes.fan(face_down, &cards) {
            let area = Rect::new(x, panes.table.y + slot.row, panes.card_width, slot.height);
            draw_slot(canvas, area, &slot, &cards, &marks);
        }
    }
    if let Some((drag, held)) =
        view.selection.held.and_then(|held| Some((held.drag.filter(|drag| drag.has_moved)?, held)))
    {
        let look = Look::whole(canvas.theme.face.patch(canvas.theme.held), HEAVY);
        for (&card, row) in view.visible.pile(held.column).last(held.count).iter().zip(0..) {
            let area = Rect::new(
                drag.at.x.saturating_sub(panes.card_width / 2),
                drag.at.y.saturating_add(row),
                panes.card_width,
                1,
            );
            canvas.card(area, card, Look { is_joined: row > 0, ..look });
        }
    }
}

fn next_hinted(view: &TableView) -> Option<(Column, Column, usize)> {
    match view.hinted.filter(|_| view.selection.held.is_none())? {
        Move::Shift { from, to, count } => Some((from, to, count)),
        Move::Deal => None,
    }
}

fn label(theme: &Theme, view: &TableView, column: Column) -> Span<'static> {
    let digit = text::digit(column);
    let fit = view.selection.held.and_then(|held| held.fit(view.visible, column));
    let (text, style) = match (fit, next_hinted(view)) {
        _ if view.selection.held.is_some_and(|held| held.column == column) => {
            (format!("[{digit}]"), theme.accent)
        }
        (Some(Fit::SameSuit), _) => (format!("▼{digit}▼"), theme.selected),
        (Some(_), _) => (format!("·{digit}·"), theme.good),
        (_, Some((from, ..))) if from == column => (format!(" {digit}→"), theme.accent),
        (_, Some((_, to, _))) if to == column => (format!("→{digit} "), theme.accent),
        _ => (format!(" {digit} "), Style::new()),
    };
    match view.selection.cursor {
        Some(cursor) if cursor == column => {
            Span::styled(format!("›{text}‹"), style.add_modifier(Modifier::REVERSED))
        }
        _ => Span::styled(text, style),
    }
}

/// For one column, the first card on show from which each mark runs to the end.
struct Marks<'a> {
    view: &'a TableView<'a>,
    face_up: usize,
    movable: usize,
    held: usize,
    hinted: usize,
    moved: usize,
    turned: usize,
    is_hinted_target: bool,
}

impl<'a> Marks<'a> {
    fn of(view: &'a TableView<'a>, column: Column, shown: usize) -> Self {
        let (pile, step) = (view.visible.pile(column), view.last_step());
        let last = |count: usize| shown.saturating_sub(count);
        let hint = next_hinted(view);
        let is_hinted_target = hint.is_some_and(|(_, to, _)| to == column);
        let moved =
            match step.filter(|step| step.outcome.removed.is_empty()).map(|step| step.gist()) {
                Some(Move::Shift { to, count, .. }) if to == column => count,
                Some(Move::Deal) => 1,
                _ => 0,
            };
        Self {
            view,
            face_up: last(pile.face_up().len()),
            movable: last(pile.run().len()),
            held: last(
                view.selection
                    .held
                    .filter(|held| held.column == column)
                    .map_or(0, |held| held.count),
            ),
            hinted: last(
                hint.filter(|&(from, ..)| from == column)
                    .map_or(is_hinted_target.into(), |(.., count)| count),
            ),
            moved: last(moved),
            turned: last(
                step.is_some_and(|step| step.outcome.turned.iter().any(|turn| turn.0 == column))
                    .into(),
            ),
            is_hinted_target,
        }
    }

    fn look(&self, theme: &Theme, cards: &[Card], index: usize) -> Look {
        let (mark, border) = match index {
            _ if index >= self.held => (theme.held, HEAVY),
            _ if index >= self.hinted => (theme.hinted, DOUBLE),
            _ if Some(cards[index].rank) == self.view.found_rank => (theme.found, DOUBLE),
            _ if index >= self.turned => (theme.turned, THIN),
            _ if index >= self.moved => (theme.moved, THIN),
            _ if index < self.face_up => (theme.buried.add_modifier(Modifier::DIM), DASHED),
            _ if index < self.movable => (theme.buried, THIN),
            _ => (Style::new(), THIN),
        };
        let starts_a_mark = [self.held, self.hinted, self.face_up].contains(&index);
        let is_joined =
            !starts_a_mark && index > self.face_up && cards[index].continues(cards[index - 1]);
        Look {
            ground: theme.face.patch(mark),
            border,
            is_joined,
            is_whole: index + 1 == cards.len(),
        }
    }
}

fn draw_slot(canvas: &mut Canvas, area: Rect, slot: &Slot, cards: &[Card], marks: &Marks) {
    let theme = canvas.theme;
    let centred = |canvas: &mut Canvas, text: String, style| {
        canvas.line(Rect { height: 1, ..area }, Line::from(Span::styled(text, style)).centered())
    };
    match &slot.content {
        Content::Empty if marks.is_hinted_target => canvas.empty_place(area, DOUBLE, theme.accent),
        Content::Empty => canvas.empty_place(area, DASHED, theme.faint),
        Content::Back => canvas.back(area, false),
        Content::Backs(count) => {
            canvas.back(area, false);
            centred(canvas, format!(" {count} "), Style::new().add_modifier(Modifier::BOLD));
        }
        Content::Card(index) => canvas.card(area, cards[*index], marks.look(theme, cards, *index)),
        Content::Pair(pair) => {
            let half = area.width / 2;
            for (index, x, width) in
                [(pair.start, area.x, half), (pair.start + 1, area.x + half, area.width - half)]
            {
                let (look, part) = (marks.look(theme, cards, index), Rect { x, width, ..area });
                canvas.fill(part, look.ground);
                canvas.line(
                    part,
                    Line::from(Span::styled(cards[index].label(), canvas.ink(cards[index])))
                        .right_aligned(),
                );
            }
        }
        Content::Run(run) => {
            let (high, low) = (cards[run.start], cards[run.end - 1]);
            canvas.outline(
                area,
                Look { is_joined: false, ..marks.look(theme, cards, run.end - 1) },
                theme.edge,
                ' ',
            );
            centred(canvas, format!("{}-{}", high.rank.label(), low.label()), canvas.ink(low));
        }
        Content::More(hidden) => {
            canvas.fill(area, theme.buried);
            centred(canvas, format!("+{}", hidden.len()), Style::new());
        }
    }
}
