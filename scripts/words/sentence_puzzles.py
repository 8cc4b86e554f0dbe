"""Puzzles that are set in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from lexicon import LEVELS, Rows, familiar, is_safe, lines, lures, scowl, varied, vocabulary

ROWS_PER_GAP = 26
# Harmless in their own sentences, but not words to set a child hunting for.
NOT_ANSWERS = ("drunk", "drowned")


def _straddlers(words: list[str]) -> list[tuple[int, str]]:
    """Each run of four letters that crosses a gap, with its place among the sentence's letters."""
    letters = "".join(words).lower()
    owners = [index for index, word in enumerate(words) for _ in word]
    return [
        (start, letters[start : start + 4]) for start in range(len(letters) - 3) if owners[start] != owners[start + 3]
    ]


def mark_hidden(line: str) -> tuple[list[str], str] | None:
    """The hidden word and the sentence's row, unless it hides no word, a second word or a rude one."""
    sentence, words = line[:-1], line[:-1].split()
    runs = _straddlers(words)
    hits = [(start, run) for start, run in runs if run in scowl()]
    if len(words) != 6 or len(hits) != 1 or not is_safe(*(run for _, run in runs)):
        return None
    start, hidden = hits[0]
    spots = [spot for spot, letter in enumerate(sentence) if letter != " "]
    first, last = spots[start], spots[start + 3] + 1
    if hidden not in familiar() or last - first != 5:
        return None
    return [hidden], f"{sentence[:first]}**{sentence[first:last]}**{sentence[last:]} | {line[-1]}"


def _framed(dice: Random, count: int) -> Iterator[str]:
    """Sentences made by filling the frames at random."""
    source = lines("sources/frames.list")
    choices = {line.split()[0]: line.split()[2:] for line in source if " = " in line}
    frames = [line.split() for line in source if " = " not in line]
    for _ in range(count):
        words = [dice.choice(choices.get(slot, [slot])) for slot in dice.choice(frames)]
        if len({word.lower() for word in words}) == len(words):
            sentence = " ".join(words)
            yield f"{sentence[0].upper()}{sentence[1:]}."


def hidden_word(dice: Random) -> Rows:
    """Each gap hides as many words as any other.

    The app gives the first letter when easy. Hard words are split after one letter or three, not down the middle.
    """
    written = lines("sources/sentences.list")
    rows: Rows = {level: [] for level in LEVELS}
    uses: Counter[tuple[str, str | int]] = Counter()
    for line in [*dice.sample(written, len(written)), *_framed(dice, 60_000)]:
        if not (puzzle := mark_hidden(line)):
            continue
        (hidden,), row = puzzle
        before, marked, _ = row.split("**")
        gap = before.count(" ")
        pair = " ".join(line[:-1].lower().split()[gap : gap + 2])
        sizes = [len(one + other) for one, other in pairwise(line[:-1].split())]
        # Long pairs have more room to hide a word, and would give it away.
        limits = (gap, "longest pair") if sizes[gap] == max(sizes) else (gap,)
        for level in ("medium" if marked[2] == " " else "hard", "easy"):
            has_room = all(uses[level, limit] < ROWS_PER_GAP for limit in limits)
            if has_room and uses[level, hidden] < 2 and not uses["", pair]:
                rows[level].append(row)
                uses.update([*((level, limit) for limit in limits), (level, hidden), ("", pair)])
    return {level: dice.sample(found, len(found)) for level, found in rows.items()}


def _sentences() -> list[str]:
    """The English lists' sentences, with every mistake put right."""
    marked = lines("english/spelling.txt") + lines("english/punctuation.txt")
    sentences = [re.sub(r"<([^~]*)~[^>]*>", r"\1", line) for line in marked]
    sentences += [re.sub(r"/[a-z]+", "", line) for line in lines("english/grammar.txt")]
    return [sentence for sentence in sentences if len(sentence.split()) >= 6]


def missing_word(dice: Random) -> Rows:
    """Easy words lose an end, medium ones lose their middle, and hard ones are long as well."""
    known, sentences = scowl(), _sentences()

    def level_of(word: str, start: int) -> str | None:
        if len(word) > 7:
            return "hard" if start > 0 else None
        return "medium" if 0 < start < len(word) - 3 else "easy"

    def puzzles(level: str) -> Iterator[tuple[list[str], str]]:
        for sentence in dice.sample(sentences, len(sentences)):
            for match in re.finditer(r"(?<= )[a-z]{5,11}(?=[ .,?!;])", sentence):
                word = match[0]
                for start in range(len(word) - 2):
                    taken, stub = word[start : start + 3], word[:start] + word[start + 3 :]
                    if taken not in familiar() or level_of(word, start) != level or not is_safe(stub):
                        continue
                    if word in NOT_ANSWERS or (stub in scowl(35) and len(stub) > 3):
                        continue
                    tried = {
                        other: [stub[:spot] + other + stub[spot:] for spot in range(len(stub) + 1)]
                        for other in vocabulary(3)
                    }
                    misfits = [
                        other for other, made in tried.items() if known.isdisjoint(made) and is_safe(made[start])
                    ]
                    wrong = lures(taken, misfits)
                    if len(wrong) >= 4:
                        gapped = f"{sentence[: match.start()]}_{sentence[match.end() :]}"
                        split = f"{word[:start]}-{taken}-{word[start + 3 :]}"
                        yield [word, sentence], f"{gapped} | {split} | {' '.join(wrong)}"

    return {level: varied(puzzles(level), 1) for level in LEVELS}
