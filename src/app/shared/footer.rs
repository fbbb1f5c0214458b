//! How a game or an overlay names the keys that work now.

use super::actions::Action;
use super::keys::Key;

/// A key and its label in the footer.
#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    /// Whichever key the settings give the action.
    Bound(Action, &'static str),
    Fixed(Key, &'static str),
    /// Several keys under one name, such as `1-0`. It cannot be clicked.
    Group(&'static str, &'static str),
}
