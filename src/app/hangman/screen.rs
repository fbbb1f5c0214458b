//! Hangman's screens, and the questions that the root and the view ask of the current screen.

use std::time::Duration;

use ratatui::layout::Position;

use super::msg::{Input, Job};
use super::opening::Opening;
use super::play::Play;
use super::review::Review;
use super::session::Session;
use crate::app::shared::{Context, Gesture, Panel, Seed, Shortcut, Wanted};
use crate::data::{Action, Playthrough, Waiting};
use crate::rules::hangman::{Game, WordSource};

const ANIMATION_FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, PartialEq)]
pub struct Hangman {
    pub screen: Screen,
    pub(super) waiting: Waiting,
    /// The word list whose summary the player has already seen. A summary is shown once, not before
    /// every round.
    pub(super) explained: WordSource,
    pub(super) seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// There is no round. Holds the reason, if a round could not be started.
    NoRound(Option<String>),
    Opening(Opening),
    Play(Play),
    Review {
        review: Box<Review>,
        /// The round to return to when the review closes.
        back: Option<Play>,
    },
}

impl Screen {
    pub(super) fn of(play: Option<Play>) -> Self {
        play.map_or(Self::NoRound(None), Self::Play)
    }

    /// Changes the round in progress without leaving the current screen.
    pub(super) fn map_play(self, change: impl FnOnce(Play) -> Play) -> Self {
        match self {
            Self::NoRound(_) => self,
            Self::Play(play) => Self::Play(change(play)),
            Self::Opening(mut opening) => {
                opening.old = opening.old.map(change);
                Self::Opening(opening)
            }
            Self::Review { review, back } => Self::Review { review, back: back.map(change) },
        }
    }

    /// Returns the round in progress, even if another screen is covering it.
    pub(super) fn into_play(self) -> Option<Play> {
        match self {
            Self::NoRound(_) => None,
            Self::Play(play) => Some(play),
            Self::Opening(Opening { old: play, .. }) | Self::Review { back: play, .. } => play,
        }
    }
}

impl Hangman {
    pub fn new(saved: Option<Playthrough<Game>>, waiting: Waiting, seed: Seed) -> Self {
        Self {
            screen: Screen::of(saved.map(Session::new).map(Play::new)),
            waiting,
            explained: WordSource::Embedded,
            seed,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::NoRound(_) => None,
            Screen::Play(play) => Some(&play.session),
            Screen::Opening(Opening { old: play, .. }) | Screen::Review { back: play, .. } => {
                play.as_ref().map(|play| &play.session)
            }
        }
    }

    pub(super) fn playthrough(&self) -> Option<&Playthrough<Game>> {
        self.session().map(|session| &session.playthrough)
    }

    pub fn is_at_stake(&self) -> bool {
        self.playthrough().is_some_and(Playthrough::is_at_stake)
    }

    /// Returns the jobs that the current screen wants. The job that the player is waiting for comes
    /// first.
    pub fn jobs(&self) -> Vec<Wanted<Job>> {
        match &self.screen {
            Screen::NoRound(_) => vec![],
            Screen::Opening(opening) => vec![Wanted::Needed(Job::clone(&opening.job))],
            Screen::Play(play) => play.jobs(),
            Screen::Review { review, .. } => {
                review.jobs().into_iter().map(Wanted::Needed).collect()
            }
        }
    }

    pub fn keys(&self) -> Vec<Shortcut> {
        match &self.screen {
            Screen::Play(play) | Screen::Opening(Opening { old: Some(play), .. }) => play.keys(),
            Screen::NoRound(_) | Screen::Opening(_) => vec![Shortcut::Bound(Action::New, "new")],
            Screen::Review { review, .. } => review.keys(),
        }
    }

    pub fn panel(&self, context: &Context) -> Panel {
        context.with_notice(match &self.screen {
            Screen::NoRound(failure) => {
                let (cause, menu) =
                    (failure.as_deref().unwrap_or("No round has begun"), context.key(Action::Menu));
                Panel::new(
                    "No round",
                    format!("{cause}. Press {menu} to set up a round in the menu."),
                )
            }
            Screen::Opening(_) => Panel::new("New round", "Setting it up..."),
            Screen::Play(play) => play.panel(context),
            Screen::Review { review, .. } => review.panel(context),
        })
    }

    /// Translates a mouse gesture into an input for the current screen.
    pub fn read_pointer(&self, gesture: Gesture, at: Position, context: &Context) -> Option<Input> {
        let (body, panel) = (context.body()?, self.panel(context));
        match (&self.screen, gesture) {
            (Screen::Review { review, .. }, _)
                if review.practice.is_some() && gesture != Gesture::Press =>
            {
                None
            }
            (
                Screen::Play(Play { cheat_list: None, .. }),
                Gesture::WheelUp | Gesture::WheelDown,
            ) => None,
            (_, Gesture::WheelUp) => Some(Input::Act(Action::Up)),
            (_, Gesture::WheelDown) => Some(Input::Act(Action::Down)),
            (Screen::Play(play), Gesture::Press) => play.clicked(at, body, &panel),
            (Screen::Review { review, .. }, Gesture::Press) => review.clicked(at, body, &panel),
            _ => None,
        }
    }

    /// The time until the screen next changes by itself, or `None` if it never will.
    pub fn next_wake(&self, context: &Context) -> Option<Duration> {
        let is_animated = matches!(self.screen, Screen::Play(Play { animation: Some(_), .. }));
        (is_animated && context.area.is_some()).then_some(ANIMATION_FRAME)
    }
}
