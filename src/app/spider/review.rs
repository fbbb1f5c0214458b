//! The review of a game, decision by decision. It opens on what is most worth learning.

use std::borrow::Cow;
use std::sync::Arc;

use jiff::civil::Date;
use ratatui::layout::{Position, Rect};

use super::dialog::{LIST_KEYS, list_shape};
use super::layout::{Panes, graph_parts};
use super::msg::{Input, Job, Msg, Request, ReviewMsg, Update};
use super::replay::{EARLIER, LATER, LEAVE, Replay, VIEW_ONLY};
use super::side_by_side::{OTHER_LINE, STEP, SideBySide};
use super::table_view::TableView;
use crate::app::shared::Shortcut::{self, Bound, BoundGroup};
use crate::app::shared::{BORDER, BoxShape, Gesture, Panel, Rows, bar_at, wrapping};
use crate::data::{Action, ReviewRecord, Write};
use crate::engine::Grade;
use crate::engine::spider::coach::{self, Decision, ExpertResult, percent, wins};
use crate::rules::spider::{Game, Move, Visible};
use crate::text::spaced;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    pub date: Option<Date>,
    pub analysis: Arc<coach::Review>,
    /// Whether the game is over. The expert's result with the same deal would give away something
    /// about the hidden cards, so it is not shown until then.
    is_over: bool,
    pub expert: Option<ExpertResult>,
    /// The index of the decision being shown, or `None` for the summary.
    pub index: Option<usize>,
    /// The decision beside a better line, while the two are compared. A marked decision opens this
    /// way.
    pub both: Option<SideBySide>,
    /// How many of the decision's moves have been made on the table, while no comparison is open.
    pub moves_shown: usize,
    /// Whether the list of decisions is open. It is a box that takes every key.
    pub shows_list: bool,
}

#[derive(Clone)]
pub struct SummaryRow {
    pub text: String,
    /// The index of the decision that the row describes.
    pub decision: Option<usize>,
    pub is_heading: bool,
}

/// The least change in the chance to win, in percentage points, that is reported as luck.
const NOTABLE_LUCK: i64 = 3;
const SUMMARY_WIDTH: u16 = 76;

impl Review {
    pub(super) fn new(
        Replay { game, stored, result, .. }: Replay,
        analysis: coach::Review,
    ) -> Update<Self> {
        let date = result.as_ref().and_then(|result| result.date);
        let is_over = result.is_some() || analysis.is_over();
        let report = result.map(|result| ReviewRecord::of(result.attempt, &analysis));
        let report = report.map(|report| Write::Report(Box::new(report)));
        let writes = stored.map(Write::Shown).into_iter().chain(report);
        let analysis = Arc::new(analysis);
        let review = Self {
            game,
            date,
            analysis,
            is_over,
            expert: None,
            index: None,
            both: None,
            moves_shown: 0,
            shows_list: false,
        };
        (review, writes.map(Request::from).collect())
    }

    pub(super) fn update(self, msg: ReviewMsg) -> Update<Self> {
        let last = self.decisions().len().saturating_sub(1);
        match msg {
            ReviewMsg::ListKey(key) => match key.move_in_list(self.index.unwrap_or(0), last) {
                Some(index) => (self.go_to(Some(index)), vec![]),
                None => (Self { shows_list: false, ..self }, vec![]),
            },
            ReviewMsg::Act(action) => self.act(action),
            ReviewMsg::Show(index) => (self.go_to(Some(index)), vec![]),
            ReviewMsg::ExpertPlayed(expert) => (Self { expert, ..self }, vec![]),
        }
    }

    fn act(self, action: Action) -> Update<Self> {
        // Both keys ask for the better line.
        let action = if action == Action::Hint { Action::Compare } else { action };
        if let Some(both) = self.both.as_ref().and_then(|both| both.act(action)) {
            return (Self { both: Some(both), ..self }, vec![]);
        }
        let Self { index, moves_shown, .. } = self;
        let (count, length) = (self.decisions().len(), self.played().len());
        let earlier = &self.decisions()[..index.unwrap_or(0)];
        let last_mark = earlier.iter().rposition(|decision| decision.fault.is_some());
        let review = match action {
            Action::Menu if index.is_some() => self.go_to(None),
            Action::Column(number) if index.is_none() => {
                match self.analysis.takeaways().get(number) {
                    Some(&takeaway) => self.go_to(Some(takeaway)),
                    None => self,
                }
            }
            Action::Menu => return (self, vec![Request::Send(Msg::Close)]),
            Action::Left | Action::Undo => self.go_to(index.unwrap_or(count).checked_sub(1)),
            Action::Right | Action::Redo => self.go_to(Some(index.map_or(0, |index| index + 1))),
            Action::Up => self.go_to(last_mark),
            Action::Down => match self.next_mark(Grade::None) {
                None => return (self, vec![Request::refuse("no later decision is marked")]),
                next => self.go_to(next),
            },
            Action::History => Self { shows_list: true, ..self.go_to(index.or(Some(0))) },
            Action::Grab | Action::Step => {
                Self { moves_shown: (moves_shown + 1) % (length + 1), ..self }
            }
            Action::Preview => {
                Self { moves_shown: if moves_shown == length { 0 } else { length }, ..self }
            }
            Action::Compare if self.has_better() => self.compared(),
            Action::Compare => {
                return (self, vec![Request::refuse("there is no better line here")]);
            }
            _ => return (self, vec![Request::refuse(VIEW_ONLY)]),
        };
        (review, vec![])
    }

    fn go_to(self, index: Option<usize>) -> Self {
        let index = index.filter(|&index| index < self.decisions().len());
        let review = Self { index, both: None, moves_shown: 0, ..self };
        if review.decision().is_some_and(|decision| decision.fault.is_some()) {
            review.compared()
        } else {
            review
        }
    }

    fn compared(self) -> Self {
        let comparison = self.decision().and_then(|decision| decision.comparison.clone());
        Self { both: comparison.map(SideBySide::new), ..self }
    }

    /// Goes to the decision to try again. That is the current one, if it has a better line and
    /// `may_stay` is set. Otherwise it is the next mistake, or the summary if none is left.
    pub(super) fn at_mistake(self, may_stay: bool) -> Self {
        let index = self.index.filter(|_| may_stay && self.has_better()).or(self.next_mistake());
        self.go_to(index)
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.analysis.steps
    }

    pub fn decision(&self) -> Option<&Decision> {
        self.decisions().get(self.index?)
    }

    fn has_better(&self) -> bool {
        self.decision().is_some_and(|decision| decision.comparison.is_some())
    }

    pub fn played(&self) -> &[Move] {
        self.decision().map_or(&[], |decision| &decision.played)
    }

    pub fn position(&self) -> Visible {
        let start =
            self.decision().map_or(self.game.board().visible(), |decision| &decision.position);
        start.preview_end(&self.played()[..self.moves_shown])
    }

    /// The next decision that has a fault of at least this grade.
    fn next_mark(&self, least: Grade) -> Option<usize> {
        let first = self.index.map_or(0, |index| index + 1);
        let is_marked = |&index: &usize| {
            self.decisions()[index].fault.is_some_and(|fault| fault.grade >= least)
        };
        (first..self.decisions().len()).find(is_marked)
    }

    /// The next mistake or blunder. In a game that has neither, it is the next inaccuracy.
    fn next_mistake(&self) -> Option<usize> {
        let worst = self.decisions().iter().map(Decision::grade).max()?;
        self.next_mark(worst.clamp(Grade::Inaccuracy, Grade::Mistake))
    }

    pub(super) fn job(&self) -> Option<Job> {
        (self.is_over && self.expert.is_none()).then(|| Job::PlayAsExpert(self.game.clone()))
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (mark, retry) = (Bound(Action::Down, "next mark"), Bound(Action::Confirm, "try again"));
        let end = Bound(Action::Preview, "start/end");
        let other =
            if self.both.is_some() { OTHER_LINE } else { Bound(Action::Compare, "compare") };
        let list = Bound(Action::History, "moves");
        match self.index {
            _ if self.shows_list => LIST_KEYS.into(),
            None if self.next_mistake().is_some() => {
                let numbers =
                    BoundGroup(&Action::COLUMNS[..self.analysis.takeaways().len()], "go there");
                vec![numbers, retry, LATER, mark, list, LEAVE]
            }
            None => vec![LATER, list, LEAVE],
            _ if self.has_better() => {
                vec![other, STEP, retry, mark, LATER, EARLIER, list, end, LEAVE]
            }
            _ => vec![EARLIER, LATER, mark, STEP, list, end, LEAVE],
        }
    }

    pub(super) fn panel(&self) -> Panel {
        let Some(decision) = self.decision() else { return Panel::new("", "") };
        let verdict = decision.fault.map(|fault| format!(": {}", fault.verdict()));
        let is_compared = self.both.is_some();
        let text = match decision.comparison {
            Some(_) if !is_compared && decision.repeats.is_none() => {
                let is_short = decision.lapse.is_some();
                if is_short {
                    "Another short line is a little better."
                } else {
                    "The expert's plan is a little better."
                }
            }
            _ => &decision.reason,
        };
        let after =
            luck_sentence(decision).filter(|_| !is_compared || decision.without_undo.is_some());
        Panel::new(
            moves(decision) + &verdict.unwrap_or_default(),
            spaced([text.into()].into_iter().chain(after)),
        )
    }

    pub(super) fn table(&self) -> TableView<'_> {
        let table = match &self.both {
            Some(both) => both.table(both.side, &self.game),
            None => TableView {
                visible: self.position(),
                hinted: self.played().get(self.moves_shown).copied(),
                panel_list_rows: self.index.is_some().into(),
                ..TableView::of(&self.game)
            },
        };
        TableView { shows_chance: true, ..table }
    }

    pub(super) fn shape(&self) -> Option<BoxShape> {
        if self.shows_list {
            let rows = self.decisions().len().max(list_shape().rows);
            return Some(BoxShape { rows, selected: self.index.unwrap_or(0), ..list_shape() });
        }
        let rows = self.index.is_none().then(|| self.summary().len())?;
        Some(BoxShape { width: SUMMARY_WIDTH, rows, ..BoxShape::default() })
    }

    /// The rows of the summary box, with which the review opens.
    pub fn summary(&self) -> Vec<SummaryRow> {
        let rows = |text: &str, decision, is_heading| -> Vec<SummaryRow> {
            let indent =
                if matches!((decision, is_heading), (Some(_), false)) { "   " } else { "" };
            let options = wrapping(SUMMARY_WIDTH - BORDER.width)
                .initial_indent(indent)
                .subsequent_indent(indent);
            let row = |text: Cow<str>| SummaryRow { text: text.into(), decision, is_heading };
            textwrap::wrap(text, options).into_iter().map(row).collect()
        };
        let takeaways =
            self.analysis.takeaways().into_iter().zip(1..).flat_map(|(index, number)| {
                let decision = &self.decisions()[index];
                let lesson = decision
                    .fault
                    .and_then(|fault| Some(format!("{}, {}", fault.kind?, wins(fault.cost))));
                let heading =
                    format!("{number}. {}: {}", moves(decision), lesson.unwrap_or_default());
                [rows(&heading, Some(index), true), rows(&decision.reason, Some(index), false)]
                    .concat()
            });
        let mut all: Vec<_> = takeaways.collect();
        all.extend(
            rows("", None, false).into_iter().filter(|_| !self.analysis.takeaways().is_empty()),
        );
        let expert = self.expert.map(|expert| expert.to_string());
        let sentences = [self.analysis.summary(), self.analysis.verdict()]
            .into_iter()
            .chain(self.analysis.undo_sentences())
            .chain(expert);
        all.extend(rows(&spaced(sentences), None, false));
        all
    }

    pub(super) fn clicked(&self, row: usize) -> Option<Input> {
        self.summary().get(row)?.decision.map(Input::Row)
    }

    /// The part of the list of decisions that shows in `area`.
    pub fn rows(&self, area: Rect) -> Rows {
        Rows::new(area, self.index.unwrap_or(0), self.decisions().len())
    }

    pub(super) fn read_pointer(
        &self,
        panes: &Panes,
        gesture: Gesture,
        at: Position,
    ) -> Option<Input> {
        let graph = panes.chance.map(|area| graph_parts(area).1);
        let on_graph = graph.and_then(|graph| bar_at(graph, self.decisions().len(), at));
        let on_list = panes.history_entries().and_then(|list| self.rows(list).at(at));
        match gesture {
            Gesture::WheelUp => Some(Input::Act(Action::Left)),
            Gesture::WheelDown => Some(Input::Act(Action::Right)),
            Gesture::Press | Gesture::RightPress => {
                let on_lines = || {
                    panes.comparison.as_ref().and(panes.read_pointer(&self.table(), gesture, at))
                };
                on_graph.or(on_list).map(Input::Row).or_else(on_lines)
            }
            Gesture::Drag | Gesture::Release => None,
        }
    }
}

/// A sentence on how an undo or the new card changed the chance to win. Small luck is not
/// mentioned.
fn luck_sentence(decision: &Decision) -> Option<String> {
    let (before, after) = (decision.chance_after(), decision.chance_after() + decision.luck);
    let source = match decision.played.last() {
        _ if decision.without_undo.is_some() => "You took it back, which",
        Some(Move::Deal) => "The row",
        _ => "The new card",
    };
    let [from, to] = [decision.without_undo.unwrap_or(before), after].map(percent);
    (decision.without_undo.is_some() || points(decision.luck).abs() >= NOTABLE_LUCK)
        .then(|| format!("{source} took the chance to win from {from} to {to}."))
}

/// `Move 7`, or `Moves 7-12`.
fn moves(&Decision { first, last, .. }: &Decision) -> String {
    if first == last { format!("Move {first}") } else { format!("Moves {first}-{last}") }
}

/// A change in the chance to win, in whole percentage points.
pub fn points(change: f64) -> i64 {
    (100.0 * change).round() as i64
}
