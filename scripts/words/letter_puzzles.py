"""Puzzles in which letters or short words are added to words, or moved between them."""

from collections.abc import Iterator
from functools import partial
from random import Random
from string import ascii_lowercase

from lexicon import LEVELS, Rows, attempts, familiar, is_safe, lines, scowl, varied, vocabulary


def insert_a_letter(dice: Random) -> Rows:
    """Longer words are harder, and so are wrong letters that make more of the four words."""
    known = scowl()

    def make(pool: tuple[str, ...], lure: int) -> tuple[list[str], str] | None:
        letter = dice.choice(pool)[-1]
        starters = [word for word in pool if word[0] == letter]
        if len(starters) < 2:
            return None
        ends, starts = dice.sample([word for word in pool if word[-1] == letter] * 2, 2), dice.sample(starters, 2)
        parts = [ends[0][:-1], starts[0][1:], ends[1][:-1], starts[1][1:]]
        made = {c: [parts[0] + c, c + parts[1], parts[2] + c, c + parts[3]] for c in ascii_lowercase if c != letter}
        if len({*parts}) < 4 or len({*ends, *starts}) < 4 or any(known.issuperset(words) for words in made.values()):
            return None
        fits = {c: len(familiar().intersection(words)) for c, words in made.items() if is_safe(*words)}
        wrong = sorted(fits, key=lambda c: -fits[c])[:7]
        if len(wrong) < 4 or fits[wrong[0]] < lure or fits[wrong[3]] < 1 or not is_safe(*parts):
            return None
        misfits = [f"{c}:{next(word for word in made[c] if word not in known)}" for c in wrong if fits[c]]
        return ends + starts, f"{letter} | {' '.join(parts)} | {' '.join(misfits)}"

    plans = ((vocabulary(3), 1), (vocabulary(4), 2), (vocabulary(5), 2))
    return {level: varied(attempts(partial(make, *plan), 90_000), 4) for level, plan in zip(LEVELS, plans, strict=True)}


def _removals(word: str) -> list[tuple[int, str]]:
    return [(place, word[:place] + word[place + 1 :]) for place in range(len(word))]


def move_a_letter(dice: Random) -> Rows:
    """The letter leaves and arrives at the ends of words when easy, and in the middle of both when hard."""
    known = scowl()
    arrivals: dict[str, list[tuple[str, str, bool]]] = {}
    for longer in vocabulary(4, 5, 6):
        for place, shorter in _removals(longer):
            if shorter in familiar():
                arrivals.setdefault(longer[place], []).append((shorter, longer, 0 < place < len(shorter)))
    departures = [
        (letter, *move) for letter, moves in arrivals.items() for move in moves if len(set(move[1])) == len(move[1]) > 4
    ]

    def make(inside: int) -> tuple[list[str], str] | None:
        letter, left, first, from_inside = dice.choice(departures)
        second, joined, to_inside = dice.choice(arrivals[letter])
        if from_inside + to_inside != inside or len({first, second, left, joined}) < 4:
            return None
        if len(second) > 3 + inside or not is_safe(*(rest for _, rest in _removals(first))):
            return None
        for place, rest in _removals(first):
            grown = {second[:spot] + first[place] + second[spot:] for spot in range(len(second) + 1)}
            if not is_safe(*grown) or (first[place] != letter and rest in known and grown & known):
                return None
        spare = [first[place] for place, rest in _removals(first) if rest in known]
        return [first, second], f"{first} {second} | {letter} | {left} {joined} | {' '.join(spare)}"

    return {level: varied(attempts(partial(make, inside), 40_000), 2) for inside, level in enumerate(LEVELS)}


def compound_words(dice: Random) -> Rows:
    """Wrong words are halves of other compounds, and no other two join up even in the largest list."""
    known = scowl(95)
    compounds: dict[str, list[list[str]]] = {}
    for line in lines("sources/compounds.list"):
        if line.startswith("["):
            section = compounds.setdefault(line[1:-1], [])
        else:
            section.extend(entry.split("+") for entry in line.split())

    def puzzles(entries: list[list[str]]) -> Iterator[tuple[list[str], str]]:
        for start, end in dice.sample(entries, len(entries)):
            for _ in range(200):
                others = dice.sample(entries, 4)
                starts, ends = [start, others[0][0], others[1][0]], [end, others[2][1], others[3][1]]
                joins = [one + other for one in starts for other in ends][1:]
                gaps = [one[-2:] + other[:2] for one in starts for other in ends][1:]
                if len({*starts, *ends}) == 6 and known.isdisjoint(joins) and is_safe(*starts, *ends, *gaps):
                    yield [start + end], f"{' '.join(starts)} | {' '.join(ends)}"
                    break

    return {level: varied(puzzles(compounds[level]), 1) for level in LEVELS}
