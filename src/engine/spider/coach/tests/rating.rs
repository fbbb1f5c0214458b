use strum::VariantArray;

use crate::engine::spider::coach::*;
use crate::engine::spider::players::ladder::RUNGS;
use crate::rules::spider::testing::numbered;
use crate::rules::spider::{Game, Suits};

fn evidence(decisions: u32, short: u32, long: u32) -> Evidence {
    Evidence { misses: Misses { decisions, short, long }, ..Evidence::default() }
}

#[test]
fn the_ends_of_the_ladder_get_their_own_levels() {
    let level = |depth: usize| {
        let game = |deal| {
            let start = numbered(deal, Suits::Two);
            let moves = RUNGS[depth - 1].play_out(start.clone()).0;
            let decisions = Game::starting_from(start, None).play(&moves).unwrap().turns();
            let each = decisions.iter().map(|turn| Misses::of(&turn.position, &turn.moves));
            Evidence { misses: each.reduce(|a, b| a + b).unwrap(), ..Evidence::default() }
        };
        rating(Suits::Two, &[1, 2, 3].map(game)).unwrap().level
    };
    assert_eq!([1, 4].map(level), [Skill::Beginner, Skill::Advanced]);
}

#[test]
fn more_games_make_a_rating_surer_and_old_ones_drop_out() {
    let game = evidence(30, 4, 14);
    let of = |games: &[Evidence]| rating(Suits::Two, games).unwrap();
    let (one, many) = (of(std::slice::from_ref(&game)), vec![game; 20]);
    assert_eq!((one.level, one.is_sure(), of(&many).is_sure()), (Skill::Casual, false, true));
    assert_eq!(
        one.certainty(),
        "From 30 decisions, your level lies between beginner and advanced."
    );
    assert_eq!(one.sentence(), "You find about what a player who sees two moves ahead finds.");
    assert_eq!(of(&[vec![evidence(30, 30, 30); 5], many.clone()].concat()), of(&many));
    assert_eq!(rating(Suits::Two, &[Evidence::default()]), None);
}

#[test]
fn evidence_is_stored_under_fixed_names_and_habits_add_up() {
    let text = r#"{"misses":{"decisions":30,"short":4,"long":14},"habits":{"early-deal":{"count":1,"points":9},"missed-join":{"count":3,"points":12}}}"#;
    let game: Evidence = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap(), text);
    let costliest = habits(&[game.clone(), game]).costliest();
    assert_eq!(costliest[0], (Mistake::MissedJoin, Habit { count: 6, points: 24 }));
}

#[test]
fn every_kind_of_mistake_has_its_lesson() {
    for kind in Mistake::VARIANTS {
        assert!(lessons().iter().any(|lesson| lesson.id == kind.lesson()), "{kind}");
    }
}
