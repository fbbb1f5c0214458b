//! Every line of play in a game, as the text that a save holds.
//!
//! Each line of play is one row of text, oldest first. In Spider, the row
//! `1@12 4-5x1* hint:2-3x1+2-4x1` branches from line 1 after 12 steps. The `*` says that its first
//! step turns up a card that had been seen before. Its second step is two moves from a hint.

use std::fmt::Write;

use crate::rules::spider::{Author, Board, Move, Step};
use crate::rules::{History, Place};
use crate::text::quoted;

/// The most steps that a save may have, since each step keeps a board in memory.
const MAX_STEPS: usize = 250_000;

/// Writes a history as text. `write_step` must append one step as a word with no spaces.
pub fn text<B: Clone, S: Clone>(
    history: &History<B, S>,
    write_step: impl Fn(&mut String, &(S, B)),
) -> String {
    let mut text = String::new();
    for line in history.lines() {
        write!(text, "{}@{}", line.fork.line + 1, line.fork.depth).ok();
        for entry in &line.steps {
            text.push(' ');
            write_step(&mut text, entry);
        }
        text.push('\n');
    }
    text
}

/// Rebuilds a history by playing the lines in `text` from `start`. `take_step` plays one word on a
/// board.
pub fn parse<B: Clone, S: Clone>(
    start: B,
    text: &str,
    take_step: impl Fn(&B, &str) -> Result<(S, B), String>,
) -> Result<History<B, S>, String> {
    if text.split_whitespace().nth(MAX_STEPS).is_some() {
        return Err(format!("there are more than {MAX_STEPS} steps"));
    }
    let mut history = History::new(start);
    // For each line, the depths at which a later line may branch from it.
    let mut branch_depths = Vec::new();
    for (index, row) in text.lines().enumerate() {
        let error_for =
            |word, cause: &str| format!("line {}, {}: {cause}", index + 1, quoted(word));
        let mut words = row.split_whitespace();
        let head = words.next().unwrap_or_default();
        let can_branch = |fork: &Place| match branch_depths.get(fork.line) {
            Some(depths) => std::ops::Range::contains(depths, &fork.depth),
            None => index == 0 && *fork == Place::default(),
        };
        let fork = parse_fork(head).filter(can_branch);
        let fork = fork.ok_or_else(|| error_for(head, "no earlier line can branch there"))?;
        history = history.go_to(fork);
        for word in words {
            let (step, board) =
                take_step(history.board(), word).map_err(|cause| error_for(word, &cause))?;
            history = history.then(step, board);
        }
        if history.here().line != index {
            return Err(error_for(head, "it has no move"));
        }
        branch_depths.push(if index == 0 { 0 } else { fork.depth + 1 }..history.cursor());
    }
    Ok(history)
}

fn parse_fork(word: &str) -> Option<Place> {
    let (line, depth) = word.split_once('@')?;
    Some(Place { line: line.parse::<usize>().ok()?.checked_sub(1)?, depth: depth.parse().ok()? })
}

pub fn write_spider_step(text: &mut String, (step, _): &(Step, Board)) {
    if step.author != Author::Player {
        write!(text, "{}:", step.author).ok();
    }
    for (index, next) in step.moves.iter().enumerate() {
        write!(text, "{}{next}", if index > 0 { "+" } else { "" }).ok();
    }
    text.extend(step.was_seen.then_some('*'));
}

pub fn take_spider_step(board: &Board, word: &str) -> Result<(Step, Board), String> {
    let (author, rest) = word.split_once(':').unwrap_or(("player", word));
    let author = author.parse().map_err(|_| "there is no such author")?;
    let moves: Result<Vec<Move>, _> =
        rest.trim_end_matches('*').split('+').map(str::parse).collect();
    let moves = moves.map_err(|error| error.to_string())?;
    let (step, board) = Step::taken(board, &moves).map_err(|refusal| refusal.to_string())?;
    Ok((Step { author, was_seen: word.ends_with('*'), ..step }, board))
}
