//! The length of hints: short where extra moves gain little, and long where the game needs it.

mod support;

use support::{Home, fixture};

fn hinted_moves(name: &str, player: &str) -> Vec<String> {
    let game = fixture(&format!("plans/{name}.toml"));
    let mut hint = Home::new().feed(&format!("hint - --player {player} --json"), game).json();
    serde_json::from_value(hint["moves"].take()).unwrap()
}

#[test]
fn a_hint_spends_few_moves_on_a_small_gain() {
    for (name, most) in [("many-moves", 50), ("safe", 10)] {
        let moves = hinted_moves(name, "expert");
        assert!((1..=most).contains(&moves.len()), "{name}: {moves:?}");
    }
}

#[test]
fn a_run_that_one_move_finishes_comes_first() {
    assert_eq!(hinted_moves("one-move-run", "expert")[0], "7-6x7");
}

#[test]
fn a_hint_in_a_safe_game_still_digs_for_a_card_that_is_many_moves_away() {
    let moves = hinted_moves("distant-card", "expert-quick");
    assert!(moves.last().is_some_and(|last| last.starts_with("1-")), "{moves:?}");
}

#[test]
fn a_longer_plan_that_is_clearly_better_comes_second_and_says_what_it_adds() {
    let home = Home::new();
    home.write("game.toml", &fixture("plans/longer-is-better.toml"));
    let printed = home.feed("spider game.toml --plain", "hint\nhint\n").out;
    let second = printed.lines().find(|line| line.contains("Hint 2 of")).unwrap();
    assert!(
        second.contains("more moves than the first hint, it gains about")
            && second.contains(" and leaves column"),
        "{second}"
    );
}

#[test]
fn line_mode_steps_back_within_a_long_plan_and_gives_its_reason_only_at_the_start() {
    let home = Home::new();
    home.write("game.toml", &fixture("plans/many-moves.toml"));
    let printed = home.feed("spider game.toml --plain", "hint\nplay\nplay\nundo\n").out;
    let plans: Vec<&str> = printed.lines().filter(|line| line.starts_with("Moves: ")).collect();
    assert!(plans.len() == 4 && plans[1] == plans[3], "{printed}");
    assert_eq!([printed.matches("Hint 1 of").count(), printed.matches("Stage ").count()], [1, 4]);
}
