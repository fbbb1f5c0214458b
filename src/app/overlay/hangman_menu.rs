//! The menu's page for a new round of Hangman.

use super::state::{Choice, GameMsg, Prompt};
use crate::app::hangman;
use crate::app::shared::request::Item;
use crate::app::shared::settings::{Setting, Settings};
use crate::text::printable;

pub fn items(settings: &Settings) -> Vec<Item<Choice>> {
    let setting = |label, note: &str, setting| Item::new(label, note, Choice::Adjust(setting));
    let start = Choice::Send(GameMsg::Hangman(hangman::Msg::AskToStart));
    let list = printable(&settings.get(Setting::Dictionary));
    let in_use = if list.is_empty() { "the built-in English list" } else { &list };
    vec![
        Item::new("Start", "A new round with the choices below", start),
        setting("Letters", "Short words are the hardest", Setting::Length),
        setting("Dealer", &format!("It {}", settings.dealer.description()), Setting::Dealer),
        setting("Lives", "Auto is just enough for perfect play", Setting::Lives),
        setting("Mystery", "Honest or cheating? You say at the end", Setting::Mystery),
        Item::new("Word list...", format!("Now {in_use}"), Prompt::WordList.open(&list)),
        setting(
            "Keep capitalised words",
            "Names are skipped; German needs them",
            Setting::KeepNames,
        ),
        setting(
            "Distinct accents",
            "Accented letters are guessed separately",
            Setting::DistinctAccents,
        ),
    ]
}
