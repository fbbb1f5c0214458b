//! Bringing another game to the table, and what becomes of the last one.

use jiff::civil::Date;

use super::card_entry::CardEntry;
use super::msg::{CardsWanted, Job, Msg, Request, Start, Update};
use super::screen::{Screen, Spider};
use crate::app::shared::switching::{question_before_giving_up, switch};
use crate::app::shared::{Chain, Context, Item, Question};
use crate::data::{
    Action, Aid, Attempt, Category, Change, Forfeit, Origin, Playthrough, Settings, Toggle,
};
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::{DealNumber, Game, Suits, Variant};
use crate::text::counted;

impl Spider {
    pub(super) fn resume(self, context: &Context) -> Update<Self> {
        let play = &self.play.playthrough;
        let opened = (!play.attempt.is_untouched()).then(|| play.write(Change::Opened));
        let news = play.attempt.news_of_daily(context.today).map(Request::say);
        (self, vec![Request::Focus]).and(opened).and(news)
    }

    pub(super) fn ask_to_start(self, start: Start, context: &Context) -> Update<Self> {
        let forfeit = match start {
            Start::Random | Start::Numbered(_) => self.forfeit(Origin::Ordinary),
            Start::Companion => self.forfeit(Origin::Companion),
            Start::Again => Forfeit::of(&self.play.playthrough),
            _ => Forfeit::default(),
        };
        let go_back = |id| Msg::Start(Start::Stored(id));
        match question_before_giving_up(&forfeit, "game", Msg::Start(start.clone()), go_back) {
            Some(question) => (self, vec![Request::Ask(question)]),
            None => self.start(start, context),
        }
    }

    /// The games that starting a new one would give up. A game that is left at a dead end is always
    /// given up.
    fn forfeit(&self, origin: Origin) -> Forfeit {
        let table = &self.play.playthrough;
        let forfeit = self.waiting.forfeit(origin, Some(table));
        if self.play.is_stuck() {
            Forfeit { other: forfeit.other, ..Forfeit::of(table) }
        } else {
            forfeit
        }
    }

    pub(super) fn start(self, start: Start, context: &Context) -> Update<Self> {
        let (variant, seed) = (context.settings.variant, self.seed.next());
        let (is_winnable, difficulty) =
            (context.settings[Toggle::Winnable], context.settings.difficulty);
        let load = |spider, job| (Self { loading: Some(job), ..spider }, vec![]);
        Self { may_ask_suits: false, ..self }.bring_forward(Screen::Table).then(
            |spider| match start {
                _ if spider.is_on_table(&start, context) => {
                    let opened = spider.play.playthrough.write(Change::Opened);
                    (spider, vec![opened])
                }
                Start::Random if is_winnable || difficulty.is_some() => {
                    let job = Job::FindDeal { seed: seed.0, variant, difficulty, is_winnable };
                    load(Self { seed, ..spider }, job)
                }
                Start::Random => Self { seed, ..spider }.deal(
                    DealNumber::wrapping(seed.0),
                    variant,
                    false,
                    context,
                ),
                Start::Numbered(deal) => spider.deal(deal, variant, false, context),
                Start::Daily(date) => {
                    load(spider, Job::FindDaily(date.unwrap_or(context.today), variant))
                }
                Start::Again => {
                    let last = &spider.play.playthrough;
                    let game =
                        Game::starting_from(last.game.history.start().clone(), last.game.deal);
                    let (forfeit, attempt) =
                        (Forfeit::of(last), Attempt::new(seed.0, last.attempt.origin));
                    Self { seed, ..spider }.begin(game, attempt, forfeit, None, context)
                }
                Start::File(path) => load(spider, Job::ReadFile(path)),
                Start::Loaded(game) => spider.begin_file(*game, None, context),
                Start::Companion => {
                    spider.show(Screen::Cards(CardEntry::new(CardsWanted::Opening(variant))))
                }
                Start::Following(game) => {
                    let (forfeit, attempt) = (
                        spider.forfeit(Origin::Companion),
                        Attempt::new(seed.0, Origin::Companion),
                    );
                    Self { seed, ..spider }.begin(*game, attempt, forfeit, None, context)
                }
                Start::Stored(id) => load(spider, Job::Load(id)),
                Start::TakeUp(past) => {
                    spider.install(past.resumed(context.today), Forfeit::default(), None, context)
                }
            },
        )
    }

    /// Begins an ordinary game.
    pub(super) fn deal(
        self,
        deal: DealNumber,
        variant: Variant,
        is_known_winnable: bool,
        context: &Context,
    ) -> Update<Self> {
        let (seed, forfeit) = (self.seed.next(), self.forfeit(Origin::Ordinary));
        let attempt = Attempt { is_known_winnable, ..Attempt::new(seed.0, Origin::Ordinary) };
        Self { seed, ..self }.begin(Game::numbered(deal, variant), attempt, forfeit, None, context)
    }

    /// Begins a game from a file at its start, to be stepped through.
    pub(super) fn step_through_file(self, game: &Game, context: &Context) -> Update<Self> {
        let [redo, list] = [Action::Redo, Action::History].map(|action| context.key(action));
        let moves = counted(game.history.length(), "move");
        let remark = format!("Opened, with {moves}. {redo} steps through them; {list} lists them.");
        self.begin_file(game.seek(0), Some(remark), context)
    }

    fn begin_file(self, game: Game, remark: Option<String>, context: &Context) -> Update<Self> {
        let seed = self.seed.next();
        let attempt = Attempt::new(seed.0, Origin::of_file(&game));
        Self { seed, ..self }.begin(game, attempt, Forfeit::default(), remark, context)
    }

    pub(super) fn begin_daily(
        self,
        date: Date,
        variant: Variant,
        context: &Context,
    ) -> Update<Self> {
        let category = Category::Spider { suits: variant.suits.count() };
        let attempt = Attempt::at_daily(date, &category, context.today);
        self.begin(
            Game::numbered(daily_deal(date), variant),
            attempt,
            Forfeit::default(),
            None,
            context,
        )
    }

    fn begin(
        self,
        game: Game,
        mut attempt: Attempt,
        forfeit: Forfeit,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let last = &self.play.playthrough;
        // The player still knows what the last try at this deal showed, so its help carries over.
        if last.game.history.start() == game.history.start() {
            attempt.aids.extend(&last.attempt.aids);
            attempt.aids.extend(last.attempt.is_started.then_some(Aid::Replay));
            attempt.advised = last.attempt.advised.clone();
        }
        self.install(Playthrough { game, attempt }, forfeit, remark, context)
    }

    fn install(
        self,
        next: Playthrough<Game>,
        forfeit: Forfeit,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let games = (Some(&self.play.playthrough), &next);
        let (waiting, requests) = switch(self.waiting, games, &forfeit, remark, context.today);
        let play = self.play.with_game(next);
        (Self { play, waiting, screen: Screen::Table, loading: None, ..self }, requests)
    }

    /// Whether the game that is asked for is already on the table.
    fn is_on_table(&self, start: &Start, context: &Context) -> bool {
        let attempt = &self.play.playthrough.attempt;
        match start {
            Start::Daily(date) => {
                attempt.daily.map(|daily| daily.date) == date.or(Some(context.today))
                    && self.play.visible().variant().suits == context.settings.variant.suits
            }
            Start::TakeUp(past) => past.attempt.id == attempt.id,
            _ => false,
        }
    }
}

impl Start {
    /// Whether `play` is a game in progress that this start could have begun. If so, a command
    /// resumes that game instead of starting another.
    pub fn describes(&self, play: &Playthrough<Game>, settings: &Settings) -> bool {
        let Playthrough { game: Game { history, .. }, attempt } = play;
        let is_same_kind = history.start().visible().variant() == settings.variant;
        let is_companion = attempt.origin == Origin::Companion;
        attempt.is_in_progress()
            && match self {
                Self::Numbered(deal) => {
                    Game::numbered(*deal, settings.variant).board() == history.start()
                }
                Self::Random => {
                    is_same_kind
                        && settings[Toggle::Winnable]
                        && attempt.is_known_winnable
                        && settings.difficulty.is_none()
                }
                Self::Companion => is_same_kind && is_companion,
                // The game matches if it has passed through the file's position. A companion game
                // may have learnt more cards since, so only its visible cards are compared.
                Self::Loaded(file) => history.boards().any(|board| {
                    board == file.board()
                        || (is_companion && board.visible() == file.board().visible())
                }),
                _ => false,
            }
    }
}

pub(super) fn how_many_suits() -> Question<Msg> {
    let item = |label, note, suits| Item::new(label, note, Msg::ChooseSuits(suits));
    let items = [
        item("One suit (start here)", "Most games can be won with a little care", Suits::One),
        item("Two suits", "A fair fight, once one suit is easy", Suits::Two),
        item("Four suits", "The full game: a beginner almost never wins", Suits::Four),
    ];
    Question::new("How many suits?", items)
}
