//! The `DEAL` argument that several commands take, and the flags that go with it.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::choices::OneOf;
use crate::rules::spider::{DealNumber, Dealing, Game, ParseError, Suits, Variant};
use crate::store::game_file::{self, Overrides};

#[derive(Clone, Copy, clap::Args)]
pub struct VariantFlags {
    /// The number of suits [default: 4, unless a game file or, when you play, your settings say
    /// otherwise]
    #[arg(long, value_name = "N", value_parser = OneOf(&Suits::ALL))]
    suits: Option<Suits>,
    /// Allow a deal while a column is empty
    #[arg(long)]
    relaxed: bool,
    /// Refuse a deal while a column is empty, even if a game file or your settings allow it
    #[arg(long, conflicts_with = "relaxed")]
    standard: bool,
}

impl VariantFlags {
    pub fn overrides(self) -> Overrides {
        let dealing =
            self.relaxed.then_some(Dealing::Relaxed).or(self.standard.then_some(Dealing::Standard));
        Overrides { suits: self.suits, dealing }
    }

    /// The variant that the flags ask for. The settings file is ignored, so that a script gives
    /// every user the same answer.
    pub fn variant(self) -> Variant {
        self.overrides().over(Variant::default())
    }
}

#[derive(clap::Args)]
pub struct DealArgs {
    /// A deal number from 1 to 2147483647, or a game file (- is standard input)
    #[arg(allow_negative_numbers = true)]
    deal: PathBuf,
    #[command(flatten)]
    flags: VariantFlags,
}

/// Parses the argument as a deal number. Returns `None` if it looks like a file name instead.
pub fn as_number(argument: &Path) -> Option<Result<DealNumber, ParseError>> {
    let text = argument.to_str()?;
    let digits = DealNumber::without_prefix(text.strip_prefix(['-', '+']).unwrap_or(text));
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse())
}

impl DealArgs {
    /// Loads the game. A file may have unknown (`??`) cards unless `needs_every_card` is given. Its
    /// value, such as "the solver", tells the user in the error message what needs them.
    pub fn load(&self, needs_every_card: Option<&str>) -> Result<Game, Box<dyn Error>> {
        Ok(match (as_number(&self.deal), needs_every_card) {
            (Some(number), _) => Game::numbered(number?, self.flags.variant()),
            (None, None) => game_file::read(&self.deal, self.flags.overrides())?,
            (None, Some(purpose)) => {
                game_file::read_known(&self.deal, self.flags.overrides(), purpose)?
            }
        })
    }
}
