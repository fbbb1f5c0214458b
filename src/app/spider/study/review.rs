//! Looking back over a game: a step at a time, or decision by decision once it is reviewed.

use std::sync::Arc;

use crate::app::shared::actions::Action;
use crate::app::shared::records::GameResult;
use crate::engine::Grade;
use crate::engine::spider::coach::{Decision, ExpertResult, Review};
use crate::rules::spider::{Game, Move, Visible};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewPage {
    /// The game, with its cursor at the step on show while there is no review.
    pub game: Game,
    /// How many of its steps were played.
    length: usize,
    /// Its line in the records, if it has one.
    pub result: Option<GameResult>,
    pub analysis: Analysis,
    pub expert: Option<ExpertResult>,
    /// The decision on show; `None` is the summary.
    pub index: Option<usize>,
    pub shows_better: bool,
    /// How many moves of the line on show have been made on the table.
    pub moves_shown: usize,
    /// The table after those moves.
    table: Visible,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Analysis {
    NotAsked,
    /// This share is done.
    Running(f32),
    Done(Arc<Review>),
}

impl ReviewPage {
    pub fn new(game: Game, result: Option<GameResult>) -> Self {
        Self {
            length: game.history.cursor(),
            table: game.board().visible().clone(),
            game,
            result,
            analysis: Analysis::NotAsked,
            expert: None,
            index: None,
            shows_better: false,
            moves_shown: 0,
        }
    }

    /// The game as it was played, wherever the page has stepped to.
    pub fn whole_game(&self) -> Game {
        self.game.with(self.game.history.seek(self.length))
    }

    pub fn review(&self) -> Option<&Review> {
        if let Analysis::Done(review) = &self.analysis { Some(review) } else { None }
    }

    pub fn decisions(&self) -> &[Decision] {
        self.review().map_or(&[], |review| &review.steps)
    }

    pub fn decision(&self) -> Option<&Decision> {
        self.decisions().get(self.index?)
    }

    pub fn table(&self) -> &Visible {
        &self.table
    }

    /// The player's line at this decision, or the better one.
    pub fn line(&self) -> &[Move] {
        self.decision().map_or(&[], |it| if self.shows_better { &it.better } else { &it.played })
    }

    /// The next marked decision after the one on show, of at least this grade.
    pub fn next_mark(&self, least: Grade) -> Option<usize> {
        let first = self.index.map_or(0, |index| index + 1);
        (first..self.decisions().len()).find(|&index| self.decisions()[index].grade >= least)
    }

    /// The next decision worth trying again: inaccuracies count only if nothing was worse.
    pub fn next_to_retry(&self) -> Option<usize> {
        let worst = self.decisions().iter().map(|decision| decision.grade).max()?;
        self.next_mark(worst.clamp(Grade::Inaccuracy, Grade::Mistake))
    }

    pub fn go_to(&mut self, index: Option<usize>) {
        self.index = index.filter(|&index| index < self.decisions().len());
        self.game = self.whole_game();
        self.show(false, 0);
    }

    pub fn seek(&mut self, cursor: usize) {
        self.game = self.game.with(self.game.history.seek(cursor.min(self.length)));
        self.table = self.game.board().visible().clone();
    }

    /// Moves about the page, or says why not.
    pub fn act(&mut self, action: Action) -> Result<(), &'static str> {
        if self.review().is_none() {
            let cursor = self.game.history.cursor();
            match action {
                Action::Left | Action::Up | Action::Undo => self.seek(cursor.saturating_sub(1)),
                Action::Right | Action::Down | Action::Redo | Action::Grab => self.seek(cursor + 1),
                _ => return Err("this game is only on show"),
            }
            return Ok(());
        }
        let last = self.decisions().len().checked_sub(1);
        match action {
            Action::Left | Action::Undo => {
                self.go_to(self.index.map_or(last, |it| it.checked_sub(1)))
            }
            Action::Right | Action::Redo => self.go_to(Some(self.index.map_or(0, |it| it + 1))),
            Action::Down => self.go_to(Some(
                self.next_mark(Grade::Inaccuracy).ok_or("no later decision is marked")?,
            )),
            Action::Up => {
                let earlier = &self.decisions()[..self.index.unwrap_or(0)];
                self.go_to(earlier.iter().rposition(|decision| decision.grade > Grade::None));
            }
            Action::Grab | Action::Step => {
                self.show(self.shows_better, (self.moves_shown + 1) % (self.line().len() + 1))
            }
            Action::Preview => {
                let end = self.line().len();
                self.show(self.shows_better, if self.moves_shown == end { 0 } else { end });
            }
            Action::Hint => {
                self.decision()
                    .filter(|it| !it.better.is_empty())
                    .ok_or("there is no better line here")?;
                self.show(!self.shows_better, 0);
            }
            _ => return Err("this game is only on show"),
        }
        Ok(())
    }

    fn show(&mut self, shows_better: bool, moves: usize) {
        self.shows_better = shows_better;
        self.moves_shown = moves;
        let start = self.decision().map_or(self.game.board().visible(), |decision| &decision.table);
        self.table =
            start.preview_all(&self.line()[..moves]).last().unwrap_or_else(|| start.clone());
    }
}
