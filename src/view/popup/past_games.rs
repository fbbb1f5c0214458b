//! The list of past games.

use ratatui::text::{Line, Span};

use crate::app::popup::PastGames;
use crate::app::shared::{BoxLayout, Context};
use crate::data::{GameResult, Outcome, Records};
use crate::view::canvas::Canvas;
use crate::view::panels;

pub fn draw(canvas: &mut Canvas, games: &PastGames, frame: &BoxLayout, context: &Context) {
    let (theme, body) = (canvas.theme, frame.body.area);
    canvas.dialog(frame.area, "Past games", theme.accent);
    let selected = games.result(games.selected).zip(games.records.as_deref());
    panels::note(
        canvas,
        frame,
        context,
        selected.map(|(result, records)| remark(result, records)).unwrap_or_default(),
    );
    if selected.is_none() {
        return canvas
            .lines(body, games.records.iter().map(|_| "No game has been played yet.".into()));
    }
    let width = usize::from(body.width).saturating_sub(34);
    let heading = format!("  {:<11}{:<width$}{:<15}{:>5}", "Date", "Game", "Result", "Moves");
    canvas.line(frame.introduction, Line::styled(heading, theme.faint));
    let row = |result: &GameResult| {
        let date = result.date.map_or("-".into(), |date| date.to_string());
        let description: String =
            result.description().chars().take(width.saturating_sub(1)).collect();
        vec![
            format!("{date:<11}{description:<width$}").into(),
            Span::styled(
                format!("{:<15}", result.outcome_and_player()),
                match result.outcome {
                    Outcome::InProgress => theme.accent,
                    Outcome::Won => theme.good,
                    _ => theme.faint,
                },
            ),
            format!("{:>5}", result.moves).into(),
        ]
    };
    let listing: Vec<&GameResult> = games.records.iter().flat_map(|all| all.listing()).collect();
    panels::list(canvas, &frame.body, games.selected, |index| {
        listing.get(index).map(|result| row(result)).unwrap_or_default()
    });
}

fn remark(result: &GameResult, records: &Records) -> String {
    if !records.has_moves(result.attempt) {
        return "Only the result of this game was kept.".into();
    }
    let recorded = records.get(result.attempt).unwrap_or(result);
    if result.outcome == Outcome::InProgress && recorded.is_counted() {
        return "You gave it up once, so it is a loss until you win it.".into();
    }
    if let Some(program) = result.played_by_program().filter(|_| result.is_won()) {
        return format!("The {program} played for you: it is not among your wins.");
    }
    let habits = result.coaching().into_iter().flat_map(|coaching| coaching.habits.iter());
    let marked = habits.filter(|(_, habit)| habit.points > 0);
    if let Some((kind, _)) = marked.max_by_key(|(_, habit)| habit.points) {
        return format!("{} Costliest: {kind}.", result.account());
    }
    if result.given_up_at().is_some() && !result.is_final() {
        return "A loss, unless you take it up and win.".into();
    }
    result.account()
}
