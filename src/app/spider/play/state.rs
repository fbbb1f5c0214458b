//! What is known about the game in progress, and the jobs that would add to it.

use std::time::Duration;

use super::hint::{DEFAULT_SPEED, Hint, Plan, Playback};
use crate::app::shared::switching::adopted;
use crate::app::shared::{Chain, Context, Presence, Wanted};
use crate::app::spider::animation::{self, Animation};
use crate::app::spider::msg::{Bests, Job, Outlook, Request, Update};
use crate::app::spider::selection::Selection;
use crate::app::spider::table_view::TableView;
use crate::data::{Aid, Playthrough, Settings, Toggle};
use crate::engine::spider::coach::Oversight;
use crate::engine::spider::rewind::GameVerdict;
use crate::rules::spider::{Game, Move, Rank, Visible};

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub playthrough: Playthrough<Game>,
    pub selection: Selection,
    pub animation: Option<Animation>,
    pub hint: Option<Hint>,
    /// The last plan that the player finished or left. It is shown again if the game returns to any
    /// of its positions.
    pub set_aside: Option<Hint>,
    /// Moves that wait for the tutor's grade.
    pub awaiting_tutor: Option<Vec<Move>>,
    /// The objections that the player has overruled by playing on.
    pub overruled: Vec<Oversight>,
    pub findings: Findings,
    /// The chance to win at each new card and at the current position. The old graph stays up until
    /// the new one is ready.
    pub chances: Vec<(Visible, f64)>,
    pub found_rank: Option<Rank>,
    /// Whether the records have been searched for another try at this deal.
    pub is_looked_up: bool,
    pub is_debugging: bool,
    pub shows_tracker: bool,
    /// An index into [`SPEEDS`](super::hint::SPEEDS).
    pub speed: usize,
}

/// What has been worked out about the position. A move forgets all of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub outlook: Option<Outlook>,
    /// The solver's finding, for the indicator that says whether the game can still be won.
    pub winnable: Option<GameVerdict>,
    pub bests: Option<Bests>,
    pub has_chances: bool,
}

impl Play {
    pub fn new(playthrough: Playthrough<Game>) -> Self {
        Self {
            playthrough,
            selection: Selection::default(),
            animation: None,
            hint: None,
            set_aside: None,
            awaiting_tutor: None,
            overruled: vec![],
            findings: Findings::default(),
            chances: vec![],
            found_rank: None,
            is_looked_up: false,
            is_debugging: false,
            shows_tracker: false,
            speed: DEFAULT_SPEED,
        }
    }

    /// Starts showing another game, and keeps the player's playback speed and tracker.
    pub fn with_game(self, next: Playthrough<Game>) -> Self {
        Self { speed: self.speed, shows_tracker: self.shows_tracker, ..Self::new(next) }
    }

    /// Adopts the changes that another window has made to this game's file.
    pub(super) fn adopt_stored(self, stored: Playthrough<Game>) -> Update<Self> {
        let (playthrough, remark) = adopted(&self.playthrough, stored);
        let has_moved = playthrough.game.board().visible() != self.visible();
        let play =
            if has_moved { self.with_game(playthrough) } else { Self { playthrough, ..self } };
        (play, Vec::from_iter(remark.map(Request::say)))
    }

    pub fn use_aid(self, aid: Aid) -> Update<Self> {
        self.playthrough.use_aid(aid).map(|playthrough| Self { playthrough, ..self })
    }

    pub fn game(&self) -> &Game {
        &self.playthrough.game
    }

    pub fn visible(&self) -> &Visible {
        self.game().board().visible()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.hint.as_ref()?.plan()
    }

    pub fn playback(&self) -> Option<Playback> {
        self.hint.as_ref()?.playback
    }

    pub fn is_stuck(&self) -> bool {
        self.findings.outlook == Some(Outlook::Stuck)
    }

    /// Whether the player types in the hidden cards as they show.
    pub fn is_companion(&self) -> bool {
        self.game().history.start().unknown_cards() > 0
    }

    pub fn has_indicator(&self, settings: &Settings) -> bool {
        settings[Toggle::Indicator] && !self.is_companion() && !self.visible().is_won()
    }

    pub fn jobs(&self, context: &Context) -> Vec<Wanted<Job>> {
        let tutor = self.awaiting_tutor.as_ref().map(|moves| {
            let (start, line) = self.game().decision_ending_with(moves);
            Job::Tutor(start, line, self.game().peeked())
        });
        let asked = tutor.into_iter().chain(self.hint.as_ref().and_then(Hint::job).cloned());
        let unasked = context.is_in_use().then(|| self.missing_findings(&context.settings));
        asked.map(Wanted::Needed).chain(unasked.into_iter().flatten()).collect()
    }

    /// The jobs that work out whatever is not yet known about the position.
    fn missing_findings(&self, settings: &Settings) -> Vec<Wanted<Job>> {
        let Findings { outlook, winnable, bests, has_chances } = &self.findings;
        let (game, visible, attempt) = (self.game(), self.visible(), &self.playthrough.attempt);
        let replay_query = (!self.is_looked_up).then(|| self.playthrough.replay_query()).flatten();
        let jobs = [
            // An earlier try at this deal makes no difference until a move has been played.
            replay_query.map(|this| Wanted::needed_if(attempt.is_started, Job::FindOtherTry(this))),
            (settings[Toggle::Chance] && !has_chances).then(|| {
                Wanted::Background(Job::Chances { game: game.clone(), known: self.chances.clone() })
            }),
            (visible.is_won() && bests.is_none())
                .then_some(Wanted::Background(Job::FindBests(attempt.id))),
            (!visible.is_won() && visible.deals_left() == 0 && outlook.is_none())
                .then(|| Wanted::Needed(Job::CheckOutlook(visible.clone()))),
            (self.has_indicator(settings) && winnable.is_none())
                .then(|| Wanted::Needed(Job::CheckWinnable(game.clone()))),
        ];
        jobs.into_iter().flatten().collect()
    }

    /// The time until something changes without input, or `None` if nothing will.
    pub fn next_wake(&self, presence: Presence) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.playthrough.attempt.time.subsec_nanos().into());
        let clock = (presence == Presence::InFront && self.playthrough.is_clock_running())
            .then(|| Duration::from_secs(1) - into_second);
        let frame = self.animation.as_ref().map(|_| animation::FRAME);
        let playback = self.plan().and(self.playback());
        let next_move = playback
            .filter(|playback| presence != Presence::Behind && !playback.is_paused)
            .map(|playback| playback.wait);
        [clock, frame, next_move].into_iter().flatten().min()
    }

    pub fn table(&self, settings: &Settings) -> TableView<'_> {
        let (plan, visible) = (self.plan(), self.visible());
        let previewed = plan.filter(|plan| plan.is_previewed).map_or(&[][..], Plan::remaining);
        TableView {
            visible: visible.preview_end(previewed),
            selection: self.selection,
            hinted: plan.filter(|plan| !plan.is_previewed).map(|plan| plan.remaining()[0]),
            found_rank: self.found_rank,
            animation: self.animation.as_ref(),
            debug: self.is_debugging.then(|| self.game().board()),
            shows_seen: settings[Toggle::SeenCards] && previewed.is_empty(),
            shows_tracker: self.shows_tracker,
            shows_chance: settings[Toggle::Chance] && !self.chances.is_empty(),
            shows_plan: self.hint.as_ref().is_some_and(Hint::has_line),
            panel_list_rows: plan.map_or(0, |plan| 1 + usize::from(plan.is_long())),
            ..TableView::of(self.game())
        }
    }
}
