//! Everything that a key can do.
//!
//! [`ACTIONS`] lists each action with its default keys, its name in the settings file and its
//! description. The key map, the footer, the help screen and the settings all read that one table,
//! so they cannot disagree.

use strum::{Display, EnumString};

/// One of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    #[default]
    Spider,
    Hangman,
}

impl GameKind {
    pub fn other(self) -> Self {
        match self {
            Self::Spider => Self::Hangman,
            Self::Hangman => Self::Spider,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    SwitchGame,
    Help,
    Menu,
    Exit,
    Suspend,
    Redraw,
    /// Chooses a column of Spider, counted from 0.
    Column(usize),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Grab,
    Confirm,
    Deal,
    Undo,
    Redo,
    UndoCard,
    UndoDeal,
    Hint,
    PlayStage,
    Preview,
    Compare,
    AskGoal,
    Solve,
    Rewind,
    Watch,
    PlayOrPause,
    Step,
    Faster,
    Slower,
    FindRank,
    History,
    Zoom,
    Tracker,
    CorrectCard,
    Debug,
    Review,
    Restart,
    New,
    Quit,
}

impl Action {
    pub const COLUMNS: [Self; 10] = {
        use Action::Column as C;
        [C(0), C(1), C(2), C(3), C(4), C(5), C(6), C(7), C(8), C(9)]
    };

    /// The commands of Spider's line mode that stand for an action.
    pub const WORDS: [(&str, Self); 15] = [
        ("undo", Self::Undo),
        ("undo card", Self::UndoCard),
        ("undo deal", Self::UndoDeal),
        ("redo", Self::Redo),
        ("hint", Self::Hint),
        ("solve", Self::Solve),
        ("rewind", Self::Rewind),
        ("finish", Self::Confirm),
        ("stage", Self::PlayStage),
        ("review", Self::Review),
        ("compare", Self::Compare),
        ("debug", Self::Debug),
        ("restart", Self::Restart),
        ("new", Self::New),
        ("back", Self::Menu),
    ];

    /// Whether the action works even while a menu or a prompt has the keyboard.
    pub fn works_anywhere(self) -> bool {
        matches!(self, Self::Exit | Self::Suspend | Self::Redraw)
    }

    /// Whether the action concerns the whole program, and not just the game in front.
    pub fn is_global(self) -> bool {
        self.works_anywhere() || matches!(self, Self::SwitchGame | Self::Help | Self::Quit)
    }
}

/// One row of [`ACTIONS`].
#[derive(Debug, PartialEq, Eq)]
pub struct ActionSpec {
    /// The game that the action belongs to, or `None` if it works in both.
    pub game: Option<GameKind>,
    pub action: Action,
    /// The action's name in the settings file.
    pub name: &'static str,
    pub default_keys: &'static str,
    pub description: &'static str,
}

impl ActionSpec {
    pub fn applies_to(&self, focus: GameKind) -> bool {
        self.game.is_none_or(|game| game == focus)
    }

    /// The full name of the action's setting, such as `keys.spider.deal`.
    pub fn setting(&self) -> String {
        let game = self.game.map(|game| format!("{game}.")).unwrap_or_default();
        format!("keys.{game}{}", self.name)
    }
}

const BOTH: Option<GameKind> = None;
const SPIDER: Option<GameKind> = Some(GameKind::Spider);
const HANGMAN: Option<GameKind> = Some(GameKind::Hangman);

const fn entry(
    game: Option<GameKind>,
    action: Action,
    name: &'static str,
    default_keys: &'static str,
    description: &'static str,
) -> ActionSpec {
    ActionSpec { game, action, name, default_keys, description }
}

const fn column(index: usize, name: &'static str, default_keys: &'static str) -> ActionSpec {
    entry(SPIDER, Action::Column(index), name, default_keys, "name a column")
}

#[rustfmt::skip]
pub const ACTIONS: &[ActionSpec] = &[
    column(0, "column_1", "1"),
    column(1, "column_2", "2"),
    column(2, "column_3", "3"),
    column(3, "column_4", "4"),
    column(4, "column_5", "5"),
    column(5, "column_6", "6"),
    column(6, "column_7", "7"),
    column(7, "column_8", "8"),
    column(8, "column_9", "9"),
    column(9, "column_10", "0"),
    entry(SPIDER,  Action::Left,        "left",        "Left h",      "move the cursor left"),
    entry(SPIDER,  Action::Right,       "right",       "Right l",     "move the cursor right"),
    entry(SPIDER,  Action::Up,          "more",        "Up k",        "hold one more card"),
    entry(SPIDER,  Action::Down,        "fewer",       "Down j",      "hold one card fewer"),
    entry(SPIDER,  Action::Grab,        "grab",        "Space",       "pick up or drop"),
    entry(SPIDER,  Action::Confirm,     "send",        "Enter",       "move to the best target, or play the hint's move"),
    entry(SPIDER,  Action::Deal,        "deal",        "d",           "deal a row"),
    entry(SPIDER,  Action::Undo,        "undo",        "u Backspace", "undo"),
    entry(SPIDER,  Action::Redo,        "redo",        "r",           "redo"),
    entry(SPIDER,  Action::UndoCard,    "undo_card",   ",",           "back to just before the last new card"),
    entry(SPIDER,  Action::UndoDeal,    "undo_deal",   ";",           "back to just before the last deal"),
    entry(SPIDER,  Action::Hint,        "hint",        "t",           "a fair hint; again for another plan"),
    entry(SPIDER,  Action::PlayStage,   "stage",       "e",           "play the hint's next stage"),
    entry(SPIDER,  Action::Preview,     "preview",     "o",           "show where the hint ends"),
    entry(SPIDER,  Action::Compare,     "compare",     "y",           "compare two lines; again to switch between them"),
    entry(SPIDER,  Action::Review,      "review",      "v",           "review the game: luck and mistakes"),
    entry(SPIDER,  Action::AskGoal,     "goal",        "g",           "ask the coach: can I empty a column?"),
    entry(SPIDER,  Action::Solve,       "solve",       "s",           "ask the solver, which sees every card"),
    entry(SPIDER,  Action::Rewind,      "rewind",      "w",           "rewind to where the solver can win"),
    entry(SPIDER,  Action::Watch,       "watch",       "a",           "watch the expert play on"),
    entry(SPIDER,  Action::PlayOrPause, "play",        "p",           "play out the line shown, or pause"),
    entry(SPIDER,  Action::Step,        "step",        ".",           "pause, and play one move"),
    entry(SPIDER,  Action::Faster,      "faster",      "+ =",         "play faster"),
    entry(SPIDER,  Action::Slower,      "slower",      "-",           "play slower"),
    entry(SPIDER,  Action::FindRank,    "find",        "f /",         "highlight a rank"),
    entry(SPIDER,  Action::History,     "history",     "m",           "the moves, and every line that you tried"),
    entry(SPIDER,  Action::Zoom,        "zoom",        "z",           "show the whole of a column"),
    entry(SPIDER,  Action::Tracker,     "tracker",     "c",           "the suit tracker: which cards are unseen"),
    entry(SPIDER,  Action::CorrectCard, "correct",     "i",           "correct a card typed for the companion"),
    entry(SPIDER,  Action::Debug,       "debug",       "x",           "debug view: the hidden cards"),
    entry(SPIDER,  Action::Restart,     "restart",     "b",           "begin this game again"),
    entry(SPIDER,  Action::New,         "new",         "n",           "new game"),
    entry(SPIDER,  Action::Quit,        "quit",        "q",           "save and quit"),
    entry(HANGMAN, Action::Hint,        "hint",        "1",           "a best letter, and what it risks"),
    entry(HANGMAN, Action::Undo,        "undo",        "2 Backspace", "undo"),
    entry(HANGMAN, Action::Redo,        "redo",        "3",           "redo"),
    entry(HANGMAN, Action::Debug,       "cheat_list",  "4",           "debug view: the cheat list"),
    entry(HANGMAN, Action::New,         "new",         "5",           "new round"),
    entry(HANGMAN, Action::Review,      "replay",      "6",           "review every guess, after the round"),
    entry(HANGMAN, Action::Restart,     "missed",      "7",           "at the end of a list, play its missed words again"),
    entry(HANGMAN, Action::Up,          "scroll_up",   "Up",          "up in the letters, the cheat list or the review"),
    entry(HANGMAN, Action::Down,        "scroll_down", "Down",        "down in the letters, the cheat list or the review"),
    entry(HANGMAN, Action::PageUp,      "page_up",     "PageUp",      "a page up, or to the last marked guess"),
    entry(HANGMAN, Action::PageDown,    "page_down",   "PageDown",    "a page down, or to the next marked guess"),
    entry(HANGMAN, Action::Left,        "left",        "Left",        "left in the letters, the cheat list or the review"),
    entry(HANGMAN, Action::Right,       "right",       "Right",       "right in the letters, the cheat list or the review"),
    entry(HANGMAN, Action::Confirm,     "open",        "Enter",       "guess a chosen letter, open a family, or try again"),
    entry(BOTH,    Action::SwitchGame,  "switch_game", "Tab",         "switch to the other game"),
    entry(BOTH,    Action::Help,        "help",        "?",           "help and rules"),
    entry(BOTH,    Action::Menu,        "menu",        "Esc",         "cancel, or open the menu"),
    entry(BOTH,    Action::Exit,        "exit",        "Ctrl-C",      "save and quit"),
    entry(BOTH,    Action::Suspend,     "suspend",     "Ctrl-Z",      "suspend"),
    entry(BOTH,    Action::Redraw,      "redraw",      "Ctrl-L",      "redraw"),
];
