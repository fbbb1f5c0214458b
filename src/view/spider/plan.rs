//! A plan in the hint panel: its stages with the current one marked, and the steps that come next.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use super::moves;
use super::panel::Contents;
use crate::app::shared::wrapping;
use crate::app::spider::layout::Panes;
use crate::app::spider::play::hint::Plan;
use crate::engine::spider::coach::{Stage, percent};
use crate::rules::spider::Visible;
use crate::view::theme::Theme;

/// A stage's steps, and the later rows of its caption, start under the caption's first letter.
const INDENT: &str = "     ";
/// The rows of a pane that the title, the chance, the start of the reason and the counter take.
const HEADING_ROWS: usize = 7;

/// `position` is the one that the next move is made from.
pub fn add_to(panel: &mut Contents, plan: &Plan, position: &Visible, panes: &Panes, theme: &Theme) {
    let advice = plan.advice();
    let label = |chance| Line::styled(format!("chance to win {}", percent(chance)), theme.faint);
    panel.corner = advice.chance.map(label).unwrap_or_default();
    let counter = format!("move {} of {}", plan.done + 1, advice.moves.len());

    match plan.stage().filter(|_| plan.is_long()) {
        Some((current, end)) if panes.side.is_some() => {
            let steps = moves::steps(position, &advice.moves[plan.done..end], theme);
            let stages = outline(&advice.stages, current, steps, panes, theme);
            panel.outline = [vec![Line::styled(counter, theme.faint)], stages].concat();
        }
        stage => {
            if let Some((current, _)) = stage {
                panel.lists.push(stages_ahead(&advice.stages, current, theme));
                // Once the plan is under way, its reason has been read and can give way.
                panel.needed_lists = if plan.done > 0 { 2 } else { 1 };
            }
            let counter = Span::styled(format!("▶ {counter}"), theme.accent);
            panel.lists.push(moves::listed(counter, position, plan.remaining(), theme));
        }
    }
}

/// For a strip, which has one row: the current stage, and those after it.
fn stages_ahead(stages: &[Stage], current: usize, theme: &Theme) -> Vec<Line<'static>> {
    let now = format!("▶ stage {} of {}: {}", current + 1, stages.len(), stages[current].caption);
    let later = (1..).zip(stages).skip(current + 1);
    let later = later.map(|(number, stage)| {
        Line::from(Span::styled(format!("{number}. {}", stage.caption), theme.faint))
    });
    std::iter::once(Span::styled(now, theme.accent).into()).chain(later).collect()
}

/// For a side pane: every stage, with the `steps` of the current one under it. In a low pane the
/// finished stages are left out.
fn outline(
    stages: &[Stage],
    current: usize,
    steps: Vec<Line<'static>>,
    panes: &Panes,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let width = panes.hint.width.saturating_sub(2);
    let rows_of = |index: usize| {
        let (mark, style) = match index.cmp(&current) {
            Ordering::Less => ("✓", theme.faint),
            Ordering::Equal => ("▶", theme.accent),
            Ordering::Greater => (" ", theme.panel),
        };
        let text = format!("{mark} {}. {}", index + 1, stages[index].caption);
        let rows = textwrap::wrap(&text, wrapping(width).subsequent_indent(INDENT));
        rows.into_iter().map(|row| Line::styled(row.into_owned(), style)).collect::<Vec<_>>()
    };
    let indented = |step: Line<'static>| Line::from([vec![INDENT.into()], step.spans].concat());
    let finished: Vec<Line> = (0..current).flat_map(rows_of).collect();
    let mut rows = rows_of(current);
    rows.extend(steps.into_iter().map(indented));
    rows.extend((current + 1..stages.len()).flat_map(rows_of));
    let has_room = finished.len() + rows.len() + HEADING_ROWS <= panes.hint.height.into();
    if has_room { [finished, rows].concat() } else { rows }
}
