//! Learning from played games by temporal differences.

use fearless_simd::{Level, dispatch};

use super::float_network::FloatNetwork;
use super::sample::{Episode, ReplayBuffer, Sample};
use crate::engine::spider::expert::eval::network::NetworkBytes;
use crate::rules::rng::SeededRng;
use crate::training::nn::layer::StepParams;

const BATCH_SIZE: usize = 500;
/// The least share of the latest weights in the running average that plays.
const AVERAGING: f32 = 0.0002;
/// How strongly weights are pulled towards zero or, in a run that refines weights, towards their
/// starting values.
const DECAY: f32 = 0.02;
/// The lambda of TD(lambda): the weight of the rest of the episode in a target. The next plan's
/// estimate has the remaining weight.
const LAMBDA: f32 = 0.3;

/// One phase's network and its training state.
struct PhaseLearner {
    network: FloatNetwork,
    /// A copy of the averaged weights, which gives stable targets to the previous phase.
    target_network: FloatNetwork,
    steps: i32,
    samples_since_step: usize,
}

impl PhaseLearner {
    fn new(network: FloatNetwork) -> Self {
        let target_network = FloatNetwork::from_bytes(&network.to_bytes());
        Self { network, target_network, steps: 0, samples_since_step: 0 }
    }

    fn step(&mut self, rate: f32) {
        (self.steps, self.samples_since_step) = (self.steps + 1, 0);
        let params = StepParams::new(self.steps, rate, DECAY, AVERAGING);
        dispatch!(Level::new(), simd => self.network.step(simd, params));
    }
}

/// A learner for each phase.
pub struct Learner(Vec<PhaseLearner>);

impl Learner {
    pub fn new(models: impl Iterator<Item = FloatNetwork>) -> Self {
        Self(models.map(PhaseLearner::new).collect())
    }

    /// Each phase's averaged weights.
    pub fn weights(&self) -> Vec<NetworkBytes> {
        self.0.iter().map(|phase_learner| phase_learner.network.to_bytes()).collect()
    }

    /// Learns from `count` episodes drawn at random.
    pub fn train(&mut self, buffer: &ReplayBuffer, count: usize, rate: f32, rng: &mut SeededRng) {
        self.0.iter_mut().for_each(|phase_learner| {
            phase_learner.target_network.copy_average(&phase_learner.network)
        });
        for episode in (0..count).map_while(|_| buffer.draw(rng)) {
            self.learn_episode(episode);
            for phase in &mut self.0 {
                if phase.samples_since_step >= BATCH_SIZE {
                    phase.step(rate);
                }
            }
        }
    }

    /// TD(lambda): works back from the end, blending in the current estimate of each step.
    fn learn_episode(&mut self, episode: &Episode) {
        let mut transitions = episode.transitions.iter().rev();
        let estimate = || {
            let last = transitions.next()?;
            let value = self.estimate(&last.end, episode.transitions[0].end.phase);
            self.learn_all(&last.earlier, value);
            Some(value)
        };
        let Some(mut target) = episode.reward.or_else(estimate) else { return };
        for transition in transitions {
            target -= transition.luck;
            target += (1.0 - LAMBDA) * self.learn(&transition.end, target);
            self.learn_all(&transition.earlier, target);
        }
    }

    /// The sample's value, as a target for the network of `phase`.
    fn estimate(&self, sample: &Sample, phase: usize) -> f32 {
        let PhaseLearner { network, target_network, .. } = &self.0[sample.phase];
        if sample.phase == phase { network.chance(sample) } else { target_network.chance(sample) }
    }

    fn learn_all(&mut self, samples: &[Sample], target: f32) {
        for sample in samples {
            self.learn(sample, target);
        }
    }

    fn learn(&mut self, sample: &Sample, target: f32) -> f32 {
        let phase_learner = &mut self.0[sample.phase];
        phase_learner.samples_since_step += 1;
        dispatch!(Level::new(), simd => phase_learner.network.learn(simd, sample, target))
    }
}
