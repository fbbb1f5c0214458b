//! What the terminal can show, as its environment variables tell.

use termprofile::{DetectorSettings, Env, EnvVarSource, TermProfile};

pub fn has_true_colour() -> bool {
    TermProfile::detect(&std::io::stdout(), DetectorSettings::new()) == TermProfile::TrueColor
}

/// Windows has no locale variables, and its console always takes Unicode.
pub fn has_unicode() -> bool {
    cfg!(windows) || is_unicode(&Env)
}

/// With no locale set it is `C`, which is ASCII. The Linux console takes UTF-8, but its usual fonts
/// have neither the suits nor half blocks.
fn is_unicode(variables: &impl EnvVarSource) -> bool {
    let variable = |name| variables.var(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.is_some_and(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
        && variable("TERM").is_none_or(|name| !name.starts_with("linux"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn the_first_locale_that_is_set_decides_except_on_the_console() {
        for (variables, expected) in [
            ("LANG=en_GB.UTF-8", true),
            ("LC_ALL= LANG=sr_RS.utf8@latin", true),
            ("LC_CTYPE=UTF-8 LANG=C", true),
            ("LC_ALL=C LANG=en_GB.UTF-8", false),
            ("LANG=de_DE.ISO-8859-1", false),
            ("TERM=xterm", false),
            ("TERM=linux LANG=en_GB.UTF-8", false),
        ] {
            let pairs = variables.split(' ').filter_map(|it| it.split_once('='));
            assert_eq!(is_unicode(&pairs.collect::<HashMap<_, _>>()), expected, "{variables}");
        }
    }
}
