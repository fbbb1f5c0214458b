//! Spider's screens, and what the root and the view ask of the one in front.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Position;

use super::animation;
use super::card_entry::CardEntry;
use super::comparing::Comparing;
use super::dialog::Dialog;
use super::exercise::Exercise;
use super::layout::{ColumnCards, Panes};
use super::msg::{
    CardsMsg, DialogMsg, ExerciseMsg, Input, Job, ReplayMsg, Request, ReviewMsg, ScreenMsg,
    TableMsg, Update,
};
use super::play::Play;
use super::replay::Replay;
use super::review::Review;
use super::table_view::TableView;
use crate::app::shared::{BoxShape, Context, Gesture, Panel, Presence, Seed, Shortcut, Wanted};
use crate::data::{Attempt, Key, Origin, Playthrough, Waiting};
use crate::rules::spider::{DealNumber, Game, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Spider {
    /// The game in progress, which is kept while another screen is in front.
    pub play: Play,
    pub screen: Screen,
    /// The job that is finding the next game or exercise, while the player waits for one.
    pub loading: Option<Job>,
    pub(super) waiting: Waiting,
    pub lessons_passed: Arc<BTreeSet<String>>,
    pub(super) seed: Seed,
    /// Whether this is the first game, which was dealt before the player could choose a number of
    /// suits.
    pub(super) may_ask_suits: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Table,
    Dialog(Dialog),
    Cards(CardEntry),
    Replay(Replay),
    Review(Review),
    Exercise(Exercise),
    Comparing(Comparing),
}

impl Screen {
    /// Turns what the player did into this screen's own message, if it means anything here.
    pub(super) fn read(&self, input: Input) -> Option<ScreenMsg> {
        use ScreenMsg::{Cards, Comparing, Dialog, Exercise, Replay, Review, Table};
        Some(match (self, input) {
            (Self::Table, Input::Act(action)) => Table(TableMsg::Act(action)),
            (Self::Table, Input::Mouse(mouse)) => Table(TableMsg::Mouse(mouse)),
            (Self::Table, Input::Move(typed)) => Table(TableMsg::Move(typed)),
            (Self::Table, Input::Row(row)) => Table(TableMsg::Pick(row)),
            (Self::Dialog(_), Input::Key(key)) => Dialog(DialogMsg::Key(key)),
            (Self::Dialog(_), Input::Row(row)) => Dialog(DialogMsg::Pick(row)),
            (Self::Cards(_), Input::Key(key)) => Cards(CardsMsg::Key(key)),
            (Self::Cards(_), Input::Paste(text)) => Cards(CardsMsg::Paste(text)),
            (Self::Replay(_), Input::Act(action)) => Replay(ReplayMsg::Act(action)),
            (Self::Replay(_), Input::Row(row)) => Replay(ReplayMsg::Seek(row)),
            (Self::Review(_), Input::Act(action)) => Review(ReviewMsg::Act(action)),
            (Self::Review(_), Input::Key(key)) => Review(ReviewMsg::ListKey(key)),
            (Self::Review(_), Input::Row(row)) => Review(ReviewMsg::Show(row)),
            (Self::Exercise(_), Input::Act(action)) => Exercise(ExerciseMsg::Act(action)),
            (Self::Exercise(_), Input::Mouse(mouse)) => Exercise(ExerciseMsg::Mouse(mouse)),
            (Self::Exercise(_), Input::Move(typed)) => Exercise(ExerciseMsg::Move(typed)),
            (Self::Comparing(_), Input::Act(action)) => Comparing(action),
            _ => return None,
        })
    }

    pub(super) fn job(&self) -> Option<Job> {
        match self {
            Self::Table | Self::Dialog(_) | Self::Cards(_) | Self::Comparing(_) => None,
            Self::Replay(replay) => replay.job(),
            Self::Review(review) => review.job(),
            Self::Exercise(exercise) => exercise.job(),
        }
    }
}

impl Spider {
    /// Resumes the saved game, or deals a random one if there is none.
    pub fn new(
        saved: Option<Playthrough<Game>>,
        waiting: Waiting,
        lessons_passed: BTreeSet<String>,
        variant: Variant,
        seed: Seed,
    ) -> Self {
        let may_ask_suits = saved.is_none();
        let (playthrough, seed) = saved.map(|saved| (saved, seed)).unwrap_or_else(|| {
            let (deal, id) = (seed.next(), seed.next().next());
            let game = Game::numbered(DealNumber::wrapping(deal.0), variant);
            (Playthrough { game, attempt: Attempt::new(id.0, Origin::Ordinary) }, id)
        });
        Self {
            play: Play::new(playthrough),
            screen: Screen::Table,
            loading: None,
            waiting,
            lessons_passed: Arc::new(lessons_passed),
            seed,
            may_ask_suits,
        }
    }

    pub(super) fn show(self, screen: Screen) -> Update<Self> {
        (Self { screen, ..self }, vec![])
    }

    /// Shows a screen and brings Spider to the front. Anything that was being loaded is cancelled.
    pub(super) fn bring_forward(self, screen: Screen) -> Update<Self> {
        (Self { screen, loading: None, ..self }, vec![Request::Focus])
    }

    /// The jobs that Spider wants. The job that the player is waiting for comes first.
    pub fn jobs(&self, context: &Context) -> Vec<Wanted<Job>> {
        let awaited = self.loading.clone().into_iter().chain(self.screen.job());
        awaited.map(Wanted::Needed).chain(self.play.jobs(context)).collect()
    }

    pub fn keys(&self) -> Vec<Shortcut> {
        match &self.screen {
            Screen::Table => self.play.keys(),
            Screen::Dialog(dialog) => dialog.keys(self.play.game()),
            Screen::Cards(entry) => entry.keys(),
            Screen::Replay(replay) => replay.keys(),
            Screen::Review(review) => review.keys(),
            Screen::Exercise(exercise) => exercise.keys(),
            Screen::Comparing(comparing) => comparing.keys(),
        }
    }

    /// The hint panel. It shows any notice too, unless a box is open and shows the notice itself.
    pub fn panel(&self, context: &Context) -> Panel {
        let waiting = |text| Panel::new("One moment", text);
        let panel = match (&self.loading, &self.screen) {
            (Some(Job::ReadFile(_) | Job::Load(_)), _) => waiting("Reading the game..."),
            (Some(Job::FindPractice { .. }), _) => waiting("Finding a position to practise on..."),
            (Some(Job::FindDaily(..)), _) => waiting("Finding the day's game..."),
            (Some(_), _) => waiting("Finding a game..."),
            (_, Screen::Table | Screen::Dialog(_) | Screen::Cards(_)) => self.play.panel(context),
            (_, Screen::Replay(replay)) => replay.panel(context),
            (_, Screen::Review(review)) => review.panel(),
            (_, Screen::Exercise(exercise)) => exercise.panel(context),
            (_, Screen::Comparing(comparing)) => comparing.panel(),
        };
        if self.shape().is_some() { panel } else { context.with_notice(panel) }
    }

    pub fn table(&self, context: &Context) -> TableView<'_> {
        match &self.screen {
            Screen::Table | Screen::Dialog(_) | Screen::Cards(_) => {
                self.play.table(&context.settings)
            }
            Screen::Replay(replay) => replay.table(),
            Screen::Review(review) => review.table(),
            Screen::Exercise(exercise) => exercise.table(),
            Screen::Comparing(Comparing { both, .. }) => both.table(both.side, self.play.game()),
        }
    }

    /// The shape of the box that is open over the table, if there is one.
    pub fn shape(&self) -> Option<BoxShape> {
        match &self.screen {
            Screen::Table | Screen::Replay(_) | Screen::Exercise(_) | Screen::Comparing(_) => None,
            Screen::Dialog(dialog) => Some(dialog.shape(self.play.game())),
            Screen::Cards(_) => Some(CardEntry::shape()),
            Screen::Review(review) => review.shape(),
        }
    }

    /// Whether an open box reads keys as they are typed. Otherwise keys are looked up in the
    /// bindings, as they also are in the review's summary.
    pub(super) fn takes_keys(&self) -> bool {
        self.shape().is_some()
            && !matches!(&self.screen, Screen::Review(review) if !review.shows_list)
    }

    /// Where the terminal's cursor belongs. In a box, that is the selected row. On the table, it is
    /// the first held card, or else the last card of the column under the cursor.
    pub fn caret(&self, context: &Context) -> Option<Position> {
        if let Some(shape) = self.shape() {
            return shape.caret(context);
        }
        let view = self.table(context);
        let held = view.selection.held.map(|held| held.column);
        let column = view.selection.cursor.or(held)?;
        let stack = ColumnCards::of(&view, column);
        let card = stack.cards.len().saturating_sub(view.held_in(column).max(1));
        let slots = self.panes(context).table.slots(column, &stack);
        let slot =
            slots.iter().find(|slot| slot.content.cards().contains(&card)).or(slots.last())?;
        Some(Position::new(slot.area.x + 1, slot.area.y))
    }

    pub fn panes(&self, context: &Context) -> Panes {
        Panes::within(context.area.unwrap_or_default(), &self.table(context), &self.panel(context))
    }

    pub fn read_pointer(&self, gesture: Gesture, at: Position, context: &Context) -> Option<Input> {
        match (&self.screen, self.shape().filter(|_| context.has_focus), gesture) {
            (_, Some(_), Gesture::Drag | Gesture::Release) => None,
            (Screen::Cards(_), Some(_), Gesture::Press) => CardEntry::clicked(at, context),
            (Screen::Review(review), Some(shape), _) if !review.shows_list => {
                review.clicked(shape.frame(context).body.at(at)?)
            }
            (screen, Some(shape), _) => {
                let frame = shape.frame(context);
                let has_moves =
                    matches!(screen, Screen::Dialog(Dialog::History { .. }) | Screen::Review(_));
                match frame.body.at(at).filter(|_| has_moves) {
                    Some(row) => Some(Input::Row(row)),
                    // Enter closes a box, and keeps whatever was done in it.
                    None => (!frame.area.contains(at)).then_some(Input::Key(Key::Enter)),
                }
            }
            (Screen::Review(review), ..) => review.read_pointer(&self.panes(context), gesture, at),
            _ => self.panes(context).read_pointer(&self.table(context), gesture, at),
        }
    }

    /// How much attention the game in progress has. It has none while another screen is in front.
    pub(super) fn presence(&self, context: &Context) -> Presence {
        if self.screen == Screen::Table { context.presence } else { Presence::Behind }
    }

    /// The time until something changes without input, or `None` if nothing will.
    pub fn next_wake(&self, context: &Context) -> Option<Duration> {
        let is_animated =
            matches!(self.screen, Screen::Exercise(Exercise { animation: Some(_), .. }));
        let play = self.play.next_wake(self.presence(context));
        play.into_iter().chain(is_animated.then_some(animation::FRAME)).min()
    }
}
