//! The flags that limit the solver.

use crate::engine::budget::{Budget, DEFAULT_MEGABYTES};
use crate::runtime::jobs::cores;

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// The solver's time for a deal [default: 60 for solve, 10 for survey; none with --nodes]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<f64>,
    /// The solver's positions for a deal; on one thread the result is reproducible
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// How many threads [default: every core; one for solve with --nodes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The solver's memory for a deal, in megabytes
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES as u32, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=1e9).contains(seconds))
        .ok_or("give a number of seconds from 0 to 1000000000")
}

impl Limits {
    pub fn budget(self, default_seconds: f64) -> Budget {
        let seconds = self.time.or(self.nodes.is_none().then_some(default_seconds));
        Budget { seconds, nodes: self.nodes, megabytes: Some(self.memory as usize), threads: 1 }
    }

    pub fn threads(self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}
