use super::lesson::{Decision, Kind, Lesson};
use super::rehearsal::{rehearse, rehearse_near_miss};
use super::*;
use crate::engine::spider::expert::mind::phase;
use crate::engine::spider::expert::network::probability;
use crate::engine::spider::expert::search::{End, Ending};
use crate::rules::spider::testing::*;

const PACE: Pace = Pace { rate: 0.003, decay: 0.0, lambda: 0.3 };

fn untrained() -> Learner {
    let mut rng = SeededRng::new(1);
    Learner::new((0..PHASES).map(|_| Model::untrained(&mut rng)))
}

fn shipped_player(board: &Board) -> Player<'static> {
    Player::new(Mind::trained_for(board.visible()), 50, SeededRng::new(1))
}

fn first_lesson(deal: u32) -> Lesson {
    let board = numbered(deal, Suits::Two);
    let mut player = shipped_player(&board);
    let end = player.choose(board.visible()).unwrap();
    player.lesson(end)
}

fn episode(lessons: &[&Lesson], luck: f32, reward: f32) -> Episode {
    let decision = |&end: &&Lesson| Decision { end: end.clone(), on_the_way: Vec::new(), luck };
    Episode { decisions: lessons.iter().map(decision).collect(), reward: Some(reward) }
}

#[test]
fn the_trainer_and_the_expert_judge_a_position_alike() {
    let weights = untrained().weights();
    let mind = Mind::of(&weights);
    for board in (0..6).filter_map(|seed| random_game(seed, 10 * seed as usize).pop()) {
        let model = Model::from_bytes(&weights[phase(board.visible().deals_left())]);
        let mut player = Player::new(&mind, 50, SeededRng::new(1));
        player.choose(board.visible());
        for (id, node) in (0..).zip(player.search.nodes.clone()) {
            for kind in [Kind::Advance, Kind::Deal] {
                let played = probability(node.answers[kind.question() as usize]);
                let learnt = model.chance(&Lesson::of(&mut player.search, id, kind));
                assert!((played - learnt).abs() < 0.001, "{played} and {learnt}");
            }
        }
    }
}

#[test]
fn a_reward_less_the_luck_is_passed_back_to_earlier_plans() {
    let [first, second, other] = [1, 2, 3].map(first_lesson);
    let mut memory = Memory::new(usize::MAX);
    memory.keep(episode(&[&first, &second], 0.1, 0.9));
    memory.keep(episode(&[&other], 0.0, 0.2));
    let mut learner = untrained();
    learner.study(&memory, 150_000, PACE, &mut SeededRng::new(1));
    let model = Model::from_bytes(&learner.weights()[first.phase]);
    for (lesson, expected) in [(first, 0.7), (second, 0.8), (other, 0.2)] {
        let learnt = model.chance(&lesson);
        assert!((learnt - expected).abs() < 0.04, "{learnt}, not {expected}");
    }
}

#[test]
fn a_full_memory_forgets_its_oldest_episode() {
    let lesson = first_lesson(1);
    let mut memory = Memory::new(2 * episode(&[&lesson], 0.0, 0.0).bytes());
    let mut rng = SeededRng::new(1);
    assert!(memory.recall(&mut rng).is_none());
    for reward in [0.0, 0.5, 1.0] {
        memory.keep(episode(&[&lesson], 0.0, reward));
    }
    let rewards: Vec<f32> = (0..30).filter_map(|_| memory.recall(&mut rng)?.reward).collect();
    assert_eq!([0.0, 0.5, 1.0].map(|reward| rewards.contains(&reward)), [false, true, true]);
}

#[test]
fn the_luck_of_rehearsed_rows_adds_up_to_nothing() {
    let board = numbered(1, Suits::Two);
    let mut player = shipped_player(&board);
    player.choose(board.visible());
    let deal: End = player.whim(0.01, |end| end.ending == Ending::Deal).unwrap();
    let (episodes, sequels) = rehearse(&mut player, board.visible(), deal, 20, 2);
    assert_eq!((episodes.len(), sequels.len()), (20, 2));
    assert!(sequels.iter().all(|sequel| sequel.table.deals_left() == 4));
    assert!(episodes.iter().all(|episode| episode.decisions[0].end.kind == Kind::Deal));
    let lucks = || episodes.iter().map(|episode| episode.decisions[0].luck);
    assert!(lucks().sum::<f32>().abs() < 1e-4 && lucks().any(|luck| luck.abs() > 0.01));
}

#[test]
fn a_deal_that_was_passed_over_is_rehearsed_only_if_it_came_close() {
    let board = numbered(1, Suits::Four);
    let mut player = shipped_player(&board);
    let mut lessons_when_behind_by = |lag: f32| -> Vec<Kind> {
        let episodes = (0..10).flat_map(|_| {
            let best = player.choose(board.visible()).unwrap();
            let deal = player.whim(1e-6, |end| end.ending == Ending::Deal).unwrap();
            let best = End { value: deal.value + lag, ..best };
            rehearse_near_miss(&mut player, board.visible(), best)
        });
        episodes.map(|episode| episode.decisions[0].end.kind).collect()
    };
    let near = lessons_when_behind_by(0.1);
    assert!(!near.is_empty() && near.iter().all(|&kind| kind == Kind::Deal));
    assert_eq!(lessons_when_behind_by(0.5), []);
}

#[test]
fn only_a_rehearsal_carries_a_lesson_across_a_deal() {
    let board = numbered(1, Suits::Four);
    let game = Game::play(shipped_player(&board), board.visible().clone(), true);
    let (rehearsals, others): (Vec<_>, Vec<_>) =
        game.episodes.iter().partition(|episode| episode.decisions[0].end.kind == Kind::Deal);
    assert!(rehearsals.len() >= 10 && others.len() >= 2);
    assert!(rehearsals.iter().all(|episode| episode.decisions.len() <= 2));
    for Episode { decisions, reward } in others {
        let plans_learnt = decisions.len() - usize::from(reward.is_none());
        assert!(decisions[..plans_learnt].iter().all(|it| it.end.kind == Kind::Advance));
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
fn without_games_the_parent_comes_out_unchanged() {
    #[derive(clap::Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }
    let parent = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/expert-2.weights");
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("child.weights");
    let words = ["train", out.to_str().unwrap(), "--from", parent, "--games", "0"];
    run(&<Command as clap::Parser>::parse_from(words).args).unwrap();
    assert!(read(&out).unwrap() == read(parent.as_ref()).unwrap());
}
