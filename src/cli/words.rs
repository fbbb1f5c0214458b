//! `parlour words`: what a word list holds, and how hard each length is.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use crate::engine::hangman::solve;
use crate::rules::hangman::{Accents, Column, Lexicon, WordOptions};
use crate::store::word_list::Dictionary;
use crate::text::grouped;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Args {
    /// A word list, or - for standard input [default: the built-in English list]
    dictionary: Option<PathBuf>,
    /// Only the words of this length
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Find each length's value (the misses of perfect play) and a best first guess
    #[arg(long)]
    solve: bool,
    /// Print the words kept, one a line
    #[arg(long, conflicts_with_all = ["solve", "json"])]
    list: bool,
    #[command(flatten)]
    words: WordListArgs,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    lengths: Vec<Row>,
    skipped: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Row {
    length: usize,
    words: usize,
    /// Left out unless it was asked for.
    #[serde(flatten)]
    solution: Option<Solution>,
}

/// Both are `None` where the budget ran out.
#[derive(Serialize)]
struct Solution {
    value: Option<usize>,
    guess: Option<char>,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let options = args.words.options();
    let column = args.words.column.unwrap_or_default();
    let dictionary = Dictionary::load(&args.dictionary.into(), options, &column)?;
    let lengths = match args.length {
        Some(length) => vec![length],
        None => dictionary.lengths().into_iter().map(|(length, _)| length).collect(),
    };
    let lexicons: Vec<_> =
        lengths.into_iter().map(|length| dictionary.lexicon(length)).collect::<Result<_, _>>()?;
    // Lazy, so that each line of the table appears as soon as it is solved.
    let rows = lexicons.iter().map(|lexicon| row(lexicon, args.solve));
    if args.list {
        for lexicon in &lexicons {
            out.write_all(lexicon.text().as_bytes())?;
        }
    } else if args.json {
        let report = Report { lengths: rows.collect(), skipped: dictionary.skipped() };
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        write_table(rows, args.solve, out)?;
    }
    out.flush()?;
    let _ = writeln!(io::stderr(), "{}", dictionary.summary());
    Ok(())
}

fn row(lexicon: &Lexicon, is_solved: bool) -> Row {
    let solution = is_solved.then(|| {
        let (value, guess) = solve(lexicon).map(|it| (it.guarantee, it.letter.as_char())).unzip();
        Solution { value, guess }
    });
    Row { length: lexicon.length(), words: lexicon.word_count(), solution }
}

fn write_table(
    rows: impl Iterator<Item = Row>,
    is_solved: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "length      words{}", if is_solved { "  value  guess" } else { "" })?;
    for Row { length, words, solution } in rows {
        let solution = match solution {
            None => String::new(),
            Some(Solution { value: Some(value), guess: Some(guess) }) => {
                format!("{value:7}  {guess}")
            }
            Some(_) => "      ?  (out of budget)".into(),
        };
        writeln!(out, "{length:6} {:>10}{solution}", grouped(words as u64))?;
        out.flush()?;
    }
    Ok(())
}

// The flags that say how a word list is read.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn output(args: Args) -> String {
        let mut list = tempfile::NamedTempFile::new().unwrap();
        write!(list, "add odd old Bob oxen").unwrap();
        let mut out = Vec::new();
        run(Args { dictionary: Some(list.path().into()), ..args }, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn json_has_values_only_on_request() {
        let args = Args { json: true, length: Some(3), ..Args::default() };
        assert_eq!(
            output(args.clone()).trim_end(),
            r#"{"lengths":[{"length":3,"words":3}],"skipped":{"names":1}}"#
        );
        assert_eq!(
            output(Args { solve: true, ..args }).trim_end(),
            r#"{"lengths":[{"length":3,"words":3,"value":1,"guess":"d"}],"skipped":{"names":1}}"#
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
