"""The words that puzzles may use, the words that could be second answers, and the words that must never show."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
CONTENT = ROOT / "content/questions"
SCOWL = Path("/usr/share/dict/scowl")
LEVELS = ("easy", "medium", "hard")
ROWS_PER_LEVEL = 130

Rows = dict[str, list[str]]


def lines(name: str) -> list[str]:
    """The lines of a content file, without its comments."""
    return [line for line in (CONTENT / name).read_text().splitlines() if line and not line.startswith("#")]


@cache
def scowl(size: int = 70) -> frozenset[str]:
    """British words up to a SCOWL size: 10 is the commonest, and 70 is a large dictionary."""
    words: set[str] = set()
    for path in [*SCOWL.glob("english-words.*"), *SCOWL.glob("british-words.*")]:
        if int(path.suffix[1:]) <= size:
            words.update(path.read_text(errors="replace").split())
    if not words:
        raise SystemExit(f"No word lists are in {SCOWL}. Install Debian's scowl package.")
    return frozenset(words)


@cache
def vocabulary(*lengths: int) -> tuple[str, ...]:
    """The child-safe words of these lengths, in order."""
    words = {word for line in lines("sources/vocabulary.list") for word in line.split()}
    return tuple(sorted(word for word in words if len(word) in lengths))


@cache
def familiar() -> frozenset[str]:
    """The whole child-safe vocabulary."""
    return frozenset(vocabulary(3, 4, 5, 6))


@cache
def _screen() -> tuple[re.Pattern[str], frozenset[str]]:
    source = (ROOT / "Sources/SwotRules/Practice/Generators/Words/WordScreen.swift").read_text()
    anywhere, whole = (codecs.decode(text, "rot13").split() for text in re.findall(r'"""(.*?)"""', source, re.S))
    return re.compile("|".join(anywhere)), frozenset(whole)


def is_safe(*groups: str) -> bool:
    """Whether these runs of letters are fit to show. A word of the vocabulary is, whatever lies inside it."""
    anywhere, whole = _screen()
    return all(group in familiar() or not (group in whole or anywhere.search(group)) for group in groups)


def nearest(word: str, pool: Iterable[str], count: int = 4) -> list[str]:
    """The words most easily mistaken for this one: same letters in the same places first."""

    def likeness(other: str) -> int:
        return 2 * sum(a == b for a, b in zip(word, other, strict=False)) + len(set(word) & set(other))

    return sorted((other for other in pool if other != word), key=likeness, reverse=True)[:count]


def _shared(one: str, other: str) -> float:
    same = sum(a == b for a, b in zip(one, other, strict=False))
    return same / (len(one) + len(other) - same)


def lures(word: str, pool: Iterable[str], first: Iterable[str] = ()) -> list[str]:
    """Four wrong words, among which this one is as often the least like the rest as the most.

    They come from `first`, from words like this one, and from words like those.
    """
    others = [other for other in pool if other != word]
    close = list(dict.fromkeys([*first, *nearest(word, others)]))
    candidates = list(dict.fromkeys(close + [far for near in close[-3:] for far in nearest(near, others)]))
    dice = Random(" ".join([word, *candidates]))
    target = dice.randrange(5)

    def distance(wrong: list[str]) -> float:
        scores = [round(sum(_shared(one, other) for other in [word, *wrong]), 6) for one in [word, *wrong]]
        above, level = sum(score > scores[0] for score in scores), scores.count(scores[0])
        return abs(above + (level - 1) / 2 - target)

    return min((dice.sample(candidates, min(4, len(candidates))) for _ in range(40)), key=distance)


def varied(candidates: Iterable[tuple[list[str], str]], limit: int) -> list[str]:
    """The first rows that come, skipping any whose keys have each been used `limit` times."""
    uses: dict[str, int] = {}
    rows: list[str] = []
    for keys, row in candidates:
        if row in rows or any(uses.get(key, 0) >= limit for key in keys):
            continue
        for key in keys:
            uses[key] = uses.get(key, 0) + 1
        rows.append(row)
        if len(rows) == ROWS_PER_LEVEL:
            break
    return rows


def attempts(make: Callable[[], tuple[list[str], str] | None], count: int) -> Iterator[tuple[list[str], str]]:
    """The puzzles that come of trying `count` times."""
    return (puzzle for _ in range(count) if (puzzle := make()))
