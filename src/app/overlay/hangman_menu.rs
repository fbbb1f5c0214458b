//! The menu's page for a new round of Hangman.

use super::state::{Choice, GameMsg, Prompt};
use crate::app::hangman::{Length, Msg, Preset};
use crate::app::shared::request::Item;
use crate::app::shared::settings::{Level, Setting, Settings};
use crate::text::printable;

pub fn items(settings: &Settings) -> Vec<Item<Choice>> {
    let setting = |label, note: &str, setting| Item::new(label, note, Choice::Adjust(setting));
    let send = |label, note, msg| Item::new(label, note, Choice::Send(GameMsg::Hangman(msg)));
    let mut items = vec![
        send("Start", "A new round with the choices below", Msg::AskToStart),
        send("Today's round", "The same for everyone, with a line to share", Msg::AskToStartDaily),
        setting("Level", &level_note(settings), Setting::Level),
    ];
    if settings.level == Level::Custom {
        items.extend([
            setting("Letters", "Short words are the hardest", Setting::Length),
            setting("Dealer", &format!("It {}", settings.dealer.description()), Setting::Dealer),
            setting("Lives", "Auto is just enough for perfect play", Setting::Lives),
        ]);
    }
    let list = printable(&settings.get(Setting::Dictionary));
    let in_use = if list.is_empty() { "the built-in English list" } else { &list };
    items.extend([
        setting("Mystery", "Honest or cheating? You say at the end", Setting::Mystery),
        setting("Picture", "Gentle has balloons in place of the gallows", Setting::Picture),
        Item::new("Word list...", format!("Now {in_use}"), Prompt::WordList.open(&list)),
    ]);
    // The built-in list has neither names nor accents.
    if settings.dictionary.is_some() {
        let names = "Names are skipped; German needs them";
        let accents = "Accented letters are guessed separately";
        items.extend([
            setting("Keep capitalised words", names, Setting::KeepNames),
            setting("Distinct accents", accents, Setting::DistinctAccents),
        ]);
    }
    items
}

fn level_note(settings: &Settings) -> String {
    match Preset::of(settings) {
        Preset { dealer, length: Length::Preferably(letters), lives } => {
            format!(
                "{} to {} letters, {dealer} dealer, {lives} lives",
                letters.start(),
                letters.end()
            )
        }
        _ => "Easy, normal, hard, or your own choices".into(),
    }
}
