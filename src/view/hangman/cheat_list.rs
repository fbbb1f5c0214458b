//! The cheat list. Only the visible rows are read, so a long list is no slower to draw.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::lists::{self, fitted};
use crate::app::hangman::cheat_list::{CheatListPanes, WordGrid};
use crate::app::hangman::{CheatList, CheatListPage, Session};
use crate::engine::hangman::ending;
use crate::rules::hangman::{Letter, Pattern};
use crate::text::{counted, grouped};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;
use crate::view::widgets::spinner;

/// Wide enough for the number of words in any list, with a space before it.
const SIZE_WIDTH: usize = 8;
const MIN_BAR_WIDTH: usize = 4;

/// The data that every part of the cheat list is drawn from.
struct CheatListView<'a> {
    panes: &'a CheatListPanes,
    list: &'a CheatList,
    session: &'a Session,
    spinner: Span<'static>,
}

pub fn draw(
    canvas: &mut Canvas,
    panes: &CheatListPanes,
    list: &CheatList,
    session: &Session,
    waited: Duration,
) {
    let theme = canvas.theme;
    let view = CheatListView { panes, list, session, spinner: spinner(theme, waited) };
    let sizes = ending(&session.game().history).sizes;
    canvas.line(panes.title, title(theme, &sizes));
    for &(page, label, tab) in &panes.tabs {
        let style = if page == list.page { theme.selected } else { theme.faint };
        canvas.line(tab, Span::styled(format!(" {label} "), style).into());
    }
    match list.page {
        CheatListPage::Words | CheatListPage::Family => view.draw_page_of_words(canvas),
        CheatListPage::Letters => view.draw_letters(canvas),
        CheatListPage::Families => view.draw_families(canvas),
    }
    if list.page == CheatListPage::Families {
        view.draw_preview(canvas);
    } else {
        view.draw_guess_history(canvas, &sizes);
    }
}

fn title(theme: &Theme, sizes: &[usize]) -> Line<'static> {
    let words = counted(sizes[sizes.len() - 1], "word");
    let mut title = Line::from(Span::styled(format!("Cheat list: {words}"), theme.accent));
    if let [.., before, _] = *sizes {
        title.push_span(Span::styled(format!(" (was {})", grouped(before as u64)), theme.faint));
    }
    title
}

impl CheatListView<'_> {
    fn draw_page_of_words(&self, canvas: &mut Canvas) {
        let (words, grid) = (self.list.words(self.session), self.panes.words);
        let heading = match self
            .list
            .family(self.session)
            .filter(|_| self.list.page == CheatListPage::Family)
        {
            Some(family) => {
                let value =
                    family.value.map(|value| format!(", value {value}")).unwrap_or_default();
                format!("{}: {}{value}", family.text, counted(family.size, "word"))
            }
            None if words.is_empty() => return self.draw_no_family(canvas),
            None => format!("Words that fit {}", self.session.round().shown_text('_')),
        };
        let place =
            (100 * grid.scroll).checked_div(grid.last_scroll).map(|percent| format!("{percent}%"));
        self.draw_heading(canvas, heading, place.unwrap_or_default().into());
        self.draw_words(canvas, grid);
    }

    fn draw_words(&self, canvas: &mut Canvas, grid: WordGrid) {
        let lexicon = self.session.round().lexicon();
        let rows = self.list.words(self.session).chunks(grid.columns).skip(grid.scroll);
        let line = |words: &[_]| {
            Line::from(
                Vec::from_iter(words.iter().map(|&word| lexicon.spelling(word))).join(grid.gap),
            )
        };
        canvas.lines(grid.area, rows.map(line));
    }

    fn draw_letters(&self, canvas: &mut Canvas) {
        let (theme, round) = (canvas.theme, self.session.round());
        let Some(letters) = &self.list.letters else {
            return self.draw_heading(canvas, "Counting".into(), self.spinner.clone());
        };
        let is_secret = self.session.is_dealer_secret();
        let word_width = round.word(0).map_or(1, str::width).max("answer".len());
        let room = usize::from(self.panes.rows.area.width).saturating_sub(6 + 2 * SIZE_WIDTH + 2);
        let answer_width = word_width.min(room.saturating_sub(MIN_BAR_WIDTH));
        let bar_width = room - answer_width;
        let heading = format!(
            "{:>13}{:bar_width$}  {}{:>SIZE_WIDTH$}",
            "words with it",
            "",
            fitted("answer", answer_width),
            " keeps"
        );
        self.draw_heading(canvas, heading, Span::default());

        let last = round.answers().last();
        for (row, area) in self.panes.rows.iter() {
            let key = |capital: char| Span::raw(fitted(&format!(" {capital}"), 3));
            let cells = match (last, row.checked_sub(usize::from(last.is_some()))) {
                (_, Some(index)) => {
                    let forecast = &letters[index];
                    let share = forecast.words_with as f32 / round.cheat_list().len() as f32;
                    let mut cells = vec![
                        key(forecast.letter.capital()),
                        size(forecast.words_with),
                        " ".into(),
                        bar(share, bar_width, theme.chance),
                        "  ".into(),
                    ];
                    if self.list.has_replies {
                        cells.push(if forecast.reply.pattern.is_miss() {
                            Span::styled(fitted("miss", answer_width), theme.bad)
                        } else {
                            Span::styled(fitted(&forecast.text, answer_width), theme.good)
                        });
                        cells.push(size(forecast.words_kept));
                    } else if is_secret {
                        cells.push(Span::styled("secret", theme.faint));
                    } else {
                        cells.push(self.spinner.clone());
                    }
                    cells
                }
                (Some((letter, _)), None) => {
                    vec![key(letter.capital()), Span::styled("  your last guess", theme.faint)]
                }
                (None, None) => Vec::new(),
            };
            lists::draw_row(canvas, area, cells, row == self.list.row(self.session));
        }
    }

    fn draw_families(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let Some((subject, families)) =
            self.list.subject(self.session).zip(self.list.families.as_ref())
        else {
            return self.draw_no_family(canvas);
        };
        let (cursor, letter) = (self.list.row(self.session), subject.letter.capital());
        let prefix = if subject.is_played { format!("{letter}") } else { format!("If {letter}") };
        let heading = format!("{prefix}: family {} of {}", cursor + 1, families.len());
        self.draw_heading(canvas, heading, "words  value      ".into());

        let word_width = self.session.round().word(0).map_or(1, str::width) + 2;
        let room = usize::from(self.panes.rows.area.width).saturating_sub(1 + SIZE_WIDTH + 13 + 1);
        let text_width = word_width.min(room.saturating_sub(MIN_BAR_WIDTH));
        let largest = families.first().map_or(1, |family| family.size) as f32;
        for (row, area) in self.panes.rows.iter() {
            let family = &families[row];
            let (is_kept, is_miss) =
                (subject.kept == Some(family.pattern), family.pattern.is_miss());
            let ink = if is_kept { theme.accent } else { theme.chance };
            let bar_width = room - text_width;
            let share = family.size as f32 / largest;
            let value = match family.value {
                Some(value) => Span::raw(format!("{value:>7}")),
                None if self.list.has_values => Span::styled(format!("{:>7}", "?"), theme.faint),
                None => Span::styled(format!("{:>7}", self.spinner.content), theme.faint),
            };
            let tag = match (is_kept, is_miss) {
                (true, _) => Span::styled("  kept", theme.accent),
                (false, true) => Span::styled("  miss", theme.bad),
                (false, false) => Span::default(),
            };
            let text_style = if is_miss { theme.bad } else { Style::new() };
            let cells = vec![
                Span::styled(fitted(&format!(" {}", family.text), text_width), text_style),
                " ".into(),
                bar(share, bar_width, ink),
                size(family.size),
                value,
                tag,
            ];
            lists::draw_row(canvas, area, cells, row == cursor);
        }
    }

    fn draw_no_family(&self, canvas: &mut Canvas) {
        self.draw_heading(canvas, "Sorting the words into families".into(), self.spinner.clone());
    }

    fn draw_heading(&self, canvas: &mut Canvas, left: String, right: Span<'static>) {
        let (area, faint) = (self.panes.heading, canvas.theme.faint);
        canvas.line(area, Line::from(right).style(faint).right_aligned());
        canvas.line(area, Span::styled(left, faint).into());
    }

    /// Draws the first words of the selected family.
    fn draw_preview(&self, canvas: &mut Canvas) {
        let Some(family) = self.list.family(self.session) else { return };
        let title =
            Span::styled(format!("Its {}", counted(family.size, "word")), canvas.theme.faint);
        canvas
            .line(Rect { height: self.panes.side.height.min(1), ..self.panes.side }, title.into());
        self.draw_words(canvas, self.panes.words);
    }

    /// Draws as many of the latest guesses as fit, each with the number of words left after it.
    fn draw_guess_history(&self, canvas: &mut Canvas, sizes: &[usize]) {
        let (theme, area) = (canvas.theme, self.panes.side);
        let answers = self.session.round().answers();
        let line = |(&(letter, pattern), &words): (&(Letter, Pattern), &usize)| {
            let (answer, ink) =
                if pattern.is_miss() { ("miss", theme.bad) } else { ("hit ", theme.good) };
            let guess = Span::styled(format!("{} {answer}", letter.capital()), ink);
            Line::from(vec![guess, size(words), Span::styled(" left", theme.faint)])
        };
        let hidden = answers.len().saturating_sub(area.height.into());
        canvas.lines(area, answers.iter().zip(&sizes[1..]).skip(hidden).map(line));
    }
}

/// A horizontal bar. It is shorter than its row, so that neighbouring bars do not merge, and any
/// share above zero is visible.
fn bar(share: f32, width: usize, ink: Style) -> Span<'static> {
    let cells = (share * width as f32).round() as usize;
    let filled = if cells == 0 && share > 0.0 { "▖".into() } else { "▆".repeat(cells) };
    Span::styled(format!("{filled:width$}"), ink)
}

fn size(words: usize) -> Span<'static> {
    format!("{:>SIZE_WIDTH$}", grouped(words as u64)).into()
}
