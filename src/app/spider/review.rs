//! The review of a game, decision by decision. Only its error rate reaches the records.

use std::sync::Arc;

use jiff::civil::Date;
use ratatui::layout::{Position, Rect};

use super::dialog::{LIST_KEYS, list_shape};
use super::layout::{Panes, graph_parts};
use super::msg::{Job, Msg, PlayMsg, Request, Update};
use super::replay::{EARLIER, LATER, LEAVE, ONLY_ON_SHOW, Replay};
use super::table_view::TableView;
use crate::app::shared::Shortcut::{self, Bound};
use crate::app::shared::{Gesture, Panel, Rows, Shape, bar_at};
use crate::data::{Action, Write};
use crate::engine::Grade;
use crate::engine::spider::coach::{self, Decision, ExpertResult, percent};
use crate::rules::spider::{Game, Move, Visible};
use crate::text::{counted, spaced};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    pub date: Option<Date>,
    pub analysis: Arc<coach::Review>,
    expert: Option<ExpertResult>,
    /// The decision on show; `None` is the summary.
    pub index: Option<usize>,
    pub shows_better: bool,
    /// How many moves of the line on show have been made on the table.
    pub moves_shown: usize,
    /// The list of decisions is open in a box, which takes every key.
    pub shows_list: bool,
}

impl Review {
    pub(super) fn new(
        Replay { game, result, .. }: Replay,
        analysis: coach::Review,
    ) -> Update<Self> {
        let (error_rate, date) = (analysis.error_rate(), result.as_ref().and_then(|it| it.date));
        let request = match result {
            None => Request::Send(Msg::Play(PlayMsg::ErrorRate(error_rate))),
            Some(result) => Write::Review(result.attempt, error_rate).into(),
        };
        let analysis = Arc::new(analysis);
        let review = Self {
            game,
            date,
            analysis,
            expert: None,
            index: None,
            shows_better: false,
            moves_shown: 0,
            shows_list: false,
        };
        (review, vec![request])
    }

    pub(super) fn update(self, msg: Msg) -> Update<Self> {
        let last = self.decisions().len().saturating_sub(1);
        match msg {
            Msg::Key(key) => match key.move_in_list(self.index.unwrap_or(0), last) {
                Some(index) => (self.go_to(Some(index)), vec![]),
                None => (Self { shows_list: false, ..self }, vec![]),
            },
            Msg::Act(action) => self.act(action),
            Msg::Select(index) => (self.go_to(Some(index)), vec![]),
            Msg::ExpertPlayed(expert) => (Self { expert, ..self }, vec![]),
            _ => (self, vec![]),
        }
    }

    fn act(self, action: Action) -> Update<Self> {
        let Self { index, shows_better, moves_shown, .. } = self;
        let (count, length) = (self.decisions().len(), self.line().len());
        let earlier = &self.decisions()[..index.unwrap_or(0)];
        let last_mark = earlier.iter().rposition(|decision| decision.grade > Grade::None);
        let review = match action {
            Action::Menu => return (self, vec![Request::Send(Msg::Close)]),
            Action::Left | Action::Undo => self.go_to(index.unwrap_or(count).checked_sub(1)),
            Action::Right | Action::Redo => self.go_to(Some(index.map_or(0, |it| it + 1))),
            Action::Up => self.go_to(last_mark),
            Action::Down => match self.next_mark(Grade::Inaccuracy) {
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
            Action::Hint if self.has_better() => {
                Self { shows_better: !shows_better, moves_shown: 0, ..self }
            }
            Action::Hint => return (self, vec![Request::refuse("there is no better line here")]),
            _ => return (self, vec![Request::refuse(ONLY_ON_SHOW)]),
        };
        (review, vec![])
    }

    fn go_to(self, index: Option<usize>) -> Self {
        let index = index.filter(|&index| index < self.decisions().len());
        Self { index, shows_better: false, moves_shown: 0, ..self }
    }

    /// At the decision to try again: this one if it has a better line and `may_stay`, or else the
    /// next mistake. With none left, at the summary.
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
        self.decision().is_some_and(|decision| !decision.better.is_empty())
    }

    /// The player's line at this decision, or the better one.
    fn line(&self) -> &[Move] {
        self.decision().map_or(&[], |it| if self.shows_better { &it.better } else { &it.played })
    }

    pub fn position(&self) -> Visible {
        let start =
            self.decision().map_or(self.game.board().visible(), |decision| &decision.position);
        start.preview_end(&self.line()[..self.moves_shown])
    }

    /// The next decision after the one on show that has at least this grade.
    fn next_mark(&self, least: Grade) -> Option<usize> {
        let first = self.index.map_or(0, |index| index + 1);
        (first..self.decisions().len()).find(|&index| self.decisions()[index].grade >= least)
    }

    /// Inaccuracies count only if nothing was worse.
    fn next_mistake(&self) -> Option<usize> {
        let worst = self.decisions().iter().map(|decision| decision.grade).max()?;
        self.next_mark(worst.clamp(Grade::Inaccuracy, Grade::Mistake))
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.expert.is_none().then(|| Job::PlayAsExpert(self.game.clone()))
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (mark, retry) = (Bound(Action::Down, "next mark"), Bound(Action::Confirm, "try again"));
        let (step, end) = (Bound(Action::Grab, "step"), Bound(Action::Preview, "end"));
        let other = Bound(Action::Hint, if self.shows_better { "yours" } else { "better" });
        let list = Bound(Action::History, "moves");
        match self.index {
            _ if self.shows_list => LIST_KEYS.into(),
            None if self.next_mistake().is_some() => vec![LATER, mark, retry, list, LEAVE],
            None => vec![LATER, list, LEAVE],
            _ if self.has_better() => {
                vec![other, step, retry, mark, LATER, EARLIER, list, end, LEAVE]
            }
            _ => vec![EARLIER, LATER, mark, step, list, end, LEAVE],
        }
    }

    pub(super) fn panel(&self) -> Panel {
        self.decision().map(decision_panel).unwrap_or_else(|| {
            let expert = self.expert.map(|expert| expert.to_string());
            let sentences = [self.analysis.summary(), self.analysis.verdict()];
            Panel::new("Summary", spaced(sentences.into_iter().chain(expert)))
        })
    }

    pub(super) fn table(&self) -> TableView<'_> {
        TableView {
            visible: self.position(),
            hinted: self.line().get(self.moves_shown).copied(),
            shows_chance: true,
            panel_lists: usize::from(self.index.is_some()) + usize::from(self.has_better()),
            ..TableView::of(&self.game)
        }
    }

    pub(super) fn shape(&self) -> Option<Shape> {
        self.shows_list.then(list_shape)
    }

    /// The part of the list of decisions that shows in `area`.
    pub fn rows(&self, area: Rect) -> Rows {
        Rows::new(area, self.index.unwrap_or(0), self.decisions().len())
    }

    pub(super) fn pointed(&self, panes: &Panes, gesture: Gesture, at: Position) -> Option<Msg> {
        let graph = panes.chance.map(|area| graph_parts(area).1);
        let on_graph = graph.and_then(|graph| bar_at(graph, self.decisions().len(), at));
        let on_list = panes.history_entries().and_then(|list| self.rows(list).at(at));
        match gesture {
            Gesture::WheelUp => Some(Msg::Act(Action::Left)),
            Gesture::WheelDown => Some(Msg::Act(Action::Right)),
            Gesture::Press | Gesture::RightPress => on_graph.or(on_list).map(Msg::Select),
            Gesture::Drag | Gesture::Release => None,
        }
    }
}

fn decision_panel(decision: &Decision) -> Panel {
    let (best, kept) = (percent(decision.chance), percent(decision.chance_after()));
    let title = match decision.grade {
        Grade::None => format!("{}: {kept}", moves(decision)),
        grade => format!("{}: {grade}, {best} to {kept}", moves(decision)),
    };
    let source =
        if decision.played.last() == Some(&Move::Deal) { "The row" } else { "The new card" };
    let luck = match points(decision.luck) {
        0 => String::new(),
        gain @ 1.. => format!("{source} was lucky: {} up.", counted(gain as usize, "point")),
        loss => format!("{source} was unlucky: {} down.", counted(-loss as usize, "point")),
    };
    Panel::new(title, format!("{} {luck}", decision.reason).trim())
}

/// `Move 7`, or `Moves 7-12`.
fn moves(&Decision { first, last, .. }: &Decision) -> String {
    if first == last { format!("Move {first}") } else { format!("Moves {first}-{last}") }
}

/// A change of chance in whole points.
pub fn points(change: f64) -> i64 {
    (100.0 * change).round() as i64
}
