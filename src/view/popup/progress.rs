//! The player's strength over time, and their habits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::popup::ProgressPage;
use crate::app::shared::{BoxLayout, Context};
use crate::data::Progress;
use crate::text::{capitalised, counted};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::widgets::{ChartBar, chart};

/// The width of the vertical axis, which has room for "100% ".
const SCALE_WIDTH: u16 = 5;

pub fn draw(canvas: &mut Canvas, page: &ProgressPage, frame: &BoxLayout, context: &Context) {
    let theme = canvas.theme;
    let title = format!("Your progress with {}", counted(page.suits.count(), "suit"));
    canvas.dialog(frame.area, &title, theme.accent);
    canvas.paragraph(frame.introduction, vec![page.introduction().into()]);
    panels::note(canvas, frame, context, String::new());
    let progress = page.progress();
    let Progress { habits, trend, .. } = &progress;
    panels::list(canvas, &frame.body, page.selected(), |index| {
        let Some(row) = habits.get(index) else { return vec![] };
        let ink = if row.habit.count > row.usual { theme.mistake } else { theme.faint };
        let solved = Some(page.solved(row.kind)).filter(|&count| count > 0);
        let solved = solved.map(|count| format!("{count} solved")).unwrap_or_default();
        let lesson = if page.has_passed_lesson(row.kind) { "lesson ✓" } else { "" };
        vec![
            format!("{:<30}", capitalised(&row.kind.to_string())).into(),
            Span::styled(format!("{:>22}", row.frequency()), ink),
            Span::styled(format!("{solved:>10} {lesson}"), theme.good),
        ]
    });
    if context.notice.is_none() && progress.has_trend() {
        draw_trend(canvas, frame.note, trend);
    }
}

/// Charts the rating. The axis ends at the best rating rounded up to a multiple of 25%, so that a
/// change of a few points is visible.
fn draw_trend(canvas: &mut Canvas, area: Rect, trend: &[f64]) {
    let theme = canvas.theme;
    let [_, plot, caption] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let [scale, plot] = Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]).areas(plot);
    let top = (4.0 * trend.iter().copied().fold(0.01, f64::max)).ceil() / 4.0;
    let bar = |&rate: &f64| ChartBar {
        value: (rate / top) as f32,
        ink: theme.good,
        ..ChartBar::default()
    };
    chart(canvas, plot, &Vec::from_iter(trend.iter().map(bar)), None);
    for (row, rate) in [(scale.rows().next(), top), (scale.rows().next_back(), 0.0)] {
        let label = Line::styled(format!("{:>3.0}%", 100.0 * rate), theme.faint);
        canvas.line(row.unwrap_or_default(), label);
    }
    let text = format!("     Your rating after each of your last {} games", trend.len());
    canvas.line(caption, Line::styled(text, theme.faint));
}
