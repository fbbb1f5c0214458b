//! Learning from played games by temporal differences.

use fearless_simd::{Level, dispatch};

use super::layer::Stride;
use super::lesson::{Episode, Lesson};
use super::memory::Memory;
use super::model::Model;
use crate::engine::spider::expert::network::Stored;
use crate::rules::rng::SeededRng;

const LESSONS_PER_STEP: usize = 1000;
/// The least share of the latest weights in the running average that plays.
const AVERAGING: f32 = 0.0003;

#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// The learning rate at the start; it falls as training goes on
    #[arg(long, default_value_t = 0.0004)]
    pub rate: f32,
    /// How strongly weights are pulled toward zero, or toward those that they carry on from
    #[arg(long, default_value_t = 0.02)]
    pub decay: f32,
    /// How far a lesson trusts the rest of its episode over the next plan's estimate
    #[arg(long, default_value_t = 0.3)]
    pub lambda: f32,
}

/// One phase's model, and how far it has got.
struct Pupil {
    model: Model,
    /// The model's average. The phase before learns from this, or it would chase every wobble.
    steady: Model,
    steps: i32,
    lessons_since_step: usize,
}

impl Pupil {
    fn new(model: Model) -> Self {
        let steady = Model::from_bytes(&model.to_bytes());
        Self { model, steady, steps: 0, lessons_since_step: 0 }
    }

    fn step(&mut self, Pace { rate, decay, .. }: Pace) {
        (self.steps, self.lessons_since_step) = (self.steps + 1, 0);
        let stride = Stride::new(self.steps, rate, decay, AVERAGING);
        dispatch!(Level::new(), simd => self.model.step(simd, stride));
    }
}

/// A pupil for each phase.
pub struct Learner(Vec<Pupil>);

impl Learner {
    pub fn new(models: impl Iterator<Item = Model>) -> Self {
        Self(models.map(Pupil::new).collect())
    }

    /// Each phase's averaged weights.
    pub fn weights(&self) -> Vec<Stored> {
        self.0.iter().map(|pupil| pupil.model.to_bytes()).collect()
    }

    /// Learns from `count` episodes drawn at random.
    pub fn study(&mut self, memory: &Memory, count: usize, pace: Pace, rng: &mut SeededRng) {
        self.0.iter_mut().for_each(|pupil| pupil.steady.copy_average(&pupil.model));
        for episode in (0..count).map_while(|_| memory.recall(rng)) {
            self.learn_episode(episode, pace.lambda);
            let due = self.0.iter_mut().filter(|it| it.lessons_since_step >= LESSONS_PER_STEP);
            due.for_each(|pupil| pupil.step(pace));
        }
    }

    /// TD(lambda): works back from the end, blending in today's estimate of each step.
    fn learn_episode(&mut self, episode: &Episode, lambda: f32) {
        let mut decisions = episode.decisions.iter().rev();
        let estimate = || {
            let last = decisions.next()?;
            let value = self.estimate(&last.end, episode.decisions[0].end.phase);
            self.learn_all(&last.on_the_way, value);
            Some(value)
        };
        let Some(mut target) = episode.reward.or_else(estimate) else { return };
        for decision in decisions {
            target -= decision.luck;
            target += (1.0 - lambda) * self.learn(&decision.end, target);
            self.learn_all(&decision.on_the_way, target);
        }
    }

    /// The lesson's chance, as a target for the pupil of `phase`.
    fn estimate(&self, lesson: &Lesson, phase: usize) -> f32 {
        let Pupil { model, steady, .. } = &self.0[lesson.phase];
        if lesson.phase == phase { model.chance(lesson) } else { steady.chance(lesson) }
    }

    fn learn_all(&mut self, lessons: &[Lesson], target: f32) {
        for lesson in lessons {
            self.learn(lesson, target);
        }
    }

    fn learn(&mut self, lesson: &Lesson, target: f32) -> f32 {
        let pupil = &mut self.0[lesson.phase];
        pupil.lessons_since_step += 1;
        dispatch!(Level::new(), simd => pupil.model.learn(simd, lesson, target))
    }
}
