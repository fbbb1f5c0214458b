//! The jobs that the screen needs.
//!
//! They follow from the state, as subscriptions do in Elm: after every message, a job that is no
//! longer wanted is called off and one that is newly wanted is started.

use super::job::Job;
use super::msg::Request;
use super::state::State;
use super::table::Table;
use crate::app::shared::tickets::Topic;
use crate::rules::hangman::WordSource;

impl State {
    pub(super) fn sync_jobs(&mut self) -> Vec<Request> {
        let mut wanted = self.wanted_jobs();
        self.failed.retain(|job| wanted.contains(job));
        wanted.retain(|job| !self.failed.contains(job));
        let stopped = self.running.iter().filter(|job| !wanted.contains(job));
        let started = wanted.iter().filter(|job| !self.running.contains(job));
        let cancels = stopped.map(|job| Request::Cancel(job.topic()));
        let requests = cancels.chain(started.cloned().map(Request::Run)).collect();
        self.running = wanted;
        requests
    }

    pub(super) fn on_job_failed(&mut self, topic: Topic) {
        self.failed.extend(self.running.extract_if(.., |job| job.topic() == topic));
    }

    /// At most one on a topic.
    fn wanted_jobs(&self) -> Vec<Job> {
        let jobs = match (&self.reviewer, &self.table) {
            (Some(reviewer), _) => vec![reviewer.review_job(), reviewer.trial_job()],
            (None, Some(table)) => {
                let list = self.cheat_list.as_ref().filter(|_| self.is_shown);
                vec![
                    self.wants_hint(table).then(|| Job::Hint(table.round().clone())),
                    self.wants_par(table).then(|| Job::Par(table.game().history.start().clone())),
                    list.and_then(|list| list.families_job(table)),
                    list.and_then(|list| list.forecast_job(table)),
                ]
            }
            (None, None) => Vec::new(),
        };
        jobs.into_iter().flatten().collect()
    }

    /// The built-in list's opening book does not hold once words are left out, so there the hint is
    /// worked out while the player thinks.
    fn wants_hint(&self, table: &Table) -> bool {
        let is_off_book = table.game().config.source == WordSource::Embedded
            && table.round().excluded().len() > 0;
        let is_players_turn = self.is_shown && !table.is_over() && !self.is_dealer_thinking();
        table.found_hint.is_none() && (table.is_hint_asked || (is_off_book && is_players_turn))
    }

    /// Line mode waits for every job, so there only the built-in list, which is quick, has a par.
    fn wants_par(&self, table: &Table) -> bool {
        let is_quick = table.game().config.source == WordSource::Embedded
            && table.round().excluded().len() == 0;
        table.par.is_none() && !self.is_opening() && (self.is_shown || is_quick)
    }
}
