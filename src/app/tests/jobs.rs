//! Jobs that are slow, are cancelled or fail, and the keys typed meanwhile.

use ratatui::layout::Size;

use crate::app::testing::Harness;
use crate::app::{Effect, Flags, Frontend, Job, Msg, Ticket, init, spider, update};
use crate::data::{Aid, Saved, Toggle};
use crate::rules::hangman::RoundConfig;

fn spawned(effects: &[Effect]) -> Ticket {
    let Some(Effect::Spawn(ticket, _)) = effects.last() else { panic!("{effects:?}") };
    *ticket
}

#[test]
fn an_answer_to_a_position_that_has_gone_is_dropped() {
    let mut app = Harness::new();
    let ticket = spawned(&app.press_ahead("s y"));
    assert!(app.press_ahead("d").contains(&Effect::Cancel(ticket)));
    let late = Msg::Answered(ticket, Err("late".into()));
    assert_eq!(update(app.model.clone(), late), (app.model, vec![]));
}

#[test]
fn a_job_that_is_still_wanted_is_left_to_run() {
    let mut app = Harness::new();
    let ticket = spawned(&app.press_ahead("w y"));
    assert_eq!(app.press_ahead("w ? Esc"), []);
    app.send(Msg::Progress(ticket, 0.25)).shows("25%");
    assert_eq!(app.press_ahead("Esc"), [Effect::Cancel(ticket)]);
}

#[test]
fn keys_typed_ahead_follow_an_answer_but_not_a_question_or_a_failure() {
    let after = |keys, is_failure| {
        let mut app = Harness::new();
        app.settings()[Toggle::Tutor] = true;
        let effects = app.press_ahead(keys);
        assert_eq!(app.moves(), "");
        if is_failure {
            app.send(Msg::Answered(spawned(&effects), Err("broken".into()))).shows("Broken");
        }
        app.settle((app.model.clone(), effects)).clone()
    };
    assert_eq!(after("6 1 u r", false).moves(), "6-1x1");
    assert_eq!(after("6 1 u", false).play().game().history.redo().unwrap().cursor(), 1);
    assert!(!after("d x", false).shows("That would be").play().is_debugging);
    assert_eq!(after("6 1 d", true).press("6 1").moves(), "6-1x1");
}

#[test]
fn enter_while_the_coach_thinks_plays_its_plan_and_no_more() {
    let mut app = Harness::new();
    let plan = app.clone().press("t").play().plan().unwrap().remaining().to_vec();
    let effects = app.press_ahead(&format!("Right t{}", " Enter".repeat(plan.len() + 2)));
    assert_eq!(app.settle((app.model.clone(), effects)).moves(), crate::text::spaced(plan));
}

#[test]
fn a_job_that_fails_is_not_run_again_until_the_next_key() {
    let mut app = Harness::new();
    let ticket = spawned(&app.press("Esc").select("Records").press_ahead("Enter"));
    app.send(Msg::Answered(ticket, Err("unreadable".into()))).wait(1000).shows("Unreadable");
    assert_eq!(app.model.next_wake(), None);
    app.press("Down").shows("No game has ended yet");
}

#[test]
fn the_indicator_works_and_counts_as_help_only_once_spider_is_on_screen() {
    let mut app = Harness::hangman("cat dog", 3, RoundConfig::default());
    app.settings()[Toggle::Indicator] = true;
    assert!(app.press_ahead("Down").is_empty() && app.spider().attempt.aids.is_empty());
    assert_eq!(app.press("Tab").shows("winnable").spider().attempt.aids, [Aid::Solver].into());
}

#[test]
fn background_work_runs_only_while_its_game_is_drawn() {
    let finds_chances = |frontend| {
        let opening = Some(Msg::Spider(spider::Msg::Resume));
        let mut flags = Flags { frontend, opening, ..Flags::default() };
        flags.settings[Toggle::Chance] = true;
        let is_for_chances = |job: &Job| matches!(job, Job::Spider(spider::Job::Chances { .. }));
        let (_, effects) = init(flags, Saved::default());
        effects.iter().any(|effect| matches!(effect, Effect::Spawn(_, job) if is_for_chances(job)))
    };
    assert!(finds_chances(Frontend::FullScreen(Size::new(80, 24))));
    assert!(!finds_chances(Frontend::FullScreen(Size::new(20, 5))));
    assert!(!finds_chances(Frontend::Lines));
}
