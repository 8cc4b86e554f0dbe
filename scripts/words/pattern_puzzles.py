"""Puzzles in which the pupil works out a pattern or a code from examples."""

from functools import cache, partial
from itertools import permutations, product
from random import Random

from lexicon import LEVELS, Rows, attempts, familiar, lures, nearest, varied, vocabulary

Puzzle = tuple[list[str], str] | None


def _take(letters: str, places: tuple[int, ...]) -> str:
    return "".join(letters[place] for place in places)


def _readings(*examples: tuple[str, str]) -> list[tuple[int, ...]]:
    """Every choice of places that turns each example's letters into its word."""
    size, length = len(examples[0][0]), len(examples[0][1])
    places = [
        [place for place in range(size) if all(letters[place] == word[spot] for letters, word in examples)]
        for spot in range(length)
    ]
    return list(product(*places))


def _mistakes(word: str, letters: str) -> list[str]:
    """Real words that come of taking letters from the wrong places, or nearly so."""
    pool = vocabulary(len(word))
    close = nearest(word, (other for other in pool if set(other) <= set(letters)))
    return lures(word, pool, close)


def make_a_word(dice: Random) -> Rows:
    """Easy words join two runs of letters. Hard ones take their letters out of order."""

    @cache
    def index(size: int, places: tuple[int, ...]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in vocabulary(size):
            found.setdefault(_take(word, places), []).append(word)
        return found

    def group(size: int, places: tuple[int, ...]) -> list[str] | None:
        middle = dice.choice(vocabulary(len(places)))
        outer = []
        for side in (0, 1):
            spots = [spot for spot, place in enumerate(places) if place // size == side]
            words = index(size, tuple(places[spot] % size for spot in spots)).get(_take(middle, tuple(spots)))
            if not words:
                return None
            outer.append(dice.choice(words))
        return [outer[0], middle, outer[1]]

    def make(level: str) -> Puzzle:
        size = 3 if level == "easy" else 4
        places = tuple(dice.sample(range(2 * size), size))
        from_left = sum(place < size for place in places)
        in_order = list(places) == sorted(places)
        if in_order == (level == "hard") or from_left not in ((1, 2) if size == 3 else (2,)):
            return None
        example, asked = group(size, places), group(size, places)
        if not example or not asked or len({*example, *asked}) < 6:
            return None
        if len(_readings((example[0] + example[2], example[1]))) != 1:
            return None
        wrong = _mistakes(asked[1], asked[0] + asked[2])
        return [example[1], asked[1]], f"{' '.join(example)} | {' '.join(asked)} | {' '.join(wrong)}"

    return {level: varied(attempts(partial(make, level), 200_000), 2) for level in LEVELS}


def word_pairs(dice: Random) -> Rows:
    """Easy pairs keep a run of letters, medium ones skip some, and hard ones change their order."""
    patterns: dict[str, list[tuple[tuple[int, ...], list[str]]]] = {level: [] for level in LEVELS}
    for size, length in ((4, 3), (5, 3), (5, 4), (6, 4)):
        for places in permutations(range(size), length):
            words = [word for word in vocabulary(size) if _take(word, places) in familiar()]
            is_run = places == tuple(range(places[0], places[0] + length))
            level = "easy" if is_run else "medium" if list(places) == sorted(places) else "hard"
            if len(words) >= 4 and (size > 4 or level == "easy"):
                patterns[level].append((places, words))

    def make(level: str) -> Puzzle:
        places, words = dice.choice(patterns[level])
        pairs = [(word, _take(word, places)) for word in dice.sample(words, 3)]
        if len({short for _, short in pairs}) < 3 or len(_readings(*pairs[:2])) != 1:
            return None
        shown = " ".join(word for pair in pairs for word in pair)
        digits = "".join(str(place + 1) for place in places)
        asked, answer = pairs[2]
        return [asked, answer], f"{shown} | {digits} | {' '.join(_mistakes(answer, asked))}"

    return {level: varied(attempts(partial(make, level), 5_000), 1) for level in LEVELS}


def word_codes(dice: Random) -> Rows:
    """The app chooses the code. Wrong words look like the answer, so that one letter does not give it away."""

    def make(length: int) -> Puzzle:
        example, word = dice.sample(vocabulary(length), 2)
        if any(a == b for a, b in zip(example, word, strict=True)):
            return None
        return [example, word], f"{example} | {word} | {' '.join(lures(word, vocabulary(length)))}"

    return {
        level: varied(attempts(partial(make, length), 2_000), 1)
        for level, length in zip(LEVELS, (4, 4, 5), strict=True)
    }


def _shape(words: tuple[str, ...]) -> list[int]:
    """Which letters repeat where. Two lists can share codes only when their shapes are the same."""
    letters = "".join(words)
    return [letters.index(letter) for letter in letters]


def number_codes(dice: Random) -> Rows:
    """Easy asks whose a shown code is, medium for the word left over, and hard for a word that is not shown."""

    def make(level: str) -> Puzzle:
        letters = {*dice.sample("aeio", 2), *dice.sample("bcdfghklmnprstw", 5), dice.choice("lrst")}
        pool = [word for word in vocabulary(4) if set(word) <= letters]
        if len(pool) < 9:
            return None
        shown = dice.sample(pool, 4)
        coded = tuple(shown[:3])
        if sum(_shape(order) == _shape(coded) for order in permutations(shown, 3)) != 1:
            return None
        spelt = [word for word in pool if set(word) <= set("".join(coded))]
        fresh = [word for word in spelt if word not in shown]
        if shown[3] not in spelt or len(fresh) < 5:
            return None
        asked = {"easy": shown[0], "medium": shown[3], "hard": dice.choice(fresh)}[level]
        # The options are all shown or all new, or the one that the question shows would stand out.
        wrong = [*shown[1:], dice.choice(fresh)] if level == "easy" else lures(asked, (*fresh, shown[3]))
        return [asked], f"{' '.join(coded)} | {shown[3]} | {asked} | {' '.join(wrong)}"

    return {level: varied(attempts(partial(make, level), 50_000), 1) for level in LEVELS}
