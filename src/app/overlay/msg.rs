//! What goes into the overlays' `update`, and what comes out.

use super::job::{Answer, Job};
use super::state::{GameMsg, Overlay};
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::Key;
use crate::app::shared::notice::Notice;
use crate::app::shared::settings::{Setting, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    /// A click on the row of a list at this index.
    Click(usize),
    Close,
    Answered(Answer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Act(Action),
    Send(GameMsg),
    Set(Setting, String),
    Notify(Notice),
    Run(Job),
}

/// What an overlay may read of the rest of the program.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub focus: Focus,
    /// How far the page that is open can scroll.
    pub last_scroll: usize,
    /// Closing a page then leads back to the title screen, not to the main menu.
    pub is_on_title: bool,
}

/// What stays open, if anything, and what the root should do.
pub(super) type Next = (Option<Overlay>, Vec<Request>);

pub(super) fn show(overlay: Overlay) -> Next {
    (Some(overlay), Vec::new())
}
