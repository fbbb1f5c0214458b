//! What each expansion of a finished search turned out to be worth.

use crate::engine::spider::expert::search::clues::Clues;
use crate::engine::spider::expert::search::guide::SHARPNESS;
use crate::engine::spider::expert::search::record::{Expansion, Record};
use crate::engine::spider::expert::search::{ROOT, Search};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::rng::SeededRng;

/// An end counts for how far it beats the best one known, in units of this many log-odds. Almost
/// any line reaches some end, so one more than a unit under the first glance counts for nothing.
const UNIT: f32 = 0.15;
const MAX_UNITS: f32 = 5.0;
/// An expansion gets this share of the credit of the next one on the way to an end.
const CREDIT: f32 = 0.7;
/// Listing a position's steps costs about as much as judging this many.
const OVERHEAD: f32 = 3.0;
/// The logarithm of the yield of a position that is as good as the best end and has no bonus.
const PAR: f32 = -5.0;
/// The last expansions had no time to bear fruit, so only this share of a search is learnt from.
const RIPE: f32 = 0.7;
const THINNING: usize = 6;

pub struct Lesson {
    pub clues: Clues,
    pub breadth: Breadth,
    /// The logarithm of the gain to be expected with no bonus, given the work done.
    pub par: f32,
    pub gain: f32,
}

impl Lesson {
    /// Most lessons gained nothing, so a few of those stand for all by counting as more work.
    pub fn thinned(self, rng: &mut SeededRng) -> Option<Self> {
        if self.gain > 0.0 {
            return Some(self);
        }
        let par = self.par + (THINNING as f32).ln();
        (rng.below(THINNING) == 0).then_some(Self { par, ..self })
    }
}

pub fn lessons_of(search: &Search, record: &Record) -> impl Iterator<Item = Lesson> {
    let bar = |expansion: &Expansion| expansion.best_end.max(search.glance() - UNIT);
    let mut made_by = vec![None; search.nodes.len()];
    for (index, expansion) in record.expansions.iter().enumerate() {
        made_by[expansion.children.clone()].fill(Some(index));
    }
    let mut gains = vec![0.0f32; record.expansions.len()];
    for end in &search.ends {
        let (mut id, mut credit) = (end.node, 1.0);
        while id != ROOT {
            if let Some(index) = made_by[id as usize] {
                let units = (end.value - bar(&record.expansions[index])) / UNIT;
                gains[index] = gains[index].max(credit * units.min(MAX_UNITS));
            }
            (id, credit) = (search.nodes[id as usize].parent, credit * CREDIT);
        }
    }
    let ripe = if search.is_exhausted() { 1.0 } else { RIPE };
    let lesson = move |(expansion, gain): (&Expansion, f32)| {
        let work = expansion.children.len() as f32 + OVERHEAD;
        Some(Lesson {
            clues: *record.clues.get(&expansion.node)?,
            breadth: expansion.breadth,
            par: PAR + SHARPNESS * (expansion.standing - bar(expansion)) + work.ln(),
            gain,
        })
    };
    let count = (ripe * gains.len() as f32) as usize;
    record.expansions.iter().zip(gains).take(count).filter_map(lesson)
}
