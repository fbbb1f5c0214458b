//! The review: every guess beside a best letter, and how the dealer dodged it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::{BoardView, dealer};
use super::lists::{self, fitted};
use crate::app::hangman::layout::BoardPanes;
use crate::app::hangman::review::{Review, ReviewPanes, judgement};
use crate::app::shared::{Context, Panel};
use crate::text::{counted, grouped};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::theme::Theme;
use crate::view::widgets::ChartBar;

/// The width of the pointer, the guess's number, its letter and grade, and the best letter.
const FIXED_WIDTH: usize = 15;
const SIZE_WIDTH: usize = 8;

/// Draws everything but the message, and returns the layout so that the caller can add it.
pub fn draw(
    canvas: &mut Canvas,
    review: &Review,
    context: &Context,
    body: Rect,
    panel: &Panel,
) -> BoardPanes {
    let facts = vec![
        (3, if review.practice.is_some() { "Practice" } else { "Review" }.into()),
        (2, format!("guess {} of {}", review.cursor + 1, review.guesses())),
        (1, dealer(&review.game, review.is_dealer_secret)),
    ];
    panels::header(canvas, context, "Hangman", facts);
    let (board_panes, panes) = review.panes(body, panel);
    let board = BoardView {
        round: review.shown_round(),
        word: None,
        hinted: review.hinted(),
        chosen: review.chosen,
        animation: None,
    };
    board.draw(canvas, &board_panes, context.settings.picture);
    if let Some(panes) = &panes {
        draw_guesses(canvas, panes, review);
        canvas.paragraph(panes.detail, detail(canvas.theme, review));
        draw_chart(canvas, panes, review);
    }
    board_panes
}

fn draw_guesses(canvas: &mut Canvas, panes: &ReviewPanes, review: &Review) {
    let theme = canvas.theme;
    let room = usize::from(panes.heading.width).saturating_sub(FIXED_WIDTH);
    let size_width = if room >= 2 * SIZE_WIDTH { SIZE_WIDTH } else { 0 };
    let word_width = review.before(0).word(0).map_or(1, str::width).max("answer".len());
    let answer_width = word_width.min(room - size_width);
    let words =
        |text: &str| if size_width > 0 { format!("{text:>size_width$}") } else { String::new() };
    let heading = format!("    you  best  {}{}", fitted("answer", answer_width), words("words"));
    canvas.line(panes.heading, Span::styled(heading, theme.faint).into());

    for (guess, area) in panes.guesses.iter() {
        let (after, grade) = (review.after(guess), review.grade(guess));
        let played = format!("{}{}", review.letter(guess).capital(), grade.sign());
        let best = match review.step(guess) {
            Some(step) if step.loss == Some(0) => Span::styled("✓     ", theme.good),
            Some(step) => fitted(&step.best.capital().to_string(), 6).into(),
            None => Span::styled("·     ", theme.faint),
        };
        let answer = if after.misses() > review.before(guess).misses() {
            Span::styled(fitted("miss", answer_width), theme.faint)
        } else {
            fitted(&after.shown_text('_'), answer_width).into()
        };
        let cells = vec![
            Span::styled(format!("{:>2}", guess + 1), theme.faint),
            " ".into(),
            Span::styled(fitted(&played, 5), theme.grade(grade).unwrap_or_default()),
            best,
            answer,
            Span::styled(words(&grouped(after.cheat_list().len() as u64)), theme.faint),
        ];
        lists::draw_row(canvas, area, cells, guess == review.cursor);
    }
}

fn detail(theme: &Theme, review: &Review) -> Vec<Line<'static>> {
    let guess = review.cursor;
    let name = format!("Guess {}: {}", guess + 1, review.letter(guess).capital());
    let mut title = Line::from(Span::styled(name, theme.accent));
    let Some(step) = review.step(guess) else { return vec![title] };
    let grade = review.grade(guess);
    let (verdict, reason) = judgement(step, grade);
    let unmarked = if step.loss.is_some() { theme.good } else { theme.faint };
    let style = theme.grade(grade).unwrap_or(unmarked);
    title.push_span(Span::styled(format!("{}, {verdict}", grade.sign()), style));
    let dodge = match review.is_dealer_secret {
        true => "The dealer is still a mystery.",
        false if review.game.is_study() => "",
        false => &step.dodge,
    };
    vec![title, reason.into(), Line::default(), Line::styled(dodge.to_owned(), theme.faint)]
}

fn draw_chart(canvas: &mut Canvas, panes: &ReviewPanes, review: &Review) {
    let theme = canvas.theme;
    let size = |guess| review.before(guess).cheat_list().len();
    let bar = |guess| {
        let plain = lists::bar(size(guess), size(0), theme.chance);
        let grade = review.grade(guess);
        theme.grade(grade).map_or(plain, |ink| ChartBar {
            ink,
            sign: Some('?'),
            priority: grade as u8,
            ..plain
        })
    };
    let bars: Vec<ChartBar> = (0..review.guesses()).map(bar).collect();
    let title = format!("{} before this guess", counted(size(review.cursor), "word"));
    let title = Line::styled(title, theme.faint);
    lists::draw_titled_chart(canvas, panes.chart, title, &bars, Some(review.cursor));
}
