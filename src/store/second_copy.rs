//! What keeps the games of two running copies apart.
//!
//! The second copy begins with the first one's games. If both play on, those have become different
//! games, and the second copy's are stored under ids of their own.

use crate::data::AnyPlaythrough;
use crate::rules::rng::splitmix64;

#[derive(Default)]
pub struct SecondCopy {
    /// The saves as they were loaded, for as long as they are the other copy's.
    borrowed: Vec<AnyPlaythrough>,
    /// The saves as the other copy left them. Each is kept before it is replaced.
    pub displaced: Vec<AnyPlaythrough>,
    salt: u64,
}

impl SecondCopy {
    pub fn new(borrowed: Vec<AnyPlaythrough>) -> Self {
        Self { borrowed, displaced: vec![], salt: rand::random() }
    }

    /// The game as it is to be stored, or `None` if it is still just the other copy's.
    pub fn own(&self, play: &AnyPlaythrough) -> Option<AnyPlaythrough> {
        let Some(original) = self.borrowed.iter().find(|it| it.attempt().id == play.attempt().id)
        else {
            return Some(play.clone());
        };
        let is_theirs = original.attempt().has_ended() || is_same_game(original, play);
        (!is_theirs).then(|| self.forked(play))
    }

    /// The other copy has ended, and left these saves. One that it did not change is this copy's now,
    /// unless that `is_kept` under its new id already.
    pub fn inherit(&mut self, saves: Vec<AnyPlaythrough>, is_kept: impl Fn(u64) -> bool) {
        let is_inherited = |original: &AnyPlaythrough| {
            saves
                .iter()
                .any(|it| it.attempt().id == original.attempt().id && is_same_game(it, original))
                && !is_kept(self.forked(original).attempt().id)
        };
        self.borrowed = self.borrowed.iter().filter(|it| !is_inherited(it)).cloned().collect();
        self.displaced = saves;
    }

    fn forked(&self, play: &AnyPlaythrough) -> AnyPlaythrough {
        let attempt = play.attempt().clone();
        let seed = splitmix64(attempt.id ^ self.salt);
        play.clone().with_attempt(attempt.forked(seed))
    }
}

fn is_same_game(one: &AnyPlaythrough, other: &AnyPlaythrough) -> bool {
    one.clone().with_attempt(other.attempt().clone()) == *other
}
