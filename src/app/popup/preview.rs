//! The preview of a word list: the choices that affect how the file is read, followed by every
//! word.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantArray;

use crate::app::hangman::{self, Preset};
use crate::app::msg::{Job, MenuPage, Msg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, Chain, Context, ESCAPE};
use crate::data::word_list::{Listing, Reading};
use crate::data::{Key, Recent, Toggle, step};
use crate::rules::hangman::{Choice, ColumnChoice, Dealer, Language, Lexicon, WordSource};
use crate::text::{quoted, spaced, without_controls};

/// The encodings that spreadsheets and old editors commonly use for alphabetic scripts.
/// `--encoding` accepts any other.
const ENCODINGS: [&str; 12] = [
    "UTF-8",
    "windows-1252",
    "macintosh",
    "windows-1250",
    "ISO-8859-2",
    "windows-1257",
    "windows-1254",
    "windows-1253",
    "windows-1251",
    "KOI8-R",
    "windows-1255",
    "windows-1256",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub list: Recent,
    /// How the file was last read. This and `listing` stay on screen while the file is read again
    /// with other choices.
    pub reading: Option<Box<Reading>>,
    /// The words that were read. Dropped words are included, so that the player can restore them.
    pub listing: Arc<Listing>,
    /// Whether the file has yet to be read with the current choices.
    is_stale: bool,
    /// Whether to show the preview even if this list has been previewed before.
    is_requested: bool,
    /// The choices last made for each other sheet of a workbook, to restore if the player goes back
    /// to it.
    sheet_choices: BTreeMap<String, Choice>,
    selected: PreviewRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewRow {
    PlayWithClues,
    Play,
    Sheet,
    Words,
    Clues,
    Heading,
    Language,
    Encoding,
    /// The word at this index in the listing.
    Word(usize),
}

impl Preview {
    pub fn new(path: PathBuf, is_requested: bool, context: &Context) -> Self {
        let settings = &context.settings;
        let earlier = settings.lists.find(&path).cloned();
        // Playing with clues forces the honest dealer, so it is not the default for a player who
        // has chosen a mystery round or a cheating dealer other than the default.
        let wants_cheat = settings[Toggle::Mystery]
            || !matches!(Preset::of(settings).dealer, Dealer::Sly | Dealer::Honest);
        let with_clues = earlier.as_ref().map_or(!wants_cheat, |list| list.with_clues);
        let choice = match settings.dictionary.as_ref() == Some(&path) {
            true => settings.choice(),
            false => earlier.map(|list| list.choice).unwrap_or_default(),
        };
        Self {
            list: Recent { path, with_clues, choice },
            reading: None,
            listing: Arc::default(),
            is_stale: true,
            is_requested,
            sheet_choices: BTreeMap::new(),
            selected: if with_clues { PreviewRow::PlayWithClues } else { PreviewRow::Play },
        }
    }

    pub fn has_clues(&self) -> bool {
        self.listing.lexicons.iter().any(Lexicon::has_clues)
    }

    /// Returns the rows above the words. A choice is left out if it could not affect this file.
    fn choices(&self) -> Vec<PreviewRow> {
        let Some(reading) = &self.reading else { return vec![PreviewRow::Play] };
        let has_columns = reading.layout.tops.len() > 1 && reading.layout.column.is_some();
        let rows = [
            (PreviewRow::PlayWithClues, self.has_clues()),
            (PreviewRow::Play, true),
            (PreviewRow::Sheet, reading.sheets.len() > 1),
            (PreviewRow::Words, true),
            (PreviewRow::Clues, has_columns),
            (PreviewRow::Heading, true),
            (PreviewRow::Language, true),
            (PreviewRow::Encoding, reading.encoding.is_some()),
        ];
        rows.into_iter().filter_map(|(row, is_there)| is_there.then_some(row)).collect()
    }

    pub fn row(&self, index: usize) -> PreviewRow {
        let choices = self.choices();
        choices.get(index).copied().unwrap_or_else(|| PreviewRow::Word(index - choices.len()))
    }

    fn row_count(&self) -> usize {
        self.choices().len() + self.listing.order.len()
    }

    /// Returns the index of the selected row. Reading the file again may have moved or removed that
    /// row.
    pub fn cursor(&self) -> usize {
        let choices = self.choices();
        match self.selected {
            PreviewRow::Word(index) => (choices.len() + index).min(self.row_count() - 1),
            row => choices.iter().position(|&other| other == row).unwrap_or(0),
        }
    }

    /// Returns the value to show in a row, whether the player chose it or the reader guessed it.
    pub fn value(&self, row: PreviewRow) -> Option<String> {
        let Reading { layout, language, encoding, .. } = self.reading.as_deref()?;
        let column = |index: usize| match layout.tops.len() {
            1 => "one on each line".into(),
            _ => format!("column {}, {}", index + 1, quoted(&layout.tops[index])),
        };
        Some(match row {
            PreviewRow::PlayWithClues | PreviewRow::Play | PreviewRow::Word(_) => return None,
            PreviewRow::Sheet => without_controls(self.sheet()?),
            PreviewRow::Words => layout.column.map_or("every word".into(), column),
            PreviewRow::Clues => layout.clue_column.map_or("none".into(), column),
            PreviewRow::Heading => if layout.heading_rows > 0 { "yes" } else { "no" }.into(),
            PreviewRow::Language => language.to_string(),
            PreviewRow::Encoding => (*encoding)?.into(),
        })
    }

    fn sheet(&self) -> Option<&String> {
        self.list.choice.sheet.as_ref().or(self.reading.as_ref()?.sheets.first())
    }

    pub fn is_dropped(&self, word: &str) -> bool {
        self.list.choice.dropped.contains(word)
    }

    pub(super) fn on_reading(
        self,
        reading: Box<Reading>,
        listing: Arc<Listing>,
        path: PathBuf,
        context: &Context,
    ) -> Update<Self> {
        let list = Recent { path, ..self.list };
        Self { list, reading: Some(reading), listing, is_stale: false, ..self }
            .start_if_known(context)
    }

    pub(super) fn on_click(self, index: usize) -> Update<Self> {
        Self { selected: self.row(index), ..self }.change(1)
    }

    pub(super) fn on_key(self, key: Key) -> Update<Self> {
        let key = key.folded();
        let row = self.row(self.cursor());
        match (key, row) {
            (Key::Esc | Key::Backspace, _) => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Hangman)))])
            }
            (Key::Left | Key::Right, PreviewRow::PlayWithClues | PreviewRow::Play) => {
                (self, vec![])
            }
            (Key::Enter, PreviewRow::Word(_)) => {
                let with_clues = self.list.with_clues;
                self.play(with_clues)
            }
            (Key::Enter | Key::Char(' ') | Key::Right, _) | (Key::Delete, PreviewRow::Word(_)) => {
                self.change(1)
            }
            (Key::Left, _) => self.change(-1),
            _ => {
                let moved = key.move_in_list(self.cursor(), self.row_count() - 1);
                (Self { selected: moved.map_or(row, |index| self.row(index)), ..self }, vec![])
            }
        }
    }

    /// Starts a round at once if the list has been previewed before, unless the player asked for
    /// the preview.
    fn start_if_known(self, context: &Context) -> Update<Self> {
        let is_known = context.settings.lists.find(&self.list.path).is_some();
        let starts = !self.is_requested && is_known && self.has_words();
        let preview = Self { is_requested: true, ..self };
        if starts { preview.start() } else { (preview, vec![]) }
    }

    fn has_words(&self) -> bool {
        self.listing.lexicons.iter().flat_map(Lexicon::words).any(|word| !self.is_dropped(word))
    }

    fn play(mut self, with_clues: bool) -> Update<Self> {
        if self.is_stale {
            return (self, vec![Request::refuse("the list is still being read")]);
        }
        if !self.has_words() {
            return (self, vec![Request::refuse("these choices leave no words to play")]);
        }
        self.list.with_clues = with_clues && self.has_clues();
        let explained = hangman::Msg::Explained(WordSource::File(self.list.path.clone()));
        (self, vec![Request::Send(Msg::Hangman(explained))]).then(Self::start)
    }

    fn start(self) -> Update<Self> {
        let list = Msg::UseList(Some(self.list.clone()));
        (self, [list, Msg::Close, Msg::Hangman(hangman::Msg::AskToStart)].map(Request::Send).into())
    }

    fn change(mut self, by: isize) -> Update<Self> {
        let Some(reading) = self.reading.clone() else { return (self, vec![]) };
        let (row, sheet, layout) =
            (self.row(self.cursor()), self.sheet().cloned(), &reading.layout);
        let choice = &mut self.list.choice;
        let columns = || (0..layout.tops.len()).map(Some).chain([None]);
        let numbered = |index: usize| ColumnChoice::Number(NonZeroUsize::MIN.saturating_add(index));
        match row {
            PreviewRow::PlayWithClues | PreviewRow::Play => {
                return self.play(row == PreviewRow::PlayWithClues);
            }
            PreviewRow::Word(index) => {
                let (word, _) = self.listing.entry(index);
                if !choice.dropped.remove(word) {
                    choice.dropped.insert(word.into());
                }
                return (self, vec![]);
            }
            PreviewRow::Sheet => {
                let (names, sheet) = (Vec::from_iter(&reading.sheets), sheet.unwrap_or_default());
                let next = step(&names, &sheet, by).clone();
                let (current, dropped) = (choice.clone(), choice.dropped.clone());
                let earlier = self.sheet_choices.remove(&next).unwrap_or_default();
                self.sheet_choices.insert(sheet, current);
                *choice = Choice { sheet: Some(next), dropped, ..earlier };
            }
            PreviewRow::Words => {
                choice.column = step(&Vec::from_iter(columns()), layout.column, by)
                    .map_or(ColumnChoice::All, numbered);
                choice.clue = ColumnChoice::Auto;
            }
            PreviewRow::Clues => {
                let others = Vec::from_iter(columns().filter(|&column| column != layout.column));
                choice.clue =
                    step(&others, layout.clue_column, by).map_or(ColumnChoice::None, numbered);
            }
            PreviewRow::Heading => choice.heading = Some(layout.heading_rows == 0),
            PreviewRow::Language => {
                choice.language = Some(step(Language::VARIANTS, reading.language, by))
            }
            PreviewRow::Encoding => {
                let current = choice.encoding.as_deref().or(reading.encoding).unwrap_or_default();
                choice.encoding = Some(step(&ENCODINGS, current, by).into());
            }
        }
        (Self { is_stale: true, ..self }, vec![])
    }

    pub(super) fn job(&self, context: &Context) -> Option<Job> {
        let settings = &context.settings;
        let choice = Choice { dropped: BTreeSet::new(), ..self.list.choice.clone() };
        let list = Recent { choice, ..self.list.clone() };
        // The length setting applies only to the list in use. A newly chosen list is played at any
        // length.
        let is_in_use = settings.dictionary.as_ref() == Some(&self.list.path);
        let length = Preset::of(settings).length.exactly().filter(|_| is_in_use);
        self.is_stale.then(|| Job::ReadList(list, settings.word_options(), length))
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (select, play) = (FixedGroup("Up/Down", "select"), Fixed(Key::Enter, "play"));
        match self.row(self.cursor()) {
            PreviewRow::PlayWithClues | PreviewRow::Play => vec![play, select, ESCAPE],
            PreviewRow::Word(index) => {
                let label =
                    if self.is_dropped(self.listing.entry(index).0) { "keep" } else { "drop" };
                vec![
                    Fixed(Key::Char(' '), label),
                    play,
                    select,
                    Fixed(Key::PageDown, "more"),
                    ESCAPE,
                ]
            }
            _ => vec![FixedGroup("Left/Right", "change"), select, ESCAPE],
        }
    }

    /// Summarises how the file was read. The reader's doubts come first, because the box cuts a
    /// long summary short.
    pub fn summary(&self) -> String {
        let Some(reading) = &self.reading else { return "Reading...".into() };
        let doubts = reading.doubts.iter().map(|doubt| doubt.sentence() + ".");
        spaced(doubts.chain([reading.account(|_| None)]))
    }

    pub(super) fn shape(&self) -> BoxShape {
        let (rows, selected, notes) = (self.row_count(), self.cursor(), vec![self.summary()]);
        BoxShape { width: 76, rows, selected, notes, ..BoxShape::default() }
    }
}
