//! Strategies in any language: a program that answers each line of JSON with a line of its own.

mod group;
mod process;

use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::process::{Process, ProcessError};
use super::deal::Deal;
use super::strategy::{IllegalMove, Playout, referee};
use crate::engine::budget::Cancel;
use crate::rules::spider::{Column, ParseError, TypedMove, Visible};
use crate::text::quoted;

/// The parsed argument of `--bot NAME=COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    pub name: String,
    program: String,
    args: Vec<String>,
}

impl FromStr for BotCommand {
    type Err = &'static str;

    /// The command is split into words as a shell would split it, but nothing is expanded.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write NAME=COMMAND, as in --bot 'mine=python3 bot.py'";
        let (name, command) = text.split_once('=').ok_or(FORM)?;
        let words = shlex::split(command).ok_or("the command has a quote that is never closed")?;
        let (program, args) = words.split_first().ok_or(FORM)?;
        Ok(Self { name: name.trim().into(), program: program.clone(), args: args.to_vec() })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{deal}: {cause}")]
    Failed { deal: String, cause: ReplyError },
}

#[derive(Debug, thiserror::Error)]
pub enum ReplyError {
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error(r#"it answered {}, which is not JSON like {{"moves": ["6-1x1"]}}"#, quoted(.0))]
    NotAReply(String),
    #[error(transparent)]
    NotAMove(#[from] ParseError),
}

/// All that a bot is told. It is made from a `Visible`, so it can hold no hidden card.
#[derive(Serialize)]
struct BotRequest {
    suits: usize,
    rules: String,
    columns: Vec<ColumnView>,
    deals_left: usize,
    removed: Vec<String>,
    legal: Vec<String>,
}

#[derive(Serialize)]
struct ColumnView {
    down: usize,
    up: Vec<String>,
}

#[derive(Deserialize)]
struct BotReply {
    moves: Vec<String>,
}

fn request(visible: &Visible) -> String {
    fn texts(items: &[impl ToString]) -> Vec<String> {
        items.iter().map(ToString::to_string).collect()
    }
    let piles = Column::all().map(|column| visible.pile(column));
    let request = BotRequest {
        suits: visible.variant().suits.count(),
        rules: visible.variant().dealing.to_string(),
        columns: piles
            .map(|pile| ColumnView { down: pile.face_down(), up: texts(pile.face_up()) })
            .collect(),
        deals_left: visible.deals_left(),
        removed: visible.removed().iter().map(|suit| suit.letter().into()).collect(),
        legal: texts(&visible.legal_moves()),
    };
    serde_json::to_string(&request).expect("numbers and strings make valid JSON")
}

fn parse_reply(line: &str) -> Result<Vec<TypedMove>, ReplyError> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let reply: BotReply =
        serde_json::from_str(line).map_err(|_| ReplyError::NotAReply(line.into()))?;
    Ok(reply.moves.iter().map(|text| text.parse()).collect::<Result<_, _>>()?)
}

/// A bot's processes. Each plays one game at a time, so there is one for each busy thread.
pub struct Bot {
    command: BotCommand,
    time_limit: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Bot {
    pub fn new(command: BotCommand, time_limit: Duration) -> Self {
        Self { command, time_limit, idle: Mutex::default() }
    }

    /// Plays one deal. If `cancel` is raised, the game ends as if the bot had given up.
    pub fn play_out(&self, deal: &Deal, cancel: &Cancel) -> Result<Playout, BotError> {
        let failed = |cause| BotError::Failed { deal: deal.to_string(), cause };
        let idle = self.idle().pop();
        let mut process = idle
            .map_or_else(|| Process::start(&self.command.program, &self.command.args), Ok)
            .map_err(|error| failed(error.into()))?;
        let playout = referee(deal, |visible| {
            match process.ask(request(visible), self.time_limit, cancel) {
                Ok(Some(line)) => parse_reply(&line).map_err(failed),
                Ok(None) => Ok(Vec::new()),
                Err(error) => Err(failed(error.into())),
            }
        })?;
        self.idle().push(process);
        Ok(playout)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Bot {
    /// Closes every process's input before waiting for any, so that they all exit at the same time.
    fn drop(&mut self) {
        for process in self.idle().iter_mut() {
            process.close_input();
        }
    }
}
