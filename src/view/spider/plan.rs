//! A plan in the hint panel: its stages, with the current one marked, and the next steps.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use super::moves;
use super::panel::PanelContents;
use crate::app::shared::wrapping;
use crate::app::spider::layout::Panes;
use crate::app::spider::play::hint::Plan;
use crate::engine::spider::coach::{Stage, percent};
use crate::rules::spider::Visible;
use crate::view::theme::Theme;

/// Indents a stage's steps and the wrapped rows of its caption to the caption's first letter.
const INDENT: &str = "     ";
/// The rows of a side pane that are kept for the title, the chance to win, the start of the reason
/// and the move counter.
const HEADING_ROWS: usize = 7;

/// Adds the plan to the panel. `position` is where the plan's next move is made from.
pub fn add_to(
    panel: &mut PanelContents,
    plan: &Plan,
    position: &Visible,
    panes: &Panes,
    theme: &Theme,
) {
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
                // Once the plan is under way, the player has read its reason, which may be cut.
                panel.needed_lists = if plan.done > 0 { 2 } else { 1 };
            }
            let counter = Span::styled(format!("▶ {counter}"), theme.accent);
            panel.lists.push(moves::labelled_steps(counter, position, plan.remaining(), theme));
        }
    }
}

/// The current stage and the later ones, for the single row that a strip has for them.
fn stages_ahead(stages: &[Stage], current: usize, theme: &Theme) -> Vec<Line<'static>> {
    let now = format!("▶ stage {} of {}: {}", current + 1, stages.len(), stages[current].caption);
    let later = (1..).zip(stages).skip(current + 1);
    let later = later.map(|(number, stage)| {
        Line::from(Span::styled(format!("{number}. {}", stage.caption), theme.faint))
    });
    std::iter::once(Span::styled(now, theme.accent).into()).chain(later).collect()
}

/// Every stage, with the `steps` of the current one under it, for a side pane. The finished stages
/// are left out if the pane is too short.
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
