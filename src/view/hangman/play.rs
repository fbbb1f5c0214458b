//! The round in progress, and its ending.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{BoardView, dealer, lives_text};
use super::cheat_list;
use super::lists::fitted;
use crate::app::hangman::ending::{EndingText, Tone, par_text};
use crate::app::hangman::layout::BoardPanes;
use crate::app::hangman::{Play, Session};
use crate::app::shared::{Context, Panel};
use crate::rules::hangman::{Letter, Status, WordSource};
use crate::text::{counted, spaced};
use crate::view::canvas::Canvas;
use crate::view::panels;

/// The header cuts a word list's name to this many cells.
const MAX_NAME_WIDTH: usize = 28;

/// Draws everything but the message, and returns the layout so that the caller can add it.
pub fn draw(
    canvas: &mut Canvas,
    play: &Play,
    context: &Context,
    body: Rect,
    panel: &Panel,
) -> BoardPanes {
    let (session, (panes, list_panes)) = (&play.session, play.panes(body, panel));
    panels::header(canvas, context, "Hangman", facts(session, &panes));
    let (word, hinted) = (session.word.as_deref(), session.hint().map(|hint| hint.letter));
    let board = BoardView {
        round: session.round(),
        word,
        hinted,
        chosen: play.chosen,
        animation: play.animation,
    };
    board.draw(canvas, &panes, context.settings.picture);
    draw_ending(canvas, &panes, session);
    if let Some((list_panes, list)) = list_panes.zip(play.cheat_list.as_ref()) {
        cheat_list::draw(canvas, &list_panes, list, session, context.progress.time);
    }
    panes
}

/// The facts for the header, each with its priority. A narrow header drops the lowest first.
fn facts(session: &Session, panes: &BoardPanes) -> Vec<(u8, String)> {
    let round = session.round();
    let mut facts = Vec::new();
    if let Some(daily) = session.playthrough.attempt.daily {
        facts.push((5, format!("daily {daily}")));
    }
    let source = &session.game().config.source;
    let everyday = (*source == WordSource::Everyday).then(|| "everyday words".into());
    let name = source.file_name().map(|name| fitted(&name, MAX_NAME_WIDTH).trim_end().into());
    facts.extend(name.or(everyday).map(|list| (3, list)));
    if let Some(pass) = &session.game().config.pass {
        let kind = if pass.is_retry { "missed word" } else { "word" };
        facts.push((5, format!("{kind} {} of {}", pass.number, pass.words)));
    }
    facts.push((1, counted(round.shown().len(), "letter")));
    if !session.game().is_study() {
        facts.push((2, dealer(session.game(), session.is_dealer_secret())));
    }
    if let Some(par) = session.par.filter(|_| session.game().config.daily.is_some()) {
        facts.push((3, par_text(par)));
    }
    if panes.lives.is_empty() {
        facts.push((6, lives_text(round)));
    }
    if panes.keyboard.keys.is_empty() && !session.is_over() && round.misses() > 0 {
        facts.push((4, format!("missed {}", spaced(round.missed().map(Letter::capital)))));
    }
    facts
}

/// Draws the result of a finished round, where the keyboard was.
fn draw_ending(canvas: &mut Canvas, panes: &BoardPanes, session: &Session) {
    let theme = canvas.theme;
    let Some(EndingText { title, paragraphs }) = EndingText::of(session) else {
        return;
    };
    let banner = if session.round().status() == Status::Won { theme.selected } else { theme.alarm };
    let [top, rest] = Layout::vertical([Length(1), Fill(1)]).areas(panes.ending);
    canvas.line(top, Line::from(Span::styled(format!("  {title}  "), banner)).centered());
    let style = |tone| match tone {
        Tone::Meaning => Style::new().bold(),
        Tone::Story => Style::new(),
        Tone::Score => theme.accent,
        Tone::Good => theme.good,
        Tone::Bad => theme.bad,
    };
    let lines =
        paragraphs.into_iter().map(|(tone, text)| Line::styled(text, style(tone)).centered());
    canvas.paragraph(rest, lines.collect());
}
