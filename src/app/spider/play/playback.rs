//! Following a plan, either one move at a time or as a playback that runs by itself.

use std::time::Duration;

use super::hint::{Advisor, Hint, HintContent, Playback, SPEEDS};
use super::state::Play;
use crate::app::shared::{Chain, Context, each};
use crate::app::spider::msg::{Msg, PlayMsg, Request, Update};
use crate::app::spider::text::AZERTY_ADVICE;
use crate::data::Toggle;
use crate::engine::spider::coach::Advice;
use crate::rules::spider::Move;

const FINISHING_PACE: Duration = Duration::from_millis(70);

impl Play {
    pub(super) fn with_playback(self, playback: Option<Playback>) -> Self {
        Self { hint: self.hint.map(|hint| Hint { playback, ..hint }), ..self }
    }

    /// Plays the plan's next move, now or as soon as the plan arrives.
    pub(super) fn follow(self, context: &Context) -> Update<Self> {
        let next = match self.hint.as_ref().map(|hint| &hint.content) {
            Some(HintContent::Plan(plan)) => plan.remaining()[0],
            Some(HintContent::Thinking(_)) => {
                return (self, vec![Request::Hold(Msg::Play(PlayMsg::Follow))]);
            }
            Some(HintContent::Remark(_)) | None => return (self, vec![]),
        };
        let watching = self.playback().filter(|playback| playback.is_watching);
        self.step(&[next], context).then(|play| {
            if watching.is_some() && play.hint.is_none() && !play.visible().is_won() {
                return play.ask_coach().map(|play| play.with_playback(watching));
            }
            (play, vec![])
        })
    }

    pub(super) fn change_speed(self, change: isize) -> Update<Self> {
        let speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
        // An AZERTY keyboard has `-` on the 6 key, so the player may have meant column 6.
        let advice = if change < 0 { AZERTY_ADVICE } else { "" };
        let text = format!("Plans play at speed {} of {}. {advice}", speed + 1, SPEEDS.len());
        let remark = self.playback().is_none().then(|| Request::say(text));
        (Self { speed, ..self }, Vec::from_iter(remark))
    }

    pub(super) fn play_or_pause(self) -> Update<Self> {
        if !self.hint.as_ref().is_some_and(Hint::has_line) {
            let reason = "there is no line to play: ask for a hint or the solver first";
            return (self, vec![Request::refuse(reason)]);
        }
        let toggled =
            self.playback().map(|playback| Playback { is_paused: !playback.is_paused, ..playback });
        (self.with_playback(Some(toggled.unwrap_or_default())), vec![])
    }

    pub(super) fn pause_and_step(self, context: &Context) -> Update<Self> {
        let paused = self.playback().map(|playback| Playback { is_paused: true, ..playback });
        self.with_playback(paused).follow(context)
    }

    pub(super) fn play_stage(self, context: &Context) -> Update<Self> {
        let Some((done, (_, end))) = self.plan().and_then(|plan| Some((plan.done, plan.stage()?)))
        else {
            return (
                self,
                vec![Request::refuse("there is no stage to play: ask for a hint first")],
            );
        };
        // If the key is pressed again while a stage is playing, the rest of the stage is played at
        // once.
        let is_paced = context.settings[Toggle::Animations] && self.playback().is_none();
        let play =
            self.with_playback(Some(Playback { stops_at: Some(end), ..Playback::default() }));
        if is_paced {
            (play, vec![])
        } else {
            each(play, done..end, |play, _| play.follow(context))
        }
    }

    pub(super) fn toggle_watching(self) -> Update<Self> {
        if self.playback().is_some_and(|playback| playback.is_watching) {
            return (self.with_playback(None), vec![]);
        }
        let asked = if self.coachs_plan().is_some() { (self, vec![]) } else { self.ask_coach() };
        asked.map(|play| {
            play.with_playback(Some(Playback { is_watching: true, ..Playback::default() }))
        })
    }

    pub(super) fn finish(self, line: Vec<Move>, context: &Context) -> Update<Self> {
        let at_once = if context.settings[Toggle::Animations] { 0 } else { line.len() };
        let advice = Advice::bare(line, "Finishing the game.");
        let hint =
            Hint::new(Advisor::Finish, HintContent::offering(self.game().board(), vec![advice]));
        let play = Self { hint: Some(hint), ..self }.with_playback(Some(Playback::default()));
        each(play, 0..at_once, |play, _| play.follow(context))
    }

    pub(super) fn run_playback(self, time: Duration, context: &Context) -> Update<Self> {
        let Some(playback) =
            self.plan().and(self.playback()).filter(|playback| !playback.is_paused)
        else {
            return (self, vec![]);
        };
        if time < playback.wait {
            let wait = playback.wait - time;
            return (self.with_playback(Some(Playback { wait, ..playback })), vec![]);
        }
        let is_finishing = self.hint.as_ref().is_some_and(|hint| hint.advisor == Advisor::Finish);
        let wait =
            if is_finishing { FINISHING_PACE } else { Duration::from_millis(SPEEDS[self.speed]) };
        self.with_playback(Some(Playback { wait, ..playback })).follow(context)
    }
}
