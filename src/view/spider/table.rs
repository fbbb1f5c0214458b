//! A whole table: the stock and the finished runs, the ten columns, and any cards in the air.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::cards::{self, CardLook, Cover};
use super::marks::CardMark;
use super::{flights, shelf};
use crate::app::spider::TableView;
use crate::app::spider::layout::{ColumnCards, SlotArea, SlotContent, TableLayout};
use crate::data::{Action, GameKind, KeyMap};
use crate::rules::spider::{Card, Column, Suits};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;

pub fn draw_table(canvas: &mut Canvas, layout: &TableLayout, view: &TableView, keys: &KeyMap) {
    canvas.fill(layout.area, canvas.theme.table);
    if !layout.has_room() {
        return;
    }
    shelf::draw(canvas, layout, view);
    for column in Column::all() {
        let label = label(canvas.theme, view, keys, column, layout.card.width).centered();
        canvas.line(
            Rect { x: layout.x_of(column), width: layout.card.width, ..layout.labels },
            label,
        );

        let mut stack = ColumnCards::of(view, column);
        let marks = CardMark::of_cards(view, column, &stack.cards);
        stack.cards.truncate(stack.cards.len().saturating_sub(flights::count_in_air(view, column)));
        for slot in layout.slots(column, &stack) {
            if slot.content == SlotContent::Empty {
                draw_empty(canvas, slot.area, CardMark::of_target(view, column));
            } else {
                draw_slot(canvas, &slot, &stack.cards, &marks, view.visible.variant().suits);
            }
        }
    }
    flights::draw(canvas, layout, view);
}

/// A column's number, between signs that show whether it is the source or a target of a move.
fn label(
    theme: &Theme,
    view: &TableView,
    keys: &KeyMap,
    column: Column,
    width: u16,
) -> Line<'static> {
    let ([left, right], mut style) = match CardMark::of_target(view, column) {
        Some(CardMark::TargetInSuit) => (["▼", "▼"], theme.selected),
        Some(CardMark::HintTarget) => (["→", " "], theme.table_accent),
        Some(_) => (["▽", "▽"], theme.table),
        None if view.held_in(column) > 0 => (["[", "]"], theme.table_accent),
        None if view.hinted_in(column) > 0 => ([" ", "→"], theme.table_accent),
        None if view.differing_in(column).is_some() => (["*", "*"], theme.table_accent),
        None => ([" ", " "], theme.table_faint),
    };
    let mut spans = [vec![left.into()], name(keys, column), vec![right.into()]].concat();
    if view.selection.cursor == Some(column) {
        style = style.add_modifier(Modifier::REVERSED);
        if spans.iter().map(Span::width).sum::<usize>() + 2 <= width.into() {
            spans = [vec!["›".into()], spans, vec!["‹".into()]].concat();
        }
    }
    spans.into_iter().map(|span| span.patch_style(style)).collect()
}

/// A column's number and its key. The tenth column is called 10, as in all other text, and the 0 is
/// underlined because that is its key. A key that has been rebound follows a colon, as in `3:e`.
fn name(keys: &KeyMap, column: Column) -> Vec<Span<'static>> {
    let digit = ((column.index() + 1) % 10).to_string();
    let bound = keys.key(GameKind::Spider, Action::Column(column.index()));
    match bound.map(|key| key.to_string()).filter(|key| *key != digit) {
        Some(key) => vec![format!("{column}:{key}").into()],
        None if digit == "0" => vec!["1".into(), Span::styled(digit, Modifier::UNDERLINED)],
        None => vec![digit.into()],
    }
}

/// Draws an empty column. As a target, only its top row lights up, so that it cannot be mistaken
/// for a card.
fn draw_empty(canvas: &mut Canvas, area: Rect, target: Option<CardMark>) {
    cards::draw_empty_place(canvas, Rect { height: (area.height - 1).max(1), ..area });
    if let Some(mark) = target {
        let (row, surface) = (Rect { height: 1, ..area }, mark.face(canvas.theme).surface);
        canvas.fill(row, surface);
        canvas.put(area.x + area.width / 2, area.y, mark.sign().unwrap_or(' '), surface);
    }
}

fn draw_slot(
    canvas: &mut Canvas,
    SlotArea { area, content }: &SlotArea,
    cards: &[Card],
    marks: &[CardMark],
    suits: Suits,
) {
    let (area, theme) = (*area, canvas.theme);
    let look = |index: usize| {
        let cover = match cards.get(index + 1) {
            None => Cover::Nothing,
            Some(next) if next.fits_on(cards[index]) => Cover::InSequence,
            Some(_) => Cover::Break,
        };
        marks[index].look(theme, cover)
    };
    match content {
        SlotContent::Empty => {}
        SlotContent::Back | SlotContent::Backs(_) if area.height > 1 => {
            cards::draw_back(canvas, Rect { height: area.height - 1, ..area });
        }
        SlotContent::Back => cards::draw_back(canvas, area),
        SlotContent::Backs(count) => cards::draw_counted_backs(canvas, area, *count),
        SlotContent::Seen(card) => {
            canvas.fill(area, theme.cards.back);
            canvas.line(area, Line::from(format!("({})", card.label())).centered());
        }
        SlotContent::Card(index) => {
            cards::draw_card(canvas, area, cards[*index], suits, look(*index))
        }
        SlotContent::Run(run) => {
            let (high, low) = (cards[run.start], cards[run.end - 1]);
            let found = run.clone().find(|&index| marks[index] == CardMark::Found);
            let look =
                CardLook { cover: look(run.end - 1).cover, ..look(found.unwrap_or(run.start)) };
            cards::draw_blank(canvas, area, look);
            let label = format!("{}-{}", high.rank.label(), low.label());
            cards::draw_label(canvas, area, &label, look.face.ink(low.suit), look);
        }
        SlotContent::Pair(pair) => {
            let half = area.width / 2;
            let parts = [
                Rect { width: half, ..area },
                Rect { x: area.x + half, width: area.width - half, ..area },
            ];
            for (index, part) in pair.clone().zip(parts) {
                let (card, face) = (cards[index], marks[index].face(theme));
                canvas.fill(part, face.surface);
                canvas.line(part, Line::styled(card.label(), face.ink(card.suit)).right_aligned());
            }
        }
        SlotContent::More(hidden) => {
            let look = CardMark::Buried(0).look(theme, Cover::Break);
            cards::draw_blank(canvas, area, look);
            let ink = Style { bg: None, ..look.face.surface };
            cards::draw_label(canvas, area, &format!("+{}", hidden.len()), ink, look);
        }
    }
}
