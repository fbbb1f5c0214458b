//! `parlour man`: one page, with a section for each command.

use std::io::Write;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::output::CliResult;

const LAST_SECTIONS: &str = r#".SH "EXIT STATUS"
0 for any answer (even that a deal cannot be won), 1 for bad input or a failure,
and 2 for bad usage.
.SH ENVIRONMENT
.TP
.B PARLOUR_HOME
A single folder to hold both the settings and the saves.
.TP
.B NO_COLOR
Chooses the mono theme, unless a flag or the settings file names a theme.
.TP
.B FORCE_COLOR
\fBtruecolor\fR, \fBansi256\fR or \fBansi16\fR says how many colours the terminal has.
.SH FILES
On Linux the settings are in \fI~/.config/parlour/config.toml\fR, and the saves in
\fI~/.local/share/parlour\fR. The formats are described in \fIdocs/commands.md\fR, which comes with
the program; a Debian package puts it under \fI/usr/share/doc/parlour\fR.
.SH COPYRIGHT
Parlour is under the MIT licence or the Apache licence 2.0. \fBparlour licences\fR prints them, with
the notices of its word list and its libraries."#;

pub fn run(program: &Command, examples: &[&str], out: &mut impl Write) -> CliResult {
    let version = program.get_version().unwrap_or_default();
    let page = Man::new(program.clone()).source(format!("parlour {version}"));
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        write_command(command, out)?;
    }
    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]).control("nf", []);
    for &example in examples {
        section.text([roman(example)]);
    }
    section.control("fi", []);
    Ok(writeln!(out, "{}{LAST_SECTIONS}", section.to_roff())?)
}

/// Writes one command's section. clap_mangen's own list of commands refers to a separate page for
/// each, and those pages do not exist.
fn write_command(command: &Command, out: &mut impl Write) -> CliResult {
    let name = format!("parlour {}", command.get_name());
    let command = command.clone().disable_help_flag(true).bin_name(&name);
    let usage = command.clone().help_template("{usage}").render_help().to_string();
    let about = command.get_about().unwrap_or_default().to_string();
    let mut heading = Roff::new();
    heading.control("SH", [name.to_uppercase().as_str()]);
    heading.text([bold(usage.trim_end())]).control("br", []);
    let mut options = Vec::new();
    Man::new(command).render_options_section(&mut options)?;
    // The options belong under this command's heading, and clap_mangen cannot leave out its own.
    let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
    Ok(write!(out, "{}{options}", heading.text([roman(about)]).to_roff())?)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn the_page_has_every_command_and_refers_to_no_other_page() {
        let mut page = Vec::new();
        run(&Cli::command(), &[], &mut page).unwrap();
        let page = String::from_utf8(page).unwrap();
        for command in Cli::command().get_subcommands() {
            assert!(page.contains(&format!("\\fBparlour {}", command.get_name())), "{command}");
        }
        assert!(
            page.contains("EXIT STATUS") && page.contains("\\-\\-bot") && !page.contains("(1)")
        );
    }
}
