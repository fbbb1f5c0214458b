//! Adam, with the features that have something in common learning together.
//!
//! A feature such as "three cards face down under two runs" is seen too seldom to learn alone. So
//! its weights are its own, which are kept small, plus those of its *traits*: "three cards face
//! down" and "two runs". Only the sum is stored, so play costs no more.

use super::weights::Weights;
use crate::engine::spider::expert::features::{COLUMN_SHAPES, TABLE_SHAPES};
use crate::engine::spider::expert::network::CODE;
use crate::rules::chance::Chance;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Keeps Adam from taking long strides on the strength of a rare feature's few lessons.
const LEAST_VARIANCE: f32 = 0.01;
/// How many times harder than its traits a feature's own weights are pulled toward zero.
const OWN_DECAY: f32 = 4.0;
/// The share of the latest weights in the running average that plays, which is far less noisy.
const AVERAGING: f32 = 0.0005;

#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// The learning rate at the start; it falls as training goes on
    #[arg(long, default_value_t = 0.0015)]
    pub rate: f32,
    /// How strongly weights are pulled toward zero, or toward those that they carry on from
    #[arg(long, default_value_t = 0.1)]
    pub decay: f32,
}

/// One row of weights, and what Adam remembers of its gradients.
#[derive(Clone)]
struct Tracked {
    values: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Tracked {
    fn new(values: &[f32]) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values: values.into(), momentum: zeros.clone(), variance: zeros }
    }

    /// Takes a step down `gradient`, and clears it.
    #[inline(always)]
    fn step(&mut self, gradient: &mut [f32], rate: f32, decay: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((value, slope), (momentum, variance)) in
            self.values.iter_mut().zip(gradient).zip(moments)
        {
            // The tiny term keeps idle weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *momentum += (1.0 - MOMENTUM) * (slope - *momentum);
            *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope + LEAST_VARIANCE - *variance);
            *value -= rate * (*momentum / variance.sqrt() + decay * *value);
        }
    }
}

pub struct Descent {
    pub latest: Weights,
    pub average: Weights,
    pub gradient: Weights,
    /// The weights are these, plus their own parts, plus their traits.
    anchor: Weights,
    /// For each row of the weights, its own part and the numbers of its traits.
    rows: Vec<(Tracked, Vec<usize>)>,
    /// Each trait, with its gradient.
    traits: Vec<(Tracked, [f32; CODE])>,
    steps: i32,
}

impl Descent {
    /// Starts from random weights.
    pub fn untrained(chance: &mut Chance) -> Self {
        let random = Weights::untrained(chance);
        Self::new(random.clone(), Weights::zeroed(), random)
    }

    /// Starts from trained weights, and departs from them only as far as new games bear out.
    pub fn refining(trained: Weights) -> Self {
        Self::new(trained.clone(), trained, Weights::zeroed())
    }

    fn new(start: Weights, anchor: Weights, mut own: Weights) -> Self {
        let mut count = 0;
        let mut traits = |shapes| traits_of_features(shapes, &mut count);
        let (column, table) = (traits(COLUMN_SHAPES), traits(TABLE_SHAPES));
        // The shortcuts and the mixing, and then the outputs, have no traits.
        let layers = [column, vec![Vec::new(); 2 + CODE], table, vec![Vec::new(); 2]];
        let traits_of_rows = layers.into_iter().flatten();
        Self {
            anchor,
            rows: own.rows_mut().map(|row| Tracked::new(row)).zip(traits_of_rows).collect(),
            traits: vec![(Tracked::new(&[0.0; CODE]), [0.0; CODE]); count],
            latest: start.clone(),
            average: start,
            gradient: Weights::zeroed(),
            steps: 0,
        }
    }

    /// Moves the weights against the gradient gathered so far, and clears it.
    #[inline(always)]
    pub fn step(&mut self, Pace { rate, decay }: Pace) {
        self.steps += 1;
        // Early steps are small, and count for more in the average, while the estimates warm up.
        let rate = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps));
        let averaging = AVERAGING.max((4.0 / self.steps as f32).min(1.0));
        for (gradient, (own, traits)) in self.gradient.rows_mut().zip(&mut self.rows) {
            for &shared in &*traits {
                add(&mut self.traits[shared].1, gradient);
            }
            own.step(gradient, rate, if traits.is_empty() { decay } else { decay * OWN_DECAY });
        }
        for (shared, gradient) in &mut self.traits {
            shared.step(gradient, rate, decay);
        }
        let sums = self.latest.rows_mut().zip(self.average.rows_mut());
        let parts = self.anchor.rows_mut().zip(&self.rows);
        for ((latest, average), (anchor, (own, traits))) in sums.zip(parts) {
            latest.copy_from_slice(anchor);
            add(latest, &own.values);
            for &shared in traits {
                add(latest, &self.traits[shared].0.values);
            }
            for (average, latest) in average.iter_mut().zip(latest) {
                *average += averaging * (*latest - *average);
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Numbers a trait for each value along each axis of each block, and lists every feature's.
fn traits_of_features(shapes: &[&[u16]], count: &mut usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    for &shape in shapes {
        let mut block = vec![Vec::new()];
        for &size in shape {
            let values = *count..*count + usize::from(size);
            *count = values.end;
            let extended = |traits: Vec<usize>| {
                values.clone().map(move |value| [&traits[..], &[value]].concat())
            };
            block = block.into_iter().flat_map(extended).collect();
        }
        all.extend(block);
    }
    all
}
