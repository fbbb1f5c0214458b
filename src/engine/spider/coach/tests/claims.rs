//! Every claim in a reason is read back from its words and checked against the cards, by the rules
//! alone.

use regex_lite::{Captures, Regex};

use crate::engine::spider::coach::{Comparison, Sides};
use crate::engine::spider::players::Player;
use crate::rules::spider::testing::{column, numbered};
use crate::rules::spider::{Card, Column, Move, Pile, Rank, Suit, Suits, Visible};

/// The position where two lines part, and where the worse and the better one end.
struct Case {
    fork: Visible,
    worse: Visible,
    better: Visible,
    deals: [bool; 2],
    /// Counting next cards by brute force is slow, so it is done for only some of the cases.
    counts_cards: bool,
}

type Check = fn(&Case, &Captures) -> bool;

const PAIR: &str = r"the (?<high>\w+) and (?<low>\w+)(?: of (?<suit>\w+))?";
const COLUMNS: &str = r"columns? (?<columns>\d+(?:(?:,| and) \d+)*)";
const AIM: &str = r"(?<aim>turn|empty|fit|join)";

/// Each thing that a reason can say, with what must then be true.
const CLAIMS: &[(&str, Check)] = &[
    (r"once the (?<rank>\w+) is dug out", |case, found| {
        let piles = || case.fork.piles().values();
        let covered = piles().flat_map(|pile| pile.face_up().iter().rev().skip(1));
        covered.into_iter().any(|card| card.rank == rank(&found["rank"]))
    }),
    (
        r"makes (?<n>\d+) more joins in suit, such as PAIR in column (?<column>\d+)",
        |case, found| {
            joins(&case.better) == joins(&case.worse) + number(found, "n")
                && is_new_join(case, found)
        },
    ),
    (r"joins PAIR in column (?<column>\d+)", |case, found| {
        joins(&case.better) == joins(&case.worse) + 1 && is_new_join(case, found)
    }),
    (r"keeps PAIR together", |case, found| {
        pairs(&case.fork, found) > 0 && pairs(&case.better, found) > pairs(&case.worse, found)
    }),
    (r"splits PAIR", |case, found| {
        pairs(&case.fork, found) > 0 && pairs(&case.better, found) < pairs(&case.worse, found)
    }),
    (r"does not join PAIR", |case, found| pairs(&case.better, found) < pairs(&case.worse, found)),
    (r"has (?<n>\d+) more joins? in suit", |case, found| {
        joins(&case.better) == joins(&case.worse) + number(found, "n")
    }),
    (r"has (?<n>\d+) fewer joins? in suit", |case, found| {
        joins(&case.better) + number(found, "n") == joins(&case.worse)
    }),
    (r"wins the game", |case, _| case.better.is_won() && !case.worse.is_won()),
    (r"finishes (?:a|one more|\d+ more) runs?(?: of (?<suit>\w+))?", |case, found| {
        runs(&case.better, found) > runs(&case.worse, found)
    }),
    (r"leaves (?:a|one more|\d+ more) runs?(?: of (?<suit>\w+))? unfinished", |case, found| {
        runs(&case.better, found) < runs(&case.worse, found)
    }),
    (r"instead of dealing", |case, _| case.deals == [true, false]),
    (r"Before it deals", |case, _| case.deals == [true, true] && case.worse == case.fork),
    (r"(?<also>also )?turns the (?<last>last hidden )?cards? in COLUMNS", |case, found| {
        let is_true_of = |turned| {
            case.better.pile(turned).is_about_to_turn()
                && !case.worse.pile(turned).is_about_to_turn()
                && (found.name("last").is_none() || case.better.pile(turned).face_down() == 1)
        };
        let turns_the_same =
            case.worse.turning_columns().all(|turned| case.better.pile(turned).is_about_to_turn());
        columns(found).all(is_true_of) && (found.name("also").is_none() || turns_the_same)
    }),
    (r"turns only one card", |case, _| {
        [&case.better, &case.worse].map(|end| end.turning_columns().count()) == [1, 2]
    }),
    (r"turns no card", |case, _| {
        case.better.turning_column().is_none() && case.worse.turning_column().is_some()
    }),
    (r"keeps COLUMNS empty", |case, found| {
        are_empty(found, &[&case.fork, &case.better], &case.worse)
    }),
    (r"leaves COLUMNS empty", |case, found| are_empty(found, &[&case.better], &case.worse)),
    (r"fills COLUMNS", |case, found| are_empty(found, &[&case.fork, &case.worse], &case.better)),
    (r"does not empty COLUMNS", |case, found| are_empty(found, &[&case.worse], &case.better)),
    (r"leaves (?<n>\d+) more empty columns?", |case, found| {
        empty(&case.better) == empty(&case.worse) + number(found, "n")
    }),
    (r"leaves (?<n>\d+) fewer empty columns?", |case, found| {
        empty(&case.better) + number(found, "n") == empty(&case.worse)
    }),
    (r"leaves only one run in column (?<column>\d+)", |case, found| {
        let pile = case.better.pile(column(number(found, "column")));
        pile.face_down() == 0 && pile.runs().count() == 1
    }),
    (r"leaves (?<ranks>an? \w+(?:(?:,| and) an? \w+)*) uncovered", |case, found| {
        let shows = |end: &Visible, rank| tops(end).any(|top| top.rank == rank);
        let words =
            found["ranks"].split([' ', ',']).filter(|word| !["", "a", "an", "and"].contains(word));
        words.map(rank).all(|rank| shows(&case.better, rank) && !shows(&case.worse, rank))
    }),
    (
        r"you can AIM (?:a card in )?column (?<column>\d+) within three moves, whatever comes\. After your line, (?:no card|only (?<n>\d+) of the (?<all>\d+) unseen cards) lets? you \w+ one",
        |case, found| {
            let sure = column(number(found, "column"));
            let is_met = |position: &Visible| match &found["aim"] {
                "turn" => position.pile(sure).is_about_to_turn(),
                _ => position.pile(sure).is_empty(),
            };
            !case.counts_cards
                || (with_each_card(&case.better).all(|(_, next)| is_within(3, &next, &is_met))
                    && helpful(case, &case.worse, &found["aim"]) == number(found, "n"))
        },
    ),
    (
        r"(?:all|(?<n>\d+) of the) (?<all>\d+) unseen cards? (?:lets? you )?AIMs? [a-z ]+, against (?:none|(?<m>\d+)) after your line",
        |case, found| {
            let all = case.fork.unseen_cards().len();
            let claimed = [found.name("n").map_or(all, |_| number(found, "n")), number(found, "m")];
            let counted =
                || [&case.better, &case.worse].map(|end| helpful(case, end, &found["aim"]));
            all == number(found, "all") && (!case.counts_cards || claimed == counted())
        },
    ),
    (
        r"(?<n>\d+) of 100 trial rows lets? you [a-z ]+, against (?:none|(?<m>\d+)) after your line",
        |case, found| case.deals == [true, true] && number(found, "n") > number(found, "m"),
    ),
    (r"makes another card less likely to be turned", |case, _| is_less_likely(case, "turn")),
    (r"makes an empty column less likely", |case, _| is_less_likely(case, "empty")),
    (r"leaves the next card fewer places to go", |case, _| is_less_likely(case, "fit")),
    (r"makes the next card less likely to join a run", |case, _| is_less_likely(case, "join")),
];

/// The words that hold claims together, and say nothing of their own.
const GLUE: [&str; 8] = ["the", "better", "line", "after", "it", "and", "price", ""];

fn number(found: &Captures, name: &str) -> usize {
    found.name(name).map_or(0, |digits| digits.as_str().parse().unwrap())
}

fn rank(name: &str) -> Rank {
    Rank::all().find(|rank| rank.name() == name).unwrap()
}

fn suit(found: &Captures) -> Option<Suit> {
    let name = found.name("suit")?.as_str();
    Some(Suit::ALL.into_iter().find(|suit| suit.name() == name).unwrap())
}

fn tops(position: &Visible) -> impl Iterator<Item = Card> {
    position.piles().values().filter_map(Pile::top)
}

fn empty(position: &Visible) -> usize {
    position.empty_columns().count()
}

fn runs(position: &Visible, found: &Captures) -> usize {
    position.removed().iter().filter(|&&run| suit(found).is_none_or(|suit| suit == run)).count()
}

fn joins(position: &Visible) -> usize {
    let pairs = position.piles().values().flat_map(|pile| pile.face_up().windows(2));
    pairs.filter(|pair| pair[1].continues(pair[0])).count() + 12 * position.removed().len()
}

fn pairs_in(pile: &Pile, found: &Captures) -> usize {
    let (suit, ranks) =
        (suit(found).unwrap_or(Suit::Spades), [&found["high"], &found["low"]].map(rank));
    pile.face_up().windows(2).filter(|pair| *pair == ranks.map(|rank| Card { rank, suit })).count()
}

/// How often the two cards are joined, on the table or in a finished run.
fn pairs(position: &Visible, found: &Captures) -> usize {
    position.piles().values().map(|pile| pairs_in(pile, found)).sum::<usize>()
        + runs(position, found)
}

fn is_new_join(case: &Case, found: &Captures) -> bool {
    pairs_in(case.better.pile(column(number(found, "column"))), found) > 0
        && pairs(&case.better, found) > pairs(&case.worse, found)
        && pairs(&case.better, found) >= pairs(&case.fork, found)
}

fn columns(found: &Captures) -> impl Iterator<Item = Column> {
    found["columns"].split([' ', ',']).filter_map(|word| word.parse().ok()).map(column)
}

fn are_empty(found: &Captures, empty_in: &[&Visible], filled_in: &Visible) -> bool {
    columns(found).all(|column| {
        empty_in.iter().all(|end| end.pile(column).is_empty()) && !filled_in.pile(column).is_empty()
    })
}

fn with_each_card(end: &Visible) -> impl Iterator<Item = (Card, Visible)> {
    let turning = end.turning_column().unwrap();
    end.unseen_cards().into_iter().map(move |card| (card, end.clone().with_turned(turning, card)))
}

fn is_within(moves: usize, position: &Visible, is_met: &dyn Fn(&Visible) -> bool) -> bool {
    let mut onward =
        position.legal_moves().into_iter().filter_map(|next| position.preview(next).ok());
    is_met(position)
        || (moves > 0
            && position.turning_column().is_none()
            && onward.any(|after| {
                if moves == 1 { is_met(&after) } else { is_within(moves - 1, &after, is_met) }
            }))
}

fn helpful(case: &Case, end: &Visible, aim: &str) -> usize {
    let shared = empty(&case.worse).min(empty(&case.better));
    let heads = Vec::from_iter(end.piles().values().filter_map(|pile| pile.run().first().copied()));
    let helps = |(card, next): &(Card, Visible)| match aim {
        "turn" => is_within(3, next, &|table| table.turning_column().is_some()),
        "empty" => is_within(3, next, &|table| empty(table) > shared),
        "fit" => tops(end).any(|top| card.fits_on(top)),
        _ => {
            tops(end).any(|top| card.continues(top))
                || heads.iter().any(|head| head.continues(*card))
        }
    };
    with_each_card(end).filter(helps).count()
}

fn is_less_likely(case: &Case, aim: &str) -> bool {
    !case.counts_cards
        || case.deals[0]
        || helpful(case, &case.better, aim) < helpful(case, &case.worse, aim)
}

/// Compares the plans of two players at each position of a game, in both orders.
fn comparisons(deal: u32) -> Vec<Comparison> {
    let players =
        ["depth-2", "greedy", "space", "random"].map(|name| name.parse::<Player>().unwrap());
    let (mut board, mut all) = (numbered(deal, Suits::ALL[deal as usize % 3]), Vec::new());
    for turn in 0.. {
        let [own, other] = [0, 1 + turn % 3].map(|index| (players[index].plan)(board.visible()));
        for lines in [[&own[..], &other], [&other, &own]].into_iter().filter(|_| own != other) {
            all.push(Comparison::new(Sides::PlayedAndBetter, board.visible(), lines));
        }
        match board.play_all(&own) {
            Ok(next) if !own.is_empty() => board = next,
            _ => break,
        }
    }
    all
}

#[test]
fn every_claim_in_a_reason_is_true_of_the_cards() {
    let expand = |pattern: &str| {
        pattern.replace("PAIR", PAIR).replace("COLUMNS", COLUMNS).replace("AIM", AIM)
    };
    let patterns =
        Vec::from_iter(CLAIMS.iter().map(|(pattern, _)| Regex::new(&expand(pattern)).unwrap()));
    let (mut checked, mut wrong) = (vec![0; CLAIMS.len()], Vec::new());
    let explained = (1..=48).flat_map(comparisons).filter(|comparison| comparison.is_explained);
    for (index, comparison) in explained.enumerate() {
        let ([worse, better], reason) = (comparison.ends.clone(), comparison.reason());
        let deals = comparison.lines.each_ref().map(|line| line.last() == Some(&Move::Deal));
        let counts_cards = index % 5 == 0 && empty(&worse).max(empty(&better)) <= 1;
        let case = Case { fork: comparison.fork, worse, better, deals, counts_cards };
        let mut rest = reason.clone();
        for ((pattern, (_, check)), checked) in patterns.iter().zip(CLAIMS).zip(&mut checked) {
            for found in pattern.captures_iter(&rest) {
                if !check(&case, &found) {
                    wrong.push(format!("case {index}, `{}` in: {reason}", &found[0]));
                }
                *checked += 1;
            }
            rest = pattern.replace_all(&rest, "").into();
        }
        let rest = rest.to_lowercase();
        if !rest.split([' ', ',', '.', ':']).all(|word| GLUE.contains(&word)) {
            wrong.push(format!("nothing checks `{rest}` in: {reason}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    let kinds = checked.iter().filter(|&&times| times > 0).count();
    assert!(checked.iter().sum::<usize>() > 1000 && kinds >= 24, "{checked:?}");
}
