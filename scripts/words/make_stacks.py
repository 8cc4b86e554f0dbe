"""Rewrites content/word-stacks.json, the taught vocabulary as starter stacks. Run it after changing the vocabulary."""

import json
from random import Random

from lexicon import CONTENT, lines

STACK_COUNT = 10
STAGES = ("Everyday words", "Words to stretch you", "Hard words")


def graded_cards() -> list[tuple[str, str]]:
    """Easy words first. Each level is shuffled, since the list keeps like words together."""
    levels: list[list[tuple[str, str]]] = []
    for line in lines("english/vocabulary.txt"):
        if line.startswith("["):
            levels.append([])
        else:
            word, _, _, meaning, example = line.split(" | ")
            levels[-1].append((word, f"{meaning}\n{example}"))
    return [card for level in levels for card in Random("words").sample(level, len(level))]


def main() -> None:
    cards = graded_cards()
    stacks = [
        {
            "starter": f"words-{index + 1}",
            "title": f"11+ vocabulary {index + 1}",
            "description": f"{STAGES[index * len(STAGES) // STACK_COUNT]}, each with its meaning and an example.",
            "tags": ["English", "11+"],
            "frontLanguage": "en",
            "backLanguage": "en",
            "topic": "Reading",
            "cards": dict(cards[index * len(cards) // STACK_COUNT : (index + 1) * len(cards) // STACK_COUNT]),
        }
        for index in range(STACK_COUNT)
    ]
    (CONTENT.parent / "word-stacks.json").write_text(json.dumps(stacks, ensure_ascii=False, indent=2) + "\n")


if __name__ == "__main__":
    main()
