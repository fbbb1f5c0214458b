//! The review of a round, in which any guess can be tried again. It changes no game.

use super::job::{Job, Trial};
use crate::engine::hangman::{GuessReview, Review};
use crate::rules::hangman::{Game, Letter, Round};

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewer {
    pub game: Game,
    pub review: Option<Review>,
    /// The guess on show, from 0.
    pub cursor: usize,
    /// While that guess is being tried again.
    pub practice: Option<Practice>,
    /// The round is a mystery that has not been called.
    pub is_dealer_secret: bool,
    /// The start, and the round after each guess.
    rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Practice {
    Asking,
    /// The player has asked for a best letter.
    Hinted,
    Judging(Letter),
    Judged(Box<Trial>),
}

/// A guess that risked a miss more than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GuessMark {
    /// The dealer let it pass.
    Inaccuracy,
    Mistake,
    /// It gave up a win that could be forced.
    Blunder,
}

impl GuessMark {
    pub fn of(step: &GuessReview, before: &Round) -> Option<Self> {
        let loss = step.loss.filter(|&loss| loss > 0)?;
        let gives_up_win = |lives| step.guarantee < lives && step.guarantee + loss >= lives;
        Some(if !step.is_miss {
            Self::Inaccuracy
        } else if before.lives_left().is_some_and(gives_up_win) {
            Self::Blunder
        } else {
            Self::Mistake
        })
    }

    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl Reviewer {
    /// `None` if nothing was guessed.
    pub(super) fn new(game: Game, is_dealer_secret: bool) -> Option<Self> {
        let later = game.history.played().into_iter().map(|(_, round)| round);
        let rounds: Vec<Round> = [game.history.start()].into_iter().chain(later).cloned().collect();
        let reviewer =
            Self { game, review: None, cursor: 0, practice: None, is_dealer_secret, rounds };
        (reviewer.guesses() > 0).then_some(reviewer)
    }

    pub fn guesses(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn before(&self, guess: usize) -> &Round {
        &self.rounds[guess]
    }

    pub fn after(&self, guess: usize) -> &Round {
        &self.rounds[guess + 1]
    }

    pub fn letter(&self, guess: usize) -> Letter {
        self.after(guess).answers()[guess].0
    }

    pub fn step(&self, guess: usize) -> Option<&GuessReview> {
        self.review.as_ref()?.steps.get(guess)
    }

    pub fn mark(&self, guess: usize) -> Option<GuessMark> {
        GuessMark::of(self.step(guess)?, self.before(guess))
    }

    pub(super) fn round_on_show(&self) -> &Round {
        match &self.practice {
            None => self.after(self.cursor),
            Some(Practice::Judged(trial)) => &trial.after,
            Some(_) => self.before(self.cursor),
        }
    }

    pub(super) fn hinted(&self) -> Option<Letter> {
        let step = self.step(self.cursor).filter(|_| self.practice == Some(Practice::Hinted))?;
        Some(step.best)
    }

    pub(super) fn select(&mut self, guess: usize) {
        self.cursor = guess.min(self.guesses() - 1);
        self.practice = None;
    }

    pub(super) fn review_job(&self) -> Option<Job> {
        self.review.is_none().then(|| Job::Review(self.game.clone()))
    }

    pub(super) fn trial_job(&self) -> Option<Job> {
        let Some(Practice::Judging(letter)) = self.practice else { return None };
        let game = Game::new(self.before(self.cursor).clone(), self.game.config.clone());
        Some(Job::Try(game, letter))
    }
}
