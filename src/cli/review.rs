//! `parlour review`: the luck and the mistakes in a game of Spider, or each guess in a round of
//! Hangman beside a best guess.

use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::comparison::moves_and_counts;
use super::deal::{VariantFlags, as_number};
use super::games;
use super::output::{CliResult, note, write_json};
use crate::data::{AnyPlaythrough, ReviewRecord};
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::hangman::{self as hangman_engine, GuessReview};
use crate::engine::spider::coach::{self, Decision, ExpertResult, Review, percent};
use crate::rules::hangman;
use crate::rules::spider::{Game, Move};
use crate::store::any_game::{self, AnyGame};
use crate::store::past_games;
use crate::store::paths::Paths;
use crate::text::{capitalised, counted};

const STOPPED: &str = "the review was stopped before it finished";

#[derive(clap::Args)]
pub struct Args {
    /// A Spider game file, or an exported Hangman round (- is standard input)
    #[arg(allow_negative_numbers = true, required_unless_present = "game")]
    deal: Option<PathBuf>,
    /// Review the past or current game with this id (`parlour games` lists the ids)
    #[arg(long, value_name = "ID", conflicts_with_all = ["deal", "VariantFlags"])]
    game: Option<u64>,
    #[command(flatten)]
    flags: VariantFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let paths = Paths::find()?;
    if let Some(id) = args.game {
        return review_past_game(&paths, id, args.json, out);
    }
    let path = args.deal.as_deref().unwrap_or(Path::new("-"));
    let game = match as_number(path) {
        Some(number) => AnyGame::Spider(Box::new(Game::numbered(number?, args.flags.variant()))),
        None => any_game::read(path, args.flags.overrides(), &paths)?,
    };
    match game {
        AnyGame::Spider(game) => write_spider(&game, &review_spider(&game)?, false, args.json, out),
        AnyGame::Hangman(game) => write_hangman(&game, args.json, out),
    }
}

/// Reviews a saved game. The first review of a finished game of Spider goes into the records, and
/// a review of an unfinished game counts as a hint.
fn review_past_game(paths: &Paths, id: u64, as_json: bool, out: &mut impl Write) -> CliResult {
    let stored = games::find(paths, id)?;
    let is_over = !stored.is_open();
    let record = |report: Option<ReviewRecord>| {
        let reported = report.map_or(Ok(()), |report| past_games::note_report(paths, &report));
        if let Err(error) = reported.and(past_games::record_hints_shown(paths, id)) {
            note(format!("The review was not recorded: {error}"));
        }
    };
    match stored.play {
        AnyPlaythrough::Hangman(past) => {
            record(None);
            write_hangman(&past.on_main_line().game, as_json, out)
        }
        AnyPlaythrough::Spider(past) => {
            let game = past.on_main_line().game;
            let review = review_spider(&game)?;
            record(is_over.then(|| ReviewRecord::of(id, &review)));
            write_spider(&game, &review, is_over, as_json, out)
        }
    }
}

/// Reviews a game, with a progress bar if standard error is a terminal.
fn review_spider(game: &Game) -> Result<Review, &'static str> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} decisions")
        .expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style);
    let review = coach::review(&game.as_seen(), &Cancel::default(), |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    review.map_err(|Stopped| STOPPED)
}

/// Writes the review. How the expert fares on the same deal would give away something about the
/// hidden cards, so that is added only if the game `has_ended` in the records, or has reached a win
/// or a dead end.
fn write_spider(
    game: &Game,
    review: &Review,
    has_ended: bool,
    as_json: bool,
    out: &mut impl Write,
) -> CliResult {
    if !as_json {
        let expert = (has_ended || review.is_over()).then(|| coach::expert_result(game)).flatten();
        return Ok(writeln!(out, "{}", spider_text(review, expert))?);
    }
    let step = |step: &Decision| {
        let [better, plan] = [&step.better(), &step.plan]
            .map(|line| Vec::from_iter(line.iter().map(Move::to_string)));
        let mark = step.fault.filter(|fault| fault.grade > Grade::None);
        let kind = mark.map(|fault| fault.kind.map_or(json!("unexplained"), |kind| json!(kind)));
        json!({
            "first": step.first, "last": step.last, "chance": step.chance, "loss": step.loss,
            "gain": step.gain, "luck": step.luck, "grade": step.grade(), "better": better,
            "plan": plan, "graded": step.is_graded, "regained": step.regained(),
            "reason": step.reason, "kind": kind, "cost": step.fault.map(|fault| fault.cost),
            "comparison": step.comparison, "repeats": step.repeats,
            "lapse": step.lapse.as_ref().map(|lapse| lapse.kind),
        })
    };
    let steps: Vec<Value> = review.steps.iter().map(step).collect();
    let document = json!({
        "start": review.start(), "luck": review.luck(), "loss": review.loss(), "end": review.end,
        "error_rate": review.error_rate(), "strength": review.strength(), "steps": steps,
        "regained": review.regained(), "takeaways": review.takeaways(), "peeks": review.peeks,
    });
    write_json(out, &document)
}

/// The review as text: the decisions most worth learning from, the summary, and then the other
/// notable decisions.
pub fn spider_text(review: &Review, expert: Option<ExpertResult>) -> String {
    if review.steps.is_empty() {
        return format!("No move has been played. The chance to win is {}.", percent(review.end));
    }
    let takeaways = review.takeaways();
    let mut parts = Vec::from_iter((!takeaways.is_empty()).then(|| "Most worth learning:".into()));
    parts.extend(takeaways.iter().filter_map(|&index| decision_text(&review.steps[index])));
    let mut summary = vec![review.summary(), review.verdict()];
    summary.extend(review.undo_sentences());
    summary.extend(expert.map(|expert| expert.to_string()));
    parts.push(summary.join("\n"));
    let others = review.steps.iter().enumerate().filter(|(index, _)| !takeaways.contains(index));
    parts.extend(others.filter_map(|(_, step)| decision_text(step)));
    parts.join("\n\n")
}

/// Describes a decision. Returns `None` if the review neither faults nor praises it.
fn decision_text(step: &Decision) -> Option<String> {
    let moves = if step.without_undo.is_some() {
        format!("move {}, which you took back", step.first)
    } else if step.first == step.last {
        format!("move {}", step.first)
    } else {
        format!("moves {} to {}", step.first, step.last)
    };
    let Some(fault) = step.fault else {
        return step.is_praised().then(|| format!("{}: {}", capitalised(&moves), step.reason));
    };
    let kind = fault.kind.map(|kind| format!(" It is a case of {kind}.")).unwrap_or_default();
    let title = format!("{}: {}.{kind}", capitalised(&moves), fault.verdict());
    let details = step.comparison.iter().flat_map(moves_and_counts).chain([step.reason.clone()]);
    Some(details.fold(title, |text, line| format!("{text}\n  {line}")))
}

fn write_hangman(game: &hangman::Game, as_json: bool, out: &mut impl Write) -> CliResult {
    let review = hangman_engine::review(&game.history, game.config.dealer, &Cancel::default())
        .map_err(|Stopped| STOPPED)?;
    let misses = game.round().misses();
    if as_json {
        let step = |step: &GuessReview| {
            json!({
                "guess": step.guess.to_string(), "best": step.best.to_string(), "loss": step.loss,
                "miss": step.is_miss, "dodge": step.dodge,
            })
        };
        let steps: Vec<Value> = review.steps.iter().map(step).collect();
        return write_json(
            out,
            &json!({ "misses": misses, "par": review.par.misses, "par_is_exact": review.par.is_exact, "steps": steps }),
        );
    }
    let bound = if review.par.is_exact { "" } else { "at most " };
    writeln!(out, "{}; par is {bound}{}.", counted(misses, "miss"), review.par.misses)?;
    writeln!(out, "{}\n\nguess  best  loss", review.verdict)?;
    for GuessReview { guess, best, loss, dodge, .. } in &review.steps {
        let loss = loss.map_or("?".into(), |loss| loss.to_string());
        writeln!(out, "{:>5}  {:>4}  {loss:>4}  {dodge}", guess.to_string(), best.to_string())?;
    }
    Ok(())
}
