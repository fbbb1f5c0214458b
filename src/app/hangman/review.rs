//! The review of a round, in which any guess can be tried again. Such practice changes no game.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Position, Rect};

use super::ARROWS;
use super::ending::par_text;
use super::layout::BoardPanes;
use super::msg::{Input, Job, Msg, Request, ReviewMsg, Trial, Update};
use super::session::{confirm_prompt, last_answer, parse_guess};
use crate::app::shared::Shortcut::{self, Bound, BoundGroup};
use crate::app::shared::{Context, ESCAPE, Panel, Rows, bar_at};
use crate::data::Action;
use crate::engine::Grade;
use crate::engine::hangman::{self, GuessReview};
use crate::rules::hangman::{Game, Letter, Round};
use crate::text::counted;

const MAX_WIDTH: u16 = 110;
const TWO_COLUMNS_FROM_WIDTH: u16 = 56;
/// The rows that the selected guess needs in a narrow column, for a title, the judgement and the
/// dealer's answer.
const DETAIL_ROWS: u16 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    analysis: Option<hangman::Review>,
    /// The selected guess, counting from 0.
    pub cursor: usize,
    /// The state of practice, while the selected guess is being tried again.
    pub practice: Option<PracticeState>,
    /// The letter selected with the arrow keys during practice.
    pub chosen: Option<Letter>,
    /// Whether the round is a mystery whose dealer has not been revealed yet.
    pub is_dealer_secret: bool,
    /// The position at the start, followed by the position after each guess.
    rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeState {
    Asking,
    /// The player has asked for a best letter.
    Hinted,
    Judging(Letter),
    Judged(Box<Trial>),
}

impl Review {
    /// Opens the review of `game`, which must have at least one guess.
    pub(super) fn new(game: Game, is_dealer_secret: bool) -> Self {
        let rounds = game.history.boards().cloned().collect();
        Self {
            game,
            analysis: None,
            cursor: 0,
            practice: None,
            chosen: None,
            is_dealer_secret,
            rounds,
        }
    }

    pub(super) fn update(self, msg: ReviewMsg, context: &Context) -> Update<Self> {
        match msg {
            ReviewMsg::Act(action) => self.act(action, context),
            ReviewMsg::Guess(typed) => self.try_instead(typed),
            ReviewMsg::Select(guess) => self.select(guess),
            ReviewMsg::Reviewed(analysis) => (Self { analysis: Some(analysis), ..self }, vec![]),
            ReviewMsg::Tried(trial) => self.practise(PracticeState::Judged(trial)),
        }
    }

    fn act(self, action: Action, context: &Context) -> Update<Self> {
        let (cursor, is_practising) = (self.cursor, self.practice.is_some());
        let is_marked = |&guess: &usize| self.grade(guess) > Grade::None;
        let (last_mark, next_mark) =
            ((0..cursor).rfind(is_marked), (cursor + 1..self.guesses()).find(is_marked));
        match action {
            arrow if is_practising && ARROWS.contains(&arrow) => {
                let panes = context.body().map(|body| self.panes(body, &self.panel(context)).0);
                let lexicon = self.game.round().lexicon();
                let chosen = panes.unwrap_or_default().keyboard.moved(self.chosen, arrow, lexicon);
                Self { chosen, ..self }.practise(PracticeState::Asking)
            }
            Action::Left | Action::Up => self.select(cursor.saturating_sub(1)),
            Action::Right | Action::Down => self.select(cursor + 1),
            Action::PageUp => self.select(last_mark.unwrap_or(0)),
            Action::PageDown => self.select(next_mark.unwrap_or(usize::MAX)),
            Action::Confirm => match self.chosen {
                Some(letter) => self.try_instead(letter.as_char()),
                None => self.practise(PracticeState::Asking),
            },
            Action::Undo if is_practising => self.practise(PracticeState::Asking),
            Action::Hint if is_practising => self.practise(PracticeState::Hinted),
            Action::Menu if is_practising => self.select(cursor),
            Action::Menu | Action::Review => (self, vec![Request::Send(Msg::Close)]),
            _ => (self, vec![]),
        }
    }

    fn try_instead(self, typed: char) -> Update<Self> {
        match parse_guess(self.before(self.cursor), typed) {
            Ok(letter) => self.practise(PracticeState::Judging(letter)),
            Err(reason) => (self, vec![Request::refuse(reason)]),
        }
    }

    fn select(self, guess: usize) -> Update<Self> {
        (
            Self { cursor: guess.min(self.guesses() - 1), practice: None, chosen: None, ..self },
            vec![],
        )
    }

    fn practise(self, practice: PracticeState) -> Update<Self> {
        (Self { practice: Some(practice), ..self }, vec![])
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
        self.analysis.as_ref()?.steps.get(guess)
    }

    /// Grades a guess. A guess that risked more misses than the best letter is a mistake, with two
    /// exceptions: it is only an inaccuracy if it hit, and it is a blunder if it threw away a
    /// forced win. The safest letter against an unknown dealer is never marked, because a hint may
    /// have given it.
    pub fn grade(&self, guess: usize) -> Grade {
        let Some(&GuessReview {
            loss: Some(loss @ 1..),
            guarantee,
            is_miss,
            is_safest: false,
            is_against_own_dealer,
            ..
        }) = self.step(guess)
        else {
            return Grade::None;
        };
        match self.before(guess).lives_left() {
            _ if !is_miss => Grade::Inaccuracy,
            _ if !is_against_own_dealer => Grade::Mistake,
            Some(lives) if guarantee < lives && guarantee + loss >= lives => Grade::Blunder,
            _ => Grade::Mistake,
        }
    }

    pub fn shown_round(&self) -> &Round {
        match &self.practice {
            None => self.after(self.cursor),
            Some(PracticeState::Judged(trial)) => &trial.after,
            Some(_) => self.before(self.cursor),
        }
    }

    pub fn hinted(&self) -> Option<Letter> {
        let step =
            self.step(self.cursor).filter(|_| self.practice == Some(PracticeState::Hinted))?;
        Some(step.best)
    }

    pub fn jobs(&self) -> Vec<Job> {
        let review = self.analysis.is_none().then(|| Job::Review(self.game.clone()));
        let Some(PracticeState::Judging(letter)) = self.practice else {
            return Vec::from_iter(review);
        };
        let game = Game::new(self.before(self.cursor).clone(), self.game.config.clone());
        review.into_iter().chain([Job::Try(game, letter)]).collect()
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (earlier, later) = (Bound(Action::Left, "earlier"), Bound(Action::Right, "later"));
        let (retry, mark) =
            (Bound(Action::Confirm, "try again"), Bound(Action::PageDown, "next ?"));
        match self.practice {
            Some(_) => {
                vec![Bound(Action::Hint, "best letter"), BoundGroup(&ARROWS, "choose"), ESCAPE]
            }
            None => vec![earlier, later, retry, mark, ESCAPE],
        }
    }

    pub(super) fn panel(&self, context: &Context) -> Panel {
        let hint_key = context.key(Action::Hint);
        let guess = self.cursor;
        let title = format!("Guess {} again", guess + 1);
        match (&self.practice, self.step(guess)) {
            (None, _) => match &self.analysis {
                Some(review) => {
                    let misses = counted(self.game.round().misses(), "miss");
                    let par =
                        (!self.game.is_study()).then(|| format!(", {}", par_text(review.par)));
                    Panel::new(misses + &par.unwrap_or_default(), &review.verdict)
                }
                None => Panel::new("Review", "Judging every guess..."),
            },
            (Some(PracticeState::Asking), _) => {
                let played = self.letter(guess).capital();
                let prompt = confirm_prompt(self.chosen, self.before(guess), context);
                let prompt = prompt.unwrap_or("Try any letter: nothing is recorded.".into());
                Panel::new(title, format!("You guessed {played} here. {prompt}"))
            }
            (Some(PracticeState::Hinted), Some(step)) => Panel::new(
                title,
                format!("A best letter is {}: {}.", step.best.capital(), guarantee_text(step)),
            ),
            (Some(PracticeState::Hinted | PracticeState::Judging(_)), _) => {
                Panel::new(title, "Thinking...")
            }
            (Some(PracticeState::Judged(trial)), _) => {
                let letter = trial.step.guess.capital();
                let text = match trial.step.loss {
                    Some(0) => {
                        format!(
                            "The letter {letter} is as good as any: {}.",
                            guarantee_text(&trial.step)
                        )
                    }
                    Some(loss) => format!(
                        "The letter {letter} risks {} than the best. Try another, or press \
                         {hint_key} for a hint.",
                        counted(loss, "more miss")
                    ),
                    None => format!("There are too many words to judge {letter}."),
                };
                Panel::new(last_answer(&trial.after), text)
            }
        }
    }

    /// Lays out the screen. During practice, the whole board takes the place of the review.
    pub fn panes(&self, body: Rect, panel: &Panel) -> (BoardPanes, Option<ReviewPanes>) {
        if self.practice.is_some() {
            return (BoardPanes::within(body, self.shown_round(), panel, None), None);
        }
        let (board, rest) = BoardPanes::around(body, self.shown_round(), panel);
        (board, Some(ReviewPanes::within(rest, self)))
    }

    pub(super) fn clicked(&self, at: Position, body: Rect, panel: &Panel) -> Option<Input> {
        let (board, panes) = self.panes(body, panel);
        let Some(ReviewPanes { guesses, chart, .. }) = panes else { return board.clicked(at) };
        let guess = guesses.at(at).or(bar_at(chart, self.guesses(), at))?;
        Some(Input::click(guess, self.cursor))
    }
}

fn guarantee_text(step: &GuessReview) -> String {
    match step.guarantee {
        0 => "no more misses".into(),
        misses => format!("at most {}", counted(misses, "more miss")),
    }
}

/// Returns the review's judgement of a guess, as a short label and an explanation.
pub fn judgement(step: &GuessReview, grade: Grade) -> (&'static str, String) {
    let (best, guarantee) = (step.best.capital(), guarantee_text(step));
    let better = format!("A best letter was {best}: {guarantee}.");
    let cost = counted(step.loss.unwrap_or(0), "miss");
    match (grade, step.loss) {
        (Grade::Inaccuracy, _) => {
            ("an inaccuracy", format!("It risked {cost} more, but hit. {better}"))
        }
        (Grade::Mistake, _) => ("a mistake", format!("It gave away {cost}. {better}")),
        (Grade::Blunder, _) => {
            ("a blunder", format!("It gave away {cost}, and a sure win. {better}"))
        }
        (Grade::None, Some(1..)) => (
            "the safest letter",
            format!(
                "It is best against an unknown dealer. Against this one, {best} meant \
                 {guarantee}."
            ),
        ),
        (Grade::None, Some(_)) => ("a best letter", format!("It gave nothing away: {guarantee}.")),
        (Grade::None, None) => (
            "not judged",
            format!("There were too many words. The letter {best} meant {guarantee}."),
        ),
    }
}

pub struct ReviewPanes {
    pub heading: Rect,
    pub guesses: Rows,
    pub detail: Rect,
    pub chart: Rect,
}

impl ReviewPanes {
    fn within(area: Rect, review: &Review) -> Self {
        let margin = Margin::new(1, u16::from(area.height >= 20));
        let inner = area.centered_horizontally(Max(MAX_WIDTH)).inner(margin);
        let [list, rest] = if inner.width >= TWO_COLUMNS_FROM_WIDTH {
            let width = if inner.width >= 76 { (inner.width * 12 / 25).min(46) } else { 22 };
            Layout::horizontal([Length(width), Fill(1)]).spacing(3).areas(inner)
        } else {
            let rest = (inner.height / 2).clamp(6, 18);
            Layout::vertical([Fill(1), Length(rest)]).spacing(1).areas(inner)
        };
        let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(list);
        let chart_rows = match rest.height.saturating_sub(DETAIL_ROWS) {
            ..4 => 0,
            rows => rows.min(14),
        };
        let [detail, chart] =
            Layout::vertical([Max(DETAIL_ROWS + 3), Length(chart_rows)]).areas(rest);
        let guesses = Rows::new(rows, review.cursor, review.guesses());
        Self { heading, guesses, detail, chart }
    }
}
