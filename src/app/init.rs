//! The first model.

use ratatui::layout::Size;

use super::effect::Effect;
use super::model::Model;
use super::msg::Msg;
use super::shared::focus::Focus;
use super::shared::notice::Notice;
use super::shared::playthrough::Playthrough;
use super::shared::records::Date;
use super::shared::seeds::Seeds;
use super::shared::settings::Settings;
use super::shared::tickets::Tickets;
use super::update::update;
use super::{hangman, spider};
use crate::rules;
use crate::text::spaced;

/// What the command line and the machine say.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub settings: Settings,
    /// What the command asks for. With nothing, the title screen opens.
    pub opening: Option<Msg>,
    /// `None` in line mode.
    pub size: Option<Size>,
    pub seed: u64,
    /// Days since 1 January 1970.
    pub today: i64,
    /// What went wrong in loading.
    pub notes: Vec<String>,
    /// Why nothing can be saved, if that is so.
    pub warning: Option<String>,
}

/// What was found on disk.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub spider: Option<Playthrough<rules::spider::Game>>,
    pub hangman: Option<Playthrough<rules::hangman::Game>>,
    pub focus: Focus,
    /// No game has been recorded yet.
    pub is_new_player: bool,
    /// The ids of the lessons that have been passed.
    pub lessons: std::collections::BTreeSet<String>,
}

pub fn init(flags: Flags, saved: Saved) -> (Model, Vec<Effect>) {
    let Flags { settings, opening, size, seed, today, notes, warning } = flags;
    let model = Model {
        spider: spider::State::new(
            saved.spider,
            saved.lessons,
            settings.variant,
            Seeds(seed),
            today,
        ),
        hangman: hangman::State::new(saved.hangman, Seeds(!seed), today),
        overlay: None,
        settings,
        focus: saved.focus,
        is_on_title: opening.is_none(),
        is_new_player: saved.is_new_player,
        has_switched: false,
        today: Date::from_day(today),
        notice: None,
        warning,
        size,
        has_window_focus: true,
        tickets: Tickets::default(),
    };
    let (mut model, effects) = update(model, opening.unwrap_or(Msg::WindowFocus(true)));
    model.has_switched = false;
    if !notes.is_empty() {
        let notes = notes.into_iter().chain(model.notice.map(|notice| notice.text));
        model.notice = Some(Notice::refusal(spaced(notes)));
    }
    (model, effects)
}
