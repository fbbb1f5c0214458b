//! Spider in line mode, for scripts and screen readers: whole sentences, and no drawing.
//!
//! This file is the loop. `command` works out what a typed line means, and `describe` puts the game
//! into words.

mod command;
mod describe;

use std::io::{self, BufRead, Write};

use self::command::{Meaning, interpret};
use self::describe::{board, prompt, write_exercise, write_situation};
use super::comparison::in_full;
use super::lines::read_line;
use super::review::spider_text;
use crate::app::Msg;
use crate::app::shared::Panel;
use crate::app::spider::{Screen, text};
use crate::data::Action;
use crate::runtime::line_mode::LineMode;

/// Plays until the input ends or the player quits.
pub fn play(lines: &mut LineMode, mut input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let spider = &lines.model().spider;
    if spider.screen == Screen::Table {
        writeln!(out, "{}\nType help for the commands.", board(lines.model()))?;
    }
    write_situation(lines.model(), out)?;
    loop {
        write!(out, "{} ", prompt(lines.model()))?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return writeln!(out) };
        match interpret(lines.model(), &line) {
            Meaning::Send(messages) => respond(lines, messages, out)?,
            Meaning::Print(text) => writeln!(out, "{text}")?,
            Meaning::Quit => return writeln!(out),
        }
    }
}

fn respond(lines: &mut LineMode, messages: Vec<Msg>, out: &mut impl Write) -> io::Result<()> {
    let before = lines.model().spider.play.clone();
    messages.into_iter().for_each(|msg| lines.send(msg));
    let (model, play) = (lines.model(), &lines.model().spider.play);
    let is_new_game = play.playthrough.attempt.id != before.playthrough.attempt.id;
    if let Some(notice) = &model.notice {
        writeln!(out, "{}.", notice.text.trim_end_matches('.'))?;
    }
    if let Screen::Review(review) = &model.spider.screen {
        writeln!(out, "{}", spider_text(&review.analysis, review.expert))?;
        lines.send(Msg::Act(Action::Menu));
        return Ok(());
    }
    if let Screen::Comparing(comparing) = &model.spider.screen {
        let Panel { title, text, .. } = comparing.panel();
        writeln!(out, "{title}. {text}\n{}", in_full(&comparing.both.comparison))?;
        if comparing.objection.is_none() {
            lines.send(Msg::Act(Action::Menu));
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
        write!(out, "{}", text::account_of(step))?;
    }
    if play.game().board() != before.game().board()
        || play.is_debugging != before.is_debugging
        || is_new_game
    {
        writeln!(out, "\n{}", board(model))?;
    }
    write_situation(model, out)
}
