use fearless_simd::{Level, dispatch};

use super::*;
use crate::engine::spider::expert::search::priority_features::PriorityFeatures;
use crate::engine::spider::expert::search::priority_net::SHARPNESS;
use crate::engine::spider::expert::search::{EndKind, Search};
use crate::engine::spider::expert::tactics::Tactics;
use crate::rules::spider::testing::*;

fn recorded(board: &Board, positions: usize) -> (Search<'static>, Trace) {
    let mut search = Search::new(Networks::trained_for(board.visible()), Tactics::ALL);
    search.trace = Some(Trace::default());
    search.start(board.visible(), Breadth::Splits);
    search.run(positions, f32::INFINITY);
    let trace = search.trace.take().unwrap();
    (search, trace)
}

#[test]
fn only_the_expansions_on_the_way_to_an_end_gain_and_the_nearer_gain_more() {
    let board =
        sketch(&["QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS 7H 4H 9H", "KS", "8H", "5H", "TH"], 0);
    let (search, trace) = recorded(&board, 1000);
    // Take the first removal, because a later one gains only what it adds to the first.
    let end = search.ends.iter().find(|end| end.ending == EndKind::Removal).unwrap();
    let samples: Vec<PrioritySample> = samples_of(&search, &trace).collect();
    let parent = |&id: &u32| Some(search.nodes[id as usize].parent).filter(|&id| id != 0);
    let gain =
        |id| samples.iter().find(|sample| sample.features == trace.features[&id]).unwrap().gain;
    let gains: Vec<f32> = std::iter::successors(parent(&end.node), parent).map(gain).collect();
    assert!(gains.len() >= 3 && gains.iter().all(|&gain| gain > 0.0), "{gains:?}");
    assert!(gains.is_sorted_by(|nearer, further| nearer > further), "{gains:?}");
    assert!(samples.iter().any(|sample| sample.gain == 0.0));
}

#[test]
fn the_priority_net_learns_the_logarithm_of_the_mean_gain_even_from_subsampled_data() {
    let (_, trace) = recorded(&sketch(&["KD 9H 8S", "QC 9D", "KC 4H", "JH 5D"], 1), 50);
    let features: [PriorityFeatures; 2] = [1, 2].map(|id| trace.features[&id]);
    let mut rng = SeededRng::new(1);
    let sample = |index: usize| {
        let gain = f32::from((index / 2).is_multiple_of([2, 10][index % 2]));
        PrioritySample {
            features: features[index % 2],
            breadth: Breadth::Basic,
            offset: -1.0,
            gain,
        }
    };
    let samples: Vec<PrioritySample> =
        (0..4000).map(sample).filter_map(|sample| sample.subsampled(&mut rng)).collect();
    let mut net = FloatPriorityNet::untrained(&mut rng);
    for _ in 0..400 {
        net.train((0..200).filter_map(|_| rng.pick(&samples)), FIRST_RATE);
    }
    let priority_net = PriorityNet::from_bytes(&net.to_bytes());
    for (features, mean) in features.iter().zip([0.5, 0.1]) {
        let bonus = dispatch!(Level::new(), simd => priority_net.bonuses(simd, features))[0];
        let prediction = (SHARPNESS * bonus - 1.0).exp();
        assert!((prediction / mean - 1.0).abs() < 0.2, "{prediction}, not {mean}");
    }
}
