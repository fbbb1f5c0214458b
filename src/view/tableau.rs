//! The ten columns, with whatever is held, hinted or new marked on them.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::cards::{DASHED, DOUBLE, HEAVY, Look, THIN};
use super::paint::Canvas;
use super::theme::Theme;
use crate::app::layout::{Content, Slot, SpiderPanes};
use crate::app::spider::{Occasion, Spider, Welcome, words};
use crate::rules::spider::{COLUMNS, Card, Column, Move};

pub fn draw(canvas: &mut Canvas, spider: &Spider, panes: &SpiderPanes) {
    for column in Column::all() {
        let x = panes.x_of(column);
        let label = Line::from(label(canvas.theme, spider, column)).centered();
        canvas.line(Rect { x, width: panes.card_width, ..panes.labels }, label);

        let (face_down, mut cards) = spider.on_show(column);
        let marks = Marks::of(spider, column, cards.len());
        let is_yet_to_land =
            |progress: f32| progress * (COLUMNS as f32) < column.index() as f32 && cards.len() > 1;
        if spider.flourish.is_some_and(|flourish| {
            flourish.occasion == Occasion::Deal && is_yet_to_land(flourish.progress())
        }) {
            cards.pop();
        }
        for slot in panes.fan(face_down, &cards) {
            let area = Rect::new(x, panes.table.y + slot.row, panes.card_width, slot.height);
            draw_slot(canvas, area, &slot, &cards, &marks);
        }
    }
    if let Some((drag, held)) = spider.drag.filter(|drag| drag.has_moved).zip(spider.held) {
        let look = Look::whole(canvas.theme.face.patch(canvas.theme.held), HEAVY);
        for (&card, row) in spider.visible().pile(held.column).last(held.count).iter().zip(0..) {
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

fn next_hinted(spider: &Spider) -> Option<(Column, Column, usize)> {
    match *spider.plan().filter(|_| spider.held.is_none())?.remaining().first()? {
        Move::Shift { from, to, count } => Some((from, to, count)),
        Move::Deal => None,
    }
}

fn label(theme: &Theme, spider: &Spider, column: Column) -> Span<'static> {
    let digit = words::digit(column);
    let welcome = spider.held.and_then(|held| held.welcome(spider.visible(), column));
    let (text, style) = match (welcome, next_hinted(spider)) {
        _ if spider.held.is_some_and(|held| held.column == column) => {
            (format!("[{digit}]"), theme.accent)
        }
        (Some(Welcome::SameSuit), _) => (format!("▼{digit}▼"), theme.selected),
        (Some(_), _) => (format!("·{digit}·"), theme.good),
        (_, Some((from, ..))) if from == column => (format!(" {digit}→"), theme.accent),
        (_, Some((_, to, _))) if to == column => (format!("→{digit} "), theme.accent),
        _ => (format!(" {digit} "), Style::new()),
    };
    match spider.cursor {
        Some(cursor) if cursor == column => {
            Span::styled(format!("›{text}‹"), style.add_modifier(Modifier::REVERSED))
        }
        _ => Span::styled(text, style),
    }
}

/// For one column, the first card on show from which each mark runs to the end.
struct Marks<'a> {
    spider: &'a Spider,
    face_up: usize,
    movable: usize,
    held: usize,
    hinted: usize,
    moved: usize,
    turned: usize,
    is_hinted_target: bool,
}

impl<'a> Marks<'a> {
    fn of(spider: &'a Spider, column: Column, shown: usize) -> Self {
        let (pile, step) = (spider.visible().pile(column), spider.game.history.last_step());
        let last = |count: usize| shown.saturating_sub(count);
        let hint = next_hinted(spider);
        let is_hinted_target = hint.is_some_and(|(_, to, _)| to == column);
        let moved =
            match step.filter(|step| step.outcome.removed.is_empty()).map(|step| step.gist()) {
                Some(Move::Shift { to, count, .. }) if to == column => count,
                Some(Move::Deal) => 1,
                _ => 0,
            };
        Self {
            spider,
            face_up: last(pile.face_up().len()),
            movable: last(pile.run().len()),
            held: last(
                spider.held.filter(|held| held.column == column).map_or(0, |held| held.count),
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
            _ if Some(cards[index].rank) == self.spider.found_rank => (theme.found, DOUBLE),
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
        Content::Hole if marks.is_hinted_target => canvas.hole(area, DOUBLE, theme.accent),
        Content::Hole => canvas.hole(area, DASHED, theme.faint),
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
