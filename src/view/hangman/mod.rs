//! Hangman's screens.

mod board;
mod cheat_list;
mod lists;
mod picture;
mod play;
mod review;
mod word;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::panels;
use super::widgets::spinner;
use crate::app::hangman::layout::BoardPanes;
use crate::app::hangman::{Hangman, Screen};
use crate::app::shared::{Context, Panel};

pub fn draw(canvas: &mut Canvas, hangman: &Hangman, context: &Context, body: Rect) {
    let panel = &hangman.panel(context);
    canvas.fill(body, canvas.theme.backdrop);
    let empty = |canvas: &mut Canvas| {
        panels::header(canvas, context, "Hangman", Vec::<(u8, String)>::new());
        BoardPanes::message_only(body, panel)
    };
    let (board, is_waiting) = match &hangman.screen {
        Screen::NoRound(_) => (empty(canvas), false),
        Screen::Opening(opening) => match opening.shown_play() {
            Some(old) => (play::draw(canvas, old, context, body, panel), true),
            None => (empty(canvas), true),
        },
        Screen::Play(play) => {
            // The cheat list's jobs do not count, because it has its own spinner.
            let is_waiting = play.guess.is_some() || play.session.is_finding_hint();
            (play::draw(canvas, play, context, body, panel), is_waiting)
        }
        Screen::Review { review, .. } => {
            (review::draw(canvas, review, context, body, panel), !review.jobs().is_empty())
        }
    };
    draw_message(canvas, panel, &board, context, is_waiting);
}

fn draw_message(
    canvas: &mut Canvas,
    panel: &Panel,
    board: &BoardPanes,
    context: &Context,
    is_waiting: bool,
) {
    let theme = canvas.theme;
    let mut body = panels::body(panel, theme);
    let mut title = Line::from(Span::styled(panel.title.clone(), theme.accent));
    if is_waiting {
        title.extend([" ".into(), spinner(theme, context.progress.time)]);
    }
    if board.has_strip {
        let inner = canvas.strip(board.message, &title.to_string(), theme.accent);
        return canvas.paragraph(inner, vec![body]);
    }
    canvas.fill(board.message, theme.backdrop);
    if panel.title.is_empty() {
        if context.notice.is_none() {
            body = body.style(theme.faint);
        }
        return canvas.paragraph(board.message, vec![body.centered()]);
    }
    canvas.paragraph(board.message, vec![title.centered(), body.centered()]);
}
