//! `parlour licences`: the notices that must go with every copy of the program.

use std::io::Write;

use super::output::CliResult;

const NOTICES: [(&str, &str); 4] = [
    ("The word list", include_str!("../../assets/NOTICE.txt")),
    ("The MIT licence", include_str!("../../LICENSE-MIT")),
    ("The Apache licence", include_str!("../../LICENSE-APACHE")),
    ("The libraries", include_str!("../../assets/LIBRARIES.txt")),
];

pub fn run(out: &mut impl Write) -> CliResult {
    writeln!(out, "Parlour is under the MIT licence or the Apache licence 2.0, as you choose.")?;
    for (title, text) in NOTICES {
        writeln!(out, "\n{title}\n{}\n\n{}", "=".repeat(title.len()), text.trim_end())?;
    }
    Ok(())
}
