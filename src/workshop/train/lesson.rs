//! What is kept of a game for the network to learn from.

use fearless_simd::{Level, dispatch};

use crate::engine::spider::expert::block::Feature;
use crate::engine::spider::expert::features;
use crate::engine::spider::expert::network::Question;
use crate::engine::spider::expert::outline::Outline;
use crate::engine::spider::expert::overview::Outlines;
use crate::engine::spider::expert::search::{NodeId, Search};
use crate::rules::spider::COLUMNS;

/// A game, or a branch of one.
pub struct Episode {
    pub decisions: Vec<Decision>,
    /// `None` if it was cut short.
    pub reward: Option<f32>,
}

/// One plan of a game.
pub struct Decision {
    pub end: Lesson,
    /// Positions before the end, which are worth what it is worth.
    pub on_the_way: Vec<Lesson>,
    /// How much better than average the cards that came next were.
    pub luck: f32,
}

/// A position's features, and the question to ask about it.
#[derive(Clone)]
pub struct Lesson {
    /// Those of each column in turn, then those of the table.
    features: Box<[Feature]>,
    starts: [u16; COLUMNS + 1],
    pub question: Question,
}

impl Lesson {
    pub fn of(search: &mut Search, id: NodeId, question: Question) -> Self {
        let (node, stacks) = (&search.nodes[id as usize], &search.stacks);
        search.judge.focus_on(stacks, &node.columns, node.removed);
        let census = search.judge.census();
        let outlines = node.columns.map(|&stack| Outline::of(stacks, stack));
        let mut table = Outlines::default();
        outlines.iter().for_each(|(column, outline)| table.set(column, outline));
        let (relations, of_table) = dispatch!(Level::new(), simd => {
            let overview = table.overview(simd);
            (features::of_relations(simd, &overview), features::of_table(census, &overview))
        });

        let (mut all, mut starts) = (Vec::with_capacity(500), [0; _]);
        for (column, &stack) in node.columns.iter() {
            features::of_column(census, stacks, stack, &outlines[column], |found| all.push(found));
            all.extend(relations.iter().map(|relation| relation[column.index()]));
            starts[column.index() + 1] = all.len() as u16;
        }
        all.extend(features::of_census(census).chain(of_table));
        Self { features: all.as_slice().into(), starts, question }
    }

    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = &[Feature]> {
        self.starts.windows(2).map(|bounds| &self.features[bounds[0].into()..bounds[1].into()])
    }

    #[inline(always)]
    pub fn table(&self) -> &[Feature] {
        &self.features[self.starts[COLUMNS].into()..]
    }
}
