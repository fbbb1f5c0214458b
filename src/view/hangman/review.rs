//! The review: every guess beside a best one, and the dealer's dodge.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::row::{self, fitted};
use super::shrinking;
use crate::app::hangman::{GuessMark, Reviewer, text};
use crate::app::layout::ReviewPanes;
use crate::text::{counted, grouped};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;
use crate::view::widgets::Bar;

/// The pointer, the number, the guess with its mark, and the best letter.
const FIXED_WIDTH: usize = 15;
const SIZE_WIDTH: usize = 8;

pub fn draw(canvas: &mut Canvas, panes: &ReviewPanes, reviewer: &Reviewer) {
    draw_guesses(canvas, panes, reviewer);
    canvas.paragraph(panes.detail, detail(canvas.theme, reviewer));
    draw_chart(canvas, panes, reviewer);
}

fn ink(theme: &Theme, mark: GuessMark) -> Style {
    [theme.inaccuracy, theme.mistake, theme.blunder][mark as usize]
}

fn draw_guesses(canvas: &mut Canvas, panes: &ReviewPanes, reviewer: &Reviewer) {
    let theme = canvas.theme;
    let room = usize::from(panes.heading.width).saturating_sub(FIXED_WIDTH);
    let size_width = if room >= 2 * SIZE_WIDTH { SIZE_WIDTH } else { 0 };
    let word_width = reviewer.before(0).word(0).map_or(1, str::width).max("answer".len());
    let answer_width = word_width.min(room - size_width);
    let words =
        |text: &str| if size_width > 0 { format!("{text:>size_width$}") } else { String::new() };
    let heading = format!("    you  best  {}{}", fitted("answer", answer_width), words("words"));
    canvas.line(panes.heading, Span::styled(heading, theme.faint).into());

    for (guess, area) in panes.guesses.iter() {
        let (after, mark) = (reviewer.after(guess), reviewer.mark(guess));
        let played =
            format!("{}{}", reviewer.letter(guess).capital(), mark.map_or("", GuessMark::sign));
        let best = match reviewer.step(guess) {
            Some(step) if step.loss == Some(0) => Span::styled("✓     ", theme.good),
            Some(step) => fitted(&step.best.capital().to_string(), 6).into(),
            None => Span::styled("·     ", theme.faint),
        };
        let answer = if after.misses() > reviewer.before(guess).misses() {
            Span::styled(fitted("miss", answer_width), theme.faint)
        } else {
            fitted(&after.shown_text('_'), answer_width).into()
        };
        let cells = vec![
            Span::styled(format!("{:>2}", guess + 1), theme.faint),
            " ".into(),
            Span::styled(fitted(&played, 5), mark.map_or(Style::new(), |mark| ink(theme, mark))),
            best,
            answer,
            Span::styled(words(&grouped(after.cheat_list().len() as u64)), theme.faint),
        ];
        row::draw(canvas, area, cells, guess == reviewer.cursor);
    }
}

fn detail(theme: &Theme, reviewer: &Reviewer) -> Vec<Line<'static>> {
    let guess = reviewer.cursor;
    let name = format!("Guess {}: {}", guess + 1, reviewer.letter(guess).capital());
    let mut title = Line::from(Span::styled(name, theme.accent));
    let Some(step) = reviewer.step(guess) else { return vec![title] };
    let mark = reviewer.mark(guess);
    let (grade, reason) = text::judgement(step, mark);
    let unmarked = if step.loss.is_some() { theme.good } else { theme.faint };
    let style = mark.map_or(unmarked, |mark| ink(theme, mark));
    title.push_span(Span::styled(format!("{}, {grade}", mark.map_or("", GuessMark::sign)), style));
    let dodge =
        if reviewer.is_dealer_secret { "The dealer is still a mystery." } else { &step.dodge };
    vec![title, reason.into(), Line::default(), Line::styled(dodge.to_owned(), theme.faint)]
}

fn draw_chart(canvas: &mut Canvas, panes: &ReviewPanes, reviewer: &Reviewer) {
    let theme = canvas.theme;
    let size = |guess| reviewer.before(guess).cheat_list().len();
    let bar = |guess| {
        let plain = shrinking::bar(size(guess), size(0), theme.chance);
        match reviewer.mark(guess) {
            Some(mark) => {
                Bar { ink: ink(theme, mark), sign: Some('?'), priority: 1 + mark as u8, ..plain }
            }
            None => plain,
        }
    };
    let bars: Vec<Bar> = (0..reviewer.guesses()).map(bar).collect();
    let title = format!("{} before this guess", counted(size(reviewer.cursor), "word"));
    let title = Line::styled(title, theme.faint);
    shrinking::draw_titled(canvas, panes.chart, title, &bars, Some(reviewer.cursor));
}
