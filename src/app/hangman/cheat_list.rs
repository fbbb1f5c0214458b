//! Exploring the cheat list: its words, each letter, a letter's families, and a family's words.

use super::job::Job;
use super::table::Table;
use crate::engine::hangman::{Appraisal, Forecast};
use crate::rules::hangman::{Dealer, Family, Letter, Pattern, Round, WordId};

/// A list this long is split into families well within a frame.
pub(super) const MAX_WORDS_SPLIT_AT_ONCE: usize = 20_000;

/// From left to right, each a closer look than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Page {
    Words,
    Letters,
    Families,
    Family,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Words, Self::Letters, Self::Families, Self::Family];

    pub(super) fn step(self, distance: isize) -> Self {
        Self::ALL[(self as usize).saturating_add_signed(distance).min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheatList {
    pub page: Page,
    /// The letters still to guess, the commonest first.
    pub letters: Option<Vec<Forecast>>,
    /// Whether the replies in `letters` are this dealer's.
    pub has_replies: bool,
    /// Those of the chosen letter, the largest first.
    pub families: Option<Vec<Appraisal>>,
    /// The families show at once, and their values follow.
    pub has_values: bool,
    /// Among the letters. The last guess, if there is one, has the first row.
    letter_row: usize,
    /// `None` until the player moves from the dealer's choice.
    family_row: Option<usize>,
    /// The first row of words on show.
    scroll: usize,
}

/// The guess whose families are on show.
pub struct Subject {
    pub before: Round,
    pub letter: Letter,
    pub is_played: bool,
    /// The dealer's answer, if it is known.
    pub kept: Option<Pattern>,
}

/// The families of `letter` without their values, which take a search.
pub fn split(round: &Round, letter: Letter) -> Vec<Appraisal> {
    let unvalued = |Family { pattern, words }| Appraisal {
        pattern,
        text: round.shown_text_with(letter, pattern, '_'),
        size: words.len(),
        words,
        value: None,
    };
    round.families(letter).into_iter().map(unvalued).collect()
}

impl CheatList {
    pub(super) fn new(table: &Table) -> Self {
        Self::at(Page::Families, table)
    }

    /// The same page, as near as may be, for a round that has changed.
    pub(super) fn renewed(&self, table: &Table) -> Self {
        Self::at(self.page.min(Page::Families), table)
    }

    fn at(page: Page, table: &Table) -> Self {
        let has_no_guess = table.round().answers().is_empty();
        let mut list = Self {
            page: if page == Page::Families && has_no_guess { Page::Words } else { page },
            letters: None,
            has_replies: false,
            families: None,
            has_values: false,
            letter_row: 0,
            family_row: None,
            scroll: 0,
        };
        list.split_if_quick(table);
        list
    }

    pub fn subject(&self, table: &Table) -> Option<Subject> {
        let last = table.round().answers().last();
        if let Some(&(letter, kept)) = last.filter(|_| self.letter_row == 0) {
            let before = table.game().history.undo()?.board().clone();
            return Some(Subject { before, letter, is_played: true, kept: Some(kept) });
        }
        let forecast = self.letters.as_ref()?.get(self.letter_row - usize::from(last.is_some()))?;
        Some(Subject {
            before: table.round().clone(),
            letter: forecast.letter,
            is_played: false,
            kept: self.has_replies.then_some(forecast.reply.pattern),
        })
    }

    /// The cursor of the page on show or, on a page of words, its first row.
    pub fn row(&self, table: &Table) -> usize {
        match self.page {
            Page::Words | Page::Family => self.scroll,
            Page::Letters => self.letter_row,
            Page::Families => self.family_row(table),
        }
    }

    /// How many rows the page has, unless it is a page of words.
    pub fn rows(&self, table: &Table) -> Option<usize> {
        let last_guess = usize::from(!table.round().answers().is_empty());
        match self.page {
            Page::Words | Page::Family => None,
            Page::Letters => Some(last_guess + self.letters.as_ref().map_or(0, Vec::len)),
            Page::Families => Some(self.families.as_ref().map_or(0, Vec::len)),
        }
    }

    pub fn family(&self, table: &Table) -> Option<&Appraisal> {
        self.families.as_ref()?.get(self.family_row(table))
    }

    /// The words that the page is about.
    pub fn words<'a>(&'a self, table: &'a Table) -> &'a [WordId] {
        match self.page {
            Page::Words | Page::Letters => table.round().cheat_list(),
            Page::Families | Page::Family => self.family(table).map_or(&[], |it| &it.words),
        }
    }

    fn family_row(&self, table: &Table) -> usize {
        let kept = || {
            let pattern = self.subject(table)?.kept?;
            self.families.as_ref()?.iter().position(|family| family.pattern == pattern)
        };
        self.family_row.or_else(kept).unwrap_or(0)
    }

    pub(super) fn select(&mut self, row: usize, table: &Table) {
        let row = self.rows(table).map_or(row, |rows| row.min(rows.saturating_sub(1)));
        match self.page {
            Page::Words | Page::Family => self.scroll = row,
            Page::Families => self.family_row = Some(row),
            Page::Letters if row == self.letter_row => {}
            Page::Letters => {
                self.letter_row = row;
                self.family_row = None;
                self.families = None;
                self.has_values = false;
            }
        }
    }

    pub(super) fn turn(&mut self, page: Page, table: &Table) {
        if page != self.page {
            self.page = page;
            self.scroll = 0;
            self.split_if_quick(table);
        }
    }

    fn split_if_quick(&mut self, table: &Table) {
        if self.page >= Page::Families
            && self.families.is_none()
            && let Some(Subject { before, letter, .. }) = self.subject(table)
            && before.cheat_list().len() <= MAX_WORDS_SPLIT_AT_ONCE
        {
            self.families = Some(split(&before, letter));
        }
    }

    pub(super) fn families_job(&self, table: &Table) -> Option<Job> {
        let is_wanted = self.page >= Page::Families && !self.has_values;
        let Subject { before, letter, .. } = self.subject(table).filter(|_| is_wanted)?;
        let job = if self.families.is_none() { Job::Split } else { Job::Appraise };
        Some(job(before, letter))
    }

    /// The perfect dealer's answers take a search each, so the counts come first.
    pub(super) fn forecast_job(&self, table: &Table) -> Option<Job> {
        let (round, config) = (table.round(), &table.game().config);
        let is_for_last_guess = self.letter_row == 0 && !round.answers().is_empty();
        let is_wanted = match self.page {
            Page::Words => false,
            Page::Letters => true,
            Page::Families | Page::Family => !is_for_last_guess,
        };
        let is_slow = config.dealer == Dealer::Perfect;
        let dealer = if table.is_dealer_secret() || (is_slow && self.letters.is_none()) {
            None
        } else {
            Some((config.dealer, config.seed))
        };
        let is_known = self.letters.is_some() && (self.has_replies || dealer.is_none());
        (is_wanted && !is_known).then(|| Job::Forecast(round.clone(), dealer))
    }
}
