//! The keys of a prompt.

use super::job::Job;
use super::msg::{Next, Request, show};
use super::state::{GameMsg, Overlay, Page, Prompt};
use crate::app::shared::keys::Key;
use crate::app::shared::notice::Notice;
use crate::app::shared::settings::{Setting, Settings};
use crate::app::spider::{self, Start};

const MAX_PROMPT_LENGTH: usize = 1024;

pub fn on_key(prompt: Prompt, mut text: String, key: Key, settings: &Settings) -> Next {
    match key {
        Key::Esc => show(Overlay::menu(prompt.page())),
        Key::Enter => submit(prompt, text.trim(), settings).unwrap_or_else(|refusal| {
            (Some(Overlay::Prompt { prompt, text }), vec![Request::Notify(refusal)])
        }),
        Key::Char(character) => typed(prompt, text, &character.to_string()),
        Key::Ctrl('u') => show(Overlay::Prompt { prompt, text: String::new() }),
        Key::Backspace => {
            text.pop();
            show(Overlay::Prompt { prompt, text })
        }
        _ => show(Overlay::Prompt { prompt, text }),
    }
}

pub fn typed(prompt: Prompt, mut text: String, more: &str) -> Next {
    let room = MAX_PROMPT_LENGTH.saturating_sub(text.chars().count());
    text.extend(more.chars().filter(|c| !c.is_control()).take(room));
    show(Overlay::Prompt { prompt, text })
}

fn submit(prompt: Prompt, text: &str, settings: &Settings) -> Result<Next, Notice> {
    let start =
        |start| (None, vec![Request::Send(GameMsg::Spider(spider::Msg::AskToStart(start)))]);
    match prompt {
        Prompt::DealNumber => Ok(start(Start::Numbered(text.parse().map_err(Notice::refusal)?))),
        // Standard input is the keyboard here.
        Prompt::GameFile | Prompt::WordList if text == "-" => {
            Err(Notice::refusal("give the path of a file"))
        }
        Prompt::GameFile => Ok(start(Start::File(text.into()))),
        Prompt::WordList if text.is_empty() => {
            Ok(use_word_list(String::new(), "Now the built-in English list.".into()))
        }
        Prompt::WordList => {
            let check = Job::CheckWordList(text.into(), Box::new(settings.clone()));
            let requests = vec![Request::Notify(Notice::plain("Reading...")), Request::Run(check)];
            Ok((Some(Overlay::Prompt { prompt, text: text.into() }), requests))
        }
    }
}

pub fn use_word_list(path: String, summary: String) -> Next {
    let requests =
        vec![Request::Set(Setting::Dictionary, path), Request::Notify(Notice::plain(summary))];
    (Some(Overlay::menu(Page::Hangman)), requests)
}
