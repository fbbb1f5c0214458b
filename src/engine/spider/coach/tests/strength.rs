use crate::engine::spider::coach::strength::MissTotals;
use crate::engine::spider::coach::*;
use crate::engine::spider::players::Player;
use crate::rules::spider::testing::numbered;
use crate::rules::spider::{Game, Suits};

/// A whole game in which the player missed `share` per cent of the usual amount.
fn missing(share: u32) -> Misses {
    let totals = |usual| MissTotals { missed: usual * share / 100, usual };
    Misses { decisions: 35, plans: totals(450), deals: totals(75) }
}

fn rated(games: &[Misses]) -> Strength {
    Strength::of(Suits::Two, games).unwrap()
}

#[test]
fn players_are_rated_near_their_win_rates_in_the_ranking() {
    for (name, win_rate) in [("greedy", 0.01), ("count-2", 0.33), ("depth-4", 0.73)] {
        let game = |deal| {
            let (player, start) = (name.parse::<Player>().unwrap(), numbered(deal, Suits::Two));
            let moves = player.play_out(start.clone()).0;
            Misses::of(&Game::starting_from(start, None).play(&moves).unwrap())
        };
        let Strength { lowest, highest, .. } = rated(&[1, 2, 3, 4].map(game));
        assert!((lowest..=highest).contains(&win_rate), "{name}: {lowest} to {highest}");
        assert!(highest - lowest < 0.5, "{name}: {lowest} to {highest}");
    }
}

#[test]
fn more_games_narrow_the_range_and_old_ones_drop_out() {
    let width = |count| {
        let Strength { lowest, highest, .. } = rated(&vec![missing(100); count]);
        highest - lowest
    };
    assert!(width(1) > width(3) && width(3) > width(10) && width(10) == width(30));
    let recent = [missing(60); RATED_GAMES];
    assert_eq!(rated(&[&[missing(300); 5][..], &recent].concat()), rated(&recent));
    assert_eq!(Strength::of(Suits::Two, &[Misses::default()]), None);
}

#[test]
fn a_change_is_named_only_if_it_is_clear() {
    let [weak, middling, similar] = [150, 80, 85].map(|share| rated(&[missing(share); 10]));
    assert!(middling.sentence(Some(weak)).contains("up from"));
    assert!(weak.sentence(Some(middling)).contains("down from"));
    assert_eq!(middling.sentence(Some(similar)), middling.sentence(None));
    assert_eq!(middling.sentence(Some(rated(&[missing(150)]))), middling.sentence(None));
    assert!(rated(&[missing(80); 2]).sentence(None).ends_with("That is from only 2 games."));
}

#[test]
fn the_sentence_gives_the_rate_the_range_and_the_earlier_rate() {
    let [mut now, mut earlier] = [rated(&[missing(100); RATED_GAMES]); 2];
    (now.lowest, now.win_rate, now.highest, earlier.win_rate) = (0.35, 0.45, 0.55, 0.3);
    assert_eq!(
        now.sentence(Some(earlier)),
        "Without undo, you would win about 45% of two-suit games (35 to 55), up from 30%."
    );
}

#[test]
fn absurd_stored_counts_still_give_shares() {
    for (missed, usual) in [(u32::MAX, 0), (0, u32::MAX), (0, 0)] {
        let totals = MissTotals { missed, usual };
        let strength = rated(&[Misses { decisions: u32::MAX, plans: totals, deals: totals }; 3]);
        let shares = [0.0, strength.lowest, strength.win_rate, strength.highest, 1.0];
        assert!(shares.is_sorted(), "{shares:?}");
    }
}
