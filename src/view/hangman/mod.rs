//! Hangman's screen: the word, the letters, and the panes around the gallows.

mod cheat_list;
mod gallows;
pub mod replay;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::panels;
use crate::app::hangman::Table;
use crate::app::layout::{HangmanPanes, first_listed};
use crate::app::{Focus, Model};
use crate::rules::hangman::{Letter, Round, Status};
use crate::text::{counted, spaced};
use crate::view::canvas::Canvas;

const TILE_WIDTH: u16 = 5;

pub fn draw(canvas: &mut Canvas, model: &Model, panes: &HangmanPanes) {
    let (theme, table) = (canvas.theme, model.hangman.table.as_ref());
    panels::header(
        canvas,
        panes.header,
        "Hangman",
        model.focus == Focus::Hangman,
        table.map(facts).unwrap_or_default(),
    );
    let message = model.panel(Focus::Hangman);
    let title_style = match table.map(|table| table.round().status()) {
        Some(Status::Won) => theme.selected,
        Some(Status::Lost) => theme.alarm,
        _ => theme.accent,
    };
    let inner = canvas.strip(panes.hint, &message.title, title_style);
    canvas.paragraph(inner, vec![panels::body(model, Focus::Hangman, message.text, theme)]);

    let Some(table) = table else { return };
    let round = table.round();
    gallows::draw(canvas, panes.gallows, round.misses(), round.lives());
    draw_word(canvas, panes.word, table);
    if round.misses() > 0 {
        let missed = Span::styled(spaced(round.missed().map(Letter::capital)), theme.bad);
        canvas.line(panes.missed, Line::from(vec!["Missed: ".into(), missed]).centered());
    }
    for &(letter, key) in &panes.keyboard {
        let (text, style) = match round.answers().iter().find(|(guess, _)| *guess == letter) {
            Some((_, pattern)) if pattern.is_miss() => (" · ".into(), theme.faint),
            Some(_) => {
                (format!(" {} ", letter.capital()), theme.good.add_modifier(Modifier::UNDERLINED))
            }
            None if table.hint.as_ref().is_some_and(|hint| hint.letter == letter) => {
                (format!("[{}]", letter.capital()), theme.selected)
            }
            None => (format!(" {} ", letter.capital()), theme.panel),
        };
        canvas.line(key, Span::styled(text, style).into());
    }
    if let Some(history) = panes.history {
        draw_guesses(canvas, history, table);
    }
    if let Some((area, grid)) = panes.debug.zip(panes.words) {
        cheat_list::draw(canvas, table, area, grid);
    }
    if table.replay.is_some() {
        replay::draw(canvas, table, crate::app::layout::Popup::of(model).area);
    }
}

fn facts(table: &Table) -> Vec<(u8, Span<'static>)> {
    let round = table.round();
    let lives = round.lives().zip(round.lives_left());
    let lives = lives.map_or_else(
        || counted(round.misses(), "miss"),
        |(lives, left)| format!("Lives {left}/{lives}"),
    );
    let dealer =
        if table.is_dealer_secret() { "mystery" } else { table.game().config.dealer.name() };
    vec![(2, counted(round.shown().len(), "letter").into()), (3, lives.into()), (1, dealer.into())]
}

/// After a loss, the letters that were never found are filled in.
fn draw_word(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (round, theme) = (table.round(), canvas.theme);
    let named = table.is_over().then(|| round.named_word(table.game().config.seed));
    let letters: Vec<(char, bool)> = match named {
        Some(word) => word
            .chars()
            .zip(round.shown())
            .map(|(letter, shown)| (letter, shown.is_some()))
            .collect(),
        None => round.shown().iter().map(|shown| (shown.unwrap_or('_'), true)).collect(),
    };
    // A letter whose capital is longer, such as ß, stays as it is.
    let capital = |letter: char| {
        Some(letter.to_uppercase().to_string())
            .filter(|upper| upper.chars().count() == 1)
            .unwrap_or(letter.into())
    };
    let count = letters.len() as u16;
    if area.height >= 3 && count * TILE_WIDTH <= area.width {
        let pitch = (area.width / count).min(TILE_WIDTH + 1);
        for (&(letter, was_found), place) in letters.iter().zip(0..) {
            let tile = Rect::new(
                area.x + (area.width - count * pitch) / 2 + place * pitch,
                area.y,
                TILE_WIDTH,
                3,
            );
            canvas.fill(tile, if was_found { theme.tile } else { theme.tile_missed });
            canvas.text(tile.x + 2, tile.y + 1, &capital(letter), Modifier::BOLD.into());
        }
        return;
    }
    let gap = if count * 2 <= area.width { " " } else { "" };
    let style = |was_found| if was_found { Modifier::BOLD.into() } else { theme.alarm };
    let spans = letters.iter().flat_map(|&(letter, was_found)| {
        [Span::styled(capital(letter), style(was_found)), gap.into()]
    });
    canvas.paragraph(area, vec![spans.collect::<Line>().centered()]);
}

fn draw_guesses(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (history, theme) = (&table.game().history, canvas.theme);
    let inner = canvas.pane(area, "Guesses", theme.accent);
    let line = |(place, (letter, round)): (usize, &(Letter, Round))| {
        let is_miss = round.missed().any(|missed| missed == *letter);
        let answer = if is_miss {
            Span::styled("miss", theme.bad)
        } else {
            Span::styled(round.shown_text('_'), theme.good)
        };
        let pointer =
            Span::styled(if place + 1 == history.cursor() { "▶" } else { " " }, theme.accent);
        let spans = [pointer, format!("{:>2} {}  ", place + 1, letter.capital()).into(), answer];
        spans
            .into_iter()
            .map(|span| if place < history.cursor() { span } else { span.style(theme.faint) })
            .collect()
    };
    let first = first_listed(history.cursor(), history.length(), inner.height);
    canvas.lines(
        inner,
        history.played().into_iter().chain(history.future()).enumerate().skip(first).map(line),
    );
}
