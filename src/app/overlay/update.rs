//! Where the overlays' messages go.

use super::job::Answer;
use super::msg::{Context, Msg, Request, show};
use super::state::{Overlay, Prompt};
use super::{menu_keys, past_games, prompt, records_page};
use crate::app::shared::keys::Key;
use crate::app::shared::notice::Notice;

/// What stays open, if anything, and what the root should do.
pub fn update(overlay: Overlay, msg: Msg, context: &Context) -> (Option<Overlay>, Vec<Request>) {
    let scrolled = |key: Key, scroll| key.move_in_list(scroll, context.last_scroll);
    match (overlay, msg) {
        (_, Msg::Close) => (None, Vec::new()),
        (Overlay::Menu { page, selected }, Msg::Key(key)) => {
            menu_keys::on_key(page, selected, key, context)
        }
        (Overlay::Menu { page, .. }, Msg::Click(index)) => {
            menu_keys::choose(page, index, context.settings)
        }
        (Overlay::Prompt { prompt, text }, Msg::Key(key)) => {
            prompt::on_key(prompt, text, key, context.settings)
        }
        (Overlay::Prompt { prompt, text }, Msg::Paste(pasted)) => {
            prompt::typed(prompt, text, &pasted)
        }
        (
            Overlay::Prompt { prompt: Prompt::WordList, .. },
            Msg::Answered(Answer::WordList { path, summary }),
        ) => prompt::use_word_list(path, summary),
        (Overlay::Help { scroll }, Msg::Key(key)) => {
            (scrolled(key, scroll).map(|scroll| Overlay::Help { scroll }), Vec::new())
        }
        (Overlay::Records { lines, scroll }, Msg::Key(key)) => {
            (scrolled(key, scroll).map(|scroll| Overlay::Records { lines, scroll }), Vec::new())
        }
        (Overlay::Records { scroll, .. }, Msg::Answered(Answer::Records(records, trouble))) => (
            Some(Overlay::Records { lines: records_page::lines(&records), scroll }),
            refusal(trouble),
        ),
        (Overlay::PastGames { records, selected }, msg) => match (records, msg) {
            (_, Msg::Answered(Answer::PastGame(msg))) => (None, vec![Request::Send(msg)]),
            (_, Msg::Answered(Answer::Records(records, trouble))) => {
                (Some(Overlay::PastGames { records: Some(records), selected: 0 }), refusal(trouble))
            }
            (Some(records), Msg::Key(key)) => past_games::on_key(records, selected, key),
            (Some(records), Msg::Click(index)) => past_games::on_click(records, selected, index),
            (None, Msg::Key(Key::Esc)) => (None, Vec::new()),
            (records, _) => show(Overlay::PastGames { records, selected }),
        },
        // Only a prompt takes a paste, and an answer for a page that has closed is dropped.
        (overlay, Msg::Paste(_) | Msg::Click(_) | Msg::Answered(_)) => show(overlay),
    }
}

fn refusal(trouble: Option<String>) -> Vec<Request> {
    trouble.into_iter().map(Notice::refusal).map(Request::Notify).collect()
}
