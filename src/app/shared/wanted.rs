//! How a screen says which slow work it wants done.

/// A job that a screen wants done, and how much it matters.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted<Job> {
    /// The game cannot go on properly without the answer.
    Needed(Job),
    /// The answer only adds to what is drawn, or saves time later, so the job runs only while its
    /// game is on the screen. Line mode waits for every job, and this spares it the slow extras.
    Background(Job),
}

impl<Job> Wanted<Job> {
    pub fn needed_if(is_needed: bool, job: Job) -> Self {
        if is_needed { Self::Needed(job) } else { Self::Background(job) }
    }

    /// The job, if it should run now.
    pub fn runnable(self, is_drawn: bool) -> Option<Job> {
        match self {
            Self::Needed(job) => Some(job),
            Self::Background(job) => is_drawn.then_some(job),
        }
    }
}
