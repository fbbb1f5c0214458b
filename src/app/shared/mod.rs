//! What all screens share: their context, their requests and common geometry. Nothing here refers
//! to a particular screen.

mod context;
mod geometry;
mod request;
pub mod switching;
mod wanted;

pub use context::*;
pub use geometry::*;
pub use request::*;
pub use wanted::*;
