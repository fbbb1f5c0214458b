//! Beginning a game, and leaving the last one.

use jiff::civil::Date;

use super::card_entry::CardEntry;
use super::msg::{Job, Msg, Purpose, Request, Start, Update};
use super::screen::{Screen, Spider};
use crate::app::shared::{Chain, Context, Item, Question};
use crate::data::{Action, Aid, Attempt, Daily, Playthrough, Toggle};
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::{DealNumber, Game, Suits, Variant};
use crate::text::counted;

impl Spider {
    pub(super) fn ask_to_start(self, start: Start, context: &Context) -> Update<Self> {
        if self.play.playthrough.is_at_stake() && !self.carries_on(&start, context) {
            return (self, vec![Request::Ask(Question::abandon("game", Msg::Start(start)))]);
        }
        self.start(start, context)
    }

    pub(super) fn open(self, start: Start, context: &Context) -> Update<Self> {
        if self.is_described_by(&start, context) {
            (self, vec![Request::Focus])
        } else {
            self.start(start, context)
        }
    }

    pub(super) fn start(self, start: Start, context: &Context) -> Update<Self> {
        let (variant, seed) = (context.settings.variant, self.seed.next());
        let (is_winnable, difficulty) =
            (context.settings[Toggle::Winnable], context.settings.difficulty);
        let numbered = |spider: Self, deal| {
            spider.begin(Game::numbered(deal, variant), Attempt::default(), None, context)
        };
        Self { is_unasked: false, ..self }.bring_forward(Screen::Table).then(|spider| match start {
            _ if spider.carries_on(&start, context) => (spider, vec![]),
            Start::Random if is_winnable || difficulty.is_some() => {
                let job = Job::FindDeal { seed: seed.0, variant, difficulty, is_winnable };
                (Self { loading: Some(job), seed, ..spider }, vec![])
            }
            Start::Random => numbered(Self { seed, ..spider }, DealNumber::wrapping(seed.0)),
            Start::Daily(date) => {
                let job = Job::FindDaily(date.unwrap_or(context.now.date), variant);
                (Self { loading: Some(job), ..spider }, vec![])
            }
            Start::Numbered(deal) => numbered(spider, deal),
            Start::Again => {
                let Game { history, deal } = spider.play.game();
                let game = Game::starting_from(history.start().clone(), *deal);
                spider.begin(game, Attempt::default(), None, context)
            }
            Start::File(path) => (Self { loading: Some(Job::ReadFile(path)), ..spider }, vec![]),
            Start::Loaded(game) => spider.begin(*game, from_file(), None, context),
            Start::Companion => {
                spider.show(Screen::Cards(CardEntry::new(Purpose::Opening(variant))))
            }
            Start::TakeUp(past) => {
                let attempt = past.attempt.resumed(context.now.date);
                spider.install(Playthrough { game: past.game, attempt }, None, context)
            }
        })
    }

    /// Begins a game from a file at its start, to be stepped through.
    pub(super) fn begin_file(self, game: &Game, context: &Context) -> Update<Self> {
        let [redo, list] = [Action::Redo, Action::History].map(|it| context.key(it));
        let moves = counted(game.history.length(), "move");
        let remark = format!("Opened, with {moves}. {redo} steps through them; {list} lists them.");
        self.begin(game.seek(0), from_file(), Some(remark), context)
    }

    pub(super) fn begin_daily(
        self,
        date: Date,
        variant: Variant,
        context: &Context,
    ) -> Update<Self> {
        let daily = Some(Daily { date, is_late: date < context.now.date });
        let attempt = Attempt { daily, ..Attempt::default() };
        self.begin(Game::numbered(daily_deal(date), variant), attempt, None, context)
    }

    /// Gives `attempt` its id.
    pub(super) fn begin(
        self,
        game: Game,
        mut attempt: Attempt,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let (seed, last) = (self.seed.next(), &self.play.playthrough);
        attempt.id = Attempt::new(seed.0).id;
        // Cards seen on the last try at this deal stay seen.
        if last.game.history.start() == game.history.start() {
            attempt.aids.extend(&last.attempt.aids);
            attempt.aids.extend(last.attempt.is_started.then_some(Aid::Replay));
        }
        Self { seed, ..self }.install(Playthrough { game, attempt }, remark, context)
    }

    fn install(
        self,
        next: Playthrough<Game>,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let notice = Request::announce(self.play.playthrough.is_at_stake(), remark);
        let replaced = self.play.replace(next, context).and(notice);
        replaced.map(|play| Self { play, screen: Screen::Table, loading: None, ..self })
    }

    /// Asking for a day's deal that is on the table carries on, as does taking up this very game.
    fn carries_on(&self, start: &Start, context: &Context) -> bool {
        match start {
            Start::Daily(date) => {
                let on_table = self.play.playthrough.attempt.daily.map(|daily| daily.date);
                let has_same_suits =
                    self.play.visible().variant().suits == context.settings.variant.suits;
                (on_table == date.or(Some(context.now.date)) && has_same_suits)
                    || self.is_described_by(start, context)
            }
            Start::TakeUp(past) => past.attempt.id == self.play.playthrough.attempt.id,
            _ => false,
        }
    }

    /// Whether `start` could have begun the game in progress.
    fn is_described_by(&self, start: &Start, context: &Context) -> bool {
        let (play, settings) = (&self.play, &context.settings);
        let Playthrough { game: Game { history, .. }, attempt } = &play.playthrough;
        let is_deal = |deal| Game::numbered(deal, settings.variant).board() == history.start();
        let is_same_kind = play.visible().variant() == settings.variant;
        // A companion game is worth resuming before its first move: its cards were typed in.
        let is_in_progress =
            play.playthrough.is_at_stake() || (play.is_companion() && !attempt.has_ended());
        is_in_progress
            && match start {
                Start::Daily(date) => is_deal(daily_deal(date.unwrap_or(context.now.date))),
                Start::Numbered(deal) => is_deal(*deal),
                Start::Random => {
                    is_same_kind
                        && settings[Toggle::Winnable]
                        && attempt.is_known_winnable
                        && settings.difficulty.is_none()
                }
                Start::Companion => is_same_kind && play.is_companion(),
                // The game has passed through the file's position, with whatever cards it knows.
                Start::Loaded(file) => history.boards().any(|board| {
                    board == file.board()
                        || (play.is_companion() && board.visible() == file.board().visible())
                }),
                Start::Again | Start::File(_) | Start::TakeUp(_) => false,
            }
    }
}

fn from_file() -> Attempt {
    Attempt { aids: [Aid::File].into(), ..Attempt::default() }
}

pub(super) fn how_many_suits() -> Question<Msg> {
    let item = |label, note, suits| Item::new(label, note, Msg::ChooseSuits(suits));
    let items = [
        item("One suit (start here)", "Most deals can be won with a little care", Suits::One),
        item("Two suits", "A fair fight, once one suit is easy", Suits::Two),
        item("Four suits", "The full game: a beginner almost never wins", Suits::Four),
    ];
    Question::new("How many suits?", items)
}
