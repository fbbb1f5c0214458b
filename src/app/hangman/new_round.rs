//! What a new round is to be like.

use crate::app::shared::settings::Settings;
use crate::rules::hangman::{Dealer, Lives, RoundConfig};
use crate::rules::rng::SeededRng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRound {
    /// `None` is a random length.
    pub length: Option<usize>,
    pub lives: Lives,
    pub config: RoundConfig,
}

impl NewRound {
    /// A mystery is a secret toss between the honest dealer and a cheat.
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let dealer = match settings.dealer {
            chosen if !settings.mystery => chosen,
            _ if SeededRng::branch(seed, 1).below(2) == 0 => Dealer::Honest,
            Dealer::Honest => Dealer::Classic,
            cheat => cheat,
        };
        let source = settings.dictionary.clone().into();
        let config = RoundConfig {
            dealer,
            mystery: settings.mystery,
            seed,
            source,
            options: settings.words,
        };
        Self { length: settings.length, lives: settings.lives, config }
    }
}
