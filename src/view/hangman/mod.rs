//! Hangman's screen.

mod cheat_list;
mod ending;
mod keyboard;
mod lives;
mod picture;
mod review;
mod row;
mod shrinking;
mod word;

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::panels;
use super::widgets::spinner;
use crate::app::hangman::ending::par_text;
use crate::app::hangman::{Reviewer, State, Table};
use crate::app::layout::{BoardPanes, HangmanPanes};
use crate::app::{Focus, Model};
use crate::rules::hangman::{Game, Letter};
use crate::text::{counted, spaced};

/// Each with its priority, for a header that is too narrow.
type Facts = Vec<(u8, String)>;

pub fn draw(canvas: &mut Canvas, model: &Model, panes: &HangmanPanes) {
    let (state, board) = (&model.hangman, &panes.board);
    let facts = match (&state.reviewer, state.table_on_show()) {
        (Some(reviewer), _) => review_facts(reviewer),
        (None, Some(table)) => round_facts(table, board.keyboard.keys.is_empty()),
        (None, None) => Vec::new(),
    };
    panels::header(canvas, panes.header, "Hangman", model.focus == Focus::Hangman, facts);
    canvas.fill(panes.body, canvas.theme.backdrop);
    if let Some(view) = state.board_view() {
        picture::draw(canvas, board.picture, view.round, model.settings.picture, state.animation);
        word::draw(canvas, &board.word, &view, state.animation);
        keyboard::draw(canvas, &board.keyboard, &view);
        lives::draw(canvas, board.lives, view.round);
    }
    if let Some(table) = state.table_on_show() {
        ending::draw(canvas, board, table);
        if let Some((panes, list)) = panes.cheat_list.as_ref().zip(state.cheat_list.as_ref()) {
            cheat_list::draw(canvas, panes, list, table, state.waited);
        }
    }
    if let Some((panes, reviewer)) = panes.review.as_ref().zip(state.reviewer.as_ref()) {
        review::draw(canvas, panes, reviewer);
    }
    draw_message(canvas, model, board);
}

fn round_facts(table: &Table, lists_misses: bool) -> Facts {
    let round = table.round();
    let lives = round.lives().zip(round.lives_left());
    let lives = lives.map_or_else(
        || counted(round.misses(), "miss"),
        |(lives, left)| format!("Lives {left}/{lives}"),
    );
    let mut facts = Vec::new();
    if let Some(date) = table.game().config.daily {
        facts.push((3, format!("daily {date}")));
    }
    if let Some(progress) = table.progress {
        facts.push((5, format!("word {} of {}", progress.number, progress.words)));
    }
    facts.push((1, counted(round.shown().len(), "letter")));
    facts.push((2, dealer(table.game(), table.is_dealer_secret())));
    if let Some(par) = table.par.filter(|_| table.game().config.daily.is_some()) {
        facts.push((3, par_text(par)));
    }
    facts.push((6, lives));
    if lists_misses && !table.is_over() && round.misses() > 0 {
        facts.push((4, format!("missed {}", spaced(round.missed().map(Letter::capital)))));
    }
    facts
}

fn review_facts(reviewer: &Reviewer) -> Facts {
    let mode = if reviewer.practice.is_some() { "Practice" } else { "Review" };
    vec![
        (3, mode.into()),
        (2, format!("guess {} of {}", reviewer.cursor + 1, reviewer.guesses())),
        (1, dealer(&reviewer.game, reviewer.is_dealer_secret)),
    ]
}

fn dealer(game: &Game, is_secret: bool) -> String {
    format!("{} dealer", if is_secret { "mystery" } else { game.config.dealer.name() })
}

fn draw_message(canvas: &mut Canvas, model: &Model, board: &BoardPanes) {
    let (theme, panel) = (canvas.theme, model.panel(Focus::Hangman));
    let mut body = panels::body(model, Focus::Hangman, panel.text, theme);
    let mut title = Line::from(Span::styled(panel.title.clone(), theme.accent));
    if is_waiting_here(&model.hangman) {
        title.extend([" ".into(), spinner(theme, model.hangman.waited)]);
    }
    if board.has_strip {
        let inner = canvas.strip(board.message, &title.to_string(), theme.accent);
        return canvas.paragraph(inner, vec![body]);
    }
    canvas.fill(board.message, theme.backdrop);
    if panel.title.is_empty() {
        if model.notice_for(Focus::Hangman).is_none() {
            body = body.style(theme.faint);
        }
        return canvas.paragraph(board.message, vec![body.centered()]);
    }
    canvas.paragraph(board.message, vec![title.centered(), body.centered()]);
}

/// The cheat list has a spinner of its own.
fn is_waiting_here(state: &State) -> bool {
    let is_finding_hint = state.table.as_ref().is_some_and(Table::is_finding_hint);
    state.is_dealer_thinking() || is_finding_hint || (state.has_dialog() && state.is_busy())
}
