//! The priority net's targets: what each expansion of a finished search gained.

use crate::engine::spider::expert::search::priority_features::PriorityFeatures;
use crate::engine::spider::expert::search::priority_net::SHARPNESS;
use crate::engine::spider::expert::search::trace::{Expansion, Trace};
use crate::engine::spider::expert::search::{ROOT, Search};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::rng::SeededRng;

/// An end's gain is how far it beats the best end known, in units of this many log-odds. Almost any
/// line reaches some end, so an end that is more than one unit below the root's static value gains
/// nothing.
const UNIT: f32 = 0.15;
const MAX_UNITS: f32 = 5.0;
/// On the way to an end, each expansion gets this share of the credit that the next one gets.
const DISCOUNT: f32 = 0.7;
/// Listing a position's steps costs about as much as evaluating this many positions.
const OVERHEAD: f32 = 3.0;
/// The logarithm of the gain of a position that is as good as the best end and has no bonus.
const BASE_LOG_GAIN: f32 = -5.0;
/// The last expansions have no descendants yet, so only this share of a search is learnt from.
const MATURE_SHARE: f32 = 0.7;
const SUBSAMPLING: usize = 6;

pub struct PrioritySample {
    pub features: PriorityFeatures,
    pub breadth: Breadth,
    /// The logarithm of the gain to be expected with no bonus, given the work done.
    pub offset: f32,
    pub gain: f32,
}

impl PrioritySample {
    /// Most samples gained nothing, so only one in `SUBSAMPLING` of those is kept. To avoid bias,
    /// it counts as that many times the work.
    pub fn subsampled(self, rng: &mut SeededRng) -> Option<Self> {
        if self.gain > 0.0 {
            return Some(self);
        }
        let offset = self.offset + (SUBSAMPLING as f32).ln();
        (rng.below(SUBSAMPLING) == 0).then_some(Self { offset, ..self })
    }
}

pub fn samples_of(search: &Search, trace: &Trace) -> impl Iterator<Item = PrioritySample> {
    let threshold = |expansion: &Expansion| expansion.best_end.max(search.static_value() - UNIT);
    let mut made_by = vec![None; search.nodes.len()];
    for (index, expansion) in trace.expansions.iter().enumerate() {
        made_by[expansion.children.clone()].fill(Some(index));
    }
    let mut gains = vec![0.0f32; trace.expansions.len()];
    for end in &search.ends {
        let (mut id, mut credit) = (end.node, 1.0);
        while id != ROOT {
            if let Some(index) = made_by[id as usize] {
                let units = (end.value - threshold(&trace.expansions[index])) / UNIT;
                gains[index] = gains[index].max(credit * units.min(MAX_UNITS));
            }
            (id, credit) = (search.nodes[id as usize].parent, credit * DISCOUNT);
        }
    }
    let mature_share = if search.is_exhausted() { 1.0 } else { MATURE_SHARE };
    let sample = move |(expansion, gain): (&Expansion, f32)| {
        let work = expansion.children.len() as f32 + OVERHEAD;
        Some(PrioritySample {
            features: *trace.features.get(&expansion.node)?,
            breadth: expansion.breadth,
            offset: BASE_LOG_GAIN
                + SHARPNESS * (expansion.penalised_value - threshold(expansion))
                + work.ln(),
            gain,
        })
    };
    let count = (mature_share * gains.len() as f32) as usize;
    trace.expansions.iter().zip(gains).take(count).filter_map(sample)
}
