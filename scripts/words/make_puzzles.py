"""Rewrites content/questions/verbal/puzzles. Run it after changing the sources or the English sentences."""

from random import Random

import letter_puzzles
import pattern_puzzles
import sentence_puzzles
from lexicon import CONTENT

FEWEST_ROWS = 100
PUZZLES = (
    ("insert-a-letter", letter_puzzles.insert_a_letter, "letter | four parts | wrong letters, each with a non-word"),
    ("move-a-letter", letter_puzzles.move_a_letter, "two words | the letter | new words | letters that leave a word"),
    ("compound-words", letter_puzzles.compound_words, "first group | second group, each with its right word first"),
    ("make-a-word", pattern_puzzles.make_a_word, "example | question, with the answer in the middle | wrong words"),
    ("word-pairs", pattern_puzzles.word_pairs, "three pairs | places of the letters taken | wrong words"),
    ("word-codes", pattern_puzzles.word_codes, "example | word | wrong words"),
    ("number-codes", pattern_puzzles.number_codes, "coded words | word left over | word asked for | wrong words"),
    ("hidden-word", sentence_puzzles.hidden_word, "sentence, with the hidden word in bold | its last mark"),
    ("missing-word", sentence_puzzles.missing_word, "sentence | the word, cut round the answer | wrong words"),
)


def main() -> None:
    """Each list has dice of its own, so that changing one leaves the others as they are."""
    short = []
    for name, make, fields in PUZZLES:
        levels = make(Random(name))
        text = [f"# Made by scripts/words/make_puzzles.py.\n# {fields}"]
        for level, rows in levels.items():
            text += [f"[{level}]", *rows]
            if len(rows) < FEWEST_ROWS:
                short.append(f"{name} ({level})")
        (CONTENT / "verbal/puzzles" / f"{name}.txt").write_text("\n".join(text) + "\n")
        print(name, *(len(rows) for rows in levels.values()), flush=True)
    if short:
        raise SystemExit(f"Fewer than {FEWEST_ROWS} rows came for {', '.join(short)}. Add to the sources.")


if __name__ == "__main__":
    main()
