//! `parlour words`: what a word list holds, and how hard each length is.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use strum::VariantArray;

use super::choices::OneOf;
use super::output::{CliResult, write_json};
use crate::data::word_list::{Doubt, Reading, Reason};
use crate::engine::hangman::solve;
use crate::rules::hangman::{Accents, Choice, ColumnChoice, Language, Lexicon, WordOptions};
use crate::store::input::encoding_named;
use crate::store::word_list::{Dictionary, ReadingHints};
use crate::text::{grouped, spaced};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Args {
    /// A word list, or - for standard input [default: the built-in English list]
    dictionary: Option<PathBuf>,
    /// Use only the words of this length
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// For each length, find a best first guess and the value: the most misses that perfect play
    /// can suffer
    #[arg(long)]
    solve: bool,
    /// Print the playable words, one per line
    #[arg(long, conflicts_with_all = ["solve", "json"])]
    list: bool,
    #[command(flatten)]
    words: WordListArgs,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct WordsJson {
    lengths: Vec<LengthRow>,
    skipped: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct LengthRow {
    length: usize,
    words: usize,
    /// The result of `--solve`. Without that flag, its keys are left out of the JSON.
    #[serde(flatten)]
    solution: Option<LengthValue>,
}

/// A length's value and a best first guess. Both are `None` if the search ran out of budget.
#[derive(Serialize)]
struct LengthValue {
    value: Option<usize>,
    guess: Option<char>,
}

pub fn run(args: Args, out: &mut impl Write) -> CliResult {
    let (options, choice) = (args.words.options(), args.words.choice());
    let (circumstances, source) = (ReadingHints::local(args.length), args.dictionary.into());
    let dictionary = Dictionary::read_in(&circumstances, &source, options, &choice)?.playable()?;
    let lengths = match args.length {
        Some(length) => vec![length],
        None => dictionary.lengths().into_iter().map(|(length, _)| length).collect(),
    };
    let lexicons: Vec<_> =
        lengths.into_iter().map(|length| dictionary.lexicons(length)).collect::<Result<_, _>>()?;
    // The iterator is lazy, so each row of the table is printed as soon as it has been solved.
    let rows = lexicons.iter().map(|shapes| row(shapes, args.solve));
    if args.list {
        let mut out = io::BufWriter::new(&mut *out);
        lexicons
            .iter()
            .flatten()
            .flat_map(Lexicon::words)
            .try_for_each(|word| writeln!(out, "{word}"))?;
        out.flush()?;
    } else if args.json {
        let skipped = dictionary.reading.skipped.0.iter();
        let skipped = skipped.map(|(reason, (count, _))| (reason.into(), *count)).collect();
        let report = WordsJson { lengths: rows.collect(), skipped };
        write_json(out, &report)?;
    } else {
        write_table(rows, args.solve, out)?;
    }
    out.flush()?;
    let _ = writeln!(io::stderr(), "{}", summary(&dictionary.reading));
    Ok(())
}

/// Says how a word list was read, and names the flags that would change each doubtful choice.
pub fn summary(reading: &Reading) -> String {
    let has_accents = |(_, examples): &(_, Vec<String>)| !examples.concat().is_ascii();
    let advice_on_skipped = |reason| match reason {
        Reason::Names => Some("--keep-names keeps them"),
        Reason::Duplicates if reading.skipped.0.get(&reason).is_some_and(has_accents) => {
            Some("--distinct-accents keeps any that differ by an accent")
        }
        _ => None,
    };
    let advice_on_doubt = |doubt: &Doubt| match doubt {
        Doubt::Encoding(_) => Some("--encoding takes another, such as windows-1252 or mac-roman"),
        Doubt::Clue(_) => Some("--clue takes another"),
        Doubt::Odd(_) => None,
        Doubt::Sheet(..) => Some("--sheet takes another"),
        Doubt::Split(_) => Some("--column 1 keeps each line whole"),
        Doubt::Joined(_) => Some("--column all takes each word"),
        Doubt::Heading(_) => Some("--no-heading keeps it"),
        Doubt::NoHeading(_) => Some("--heading leaves it out"),
        Doubt::Column(_) => Some("--column takes a heading, a number or all"),
        Doubt::Grid(_) => Some("--column takes just one"),
        Doubt::Language(_) => Some("--language takes another"),
    };
    let doubts = reading.doubts.iter().map(|doubt| match advice_on_doubt(doubt) {
        Some(advice) => format!("{} ({advice}).", doubt.sentence()),
        None => doubt.sentence() + ".",
    });
    spaced([reading.account(advice_on_skipped)].into_iter().chain(doubts))
}

/// Sums up one length. Phrases with that many letters may have their spaces in different places,
/// and each such shape is a separate lexicon. The row reports the value of the hardest shape.
fn row(shapes: &[Lexicon], should_solve: bool) -> LengthRow {
    let solution = should_solve.then(|| {
        let hints: Option<Vec<_>> = shapes.iter().map(solve).collect();
        let hardest = hints.into_iter().flatten().max_by_key(|hint| hint.guarantee);
        let (value, guess) = hardest.map(|hint| (hint.guarantee, hint.letter.as_char())).unzip();
        LengthValue { value, guess }
    });
    let length = shapes.first().map_or(0, Lexicon::length);
    LengthRow { length, words: shapes.iter().map(Lexicon::word_count).sum(), solution }
}

fn write_table(
    rows: impl Iterator<Item = LengthRow>,
    should_solve: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "length      words{}", if should_solve { "  value  guess" } else { "" })?;
    for LengthRow { length, words, solution } in rows {
        let solution = match solution {
            None => String::new(),
            Some(LengthValue { value: Some(value), guess: Some(guess) }) => {
                format!("{value:7}  {guess}")
            }
            Some(_) => "      ?  (out of budget)".into(),
        };
        writeln!(out, "{length:6} {:>10}{solution}", grouped(words as u64))?;
        out.flush()?;
    }
    Ok(())
}

// The flags that say how a word list is read. clap would use a doc comment here as help text.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct WordListArgs {
    /// The column of a table, or the key in JSON, that holds the words [default: the first column
    /// of words]
    #[arg(long, value_name = "NAME|N|all")]
    pub column: Option<ColumnChoice>,
    /// The column that holds clues, such as definitions or translations [default: the likeliest]
    #[arg(long, value_name = "NAME|N|none")]
    clue: Option<ColumnChoice>,
    /// The encoding of a text file, such as windows-1252 or mac-roman [default: a guess]
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = |name: &str| encoding_named(name).map(|found| found.name()))]
    encoding: Option<&'static str>,
    /// The sheet to read from a spreadsheet [default: the first]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Skip the heading or title at the start of the list
    #[arg(long, overrides_with = "no_heading")]
    heading: bool,
    /// Keep the first row of the list, even if it looks like a heading
    #[arg(long)]
    no_heading: bool,
    /// The language of the list, which decides whether a letter such as ñ is guessed separately
    /// [default: a guess from the list's letters]
    #[arg(long, value_name = "NAME", value_parser = OneOf(Language::VARIANTS))]
    language: Option<Language>,
    /// Keep a large dictionary's capitalised words, which are otherwise skipped as names
    #[arg(long)]
    pub keep_names: bool,
    /// Treat every accented letter as a separate letter to guess
    #[arg(long)]
    pub distinct_accents: bool,
}

impl WordListArgs {
    pub fn choice(&self) -> Choice {
        Choice {
            sheet: self.sheet.clone(),
            column: self.column.clone().unwrap_or_default(),
            heading: (self.heading || self.no_heading).then_some(self.heading),
            language: self.language,
            clue: self.clue.clone().unwrap_or_default(),
            encoding: self.encoding.map(String::from),
            ..Choice::default()
        }
    }

    pub fn options(&self) -> WordOptions {
        WordOptions {
            keep_names: self.keep_names,
            accents: Accents::distinct_if(self.distinct_accents),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(args: Args) -> String {
        let mut list = tempfile::NamedTempFile::new().unwrap();
        write!(list, "add odd old b2b oxen").unwrap();
        let mut out = Vec::new();
        run(Args { dictionary: Some(list.path().into()), ..args }, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn json_has_values_only_on_request() {
        let args = Args { json: true, length: Some(3), ..Args::default() };
        assert_eq!(
            output(args.clone()).trim_end(),
            r#"{"lengths":[{"length":3,"words":3}],"skipped":{"not_letters":1}}"#
        );
        assert_eq!(
            output(Args { solve: true, ..args }).trim_end(),
            r#"{"lengths":[{"length":3,"words":3,"value":1,"guess":"d"}],"skipped":{"not_letters":1}}"#
        );
    }

    #[test]
    fn the_list_has_the_words_kept() {
        assert_eq!(output(Args { list: true, ..Args::default() }), "add\nodd\nold\noxen\n");
    }

    #[test]
    fn the_table_has_a_line_for_each_length() {
        assert_eq!(
            output(Args { solve: true, ..Args::default() }),
            "length      words  value  guess\n     3          3      1  d\n     4          1      0  o\n"
        );
    }
}
