//! The menu: its pages, and the questions that the games ask.

use crate::app::hangman::{self, Length, Preset};
use crate::app::msg::{Field, MenuPage, Msg, Request, Route, Update};
use crate::app::shared::Shortcut::{self, Bound, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, Chain, Context, ESCAPE, Item, Placement, Question};
use crate::app::spider::{self, Start};
use crate::data::{Action, GameKind, HELP_LEVELS, Key, Level, Setting, Settings, Toggle};
use crate::rules::spider::{Dealing, Suits};
use crate::text::printable;

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    source: Source,
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// A page of the menu. Its items depend on the settings and on the game in front.
    Page(MenuPage, GameKind),
    Question(Question<Msg>),
}

impl Menu {
    pub fn new(page: MenuPage, game: GameKind) -> Self {
        Self { source: Source::Page(page, game), selected: 0 }
    }

    pub fn title() -> Self {
        Self::new(MenuPage::Title, GameKind::default())
    }

    pub fn asking(question: Question<Msg>) -> Self {
        Self { selected: question.selected, source: Source::Question(question) }
    }

    pub fn contents(&self, settings: &Settings) -> Question<Msg> {
        match &self.source {
            Source::Page(MenuPage::Title, _) => {
                let mut items = [games(), general()].concat();
                if !settings.has_chosen_suits {
                    items[0].msg = Some(Msg::Spider(spider::Msg::Resume));
                }
                Question::new("Welcome", items)
            }
            Source::Page(MenuPage::Main, game) => {
                Question::new("Parlour menu", main(*game == GameKind::Spider))
            }
            Source::Page(MenuPage::Spider, _) => {
                Question::new("New game of Spider", spider(settings))
            }
            Source::Page(MenuPage::Hangman, _) => {
                Question::new("New round of Hangman", hangman(settings))
            }
            Source::Page(MenuPage::Appearance, _) => Question::new("Look and feel", appearance()),
            Source::Question(question) => question.clone(),
        }
    }

    pub(super) fn on_click(self, row: usize, context: &Context) -> Update<Self> {
        let items = self.contents(&context.settings).items;
        self.choose(row, &items)
    }

    pub(super) fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        let Question { items, is_yes_or_no, .. } = self.contents(&context.settings);
        let (selected, count) = (self.selected, items.len());
        let is_subpage = matches!(
            self.source,
            Source::Page(MenuPage::Spider | MenuPage::Hangman | MenuPage::Appearance, _)
        );
        match key.folded() {
            Key::Char('y') if is_yes_or_no => self.choose(0, &items),
            Key::Char('n') if is_yes_or_no => self.choose(1, &items),
            Key::Enter | Key::Char(' ') => self.choose(selected, &items),
            Key::Up | Key::Char('k') => self.select((selected + count - 1) % count),
            Key::Down | Key::Char('j') => self.select((selected + 1) % count),
            Key::Home | Key::PageUp => self.select(0),
            Key::End | Key::PageDown => self.select(count - 1),
            Key::Left | Key::Char('h') => (self, adjust(&items[selected], -1)),
            Key::Right | Key::Char('l') => (self, adjust(&items[selected], 1)),
            Key::Esc | Key::Backspace if is_subpage => {
                (self, vec![Request::Send(Msg::Open(Route::Menu(MenuPage::Main)))])
            }
            Key::Esc | Key::Backspace => self.close(None),
            _ => match context.settings.action(context.game, key) {
                Some(Action::Menu) => self.close(None),
                Some(
                    action @ (Action::Help | Action::Quit | Action::Exit | Action::SwitchGame),
                ) => self.close(Some(Msg::Act(action))),
                _ => (self, vec![]),
            },
        }
    }

    fn select(self, selected: usize) -> Update<Self> {
        (Self { selected, ..self }, vec![])
    }

    fn choose(self, index: usize, items: &[Item<Msg>]) -> Update<Self> {
        match items[index].msg.clone() {
            Some(msg @ Msg::Adjust(..)) => self.select(index).and([Request::Send(msg)]),
            msg => self.close(msg),
        }
    }

    fn close(self, then: Option<Msg>) -> Update<Self> {
        (self, vec![Request::Send(Msg::Close)]).and(then.map(Request::Send))
    }

    pub(super) fn keys(&self, settings: &Settings) -> Vec<Shortcut> {
        let select = FixedGroup("Up/Down", "select");
        let choose = match self.contents(settings).items[self.selected].msg {
            Some(Msg::Adjust(..)) => FixedGroup("Left/Right", "change"),
            _ => Fixed(Key::Enter, "choose"),
        };
        match self.source {
            Source::Page(MenuPage::Title, _) => {
                vec![select, choose, Bound(Action::Help, "help"), Bound(Action::Exit, "quit")]
            }
            _ => vec![select, choose, ESCAPE],
        }
    }

    pub fn shape(&self, settings: &Settings) -> BoxShape {
        let Question { text, items, .. } = self.contents(settings);
        let (width, place) = match self.source {
            Source::Page(MenuPage::Title, _) => (48, Placement::UnderLogo),
            _ => (56, Placement::Centre),
        };
        let (rows, notes) = (items.len(), items.into_iter().map(|item| item.note).collect());
        BoxShape { width, introduction: Some(text), rows, selected: self.selected, notes, place }
    }
}

fn adjust(item: &Item<Msg>, by: isize) -> Vec<Request> {
    let Some(Msg::Adjust(setting, _)) = item.msg else { return vec![] };
    vec![Request::Send(Msg::Adjust(setting, by))]
}

fn open(label: &str, note: &str, route: Route) -> Item<Msg> {
    Item::new(label, note, Msg::Open(route))
}

fn setting(label: &str, note: &str, setting: Setting) -> Item<Msg> {
    Item::new(label, note, Msg::Adjust(setting, 1))
}

fn toggle(label: &str, note: &str, toggle: Toggle) -> Item<Msg> {
    setting(label, note, Setting::Toggle(toggle))
}

fn start(label: &str, note: &str, start: Start) -> Item<Msg> {
    Item::new(label, note, Msg::Spider(spider::Msg::AskToStart(start)))
}

fn games() -> Vec<Item<Msg>> {
    let [spider, hangman] = [MenuPage::Spider, MenuPage::Hangman].map(Route::Menu);
    let learn = Msg::Spider(spider::Msg::ListLessons);
    vec![
        open("Spider Solitaire...", "A new game with one, two or four suits", spider),
        open("Hangman...", "A new round, against a dealer of your choice", hangman),
        Item::new("Learn Spider...", "Short lessons, then endless practice", learn),
    ]
}

fn general() -> Vec<Item<Msg>> {
    vec![
        open("Look and feel...", "Theme, animation and mouse", Route::Menu(MenuPage::Appearance)),
        open("Help", "The rules, and every key", Route::Help),
        Item::new("Quit", "Every game is saved", Msg::Act(Action::Exit)),
    ]
}

fn main(is_spider: bool) -> Vec<Item<Msg>> {
    let restart = start("Restart this game", "The same cards, from the start", Start::Again);
    let restart = Vec::from_iter(is_spider.then_some(restart));
    let past = vec![
        open("Past games", "Your games in progress, and every earlier one", Route::PastGames),
        open("Calendar", "Each day's Spider and Hangman, and your streaks", Route::Calendar),
        open("Progress", "How well you play Spider, and what to practise", Route::Progress(None)),
        open("Records", "Wins, streaks and bests", Route::Records),
    ];
    [vec![Item::new("Continue", "Back to the game", None)], games(), restart, past, general()]
        .concat()
}

fn appearance() -> Vec<Item<Msg>> {
    vec![
        setting("Theme", "The table and the colours of the suits", Setting::Theme),
        setting("ASCII only", "Off draws suit symbols; auto goes by the terminal", Setting::Ascii),
        toggle("Animations", "Moving cards, finished runs and wins", Toggle::Animations),
        toggle("Clock and score", "Off hides them until the game is won", Toggle::ClockAndScore),
        toggle("Mouse", "Off lets the terminal select text", Toggle::Mouse),
        toggle(
            "Side by side",
            "Shows both games once started; needs 160 columns",
            Toggle::SideBySide,
        ),
        toggle("AZERTY digits", "The top row gives digits without Shift", Toggle::Azerty),
    ]
}

fn spider(settings: &Settings) -> Vec<Item<Msg>> {
    let suits = match settings.variant.suits {
        Suits::One => "Easy: every run can move",
        Suits::Two => "A fair fight",
        Suits::Four => "The real game: the coach wins over half its games",
    };
    let dealing = match settings.variant.dealing {
        Dealing::Standard => "Empty columns must be filled before a deal",
        Dealing::Relaxed => "You may deal onto empty columns",
    };
    let [number, file] = [Field::DealNumber, Field::GameFile].map(Route::Prompt);
    vec![
        start("Start", "A new game with the choices below", Start::Random),
        setting("Suits", suits, Setting::Suits),
        setting("Rules", dealing, Setting::Rules),
        toggle("Winnable only", "Only games that the solver has won", Toggle::Winnable),
        setting("Difficulty", "Rated by how well the automatic players do", Setting::Difficulty),
        setting(
            "Help",
            settings
                .help_level()
                .map_or("A mix, chosen in your settings file", |level| HELP_LEVELS[level].1),
            Setting::Help,
        ),
        toggle("Seen cards", "They stay visible after an undo; counts as help", Toggle::SeenCards),
        start("Today's game", "Winnable, and the same for everyone", Start::Daily(None)),
        open("Enter a game number...", "PySolFC's numbers; its ms100000 is 100000 here", number),
        open("Open a game file...", "Step through a saved or solved game", file),
        start("Companion", "Hints and a review for a game played elsewhere", Start::Companion),
    ]
}

fn hangman(settings: &Settings) -> Vec<Item<Msg>> {
    let level = match Preset::of(settings) {
        Preset { dealer, length: Length::Preferably(letters), lives } => {
            let (least, most) = letters.into_inner();
            format!("{least} to {most} letters, {dealer} dealer, {lives} lives")
        }
        _ => "Easy, normal, hard, or your own choices".into(),
    };
    let [new, daily] = [hangman::Msg::AskToStart, hangman::Msg::OpenDaily(None)].map(Msg::Hangman);
    let mut items = vec![
        Item::new("Start", "A new round with the choices below", new),
        Item::new("Today's round", "The same for everyone, with a result to share", daily),
        setting("Level", &level, Setting::Level),
    ];
    // With clues the dealer is always the honest one, so there is no dealer to choose.
    let has_dealer = !settings.plays_with_clues();
    if settings.level == Level::Custom {
        let dealer = format!("It {}", settings.dealer.description());
        items.push(setting("Letters", "Short words are the hardest", Setting::Length));
        items.extend(has_dealer.then(|| setting("Dealer", &dealer, Setting::Dealer)));
        items.push(setting("Lives", "Auto is just enough for perfect play", Setting::Lives));
    }
    let mystery = toggle("Mystery", "Honest or cheating? You say at the end", Toggle::Mystery);
    items.extend(has_dealer.then_some(mystery));
    let list = settings.dictionary.as_ref().map(|path| printable(&path.to_string_lossy()));
    let in_use = format!("In use: {}", list.as_deref().unwrap_or("the built-in English list"));
    items.extend([
        setting("Picture", "Gentle has balloons in place of the gallows", Setting::Picture),
        open("Word list...", &in_use, Route::Picker),
    ]);
    // These items are only for a file, since the built-in list has neither names nor accents.
    if let Some(path) = &settings.dictionary {
        let names = "Off skips them as names in a large dictionary";
        let accents = "Accented letters are guessed separately";
        items.extend([
            Item::new(
                "Preview the list...",
                "Its words and clues, and how the file is read",
                Msg::Preview(path.clone(), true),
            ),
            toggle("Keep capitalised words", names, Toggle::KeepNames),
            toggle("Distinct accents", accents, Toggle::DistinctAccents),
        ]);
    }
    items
}
