//! What the table's footer and hint panel say.

use super::hint::{Advisor, Hint, HintContent, Plan};
use super::state::Play;
use crate::app::shared::Shortcut::{self, Bound, BoundGroup};
use crate::app::shared::{Context, Panel};
use crate::app::spider::msg::Outlook;
use crate::data::{Action, Aid};
use crate::rules::spider::Move;
use crate::text::counted;

pub const CHOOSE_COLUMNS: Shortcut = BoundGroup(&Action::COLUMNS, "from/to");
pub const UNDO: Shortcut = Bound(Action::Undo, "undo");
const NEW: Shortcut = Bound(Action::New, "new game");
const MOVES: Shortcut = Bound(Action::History, "moves");
const REWIND: Shortcut = Bound(Action::Rewind, "rewind");
const REVIEW: Shortcut = Bound(Action::Review, "review");
const HANGMAN: Shortcut = Bound(Action::SwitchGame, "hangman");
const CANCEL: Shortcut = Bound(Action::Menu, "cancel");
const QUIT: Shortcut = Bound(Action::Quit, "quit");

impl Play {
    /// The footer's keys, with the most useful first.
    pub fn keys(&self) -> Vec<Shortcut> {
        if self.visible().is_won() {
            return vec![REVIEW, NEW, UNDO, MOVES, HANGMAN, QUIT];
        }
        if let Some(playback) = self.playback() {
            return vec![
                Bound(Action::PlayOrPause, if playback.is_paused { "play" } else { "pause" }),
                Bound(Action::Step, "step"),
                Bound(Action::Faster, "faster"),
                Bound(Action::Slower, "slower"),
                BoundGroup(&Action::COLUMNS, "take over"),
            ];
        }
        if let Some(held) = self.selection.held {
            let can_hold_more = held.count < self.visible().pile(held.column).sequence().len();
            let shortcuts = [
                Some(BoundGroup(&Action::COLUMNS, "to")),
                Some(Bound(Action::Confirm, "best")),
                can_hold_more.then_some(Bound(Action::Up, "more")),
                (held.count > 1).then_some(Bound(Action::Down, "fewer")),
                Some(Bound(Action::Zoom, "zoom")),
                Some(CANCEL),
            ];
            return shortcuts.into_iter().flatten().collect();
        }
        if let Some(plan) = self.plan() {
            let has_another =
                self.coachs_plan().is_some() && plan.done == 0 && plan.choices.len() > 1;
            let shortcuts = [
                Some(Bound(Action::Confirm, "play it")),
                Some(UNDO),
                plan.advice().comparison.as_ref().map(|_| Bound(Action::Compare, "why")),
                plan.is_long().then_some(Bound(Action::PlayStage, "stage")),
                Some(Bound(Action::PlayOrPause, "all")),
                Some(Bound(Action::Preview, "end")),
                has_another.then_some(Bound(Action::Hint, "another")),
                Some(CANCEL),
            ];
            return shortcuts.into_iter().flatten().collect();
        }
        let has_undone = self.playthrough.attempt.aids.contains(&Aid::Undo);
        let (sooner, later) = if has_undone { (MOVES, REVIEW) } else { (REVIEW, MOVES) };
        match self.findings.outlook {
            Some(Outlook::Stuck) => {
                vec![REVIEW, UNDO, REWIND, Bound(Action::Restart, "restart"), NEW]
            }
            Some(Outlook::Trivial(_)) => {
                vec![Bound(Action::Confirm, "finish"), CHOOSE_COLUMNS, UNDO]
            }
            _ if self.is_companion() => vec![
                CHOOSE_COLUMNS,
                Bound(Action::Deal, "deal"),
                Bound(Action::Hint, "hint"),
                Bound(Action::CorrectCard, "correct"),
                UNDO,
                REVIEW,
                NEW,
            ],
            _ => vec![
                CHOOSE_COLUMNS,
                Bound(Action::Deal, "deal"),
                UNDO,
                Bound(Action::Hint, "hint"),
                sooner,
                HANGMAN,
                Bound(Action::Redo, "redo"),
                Bound(Action::AskGoal, "ask"),
                Bound(Action::Watch, "watch"),
                Bound(Action::Solve, "solve"),
                REWIND,
                Bound(Action::FindRank, "find"),
                later,
                Bound(Action::Tracker, "suits"),
                Bound(Action::Debug, "debug"),
                NEW,
                QUIT,
            ],
        }
    }

    /// The hint panel for the full screen, which is never empty.
    pub fn panel(&self, context: &Context) -> Panel {
        let key = |action| context.key(action);
        if self.visible().is_won() {
            let [review, new] = [Action::Review, Action::New].map(key);
            let text = format!(
                "Press {review} to see what this game can teach you, or {new} for a new one."
            );
            let (title, text) =
                self.share_line().map_or(("What next", text), |line| ("To share", line));
            let news = self.playthrough.attempt.news_of_daily(context.today);
            return Panel::new(
                title,
                [text].into_iter().chain(news).collect::<Vec<_>>().join("\n"),
            );
        }
        let first_steps = || context.is_new_player.then(|| self.first_steps(key)).flatten();
        self.situation(context).or_else(first_steps).unwrap_or_else(|| {
            let text = format!("Press {} for a hint.", key(Action::Hint));
            Panel { is_idle: true, ..Panel::new("Hint", text) }
        })
    }

    /// A panel about the state of the game, if there is any news. Line mode prints this too.
    pub fn situation(&self, context: &Context) -> Option<Panel> {
        let key = |action| context.key(action);
        if self.visible().is_won() {
            let text =
                format!("{} Use {} for a new game.", self.result().join(" "), key(Action::New));
            return Some(Panel::new("You won", text));
        }
        if let Some(hint) = &self.hint {
            return Some(hint_panel(hint, context));
        }
        match self.findings.outlook.as_ref().unwrap_or(&Outlook::Open) {
            Outlook::Open => {
                let standing = self
                    .findings
                    .winnable
                    .as_ref()
                    .filter(|standing| standing.last_win.is_some())?;
                let text = format!("{standing} Use {} to rewind.", key(Action::Rewind));
                self.has_indicator(&context.settings).then(|| Panel::new("Solver", text))
            }
            Outlook::Stuck => {
                let [review, undo, rewind, restart, new] =
                    [Action::Review, Action::Undo, Action::Rewind, Action::Restart, Action::New]
                        .map(key);
                let text = format!(
                    "Use {review} to review the game, {undo} to undo, {rewind} to rewind to a winnable \
                 position, {restart} to restart this game, or {new} for a new one."
                );
                Some(Panel::new("No useful move left", text))
            }
            Outlook::Trivial(line) => Some(Panel::new(
                "The rest is easy",
                format!(
                    "Use {} to finish in {}.",
                    key(Action::Confirm),
                    counted(line.len(), "move")
                ),
            )),
        }
    }

    /// The panel for a new player's first few moves: the aim of the game, and the exact keys for a
    /// first move.
    fn first_steps(&self, key: impl Fn(Action) -> String) -> Option<Panel> {
        let visible = self.visible();
        let text = match (self.game().board().moves_made(), visible.legal_moves().first()) {
            (0, Some(&Move::Shift { from, to, count })) => format!(
                "Build runs from king down to ace in one suit. A card goes on any card one higher: \
             press {} and then {} to put the {} on the {}.",
                key(Action::Column(from.index())),
                key(Action::Column(to.index())),
                visible.pile(from).last(count).first()?.name(),
                visible.pile(to).top()?.name()
            ),
            (0..=3, _) => format!(
                "Uncover the face-down cards, and try to empty a column. {} deals a new row, {} gives \
             a hint, and {} takes a move back.",
                key(Action::Deal),
                key(Action::Hint),
                key(Action::Undo)
            ),
            _ => return None,
        };
        Some(Panel::new("How to play", text))
    }
}

fn hint_panel(hint: &Hint, context: &Context) -> Panel {
    let key = |action| context.key(action);
    let title = match hint.advisor {
        Advisor::Coach | Advisor::Goal => "Hint",
        Advisor::Solver => "Solver",
        Advisor::Finish => "Finishing",
    };
    match &hint.content {
        HintContent::Thinking(_) if hint.advisor == Advisor::Solver => {
            Panel::new(title, format!("Searching... {} stops it.", key(Action::Menu)))
        }
        HintContent::Thinking(_) => Panel::new(title, "Thinking..."),
        HintContent::Plan(plan) if plan.is_previewed => {
            let text = format!(
                "This is the table after the plan. Press {} for the real one.",
                key(Action::Preview)
            );
            Panel::new(plan_title("End of hint", plan), text)
        }
        HintContent::Plan(plan) => {
            let comparison = plan.advice().comparison.as_ref();
            let why = comparison.filter(|both| both.is_explained && plan.done == 0).map(|both| {
                let [other, _] = both.sides.names();
                format!(" Use {} to see why it beats {other}.", key(Action::Compare))
            });
            Panel::new(
                plan_title(title, plan),
                plan.advice().reason.clone() + &why.unwrap_or_default(),
            )
        }
        HintContent::Remark(remark) => Panel::new(title, remark),
    }
}

fn plan_title(title: &str, plan: &Plan) -> String {
    match plan.choices.len() {
        1 => title.into(),
        count => format!("{title} {} of {count}", plan.chosen + 1),
    }
}
