//! The English list inside the program.

/// Lower-case ASCII, sorted, one word a line.
pub const EMBEDDED: &str = include_str!("../../../assets/english.txt");
