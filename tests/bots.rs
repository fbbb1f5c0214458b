//! `survey --bot`, with shell scripts as the bots.

#![cfg(unix)]

mod support;

use std::io::Read;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use support::{Home, PROGRAM, RunOutput};

/// A bot that deals while it can, and then gives up. It logs its start, its end and each request.
const DEALING_BOT: &str = r#"
echo started >> starts
while read -r line; do
    echo "$line" >> requests
    case $line in *'"deal"]'*) echo '{"moves": ["deal"]}';; *) echo '{"moves": []}';; esac
done
echo ended >> starts
"#;

fn command(home: &Home, script: &str, flags: &str) -> Command {
    home.write("my bot", script);
    let mut command = home.command(&format!("survey --out out --json {flags}"));
    command.args(["--bot", "mine=sh 'my bot'"]);
    command
}

/// Bots share the survey's standard error, so this returns only once all their processes are gone.
fn survey(home: &Home, script: &str, flags: &str) -> RunOutput {
    command(home, script, flags).output().unwrap().into()
}

#[test]
fn a_bot_is_told_what_is_visible_and_nothing_else() {
    let home = Home::new();
    let report = survey(&home, DEALING_BOT, "--deals 1..3 --threads 1").json();
    assert_eq!(report["players"].as_array().unwrap().len(), 1);
    assert_eq!(report["players"][0]["lost"], 3);
    assert_eq!(home.read("starts"), "started\nended\n");

    let tops = "8H TH AH JC 4H 7H QS QC 7C 3S".split(' ').enumerate();
    let columns: Vec<Value> = tops
        .map(|(column, top)| json!({ "down": 4 + u8::from(column % 3 == 0), "up": [top] }))
        .collect();
    let legal = ["2-4x1", "4-7x1", "4-8x1", "6-1x1", "9-1x1", "10-5x1", "deal"];
    let first: Value = serde_json::from_str(home.read("requests").lines().next().unwrap()).unwrap();
    assert_eq!(
        first,
        json!({
            "suits": 4, "rules": "standard", "columns": columns,
            "deals_left": 5, "removed": [], "legal": legal,
        })
    );
}

#[test]
fn a_bot_is_compared_with_players_and_started_at_most_once_for_each_thread() {
    let home = Home::new();
    let report = survey(&home, DEALING_BOT, "--random 6 --threads 2 --player greedy").json();
    assert_eq!(report["comparisons"][0]["deals"], 6);
    assert!(home.read("starts").matches("started").count() <= 2);
}

#[test]
fn a_failure_names_the_bot_the_deal_and_the_cause_and_keeps_the_finished_games() {
    for (failure, cause) in [
        (r#"echo '{"moves": ["deal", "1-1"]}'"#, "move 2, 1-1x1, is illegal"),
        (r#"echo '{"moves": ["fly"]}'"#, "`fly` is not a move"),
        (r#"echo '{"move": "deal"}'"#, "which is not JSON like"),
        (r"printf '\033[2J\n'", "which is not JSON like"),
        ("cat /dev/zero", "limit of 1 MB"),
        ("exit 3", "ended without answering (exit status: 3)"),
    ] {
        let home = Home::new();
        let script = format!(
            "sleep 1000 > /dev/null &\nread a; echo '{{\"moves\": []}}'; read a\n{failure}"
        );
        let ran = survey(&home, &script, "--deals 7..9 --threads 1 --bot-time 60");
        assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""));
        assert!(ran.err.contains("bot mine, deal 8: ") && ran.err.contains(cause), "{}", ran.err);
        assert!(!ran.err.contains('\x1b'));
        assert_eq!(home.read("out").lines().count(), 1);
    }
}

#[test]
fn a_bot_that_never_answers_times_out() {
    let ran = survey(&Home::new(), "sleep 1000; exit", "--deals 5 --bot-time 0.05");
    assert!(ran.status == Some(1) && ran.err.contains("bot mine, deal 5: it timed out"));
}

/// Starts a survey through `launcher`, such as `nohup`, and waits until the bot is running.
fn start_survey(home: &Home, launcher: &str, script: &str) -> Child {
    home.write("bot", &format!("echo >&2; {script}"));
    let mut command = Command::new(launcher);
    command.args([PROGRAM, "survey", "--deals", "5", "--bot-time", "1000", "--bot", "a=sh bot"]);
    command.current_dir(home.path("")).stdin(Stdio::null());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

/// The survey may have inherited an ignored signal, for example if a shell ran the tests with `&`.
/// So each signal is followed by SIGKILL, to make sure that the survey ends.
#[test]
fn a_survey_that_is_ended_by_any_signal_leaves_no_bot_behind() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT, Signal::KILL] {
        let home = Home::new();
        let mut child = start_survey(&home, "env", "sleep 1000; exit");
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.kill().unwrap();
        assert!(!child.wait_with_output().unwrap().status.success());
    }
}

#[test]
fn a_survey_under_nohup_outlives_a_hangup_with_its_bot() {
    let home = Home::new();
    let script = r#"read a; until [ -e go ]; do sleep 0.01; done; echo '{"moves": []}'"#;
    let child = start_survey(&home, "nohup", script);
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    home.write("go", "");
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn a_bad_bot_flag_is_refused_with_its_cause() {
    for (flags, status, cause) in [
        ("--bot mine", 2, "NAME=COMMAND"),
        ("--bot mine=", 2, "NAME=COMMAND"),
        ("--bot =true", 1, "cannot be a player's name"),
        ("--bot Solver=true", 1, "built-in"),
        ("--bot a=true --bot a=false", 1, "two players are named `a`"),
        ("--bot a=./missing", 1, "bot a, deal 1: `./missing` cannot be started"),
    ] {
        let ran = Home::new().run(&format!("survey --deals 1 {flags}"));
        assert!(ran.status == Some(status) && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}
