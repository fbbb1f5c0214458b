//! Working out what the terminal can show from environment variables alone, without running any
//! other program.

use std::io;

use termprofile::{DetectorSettings, Env, EnvVarSource, TermProfile, TermVars};

use crate::data::{Capabilities, Colours};

pub fn capabilities() -> Capabilities {
    Capabilities {
        colours: colours(&Env, &io::stdout()),
        // Windows has no locale variables, and its console always takes Unicode.
        has_unicode: cfg!(windows) || has_unicode(&Env),
    }
}

/// Reads an environment variable, and treats an empty value as unset.
pub fn variable(variables: &impl EnvVarSource, name: &str) -> Option<String> {
    variables.var(name).filter(|value| !value.is_empty())
}

fn colours(variables: &impl EnvVarSource, output: &impl termprofile::IsTerminal) -> Colours {
    // By default termprofile runs `tmux info`, and waits for ever if the answer fills the pipe.
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let profile = TermProfile::detect_with_vars(TermVars::from_source(variables, output, settings));
    let is_set = |name| variable(variables, name).is_some();
    let term = variable(variables, "TERM").unwrap_or_default();

    // tmux accepts true colour, and converts it if the outer terminal needs that. GNU screen
    // garbles true colour, yet passes on the variables of an outer terminal that may support it.
    let is_tmux = is_set("TMUX") || term.starts_with("tmux");
    let is_screen = is_set("STY") || (term.starts_with("screen") && !is_tmux);
    // termprofile does not detect the Windows console, or Windows Terminal (where WSL runs too).
    let takes_true_colour = !is_screen && (is_tmux || cfg!(windows) || is_set("WT_SESSION"));

    match (profile, variable(variables, "FORCE_COLOR").as_deref()) {
        (TermProfile::TrueColor, _) => Colours::TrueColour,
        (_, Some("ansi256")) => Colours::Indexed,
        (_, Some("ansi" | "ansi16")) => Colours::Sixteen,
        _ if term.starts_with("linux") => Colours::Sixteen,
        _ if takes_true_colour => Colours::TrueColour,
        // Nearly every terminal that calls itself plain `xterm` has 256 colours.
        _ => Colours::Indexed,
    }
}

/// Nearly every terminal accepts UTF-8, so Unicode is assumed unless a variable suggests otherwise.
fn has_unicode(variables: &impl EnvVarSource) -> bool {
    let variable = |name| variable(variables, name);
    // The Linux console takes UTF-8, but its usual fonts have neither the suits nor half blocks.
    let term = variable("TERM").unwrap_or_default();
    if term.starts_with("linux") || term.starts_with("vt") {
        return false;
    }
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    if locale.to_lowercase().replace('-', "").contains("utf8") {
        return true;
    }
    // A name such as `en_IN` gives no encoding, and many such locales are UTF-8.
    let names_another_encoding =
        locale.contains('.') || locale.ends_with("@euro") || ["C", "POSIX"].contains(&&*locale);
    // Unless the locale says UTF-8, tmux draws each suit symbol as `_` and GNU screen garbles it.
    let is_multiplexed = variable("TMUX").is_some() || variable("STY").is_some();
    !names_another_encoding && !is_multiplexed
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    struct Tty;

    impl termprofile::IsTerminal for Tty {
        fn is_terminal(&self) -> bool {
            true
        }
    }

    fn environment(variables: &str) -> HashMap<&str, &str> {
        variables.split(' ').filter_map(|variable| variable.split_once('=')).collect()
    }

    #[test]
    #[cfg(unix)]
    fn each_terminal_gets_the_colours_that_it_takes() {
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Colours::TrueColour),
            ("TERM=xterm-256color WT_SESSION=1", Colours::TrueColour),
            ("TERM=tmux-256color", Colours::TrueColour),
            ("TERM=screen TMUX=1", Colours::TrueColour),
            ("TERM=screen FORCE_COLOR=truecolor", Colours::TrueColour),
            ("TERM=xterm", Colours::Indexed),
            ("TERM=xterm COLORTERM=truecolor TERM_PROGRAM=Apple_Terminal", Colours::Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor WT_SESSION=1", Colours::Indexed),
            ("TERM=screen TMUX=1 STY=1", Colours::Indexed),
            ("TERM=tmux-256color FORCE_COLOR=ansi256", Colours::Indexed),
            ("TERM=linux", Colours::Sixteen),
            ("TERM=xterm-kitty FORCE_COLOR=ansi16", Colours::Sixteen),
        ] {
            assert_eq!(colours(&environment(variables), &Tty), expected, "{variables}");
        }
    }

    #[test]
    fn unicode_is_used_unless_there_is_a_reason_to_expect_it_to_fail() {
        for (variables, expected) in [
            ("TERM=xterm", true),
            ("LANG=en_IN", true),
            ("LC_ALL= LANG=sr_RS.utf8@latin", true),
            ("LC_CTYPE=UTF-8 LANG=C", true),
            ("TMUX=1 LANG=en_GB.UTF-8", true),
            ("LC_ALL=C LANG=en_GB.UTF-8", false),
            ("LANG=de_DE.ISO-8859-1", false),
            ("LANG=de_DE@euro", false),
            ("TMUX=1", false),
            ("TERM=vt220", false),
            ("TERM=linux LANG=en_GB.UTF-8", false),
        ] {
            assert_eq!(has_unicode(&environment(variables)), expected, "{variables}");
        }
    }
}
