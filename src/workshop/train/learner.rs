//! Learning from finished games by temporal differences.

use fearless_simd::{Level, dispatch};

use super::adam::warmth;
use super::layer::Stride;
use super::lesson::{Episode, Lesson};
use super::model::Model;
use crate::rules::chance::Chance;

const PLANS_PER_STEP: usize = 800;
/// The least share of the latest weights in the running average that plays.
const AVERAGING: f32 = 0.0003;

#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// The learning rate at the start; it falls as training goes on
    #[arg(long, default_value_t = 0.0015)]
    pub rate: f32,
    /// How strongly weights are pulled toward zero, or toward those that they carry on from
    #[arg(long, default_value_t = 0.05)]
    pub decay: f32,
    /// How far a lesson trusts the rest of the game over the next plan's estimate
    #[arg(long, default_value_t = 0.15)]
    pub lambda: f32,
}

pub struct Learner {
    pub model: Model,
    steps: i32,
    plans_since_step: usize,
}

impl Learner {
    pub fn new(model: Model) -> Self {
        Self { model, steps: 0, plans_since_step: 0 }
    }

    /// Learns from `count` episodes drawn at random.
    pub fn study(&mut self, memory: &[Episode], count: usize, pace: Pace, chance: &mut Chance) {
        for episode in (0..count).map_while(|_| chance.pick(memory)) {
            self.learn_episode(episode, pace.lambda);
            self.plans_since_step += episode.decisions.len();
            if self.plans_since_step >= PLANS_PER_STEP {
                self.step(pace);
            }
        }
    }

    fn step(&mut self, Pace { rate, decay, .. }: Pace) {
        (self.steps, self.plans_since_step) = (self.steps + 1, 0);
        // Early steps count for more in the average, or it would lag behind the start.
        let averaging = (4.0 / self.steps as f32).clamp(AVERAGING, 1.0);
        let stride =
            Stride { steps: self.steps, rate: rate * warmth(self.steps), decay, averaging };
        dispatch!(Level::new(), simd => self.model.step(simd, stride));
    }

    /// TD(lambda): works back from the reward, blending in today's estimate of each step.
    fn learn_episode(&mut self, episode: &Episode, lambda: f32) {
        let mut steps = episode.decisions.iter().rev();
        let estimate = || Some(self.estimate(&steps.next()?.end));
        let Some(mut target) = episode.reward.or_else(estimate) else { return };
        for decision in steps {
            target -= decision.luck;
            target += (1.0 - lambda) * self.learn(&decision.end, target);
            for lesson in &decision.on_the_way {
                self.learn(lesson, target);
            }
        }
    }

    fn estimate(&self, lesson: &Lesson) -> f32 {
        dispatch!(Level::new(), simd => self.model.activity(simd, lesson).chance)
    }

    fn learn(&mut self, lesson: &Lesson, target: f32) -> f32 {
        dispatch!(Level::new(), simd => self.model.learn(simd, lesson, target))
    }
}
