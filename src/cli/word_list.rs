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
    keep_names: bool,
    /// Treat an accented letter as a letter of its own
    #[arg(long)]
    distinct_accents: bool,
}

impl WordListArgs {
    /// `options`, with whatever the flags turn on.
    pub fn over(&self, options: WordOptions) -> WordOptions {
        WordOptions {
            keep_names: options.keep_names || self.keep_names,
            accents: if self.distinct_accents { Accents::Distinct } else { options.accents },
        }
    }
}
