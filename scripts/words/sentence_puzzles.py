"""Puzzles that are set in a sentence."""

import re
from collections.abc import Iterator
from random import Random

from lexicon import LEVELS, Rows, familiar, is_safe, lines, nearest, scowl, varied, vocabulary

# Few enough to leave sentences over for the easy level.
HIDDEN_ROWS = 104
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


def hidden_word(dice: Random) -> Rows:
    """The app gives the first letter when easy. Hard words are split after one letter or three, not down the middle."""
    found = [puzzle for line in lines("sources/sentences.list") if (puzzle := mark_hidden(line))]
    dice.shuffle(found)
    even = [puzzle for puzzle in found if puzzle[1].split("**")[1][2] == " "]
    rows = {"medium": varied(even, 2)[:HIDDEN_ROWS]}
    rows["hard"] = varied((puzzle for puzzle in found if puzzle not in even), 2)[:HIDDEN_ROWS]
    rows["easy"] = varied((puzzle for puzzle in found if puzzle[1] not in rows["medium"] + rows["hard"]), 2)
    return {level: rows[level] for level in LEVELS}


def _sentences() -> list[str]:
    """The English lists' sentences, with every mistake put right."""
    sentences = []
    for line in lines("spelling.txt") + lines("punctuation.txt"):
        sentences.append(re.sub(r"<([^~]*)~[^>]*>", r"\1", line).replace(" | ", " "))
    sentences += [re.sub(r"/[a-z]+", "", line) for line in lines("grammar.txt")]
    for line in lines("best-word.txt"):
        fields = line.split(" | ")
        sentences += [sentence.replace("_", fields[0]) for sentence in fields[3:]]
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
                    # Wrong words that all resembled the answer would point at it, so two resemble each other instead.
                    close, far = nearest(taken, misfits, 2), dice.choice(misfits)
                    wrong = [*close, far, *nearest(far, misfits, 1)]
                    if len(set(wrong)) == 4:
                        gapped = f"{sentence[: match.start()]}_{sentence[match.end() :]}"
                        split = f"{word[:start]}-{taken}-{word[start + 3 :]}"
                        yield [word, sentence], f"{gapped} | {split} | {' '.join(wrong)}"

    return {level: varied(puzzles(level), 1) for level in LEVELS}
