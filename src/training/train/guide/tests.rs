use fearless_simd::{Level, dispatch};

use super::*;
use crate::engine::spider::expert::search::clues::Clues;
use crate::engine::spider::expert::search::guide::SHARPNESS;
use crate::engine::spider::expert::search::{Ending, Search};
use crate::engine::spider::expert::tactics::Tactics;
use crate::rules::spider::testing::*;

fn recorded(board: &Board, positions: usize) -> (Search<'static>, Record) {
    let mut search = Search::new(Mind::trained_for(board.visible()), Tactics::ALL);
    search.record = Some(Record::default());
    search.start(board.visible(), Breadth::Splits);
    search.run(positions, f32::INFINITY);
    let record = search.record.take().unwrap();
    (search, record)
}

#[test]
fn only_the_expansions_on_the_way_to_an_end_gain_and_the_nearer_gain_more() {
    let board =
        sketch(&["QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS 7H 4H 9H", "KS", "8H", "5H", "TH"], 0);
    let (search, record) = recorded(&board, 1000);
    let end = search.best().unwrap();
    assert_eq!(end.ending, Ending::Removal);
    let lessons: Vec<Lesson> = lessons_of(&search, &record).collect();
    let parent = |&id: &u32| Some(search.nodes[id as usize].parent).filter(|&id| id != 0);
    let gain = |id| lessons.iter().find(|it| it.clues == record.clues[&id]).unwrap().gain;
    let gains: Vec<f32> = std::iter::successors(parent(&end.node), parent).map(gain).collect();
    assert!(gains.len() >= 3 && gains.iter().all(|&gain| gain > 0.0), "{gains:?}");
    assert!(gains[0] > gains[gains.len() - 1], "{gains:?}");
    assert!(lessons.iter().any(|lesson| lesson.gain == 0.0));
}

#[test]
fn the_guide_learns_the_logarithm_of_the_mean_gain_even_from_thinned_lessons() {
    let (_, record) = recorded(&sketch(&["KD 9H 8S", "QC 9D", "KC 4H", "JH 5D"], 1), 50);
    let clues: [Clues; 2] = [1, 2].map(|id| record.clues[&id]);
    let mut rng = SeededRng::new(1);
    let lesson = |index: usize| {
        let gain = f32::from((index / 2).is_multiple_of([2, 10][index % 2]));
        Lesson { clues: clues[index % 2], breadth: Breadth::Sensible, par: -1.0, gain }
    };
    let lessons: Vec<Lesson> =
        (0..4000).map(lesson).filter_map(|lesson| lesson.thinned(&mut rng)).collect();
    let mut model = Model::untrained(&mut rng);
    for _ in 0..400 {
        model.study((0..200).filter_map(|_| rng.pick(&lessons)), FIRST_RATE);
    }
    let guide = Guide::from_bytes(&model.to_bytes());
    for (clues, mean) in clues.iter().zip([0.5, 0.1]) {
        let bonus = dispatch!(Level::new(), simd => guide.bonuses(simd, clues))[0];
        let forecast = (SHARPNESS * bonus - 1.0).exp();
        assert!((forecast / mean - 1.0).abs() < 0.2, "{forecast}, not {mean}");
    }
}
