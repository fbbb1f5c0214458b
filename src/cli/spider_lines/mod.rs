//! Spider in line mode, for scripts and screen readers: whole sentences, and no drawing.
//!
//! This file is the loop. `command` works out what a typed line means, and `describe` puts the game
//! into words.

mod command;
mod describe;

use std::io::{self, BufRead, Write};

use self::command::{Meaning, interpret};
use self::describe::{board, prompt, write_exercise, write_situation};
use super::comparison::with_columns;
use super::lines::read_line;
use super::review::spider_text;
use crate::app::Msg;
use crate::app::shared::Panel;
use crate::app::spider::{Screen, text};
use crate::data::Action;
use crate::runtime::line_mode::LineMode;

/// Plays until the input ends or the player quits.
pub fn play(
    line_mode: &mut LineMode,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let spider = &line_mode.model().spider;
    if spider.screen == Screen::Table {
        writeln!(out, "{}\nType help for the commands.", board(line_mode.model()))?;
    }
    write_situation(line_mode.model(), out)?;
    loop {
        write!(out, "{} ", prompt(line_mode.model()))?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return writeln!(out) };
        match interpret(line_mode.model(), &line) {
            Meaning::Send(messages) => respond(line_mode, messages, out)?,
            Meaning::Print(text) => writeln!(out, "{text}")?,
            Meaning::Quit => return writeln!(out),
        }
    }
}

/// Sends the messages, and prints what came of them. A screen that only shows something, such as a
/// review, is printed and closed again.
fn respond(line_mode: &mut LineMode, messages: Vec<Msg>, out: &mut impl Write) -> io::Result<()> {
    let before = line_mode.model().spider.play.clone();
    messages.into_iter().for_each(|msg| line_mode.send(msg));
    let (model, play) = (line_mode.model(), &line_mode.model().spider.play);
    let is_new_game = play.playthrough.attempt.id != before.playthrough.attempt.id;
    if let Some(notice) = &model.notice {
        writeln!(out, "{}.", notice.text.trim_end_matches('.'))?;
    }
    if let Screen::Review(review) = &model.spider.screen {
        writeln!(out, "{}", spider_text(&review.analysis, review.expert))?;
        line_mode.send(Msg::Act(Action::Menu));
        return Ok(());
    }
    if let Screen::Comparing(comparing) = &model.spider.screen {
        let Panel { title, text, .. } = comparing.panel();
        writeln!(out, "{title}. {text}\n{}", with_columns(&comparing.both.comparison))?;
        if comparing.objection.is_none() {
            line_mode.send(Msg::Act(Action::Menu));
        }
        return Ok(());
    }
    if let Screen::Exercise(exercise) = &model.spider.screen {
        return write_exercise(model, exercise, out);
    }
    if model.spider.screen != Screen::Table || (model.notice.is_some() && !is_new_game) {
        return Ok(());
    }
    let has_moved_on =
        play.game().history.cursor() > before.game().history.cursor() && !is_new_game;
    if let Some(step) = play.game().history.last_step().filter(|_| has_moved_on) {
        write!(out, "{}", text::describe_step(step))?;
    }
    if play.game().board() != before.game().board()
        || play.is_debugging != before.is_debugging
        || is_new_game
    {
        writeln!(out, "\n{}", board(model))?;
    }
    write_situation(model, out)
}
