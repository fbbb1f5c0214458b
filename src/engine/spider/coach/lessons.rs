//! The course: small positions that each teach one manoeuvre, or one choice between natural moves.
//! They are data, in `assets/lessons`.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::sync::LazyLock;

use crate::rules::spider::{Board, Card, Column, Move, Setup, Suits, Variant, Visible, split_list};

macro_rules! files {
    ($($id:literal),+) => {
        [$(($id, include_str!(concat!("../../../../assets/lessons/", $id, ".toml")))),+]
    };
}

/// The id and text of each lesson, in the order of the course. The id is the file's name, and saved
/// progress refers to it.
const FILES: &[(&str, &str)] = &files!(
    "rules",
    "empty-columns",
    "relaying",
    "parking",
    "swapping-tails",
    "splitting",
    "preparing-a-deal",
    "joining-first",
    "building-off-suit",
    "which-card",
    "toward-a-space",
    "spending-a-space",
    "before-a-deal",
    "finishing-a-run"
);
/// The search for a way to the goal gives up after this many positions.
const MAX_POSITIONS: usize = 1500;

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let read = |&(id, text)| Lesson::read(id, text).expect("a test reads every lesson");
        FILES.iter().map(read).collect()
    });
    &LESSONS
}

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub id: &'static str,
    pub title: String,
    /// The explanation, which must fit in three lines of 76 columns.
    pub text: String,
    /// One sentence that says what to do.
    pub goal: String,
    /// The remark that is shown once the lesson is passed.
    pub closing: String,
    pub solution: Vec<Move>,
    /// The natural but wrong line of a choice. It is empty for a manoeuvre, which has a `target`
    /// instead.
    pub tempting: Vec<Move>,
    board: Board,
    target: Target,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    text: String,
    goal: String,
    closing: String,
    /// `suits`, `columns` and `stock` are written as in a game file.
    suits: Option<usize>,
    columns: Vec<String>,
    #[serde(default)]
    stock: Vec<String>,
    solution: String,
    #[serde(default)]
    tempting: String,
    #[serde(default)]
    target: Target,
}

/// The goal of a manoeuvre. All of its conditions must hold at once.
#[derive(Debug, Default, PartialEq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Target {
    /// A card has turned in the column with this number.
    turned: Option<usize>,
    /// At least this many columns are empty.
    empty: usize,
    /// These cards lie on one another, as in "9S 8S".
    joined: Vec<String>,
    /// A run has left the table.
    completed: bool,
    /// A row has been dealt.
    dealt: bool,
}

/// What a breadth-first search for the goal found.
#[derive(Debug, PartialEq)]
pub(super) enum GoalSearch {
    Found(Vec<Move>),
    Impossible,
    Unknown,
}

impl Lesson {
    fn read(id: &'static str, text: &str) -> Result<Self, Box<dyn Error>> {
        let LessonFile {
            title,
            text,
            goal,
            closing,
            suits,
            columns,
            stock,
            solution,
            tempting,
            target,
        } = toml::from_str(text)?;
        let suits = suits.map_or(Ok(Suits::Four), |count| count.to_string().parse())?;
        let variant = Variant { suits, ..Variant::default() };
        let mut board: Board = Setup::parse(variant, &columns, &stock, None)?.try_into()?;
        if board.unknown_cards() > 0 {
            // A choice is answered before any hidden card shows, so they may lie in any order.
            board = Board::with_unseen(board.visible(), board.visible().unseen().cards());
        }
        let moves = |text: &str| split_list(text).map(str::parse).collect::<Result<Vec<Move>, _>>();
        let (solution, tempting) = (moves(&solution)?, moves(&tempting)?);
        Ok(Self { id, title, text, goal, closing, solution, tempting, board, target })
    }

    /// Whether the lesson is a choice, which the coach grades, rather than a manoeuvre with a goal
    /// to reach.
    pub fn is_choice(&self) -> bool {
        !self.tempting.is_empty()
    }

    pub fn board(&self) -> Board {
        self.board.clone()
    }

    /// Whether the goal holds, however the player got here.
    pub fn is_reached(&self, position: &Visible) -> bool {
        let Target { turned, empty, ref joined, completed, dealt } = self.target;
        let start = self.board.visible();
        let has_turned =
            |column| position.pile(column).face_down() < start.pile(column).face_down();
        let is_joined = |text: &String| {
            let cards: Vec<Card> = split_list(text).filter_map(|word| word.parse().ok()).collect();
            let mut piles = position.piles().values();
            piles.any(|pile| pile.face_up().windows(cards.len()).any(|part| part == cards))
        };
        turned.and_then(Column::numbered).is_none_or(has_turned)
            && position.empty_columns().count() >= empty
            && (!completed || position.removed().len() > start.removed().len())
            && (!dealt || position.deals_left() < start.deals_left())
            && joined.iter().all(is_joined)
    }

    /// The fewest moves to the goal from a board of this lesson, if a short search finds any.
    pub fn solution_from(&self, board: &Board) -> Option<Vec<Move>> {
        match self.search_for_goal(board, MAX_POSITIONS, |_, _| true) {
            GoalSearch::Found(moves) => Some(moves),
            GoalSearch::Impossible | GoalSearch::Unknown => None,
        }
    }

    /// Whether a short search proves that only undoing can lead to the goal.
    pub fn is_out_of_reach(&self, board: &Board) -> bool {
        self.search_for_goal(board, MAX_POSITIONS, |_, _| true) == GoalSearch::Impossible
    }

    /// Searches breadth first, through the moves that `is_allowed` accepts. A deal ends a line.
    pub(super) fn search_for_goal(
        &self,
        start: &Board,
        max_positions: usize,
        is_allowed: impl Fn(&Visible, Move) -> bool,
    ) -> GoalSearch {
        let mut seen = HashSet::from([start.visible().clone()]);
        let mut waiting = VecDeque::from([(start.clone(), Vec::new())]);
        while let Some((board, line)) = waiting.pop_front() {
            let position = board.visible();
            if self.is_reached(position) {
                return GoalSearch::Found(line);
            }
            if seen.len() > max_positions {
                return GoalSearch::Unknown;
            }
            if position.deals_left() < self.board.visible().deals_left() {
                continue;
            }
            for next in
                position.legal_moves().into_iter().filter(|&next| is_allowed(position, next))
            {
                if let Ok((after, _)) = board.play(next)
                    && seen.insert(after.visible().clone())
                {
                    waiting.push_back((after, [&line[..], &[next]].concat()));
                }
            }
        }
        GoalSearch::Impossible
    }
}
