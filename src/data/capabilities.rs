//! What the terminal can show. The command line finds this out, and the view draws by it.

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
