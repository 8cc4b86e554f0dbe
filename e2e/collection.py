"""A long-standing learner's stack, made through the API."""

import random
import time
import uuid
from datetime import UTC, datetime
from typing import Any

from e2e.learner import DAY
from e2e.server import Client, event

TAGS = ["nouns", "verbs", "phrases", "numbers"]
RATINGS = ["again", "hard", "good", "easy"]


def history(dice: random.Random, chance: float, now: int) -> list[tuple[int, int]]:
    """Five answers at growing gaps within the past year: each a time in milliseconds and a place in RATINGS."""
    moment, answers = now - dice.randrange(58, 200) * DAY, []
    for gap in [0, 1, 4, 12, 40]:
        moment += gap * DAY + dice.randrange(60_000)
        answers.append((moment, dice.choice([1, 2, 2, 2, 3]) if dice.random() < chance else 0))
    return answers


def leaves(stacks: int) -> list[tuple[str, ...]]:
    """Where each of so many stacks lies inside the top one, twenty to a subject. A single stack is the top itself."""
    return [(f"Subject {n // 20}", f"Topic {n}") for n in range(stacks)] if stacks > 1 else [()]


def make_collection(learner: Client, count: int, title: str = "Big", stacks: int = 1) -> str:
    """An FSRS branch in which, of each five cards, one is new, two were imported with answers and two studied here."""
    dice, now = random.Random(count), int(time.time() * 1000)
    cards = [
        {
            "front": f"le {dice.randrange(10**6)} mot numéro {n}",
            "back": f"The meaning of word {n}",
            "tags": [TAGS[n % 4]],
        }
        for n in range(count)
    ]
    made: dict[tuple[str, ...], str] = {}
    listed: list[Any] = []
    for number, leaf in enumerate(leaves(stacks)):
        for path in (leaf[:depth] for depth in range(len(leaf) + 1) if leaf[:depth] not in made):
            place = {"title": path[-1], "parent": made[path[:-1]]} if path else {"title": title}
            own = cards[number::stacks] if path == leaf else []
            body = {**place, "cards": own, "plan": {"scheduler": "fsrs"}}
            made[path] = learner.call("POST", "stacks", body).json["id"]
        listed += learner.items(f"stacks/{made[leaf]}/cards")
    events: list[Any] = []
    for number, card in enumerate(listed):
        answers = history(dice, 0.4 if card["tags"] == ["verbs"] else 0.8, now)
        if number % 5 in (1, 2):
            times = [0] + [moment for moment, _ in answers]
            earlier = [(moment - times[place]) * 4 + rating for place, (moment, rating) in enumerate(answers)]
            events.append(event("cardEdited", card=card["id"], earlier=earlier))
        elif number % 5 > 2:
            for moment, rating in answers:
                at = datetime.fromtimestamp(moment / 1000, UTC).isoformat()
                events.append(event("cardReviewed", card=card["id"], rating=RATINGS[rating], at=at))
    events.sort(key=lambda each: each["at"])
    device = str(uuid.uuid4())
    for start in range(0, len(events), 1000):
        reply = learner.call("POST", "sync", {"device": device, "cursor": None, "events": events[start : start + 1000]})
        assert {result["status"] for result in reply.json["results"]} == {"accepted"}
    return made[()]
