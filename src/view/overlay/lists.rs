//! The lists in which a row is selected: the menus and the past games.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::layout::Popup;
use crate::app::overlay::Choice;
use crate::app::shared::records::{Category, GameResult, Records};
use crate::app::shared::request::Item;
use crate::app::shared::settings::Settings;
use crate::engine::spider::coach::Skill;
use crate::text::{clock, counted};
use crate::view::canvas::Canvas;

pub fn draw_menu(
    canvas: &mut Canvas,
    popup: &Popup,
    items: &[Item<Choice>],
    selected: usize,
    settings: &Settings,
) {
    let row = |index: usize| {
        let Item { label, choice, .. } = &items[index];
        let value = match *choice {
            Choice::Adjust(setting) => {
                format!(
                    "‹ {} ›",
                    settings.get(setting).replace("true", "on").replace("false", "off")
                )
            }
            _ => String::new(),
        };
        let width = usize::from(popup.body.width).saturating_sub(3 + value.chars().count());
        vec![format!("{label:<width$}{value}").into()]
    };
    draw_rows(canvas, popup, items.len(), selected, row);
}

/// Returns a remark on the selected game.
pub fn draw_past_games(
    canvas: &mut Canvas,
    popup: &Popup,
    records: &Records,
    selected: usize,
) -> String {
    let (theme, results) = (canvas.theme, records.results());
    let nth = |index: usize| &results[results.len() - 1 - index];
    if results.is_empty() {
        canvas.line(popup.body, "No game has ended yet.".into());
        return String::new();
    }
    let width = usize::from(popup.body.width).saturating_sub(28);
    let heading = format!("  {:<12}{:<width$}{:<7}{:>6}", "Date", "Game", "Result", "Moves");
    canvas.line(popup.introduction, Line::styled(heading, theme.faint));
    let row = |index: usize| {
        let result = nth(index);
        let date = result.date.map_or("-".into(), |date| date.to_string());
        let description: String = result.description().chars().take(width).collect();
        vec![
            format!("{date:<12}{description:<width$}").into(),
            Span::styled(
                format!("{:<7}", result.outcome()),
                if result.won { theme.good } else { theme.faint },
            ),
            format!("{:>6}", result.moves).into(),
        ]
    };
    draw_rows(canvas, popup, results.len(), selected, row);
    remark(nth(selected), records)
}

fn remark(result: &GameResult, records: &Records) -> String {
    if !records.has_moves(result.attempt) {
        return "Only the result of this game was kept.".into();
    }
    if let (Some(rate), Category::Spider { .. }) = (result.error_rate, &result.category) {
        return format!("Error rate {rate:.1} points a decision: {}.", Skill::of(rate));
    }
    if result.abandoned {
        return "A loss, unless you take it up and win.".into();
    }
    let misses = result.misses.map(|misses| counted(misses, "miss"));
    let par = result.par.map(|par| format!("par {par}"));
    let score = result.score.map(|score| format!("score {score}"));
    let facts = [Some(format!("Played in {}", clock(result.seconds))), score, misses, par];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
}

/// The rows on show, with a sign at an edge that has more beyond it.
fn draw_rows(
    canvas: &mut Canvas,
    popup: &Popup,
    count: usize,
    selected: usize,
    row: impl Fn(usize) -> Vec<Span<'static>>,
) {
    let (theme, body) = (canvas.theme, popup.body);
    for (area, index) in body.rows().zip(popup.first..count) {
        let mut spans = row(index);
        let pointer = if index == selected {
            canvas.fill(area, theme.selected);
            spans.iter_mut().for_each(|span| span.style = Style::new());
            "▶ "
        } else if area.y == body.y && index > 0 {
            "▲ "
        } else if area.bottom() == body.bottom() && index + 1 < count {
            "▼ "
        } else {
            "  "
        };
        spans.insert(0, pointer.into());
        canvas.line(area, spans.into());
    }
}
