//! The footer: the keys that work now, which can be clicked too.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::overlay::Overlay;
use crate::app::shared::actions::Action;
use crate::app::shared::keys::Key;
use crate::app::spider::{Outlook, Source, Spider};
use crate::app::{Focus, Model};

pub struct Button {
    pub area: Rect,
    pub keys: String,
    pub label: &'static str,
    /// What a click presses.
    pub key: Option<Key>,
}

enum Offer {
    Bound(Action, &'static str),
    Fixed(Key, &'static str),
    Family(&'static str, &'static str),
}

use Offer::{Bound, Family, Fixed};

/// As many as fit. Each list has the most useful first, and the ways out always stay.
pub fn buttons(model: &Model, row: Rect) -> Vec<Button> {
    let (offers, ways_out) = match (&model.overlay, model.focus) {
        (Some(overlay), _) => (overlay_offers(overlay), vec![Fixed(Key::Esc, "back")]),
        (None, Focus::Spider) => (spider_offers(&model.spider), ways_out("hangman")),
        (None, Focus::Hangman) => (hangman_offers(model), ways_out("spider")),
    };
    let button = |offer| {
        let (key, keys, label) = match offer {
            Bound(action, label) => model
                .settings
                .keys
                .key(model.focus, action)
                .map(|key| (Some(key), key.to_string(), label))?,
            Fixed(key, label) => (Some(key), key.to_string(), label),
            Family(keys, label) => (None, keys.into(), label),
        };
        Some(Button {
            area: Rect { width: (keys.width() + 1 + label.len()) as u16, ..row },
            keys,
            label,
            key,
        })
    };
    let ways_out: Vec<Button> = ways_out.into_iter().filter_map(button).collect();
    let mut room =
        (row.width + 1).saturating_sub(ways_out.iter().map(|button| button.area.width + 2).sum());
    let fits =
        |button: &Button| room.checked_sub(button.area.width + 2).map(|left| room = left).is_some();
    let mut buttons: Vec<Button> =
        offers.into_iter().filter_map(button).take_while(fits).chain(ways_out).collect();
    let mut x = row.x + 1;
    for button in &mut buttons {
        button.area.x = x;
        x += button.area.width + 2;
    }
    buttons
}

fn ways_out(other_game: &'static str) -> Vec<Offer> {
    vec![
        Bound(Action::SwitchGame, other_game),
        Bound(Action::Help, "help"),
        Bound(Action::Menu, "menu"),
    ]
}

fn spider_offers(spider: &Spider) -> Vec<Offer> {
    let undo = || Bound(Action::Undo, "undo");
    let new = || Bound(Action::New, "new game");
    match (spider.autoplay, spider.held, spider.plan(), &spider.outlook) {
        _ if spider.visible().is_won() => {
            vec![new(), undo(), Bound(Action::History, "moves"), Bound(Action::Quit, "quit")]
        }
        (Some(autoplay), ..) => vec![
            Bound(Action::PlayOrPause, if autoplay.is_paused { "play" } else { "pause" }),
            Bound(Action::Step, "step"),
            Bound(Action::Faster, "faster"),
            Bound(Action::Slower, "slower"),
            Family("1-0", "take over"),
        ],
        (_, Some(_), ..) => vec![
            Family("1-0", "to"),
            Bound(Action::Confirm, "best"),
            Bound(Action::Up, "more"),
            Bound(Action::Down, "fewer"),
            Bound(Action::Zoom, "zoom"),
        ],
        (_, _, Some(plan), _) => {
            let another = plan.source == Source::Coach && plan.done == 0 && !plan.others.is_empty();
            let playing =
                [Bound(Action::Confirm, "play it"), Bound(Action::PlayOrPause, "play all")];
            playing
                .into_iter()
                .chain(another.then_some(Bound(Action::Hint, "another")))
                .chain([undo()])
                .collect()
        }
        (.., Outlook::Stuck) => {
            vec![undo(), Bound(Action::Rewind, "rewind"), Bound(Action::Restart, "restart"), new()]
        }
        (.., Outlook::Trivial(_)) => {
            vec![Bound(Action::Confirm, "finish"), Family("1-0", "from/to"), undo()]
        }
        (.., Outlook::Open) => vec![
            Family("1-0", "from/to"),
            Bound(Action::Deal, "deal"),
            undo(),
            Bound(Action::Redo, "redo"),
            Bound(Action::Hint, "hint"),
            Bound(Action::AskGoal, "ask"),
            Bound(Action::Watch, "watch"),
            Bound(Action::Solve, "solve"),
            Bound(Action::Rewind, "rewind"),
            Bound(Action::FindRank, "find"),
            Bound(Action::History, "moves"),
            Bound(Action::Debug, "debug"),
            new(),
            Bound(Action::Quit, "quit"),
        ],
    }
}

fn hangman_offers(model: &Model) -> Vec<Offer> {
    let [undo, cheat_list, new] = [
        Bound(Action::Undo, "undo"),
        Bound(Action::Debug, "cheat list"),
        Bound(Action::New, "new"),
    ];
    if model.hangman.table.as_ref().is_some_and(|table| table.is_over()) {
        return vec![new, Bound(Action::Review, "replay"), undo, cheat_list];
    }
    vec![
        Bound(Action::Hint, "hint"),
        undo,
        Bound(Action::Redo, "redo"),
        cheat_list,
        new,
        Family("a-z", "guess"),
    ]
}

fn overlay_offers(overlay: &Overlay) -> Vec<Offer> {
    match overlay {
        Overlay::Menu { .. } => vec![
            Family("Up/Down", "select"),
            Family("Left/Right", "change"),
            Fixed(Key::Enter, "choose"),
        ],
        Overlay::Prompt { .. } => vec![Fixed(Key::Enter, "accept")],
        Overlay::Help { .. } | Overlay::Records { .. } => {
            vec![Family("Up/Down", "scroll"), Fixed(Key::PageDown, "more")]
        }
        Overlay::History { .. } => vec![
            Family("Up/Down", "step"),
            Family("PageUp/Home/End", "jump"),
            Fixed(Key::Enter, "stay here"),
        ],
        Overlay::FindRank => Vec::new(),
        Overlay::Zoom(_) => vec![Family("Left/Right", "column")],
        Overlay::Replay { .. } => vec![Fixed(Key::Left, "earlier"), Fixed(Key::Right, "later")],
    }
}
