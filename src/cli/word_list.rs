//! The flags that say how a word list is read.

use crate::rules::hangman::{Accents, Column, WordOptions};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct WordListArgs {
    /// The column of a table, or the key in JSON, that holds the words [default: the first column
    /// of words]
    #[arg(long, value_name = "NAME|N|all")]
    pub column: Option<Column>,
    /// Keep capitalised words, which are otherwise skipped as names
    #[arg(long)]
    pub keep_names: bool,
    /// Treat an accented letter as a letter of its own
    #[arg(long)]
    pub distinct_accents: bool,
}

impl WordListArgs {
    pub fn options(&self) -> WordOptions {
        WordOptions {
            keep_names: self.keep_names,
            accents: Accents::distinct_if(self.distinct_accents),
        }
    }
}
