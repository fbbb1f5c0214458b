//! Changing the settings while the program runs. Each change comes with the writes that save it.

use super::shared::{Chain, each};
use crate::data::{Lists, Recent, Setting, Settings, Write};
use crate::rules::spider::Suits;

pub type Changed = (Settings, Vec<Write>);

/// Moves a setting forward or back through its choices.
pub fn adjust(settings: Settings, setting: Setting, by: isize) -> Changed {
    save(settings.stepped(setting, by), setting)
}

pub fn choose_suits(settings: Settings, suits: Suits) -> Changed {
    save(settings.with_suits(suits), Setting::Suits)
}

/// Plays Hangman with a word list from now on. `None` is the built-in list.
pub fn use_list(old: Settings, list: Option<Recent>) -> Changed {
    let is_same_list = match (&old.dictionary, &list) {
        (Some(path), Some(list)) => list.path.ends_with(path),
        (path, list) => path.is_none() && list.is_none(),
    };
    let dictionary = list.as_ref().map(|list| list.path.clone());
    let (new, changed) = if is_same_list {
        (Settings { dictionary, ..old }, vec![])
    } else {
        let new = old.clone().with_dictionary(dictionary);
        let mut changed = vec![Setting::Dictionary, Setting::Length, Setting::Column];
        changed.retain(|&setting| new.get(setting) != old.get(setting));
        (new, changed)
    };
    each(new, changed, save).then(|settings| {
        let lists = list.into_iter().fold(settings.lists, Lists::with_recent);
        (Settings { lists: lists.clone(), ..settings }, vec![Write::Lists(lists)])
    })
}

/// Saves the value that a setting has now. The player's choice also replaces any flag that was
/// remembered for this setting from an earlier run.
fn save(mut settings: Settings, setting: Setting) -> Changed {
    let had_flag = settings.lists.carried.remove(setting.name()).is_some();
    let lists = had_flag.then(|| Write::Lists(settings.lists.clone()));
    let write = Write::Setting(setting, settings.get(setting));
    (settings, vec![write]).and(lists)
}
