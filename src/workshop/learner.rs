//! Gradient descent on the expert's network.

use crate::engine::spider::expert::features::Feature;
use crate::engine::spider::expert::network::{
    CODE, Network, Question, Row, STORED_SCALE, probability, vectorised,
};
use crate::rules::chance::Chance;
use crate::rules::spider::PerColumn;

const GAMES_PER_STEP: usize = 10;
const FIRST_SPREAD: f32 = 0.1;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// The share of the latest weights in the running average that plays, which is far less noisy.
const AVERAGING: f32 = 0.001;

/// A position's features, and the question to ask about it.
pub struct Lesson {
    /// Those of each column in turn, then those of the table.
    pub features: Box<[Feature]>,
    pub column_ends: PerColumn<u16>,
    pub question: Question,
}

/// One plan of a game.
pub struct Decision {
    pub end: Lesson,
    /// Positions before the end, which are worth what it is worth.
    pub on_the_way: Vec<Lesson>,
    /// How much better than average the cards that came next were.
    pub luck: f32,
}

pub struct Episode {
    pub decisions: Vec<Decision>,
    pub reward: f32,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// The learning rate at the start; it falls as training goes on
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    /// How strongly weights are pulled toward zero
    #[arg(long, default_value_t = 0.05)]
    pub decay: f32,
    /// How far a lesson trusts the rest of the game over the next plan's estimate
    #[arg(long, default_value_t = 0.8)]
    pub lambda: f32,
}

/// A network being trained by Adam.
pub struct Learner {
    latest: Network,
    pub average: Network,
    gradient: Network,
    momentum: Network,
    variance: Network,
    steps: i32,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self {
            latest: network.clone(),
            average: network,
            gradient: Network::zeroed(),
            momentum: Network::zeroed(),
            variance: Network::zeroed(),
            steps: 0,
        }
    }

    /// Learns from `count` games drawn at random, and returns the root mean square error.
    pub fn study(
        &mut self,
        games: &[Episode],
        count: usize,
        Pace { rate, decay, lambda }: Pace,
        chance: &mut Chance,
    ) -> f32 {
        let (mut squared_error, mut decisions) = (0.0, 0);
        for studied in 1..=count {
            let Some(game) = chance.pick(games) else { break };
            // TD(lambda): work back from the reward, blending in today's estimate of each step.
            let mut target = game.reward;
            for decision in game.decisions.iter().rev() {
                target -= decision.luck;
                let error = self.learn(&decision.end, target);
                for lesson in &decision.on_the_way {
                    self.learn(lesson, target + (1.0 - lambda) * error);
                }
                target += (1.0 - lambda) * error;
                (squared_error, decisions) = (squared_error + error * error, decisions + 1);
            }
            if studied % GAMES_PER_STEP == 0 {
                vectorised(
                    #[inline(always)]
                    || self.descend(rate, decay),
                );
            }
        }
        (squared_error / decisions.max(1) as f32).sqrt()
    }

    fn learn(&mut self, lesson: &Lesson, target: f32) -> f32 {
        vectorised(
            #[inline(always)]
            || self.backpropagate(lesson, target),
        )
    }

    /// Adds one lesson's cross-entropy gradient, and returns its error.
    #[inline(always)]
    fn backpropagate(&mut self, lesson: &Lesson, target: f32) -> f32 {
        let (network, gradient) = (&self.latest, &mut self.gradient);
        let mut start = 0;
        let columns = lesson
            .column_ends
            .map(|&end| &lesson.features[std::mem::replace(&mut start, end.into())..end.into()]);
        let table = &lesson.features[start..];

        let mut codes = PerColumn::from_fn(|_| Row::<CODE>::ZERO);
        let mut all_codes = Row::ZERO;
        for (column, features) in columns.iter() {
            codes[column] = network.code(features);
            all_codes.add(&codes[column]);
        }
        let mut hidden = network.mix(&all_codes);
        for &feature in table {
            hidden.add(&network.table[usize::from(feature)]);
        }
        hidden.rectify();
        let output = &network.outputs[lesson.question as usize];
        let error = probability(hidden.dot(output)) - target;

        gradient.outputs[lesson.question as usize].add_scaled(&hidden, error);
        let hidden_blame = blame(output, error, &hidden);
        for &feature in table {
            gradient.table[usize::from(feature)].add(&hidden_blame);
        }
        let mut code_blame = Row::<CODE>::ZERO;
        for unit in 0..CODE {
            if all_codes.0[unit] > 0.0 {
                gradient.mixing[unit].add_scaled(&hidden_blame, all_codes.0[unit]);
                code_blame.0[unit] = network.mixing[unit].dot(&hidden_blame);
            }
        }
        for (column, features) in columns.iter() {
            let column_blame = blame(&code_blame, 1.0, &codes[column]);
            for &feature in *features {
                gradient.column[usize::from(feature)].add(&column_blame);
            }
        }
        error
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        // Early steps are small, and count for more in the average, while the estimates warm up.
        let rate = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps));
        let averaging = AVERAGING.max((4.0 / self.steps as f32).min(1.0));
        let moments = self.momentum.rows_mut().zip(self.variance.rows_mut());
        let weights = self.latest.rows_mut().zip(self.average.rows_mut());
        for ((gradient, (momentum, variance)), (latest, average)) in
            self.gradient.rows_mut().zip(moments).zip(weights)
        {
            let size = gradient.len();
            let (momentum, variance) = (&mut momentum[..size], &mut variance[..size]);
            let (latest, average) = (&mut latest[..size], &mut average[..size]);
            for i in 0..size {
                // The tiny terms keep idle weights clear of subnormal numbers, which are slow.
                let slope = std::mem::take(&mut gradient[i]) + 1e-12;
                momentum[i] += (1.0 - MOMENTUM) * (slope - momentum[i]);
                variance[i] += (1.0 - VARIANCE_MEMORY) * (slope * slope + 1e-4 - variance[i]);
                latest[i] -= rate * (momentum[i] / variance[i].sqrt() + decay * latest[i]);
                average[i] += averaging * (latest[i] - average[i]);
            }
        }
    }
}

/// `scale` times `upstream`, for the units that were switched on.
#[inline(always)]
fn blame<const N: usize>(upstream: &Row<N>, scale: f32, activity: &Row<N>) -> Row<N> {
    let mut blamed = Row::ZERO;
    for unit in 0..N {
        blamed.0[unit] = if activity.0[unit] > 0.0 { upstream.0[unit] * scale } else { 0.0 };
    }
    blamed
}

pub fn untrained(chance: &mut Chance) -> Network {
    let mut network = Network::zeroed();
    for row in network.rows_mut() {
        row.fill_with(|| (chance.below(2001) as f32 / 1000.0 - 1.0) * FIRST_SPREAD);
    }
    network
}

pub fn to_bytes(mut network: Network) -> Vec<u8> {
    network
        .rows_mut()
        .flatten()
        .flat_map(|weight| ((*weight * STORED_SCALE).round() as i16).to_le_bytes())
        .collect()
}
