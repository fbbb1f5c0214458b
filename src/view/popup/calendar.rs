//! The calendar of daily games.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scroll::{mark, marks_key};
use crate::app::popup::Calendar;
use crate::app::popup::calendar::WEEKS;
use crate::app::popup::scroll::ResultMark;
use crate::app::shared::{BoxLayout, Context};
use crate::data::GameResult;
use crate::text::capitalised;
use crate::view::canvas::Canvas;
use crate::view::panels;

const WEEKDAYS: &str = "  Mon    Tue    Wed    Thu    Fri    Sat    Sun";

pub fn draw(canvas: &mut Canvas, calendar: &Calendar, frame: &BoxLayout, context: &Context) {
    let (theme, today, game) = (canvas.theme, context.today, calendar.game);
    let title = format!(
        "{} dailies, {}",
        capitalised(&game.to_string()),
        calendar.selected.strftime("%B %Y")
    );
    canvas.dialog(frame.area, &title, theme.accent);
    canvas.line(frame.introduction, Line::styled(WEEKDAYS, theme.faint));
    let results: BTreeMap<Date, &GameResult> =
        calendar.records.as_ref().map(|records| records.dailies(game)).unwrap_or_default();
    let cell = |day: Option<Date>| {
        let Some(day) = day else { return vec!["       ".into()] };
        let result = results.get(&day);
        let sign = result.map_or(" ".into(), |result| mark(ResultMark::of(result), theme));
        let late = if result.and_then(|result| result.daily).is_some_and(|daily| daily.is_late) {
            "L "
        } else {
            "  "
        };
        if day == calendar.selected {
            return vec![Span::styled(format!("▶{:>3}{sign}{late}", day.day()), theme.selected)];
        }
        let style = if day > today { theme.faint } else { Style::new() };
        vec![
            Span::styled(format!("{:>4}", day.day()), style),
            sign,
            Span::styled(late, theme.faint),
        ]
    };
    let week = |week| (0..7).flat_map(|weekday| cell(calendar.day(week, weekday))).collect();
    canvas.lines(frame.body.area, (0..WEEKS).map(week));

    let Some(records) = calendar.records.as_ref().filter(|_| context.notice.is_none()) else {
        return panels::note(canvas, frame, context, String::new());
    };
    let day = match results.get(&calendar.selected) {
        Some(result) => result.account(),
        None if calendar.selected == today => "Not played yet.".into(),
        None => "Not played. A game now would be marked as late.".into(),
    };
    let mut key =
        marks_key(&[ResultMark::CleanWin, ResultMark::AssistedWin, ResultMark::Loss], theme);
    let more = marks_key(&[ResultMark::InProgress, ResultMark::ProgramsWin], theme);
    key.push_span(Span::styled("L late", theme.faint));
    let streak = format!("Days won in a row: {}.", records.daily_streak(game, today));
    let below =
        Rect { y: frame.note.y + 1, height: frame.note.height.saturating_sub(1), ..frame.note };
    canvas.lines(below, [day.into(), streak.into(), key, more]);
}
