use super::resample::{resample_deal, resample_near_miss};
use super::sample::{Sample, SampleKind, Transition};
use super::*;
use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::eval::networks::phase;
use crate::engine::spider::expert::search::{End, EndKind};
use crate::rules::spider::testing::*;
use crate::training::tests::options;

fn untrained() -> Learner {
    let mut rng = SeededRng::new(1);
    Learner::new((0..PHASES).map(|_| FloatNetwork::untrained(&mut rng)))
}

fn shipped_actor(board: &Board) -> Actor<'static> {
    Actor::new(Networks::trained_for(board.visible()), 50, SeededRng::new(1))
}

fn first_sample(deal: u32) -> Sample {
    let board = numbered(deal, Suits::Two);
    let mut actor = shipped_actor(&board);
    let end = actor.choose(board.visible()).unwrap();
    actor.sample(end)
}

fn episode(samples: &[&Sample], luck: f32, reward: f32) -> Episode {
    let transition = |&end: &&Sample| Transition { end: end.clone(), earlier: Vec::new(), luck };
    Episode { transitions: samples.iter().map(transition).collect(), reward: Some(reward) }
}

#[test]
fn the_trainer_and_the_expert_value_a_position_alike() {
    let weights = untrained().weights();
    let networks = Networks::of(&weights);
    for board in (0..6).filter_map(|seed| random_game(seed, 10 * seed as usize).pop()) {
        let network = FloatNetwork::from_bytes(&weights[phase(board.visible().deals_left())]);
        let mut actor = Actor::new(&networks, 50, SeededRng::new(1));
        actor.choose(board.visible());
        for (id, node) in (0..).zip(actor.search.nodes.clone()) {
            for kind in [SampleKind::Advance, SampleKind::Deal] {
                let played = probability(node.logits[kind.head() as usize]);
                let learnt = network.chance(&Sample::of(&mut actor.search, id, kind));
                assert!((played - learnt).abs() < 0.001, "{played} and {learnt}");
            }
        }
    }
}

#[test]
fn a_reward_minus_the_luck_is_passed_back_to_earlier_plans() {
    let [first, second, other] = [1, 2, 3].map(first_sample);
    let mut buffer = ReplayBuffer::default();
    buffer.push_round(vec![episode(&[&first, &second], 0.1, 0.9), episode(&[&other], 0.0, 0.2)], 1);
    let mut learner = untrained();
    learner.train(&buffer, 150_000, 0.003, &mut SeededRng::new(1));
    let network = FloatNetwork::from_bytes(&learner.weights()[first.phase]);
    for (sample, expected) in [(first, 0.7), (second, 0.8), (other, 0.2)] {
        let learnt = network.chance(&sample);
        assert!((learnt - expected).abs() < 0.04, "{learnt}, not {expected}");
    }
}

#[test]
fn a_full_buffer_forgets_its_oldest_round() {
    let sample = first_sample(1);
    let mut buffer = ReplayBuffer::default();
    let mut rng = SeededRng::new(1);
    assert!(buffer.draw(&mut rng).is_none());
    for reward in [0.0, 0.5, 1.0] {
        buffer.push_round((0..3).map(|_| episode(&[&sample], 0.0, reward)).collect(), 2);
    }
    let rewards: Vec<f32> = (0..30).filter_map(|_| buffer.draw(&mut rng)?.reward).collect();
    assert_eq!([0.0, 0.5, 1.0].map(|reward| rewards.contains(&reward)), [false, true, true]);
}

#[test]
fn the_luck_of_resampled_rows_sums_to_zero() {
    let board = numbered(1, Suits::Two);
    let mut actor = shipped_actor(&board);
    actor.choose(board.visible());
    let deal: End = actor.explore(0.01, |end| end.ending == EndKind::Deal).unwrap();
    let (episodes, kept) = resample_deal(&mut actor, board.visible(), deal, 20, 2);
    assert_eq!((episodes.len(), kept.len()), (20, 2));
    assert!(kept.iter().all(|branch| branch.position.deals_left() == 4));
    assert!(episodes.iter().all(|episode| episode.transitions[0].end.kind == SampleKind::Deal));
    let lucks = || episodes.iter().map(|episode| episode.transitions[0].luck);
    assert!(lucks().sum::<f32>().abs() < 1e-4 && lucks().any(|luck| luck.abs() > 0.01));
}

#[test]
fn a_deal_that_was_passed_over_is_resampled_only_if_it_came_close() {
    let board = numbered(1, Suits::Four);
    let mut actor = shipped_actor(&board);
    let mut samples_when_behind_by = |lag: f32| -> Vec<SampleKind> {
        let episodes = (0..10).flat_map(|_| {
            let best = actor.choose(board.visible()).unwrap();
            let deal = actor.explore(1e-6, |end| end.ending == EndKind::Deal).unwrap();
            let best = End { value: deal.value + lag, ..best };
            resample_near_miss(&mut actor, board.visible(), best)
        });
        episodes.map(|episode| episode.transitions[0].end.kind).collect()
    };
    let near = samples_when_behind_by(0.1);
    assert!(!near.is_empty() && near.iter().all(|&kind| kind == SampleKind::Deal));
    assert_eq!(samples_when_behind_by(0.5), []);
}

#[test]
fn only_resampling_carries_a_target_across_a_deal() {
    let board = numbered(1, Suits::Four);
    let game = SelfPlay::play(shipped_actor(&board), board.visible().clone(), true);
    let (resamples, others): (Vec<_>, Vec<_>) = game
        .episodes
        .iter()
        .partition(|episode| episode.transitions[0].end.kind == SampleKind::Deal);
    assert!(resamples.len() >= 10 && others.len() >= 2);
    assert!(resamples.iter().all(|episode| episode.transitions.len() <= 2));
    for Episode { transitions, reward } in others {
        let plans_learnt = transitions.len() - usize::from(reward.is_none());
        assert!(
            transitions[..plans_learnt].iter().all(|plan| plan.end.kind == SampleKind::Advance)
        );
    }
}

#[test]
fn several_parents_are_averaged_weight_by_weight() {
    let filled = |pair: [i16; 2]| pair.map(i16::to_le_bytes).concat().repeat(STORED_BYTES / 4);
    let parents = [filled([-300, i16::MAX]), filled([100, i16::MAX])];
    assert!(average(&parents) == filled([-100, i16::MAX]));
    assert!(average(&parents[..1]) == parents[0]);
}

#[test]
fn only_a_run_from_scratch_warms_up_on_fewer_suits() {
    let suits = |schedule: &TrainingSchedule, goal, first: usize| {
        let mut all: Vec<_> =
            (first..first + 10).map(|game| schedule.suits_of(game, goal)).collect();
        all.dedup();
        all
    };
    let fresh: TrainingSchedule = options(&[]);
    assert_eq!(suits(&fresh, Suits::Four, 0), [Suits::One]);
    assert_eq!(suits(&fresh, Suits::Four, 13_000), [Suits::Two, Suits::Four]);
    assert_eq!(suits(&fresh, Suits::Four, 18_000), [Suits::Four]);
    assert_eq!(suits(&fresh, Suits::Two, 99_990), [Suits::Two]);
    assert_eq!(suits(&options(&["--from", "parent"]), Suits::Four, 0), [Suits::Four]);
}
