//! Moves that play themselves: watching the expert, playing out a line, finishing a game.

use std::time::Duration;

use super::hint::{Advisor, Content, Hint, Playback, SPEEDS};
use super::msg::Request;
use super::state::State;
use super::text;
use crate::app::shared::settings::Settings;
use crate::rules::spider::Move;

const FINISHING_PACE: Duration = Duration::from_millis(70);

impl State {
    pub(super) fn change_speed(&mut self, change: isize) -> Vec<Request> {
        self.speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
        if self.playback().is_some() {
            return Vec::new();
        }
        // AZERTY has `-` where the 6 is.
        let advice = if change < 0 { text::AZERTY_ADVICE } else { "" };
        vec![Request::say(format!(
            "Plans play at speed {} of {}. {advice}",
            self.speed + 1,
            SPEEDS.len()
        ))]
    }

    pub(super) fn play_or_pause(&mut self) -> Vec<Request> {
        let has_line = |hint: &&mut Hint| hint.plan().is_some() || hint.is_thinking();
        let Some(hint) = self.hint.as_mut().filter(has_line) else {
            let reason = "there is no line to play: ask for a hint or the solver first";
            return vec![Request::refuse(reason)];
        };
        hint.playback = Some(match hint.playback {
            Some(playback) => Playback { is_paused: !playback.is_paused, ..playback },
            None => Playback::default(),
        });
        Vec::new()
    }

    pub(super) fn pause_and_step(&mut self, settings: &Settings) -> Vec<Request> {
        self.set_playback(self.playback().map(|playback| Playback { is_paused: true, ..playback }));
        self.follow(settings)
    }

    pub(super) fn play_stage(&mut self, settings: &Settings) -> Vec<Request> {
        let Some((plan, (_, end))) = self.plan().and_then(|plan| Some((plan, plan.stage()?)))
        else {
            return vec![Request::refuse("there is no stage to play: ask for a hint first")];
        };
        // Asked again while a stage is playing, it gets there at once.
        let at_once =
            if settings.animations && self.playback().is_none() { 0 } else { end - plan.done };
        self.set_playback(Some(Playback { stops_at: Some(end), ..Playback::default() }));
        (0..at_once).flat_map(|_| self.follow(settings)).collect()
    }

    pub(super) fn toggle_watching(&mut self) -> Vec<Request> {
        if self.playback().is_some_and(|playback| playback.is_watching) {
            self.set_playback(None);
            return Vec::new();
        }
        let has_plan = |hint: &Hint| hint.advisor == Advisor::Coach && hint.plan().is_some();
        let requests =
            if self.hint.as_ref().is_some_and(has_plan) { vec![] } else { self.ask_coach() };
        self.set_playback(Some(Playback { is_watching: true, ..Playback::default() }));
        requests
    }

    pub(super) fn finish(&mut self, line: Vec<Move>, settings: &Settings) -> Vec<Request> {
        let at_once = if settings.animations { 0 } else { line.len() };
        self.hint = Some(Hint {
            advisor: Advisor::Finish,
            content: Content::of_line(line, "Finishing the game.".into()),
            playback: Some(Playback::default()),
        });
        (0..at_once).flat_map(|_| self.follow(settings)).collect()
    }

    pub(super) fn run_playback(&mut self, time: Duration, settings: &Settings) -> Vec<Request> {
        let Some(Hint { advisor, content: Content::Plan(_), playback: Some(playback) }) =
            &mut self.hint
        else {
            return Vec::new();
        };
        if playback.is_paused {
            return Vec::new();
        }
        playback.wait = playback.wait.saturating_sub(time);
        if !playback.wait.is_zero() {
            return Vec::new();
        }
        playback.wait = match advisor {
            Advisor::Finish => FINISHING_PACE,
            _ => Duration::from_millis(SPEEDS[self.speed]),
        };
        self.follow(settings)
    }
}
