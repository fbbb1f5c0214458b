//! Evaluation: a position's features, and the value network that reads them.

pub mod block;
pub mod card_stats;
pub mod column_summary;
pub mod evaluator;
pub mod features;
mod lanes;
pub mod network;
pub mod networks;
pub mod rank_features;
pub mod reachability;
