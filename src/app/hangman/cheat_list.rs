//! Browsing the cheat list, which is every word that fits the dealer's answers so far.
//!
//! There are four pages: the words, the letters still to guess, one letter's families, and one
//! family's words. A *family* is all the words that give the same answer to a guess.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::ARROWS;
use super::msg::{CheatListMsg, CheatListPage, Input, Job};
use super::session::Session;
use crate::app::shared::Rows;
use crate::app::shared::Shortcut::{self, Bound, BoundGroup};
use crate::data::Action;
use crate::engine::hangman::{Appraisal, Forecast};
use crate::rules::hangman::{Dealer, Family, Game, Letter, Pattern, Round, WordId, WordSource};
use crate::text::counted;

/// A list of up to this many words can be split into families well within a frame, so it needs no
/// worker.
pub(super) const MAX_WORDS_SPLIT_AT_ONCE: usize = 20_000;
const PAGES: [CheatListPage; 4] =
    [CheatListPage::Words, CheatListPage::Letters, CheatListPage::Families, CheatListPage::Family];
const SIDE_PANE_FROM_WIDTH: u16 = 68;

#[derive(Clone, Debug, PartialEq)]
pub struct CheatList {
    pub page: CheatListPage,
    /// The letters still to guess, the commonest first.
    pub letters: Option<Vec<Forecast>>,
    /// Whether the replies in `letters` come from this round's dealer. If not, only the counts
    /// apply.
    pub has_replies: bool,
    /// The families of the selected letter, the largest first.
    pub families: Option<Vec<Appraisal>>,
    /// Whether `families` has its values yet. The families are shown first, because their values
    /// take a search.
    pub has_values: bool,
    /// The selected row of the Letters page. The last guess, if there is one, is in the first row.
    letter_row: usize,
    /// The selected row of the Families page. `None` selects the family that the dealer keeps.
    family_row: Option<usize>,
    /// The first visible row on a page of words.
    scroll: usize,
}

/// The guess whose families are shown: either the last guess or a letter that could be guessed
/// next.
pub struct Subject {
    pub before: Round,
    pub letter: Letter,
    pub is_played: bool,
    /// The dealer's answer, if it is known.
    pub kept: Option<Pattern>,
}

/// Returns the families of `letter` without their values, which would take a search.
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
    pub(super) fn new(session: &Session) -> Self {
        Self::on_page(CheatListPage::Words, session)
    }

    /// Resets the list after a guess, an undo or a redo, and stays as close to the same page as it
    /// can.
    pub(super) fn for_new_position(&self, session: &Session) -> Self {
        Self::on_page(self.page.min(CheatListPage::Families), session)
    }

    fn on_page(page: CheatListPage, session: &Session) -> Self {
        let has_no_guess = session.round().answers().is_empty();
        Self {
            page: if page == CheatListPage::Families && has_no_guess {
                CheatListPage::Words
            } else {
                page
            },
            letters: None,
            has_replies: false,
            families: None,
            has_values: false,
            letter_row: 0,
            family_row: None,
            scroll: 0,
        }
        .split_if_quick(session)
    }

    pub fn subject(&self, session: &Session) -> Option<Subject> {
        let last = session.round().answers().last();
        if let Some(&(letter, kept)) = last.filter(|_| self.letter_row == 0) {
            let before = session.game().history.undo()?.board().clone();
            return Some(Subject { before, letter, is_played: true, kept: Some(kept) });
        }
        let forecast = self.letters.as_ref()?.get(self.letter_row - usize::from(last.is_some()))?;
        Some(Subject {
            before: session.round().clone(),
            letter: forecast.letter,
            is_played: false,
            kept: self.has_replies.then_some(forecast.reply.pattern),
        })
    }

    /// Returns the selected row or, on a page of words, the first visible row.
    pub fn row(&self, session: &Session) -> usize {
        match self.page {
            CheatListPage::Words | CheatListPage::Family => self.scroll,
            CheatListPage::Letters => self.letter_row,
            CheatListPage::Families => self.family_row(session),
        }
    }

    /// Returns the number of rows, or `None` for a page of words, where that depends on the width.
    pub fn rows(&self, session: &Session) -> Option<usize> {
        let last_guess = usize::from(!session.round().answers().is_empty());
        match self.page {
            CheatListPage::Words | CheatListPage::Family => None,
            CheatListPage::Letters => Some(last_guess + self.letters.as_ref().map_or(0, Vec::len)),
            CheatListPage::Families => Some(self.families.as_ref().map_or(0, Vec::len)),
        }
    }

    pub fn family(&self, session: &Session) -> Option<&Appraisal> {
        self.families.as_ref()?.get(self.family_row(session))
    }

    /// Returns the words behind the current page: the whole cheat list, or the selected family.
    pub fn words<'a>(&'a self, session: &'a Session) -> &'a [WordId] {
        match self.page {
            CheatListPage::Words | CheatListPage::Letters => session.round().cheat_list(),
            CheatListPage::Families | CheatListPage::Family => {
                self.family(session).map_or(&[], |family| &family.words)
            }
        }
    }

    fn family_row(&self, session: &Session) -> usize {
        let kept = || {
            let pattern = self.subject(session)?.kept?;
            self.families.as_ref()?.iter().position(|family| family.pattern == pattern)
        };
        self.family_row.or_else(kept).unwrap_or(0)
    }

    pub(super) fn update(self, msg: CheatListMsg, session: &Session) -> Self {
        let (page, last) = (self.page as usize, PAGES.len() - 1);
        match msg {
            CheatListMsg::Select(row) => self.select(row, session),
            CheatListMsg::ShowPage(page) => self.show_page(page, session),
            CheatListMsg::PreviousPage => self.show_page(PAGES[page.saturating_sub(1)], session),
            CheatListMsg::NextPage => self.show_page(PAGES[last.min(page + 1)], session),
            CheatListMsg::Families { families, has_values } => {
                Self { families: Some(families), has_values, ..self }
            }
            CheatListMsg::Forecast { letters, has_replies } => {
                Self { letters: Some(letters), has_replies, ..self }
            }
        }
    }

    fn select(self, row: usize, session: &Session) -> Self {
        let row = self.rows(session).map_or(row, |rows| row.min(rows.saturating_sub(1)));
        match self.page {
            CheatListPage::Words | CheatListPage::Family => Self { scroll: row, ..self },
            CheatListPage::Families => Self { family_row: Some(row), ..self },
            CheatListPage::Letters if row == self.letter_row => self,
            CheatListPage::Letters => Self {
                letter_row: row,
                family_row: None,
                families: None,
                has_values: false,
                ..self
            },
        }
    }

    fn show_page(self, page: CheatListPage, session: &Session) -> Self {
        if page == self.page {
            self
        } else {
            Self { page, scroll: 0, ..self }.split_if_quick(session)
        }
    }

    fn split_if_quick(self, session: &Session) -> Self {
        let subject = self
            .subject(session)
            .filter(|_| self.page >= CheatListPage::Families && self.families.is_none());
        match subject.filter(|guess| guess.before.cheat_list().len() <= MAX_WORDS_SPLIT_AT_ONCE) {
            Some(Subject { before, letter, .. }) => {
                Self { families: Some(split(&before, letter)), ..self }
            }
            None => self,
        }
    }

    pub(super) fn families_job(&self, session: &Session) -> Option<Job> {
        let is_wanted = self.page >= CheatListPage::Families && !self.has_values;
        let Subject { before, letter, .. } = self.subject(session).filter(|_| is_wanted)?;
        let job = if self.families.is_none() { Job::Split } else { Job::Appraise };
        Some(job(before, letter))
    }

    /// Returns the job that lists the letters, if the page needs it. Each of the perfect dealer's
    /// answers takes a search, so against that dealer a first job finds only the counts.
    pub(super) fn forecast_job(&self, session: &Session) -> Option<Job> {
        let (round, config) = (session.round(), &session.game().config);
        let is_for_last_guess = self.letter_row == 0 && !round.answers().is_empty();
        let is_wanted = match self.page {
            CheatListPage::Words => false,
            CheatListPage::Letters => true,
            CheatListPage::Families | CheatListPage::Family => !is_for_last_guess,
        };
        let is_slow = config.dealer == Dealer::Perfect;
        let dealer = if session.is_dealer_secret() || (is_slow && self.letters.is_none()) {
            None
        } else {
            Some((config.dealer, config.seed))
        };
        let is_known = self.letters.is_some() && (self.has_replies || dealer.is_none());
        (is_wanted && !is_known).then(|| Job::Forecast(round.clone(), dealer))
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let arrows = BoundGroup(&ARROWS, "move");
        let (close, undo) = (Bound(Action::Debug, "close"), Bound(Action::Undo, "undo"));
        match self.page {
            CheatListPage::Words | CheatListPage::Family => {
                vec![close, arrows, undo, Bound(Action::Hint, "hint")]
            }
            CheatListPage::Letters | CheatListPage::Families => {
                vec![close, arrows, Bound(Action::Confirm, "open"), undo]
            }
        }
    }

    /// Returns the note that explains the current page.
    pub(super) fn note(&self, session: &Session) -> String {
        match self.page {
            CheatListPage::Words => describe_source(session.game()),
            CheatListPage::Letters if session.is_dealer_secret() => {
                "How many words have each letter. A mystery dealer keeps its answers secret.".into()
            }
            CheatListPage::Letters => {
                "How many words have each letter, and what the dealer would say.".into()
            }
            CheatListPage::Families | CheatListPage::Family => {
                "A family is all the words that give the same answer. Its value is how many more \
                 misses perfect play makes against the perfect dealer."
                    .into()
            }
        }
    }

    /// Returns the row that `action` scrolls to. Page Up and Page Down move by the height of the
    /// pane.
    pub(super) fn scrolled(
        &self,
        action: Action,
        panes: &CheatListPanes,
        session: &Session,
    ) -> Option<usize> {
        let page = panes.rows.area.height as isize;
        let distance = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -page,
            Action::PageDown => page,
            _ => return None,
        };
        let last =
            self.rows(session).map_or(panes.words.last_scroll, |rows| rows.saturating_sub(1));
        Some(self.row(session).min(last).saturating_add_signed(distance).min(last))
    }

    pub(super) fn clicked(
        &self,
        at: Position,
        panes: &CheatListPanes,
        session: &Session,
    ) -> Option<Input> {
        let tab = panes.tabs.iter().find(|(.., tab)| tab.contains(at)).map(|&(page, ..)| page);
        let side = (self.page == CheatListPage::Families && panes.side.contains(at))
            .then_some(CheatListPage::Family);
        tab.or(side)
            .map(Input::ShowPage)
            .or(panes.rows.at(at).map(|row| Input::click(row, self.row(session))))
    }
}

/// Says which list the words come from, and how many of them the round leaves out.
fn describe_source(game: &Game) -> String {
    let (start, source) = (game.history.start(), &game.config.source);
    let words = counted(start.lexicon().word_count(), "word");
    let list = match source {
        WordSource::Everyday => "the everyday list: common words in their base forms".into(),
        _ => source.file_name().unwrap_or("the built-in list".into()),
    };
    let left_out = match (start.excluded().len(), &game.config.pass) {
        (0, _) => String::new(),
        (count, Some(_)) => format!(" It leaves out {count} that you have played."),
        (count, None) => format!(" It leaves out {count} that ended recent rounds."),
    };
    format!("Every word that fits so far, out of {words} from {list}.{left_out}")
}

pub struct CheatListPanes {
    pub title: Rect,
    pub tabs: [(CheatListPage, &'static str, Rect); 4],
    /// The line above the rows, which says what they are.
    pub heading: Rect,
    pub rows: Rows,
    /// The side pane, which shows the guesses so far or the words of the selected family.
    pub side: Rect,
    /// The grid of words. It replaces the rows on a page of words, and is otherwise in the side
    /// pane.
    pub words: WordGrid,
}

#[derive(Clone, Copy)]
pub struct WordGrid {
    pub area: Rect,
    pub columns: usize,
    /// The space between two entries. It is wider if the entries are phrases with spaces of their
    /// own.
    pub gap: &'static str,
    pub scroll: usize,
    pub last_scroll: usize,
}

impl CheatListPanes {
    pub(super) fn within(area: Rect, list: &CheatList, session: &Session) -> Self {
        let inner = area.inner(Margin::new(1, u16::from(area.height >= 24)));
        let has_side = inner.width >= SIDE_PANE_FROM_WIDTH;
        let side_width = if has_side { inner.width * 3 / 10 } else { 0 };
        let columns = Layout::horizontal([Fill(1), Length(side_width)]);
        let [main, side] = columns.spacing(if has_side { 3 } else { 0 }).areas(inner);
        let gap = u16::from(area.height >= 16);
        let rows = [Length(1), Length(1), Length(gap), Length(1), Fill(1)];
        let [title, tab_row, _, heading, rows] = Layout::vertical(rows).areas(main);

        let mut left = tab_row.x;
        let tabs = PAGES.map(|page| {
            let label = ["Words", "Letters", "Families", "Its words"][page as usize];
            let tab = Rect { x: left, width: label.len() as u16 + 2, ..tab_row };
            left = tab.right();
            (page, label, tab)
        });

        let count = list.rows(session);
        let words = match count {
            None => WordGrid::within(rows, list, session, list.row(session)),
            Some(_) => {
                let [_, under_title] = Layout::vertical([Length(1), Fill(1)]).areas(side);
                WordGrid::within(under_title, list, session, 0)
            }
        };
        let rows = Rows::new(rows, count.map_or(0, |_| list.row(session)), count.unwrap_or(0));
        Self { title, tabs, heading, rows, side, words }
    }
}

impl WordGrid {
    fn within(area: Rect, list: &CheatList, session: &Session, scroll: usize) -> Self {
        let word = session.round().word(0).unwrap_or_default();
        let gap = if word.contains(' ') { "   " } else { " " };
        let columns = ((usize::from(area.width) + gap.len()) / (word.width() + gap.len())).max(1);
        let rows = list.words(session).len().div_ceil(columns);
        let last_scroll = rows.saturating_sub(area.height.into());
        Self { area, columns, gap, scroll: scroll.min(last_scroll), last_scroll }
    }
}
