//! The player's level and habits.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::popup::ProgressPage;
use crate::app::shared::{Context, Frame};
use crate::data::Progress;
use crate::text::{capitalised, counted};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::widgets::meter;

/// One for each level.
const BARS: [char; 5] = ['▁', '▃', '▅', '▆', '█'];
const METER_WIDTH: u16 = 20;

pub fn draw(canvas: &mut Canvas, page: &ProgressPage, frame: &Frame, context: &Context) {
    let theme = canvas.theme;
    let title = format!("Your progress with {}", counted(page.suits.count(), "suit"));
    canvas.pane(frame.area, &title, theme.accent);
    canvas.paragraph(frame.introduction, vec![page.introduction().into()]);
    panels::note(canvas, frame, context, String::new());
    let Some(Progress { levels, habits, rating }) = page.progress() else { return };
    panels::list(canvas, &frame.body, page.selected, |index| {
        let Some(&(kind, habit)) = habits.get(index) else { return vec![] };
        let share = habit.points as f32 / habits[0].1.points.max(1) as f32;
        let (kind, times) = (capitalised(&kind.to_string()), counted(habit.count as usize, "time"));
        vec![
            format!("{kind:<31}{times:>9}  ").into(),
            meter(theme, share, METER_WIDTH, theme.mistake),
        ]
    });
    if context.notice.is_none() {
        let bars: String = levels.iter().map(|&level| BARS[level as usize]).collect();
        let chart = vec![
            Span::styled("Level, by game ", theme.faint),
            Span::styled(bars, theme.good),
            format!(" {}", rating.level).into(),
        ];
        canvas.line(Rect { y: frame.note.y + 1, height: 1, ..frame.note }, chart.into());
    }
}
