//! What an exercise asks the player to do.

use super::msg::{Practice, Problem};
use super::review::Review;
use crate::engine::spider::coach::{Lesson, Mistake, lessons};
use crate::rules::spider::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// A lesson, by its index in [`lessons`]. If the Progress page opened it, the habit to practise
    /// afterwards comes with it.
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

    /// The lesson, if it is one that is played until a goal is reached. Every other exercise ends
    /// at the next new card, and is then graded.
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

    /// The task's solution, and the wrong line that it warns against. The wrong line may be empty.
    pub(super) fn lines(&self) -> (&[Move], &[Move]) {
        match self {
            Self::Lesson(index, _) => (&lessons()[*index].solution, &lessons()[*index].tempting),
            Self::Practice(Problem { best, played, .. }) | Self::Retry { best, played, .. } => {
                (best, played)
            }
        }
    }
}
