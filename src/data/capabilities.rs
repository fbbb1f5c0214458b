//! What the terminal can show. `cli` detects this at start-up, and `view` draws accordingly.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: Colours,
    pub has_unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    TrueColour,
    /// The 256 colours of xterm.
    Indexed,
    Sixteen,
}
