//! What an exercise asks the player to do.

use super::msg::{Practice, Problem};
use super::review::Review;
use crate::engine::spider::coach::{Lesson, Mistake, lessons};
use crate::rules::spider::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// An index into [`lessons`], and the habit on the Progress page that led here, if one did.
    Lesson(usize, Option<Practice>),
    Practice(Problem),
    Retry {
        best: Vec<Move>,
        played: Vec<Move>,
        back: Box<Review>,
    },
}

impl Task {
    pub(super) fn lesson(&self) -> Option<&'static Lesson> {
        if let Self::Lesson(index, _) = self { Some(&lessons()[*index]) } else { None }
    }

    /// A lesson that is played to a goal. Every other exercise ends at the next card, and is graded.
    pub(super) fn manoeuvre(&self) -> Option<&'static Lesson> {
        self.lesson().filter(|lesson| !lesson.is_choice())
    }

    pub(super) fn is_about(&self, kind: Mistake) -> bool {
        match self {
            Self::Lesson(..) => true,
            Self::Practice(problem) => problem.practice.kind == Some(kind),
            Self::Retry { .. } => false,
        }
    }

    /// The line that the exercise was set for, and the wrong one that it was set against, if any.
    pub(super) fn lines(&self) -> (&[Move], &[Move]) {
        match self {
            Self::Lesson(index, _) => (&lessons()[*index].solution, &lessons()[*index].tempting),
            Self::Practice(Problem { best, played, .. }) | Self::Retry { best, played, .. } => {
                (best, played)
            }
        }
    }
}
