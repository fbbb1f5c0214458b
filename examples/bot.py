"""A Spider bot that builds in suit, and deals when it has nothing useful to do.

parlour survey --random 100 --suits 1 --bot 'mine=python3 examples/bot.py'
"""

import json
import sys
from typing import TypedDict

RANKS = "A23456789TJQK"


class Column(TypedDict):
    down: int
    up: list[str]


class Table(TypedDict):
    columns: list[Column]
    deals_left: int
    legal: list[str]


def bond(lower: list[str], card: str) -> int:
    """How well `card` lies on the end of `lower`: 2 in suit, 1 in order, else 0."""
    if not lower or RANKS.index(lower[-1][0]) != RANKS.index(card[0]) + 1:
        return 0
    return 2 if lower[-1][1] == card[1] else 1


def gain(table: Table, move: str) -> float:
    """A move's worth. Only progress scores above zero, so the bot never loops."""
    source, target, count = map(int, move.replace("x", "-").split("-"))
    column, onto = table["columns"][source - 1], table["columns"][target - 1]["up"]
    rest, card = column["up"][:-count], column["up"][-count]
    if not onto:
        return 0.5 if bond(rest, card) == 0 and (rest or column["down"]) else 0
    better = bond(onto, card) - bond(rest, card)
    return better + RANKS.index(card[0]) / 20 + (not rest) if better > 0 else 0


def choose(table: Table) -> list[str]:
    """The next moves. An empty list gives up."""
    useful = [m for m in table["legal"] if m != "deal" and gain(table, m) > 0]
    if useful:
        return [max(useful, key=lambda move: gain(table, move))]
    if "deal" in table["legal"]:
        return ["deal"]
    # Every empty column needs a card before the deal.
    columns = list(enumerate(table["columns"], 1))
    empty = [number for number, column in columns if not column["up"]]
    spare = [number for number, column in columns for _ in column["up"][1:]]
    if not table["deals_left"] or len(spare) < len(empty):
        return []
    return [f"{source}-{target}x1" for source, target in zip(spare, empty)] + ["deal"]


for line in sys.stdin:
    print(json.dumps({"moves": choose(json.loads(line))}), flush=True)
