//! What the coach shows beside Spider's table.

pub mod hint_panel;
