//! Beginning a game, and leaving the last one.

use super::card_entry::CardEntry;
use super::msg::{Job, Msg, Purpose, Request, Start, Update};
use super::screen::{Screen, Spider};
use crate::app::shared::{Chain, Context, Question};
use crate::data::{Action, Aid, Playthrough, Toggle};
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::{DealNumber, Game, Variant};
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
        let numbered =
            |spider: Self, deal| spider.begin(Game::numbered(deal, variant), None, None, context);
        self.bring_forward(Screen::Table).then(|spider| match start {
            _ if spider.carries_on(&start, context) => (spider, vec![]),
            Start::Random if context.settings[Toggle::Winnable] => (
                Self { loading: Some(Job::FindWinnable { seed: seed.0, variant }), seed, ..spider },
                vec![],
            ),
            Start::Random => numbered(Self { seed, ..spider }, DealNumber::wrapping(seed.0)),
            Start::Daily => numbered(spider, daily_deal(context.today)),
            Start::Numbered(deal) => numbered(spider, deal),
            Start::Again => {
                let Game { history, deal } = spider.play.game();
                let game = Game::starting_from(history.start().clone(), *deal);
                spider.begin(game, None, None, context)
            }
            Start::File(path) => (Self { loading: Some(Job::ReadFile(path)), ..spider }, vec![]),
            Start::Loaded(game) => spider.begin(*game, Some(Aid::File), None, context),
            Start::Companion => {
                spider.show(Screen::Cards(CardEntry::new(Purpose::Opening(variant))))
            }
            Start::TakeUp(playthrough) => spider.install(*playthrough, None, context),
        })
    }

    /// Begins a game from a file at its start, to be stepped through.
    pub(super) fn begin_file(self, game: &Game, context: &Context) -> Update<Self> {
        let [redo, list] = [Action::Redo, Action::History].map(|it| context.key(it));
        let moves = counted(game.history.length(), "move");
        let remark = format!("Opened, with {moves}. {redo} steps through them; {list} lists them.");
        self.begin(game.with(game.history.seek(0)), Some(Aid::File), Some(remark), context)
    }

    pub(super) fn begin_winnable(
        self,
        deal: DealNumber,
        variant: Variant,
        context: &Context,
    ) -> Update<Self> {
        let seed = self.seed.next();
        let mut next = Playthrough::new(Game::numbered(deal, variant), seed.0, None);
        next.attempt.is_known_winnable = true;
        Self { seed, ..self }.install(next, None, context)
    }

    fn begin(
        self,
        game: Game,
        aid: Option<Aid>,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let (seed, last) = (self.seed.next(), &self.play.playthrough);
        let mut next = Playthrough::new(game, seed.0, aid);
        // Cards seen on the last try at this deal stay seen.
        if last.game.history.start() == next.game.history.start() {
            next.attempt.aids.extend(&last.attempt.aids);
            next.attempt.aids.extend(last.attempt.is_started.then_some(Aid::Undo));
        }
        Self { seed, ..self }.install(next, remark, context)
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

    /// Asking for today's deal in the middle of it carries on, as does taking up this very game.
    fn carries_on(&self, start: &Start, context: &Context) -> bool {
        match start {
            Start::Daily => self.is_described_by(start, context),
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
            play.playthrough.is_at_stake() || (play.is_companion() && !attempt.is_recorded);
        is_in_progress
            && match start {
                Start::Daily => is_deal(daily_deal(context.today)),
                Start::Numbered(deal) => is_deal(*deal),
                Start::Random => {
                    is_same_kind && settings[Toggle::Winnable] && attempt.is_known_winnable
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
