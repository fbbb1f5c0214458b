//! Learning from finished games by temporal differences.

use fearless_simd::{Level, dispatch};

use super::descent::{Descent, Pace};
use super::lesson::{Episode, Lesson};
use crate::rules::chance::Chance;

const GAMES_PER_STEP: usize = 20;

pub struct Learner {
    pub descent: Descent,
    lambda: f32,
}

impl Learner {
    pub fn new(lambda: f32, descent: Descent) -> Self {
        Self { descent, lambda }
    }

    /// Learns from `count` games drawn at random, and returns the root mean square error.
    pub fn study(
        &mut self,
        games: &[Episode],
        count: usize,
        pace: Pace,
        chance: &mut Chance,
    ) -> f32 {
        let (mut squared_error, mut decisions) = (0.0, 0);
        for studied in 1..=count {
            let Some(game) = chance.pick(games) else { break };
            squared_error += self.learn_game(game);
            decisions += game.decisions.len();
            if studied % GAMES_PER_STEP == 0 {
                dispatch!(Level::new(), _ => self.descent.step(pace));
            }
        }
        (squared_error / decisions.max(1) as f32).sqrt()
    }

    /// TD(lambda): works back from the reward, blending in today's estimate of each step. Returns
    /// the sum of the squared errors.
    fn learn_game(&mut self, game: &Episode) -> f32 {
        let mut steps = game.decisions.iter().rev();
        let estimate = || Some(self.estimate(&steps.next()?.end));
        let Some(mut target) = game.reward.or_else(estimate) else { return 0.0 };
        let mut squared_error = 0.0;
        for decision in steps {
            target -= decision.luck;
            let error = self.learn(&decision.end, target);
            target += (1.0 - self.lambda) * error;
            for lesson in &decision.on_the_way {
                self.learn(lesson, target);
            }
            squared_error += error * error;
        }
        squared_error
    }

    fn estimate(&self, lesson: &Lesson) -> f32 {
        dispatch!(Level::new(), simd => self.descent.latest.activity(simd, lesson).chance)
    }

    fn learn(&mut self, lesson: &Lesson, target: f32) -> f32 {
        let Descent { latest, gradient, .. } = &mut self.descent;
        dispatch!(Level::new(), simd => latest.backpropagate(simd, lesson, target, gradient))
    }
}
