//! What every screen is made with: its context, its requests and common geometry. Nothing here
//! names a screen.

mod context;
mod geometry;
mod request;
pub mod switching;
mod wanted;

pub use context::*;
pub use geometry::*;
pub use request::*;
pub use wanted::*;
