"""A simulated learner's reviews, and the score of a set of FSRS parameters on them, worked out by `fsrs`."""

import math
import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from fsrs import Card, Rating, Scheduler

DAY = 86_400_000
START = datetime(2024, 1, 1, 9, tzinfo=UTC)
STANDARD = Scheduler().parameters
# Forgets sooner and more steeply than the standard parameters expect, and gains less from a review.
UNUSUAL = (0.6, 0.9, 1.1, 20, 7.5, 0.4, 1.8, 0.05, 1.1, 0.3, 1.4, 0.8, 0.12, 0.45, 1, 0.3, 3, 0.2, 0.4, 0.2, 0.5)

# The card, the time in milliseconds, and the rating.
Review = tuple[int, int, int]


def simulate(count: int, seed: int = 1) -> list[Review]:
    """A year of reviews in order of time: scheduled by the standard parameters, remembered by the unusual ones."""
    dice, reviews = random.Random(seed), list[Review]()
    schedule, truth = Scheduler(enable_fuzzing=False), Scheduler(UNUSUAL, enable_fuzzing=False)
    while len(reviews) < count:
        planned = real = Card(card_id=len(reviews))
        now = START + timedelta(days=dice.randrange(330))
        while now < START + timedelta(days=365):
            chance = truth.get_card_retrievability(real, now) if real.last_review else 0.6
            rating = Rating(dice.choices([2, 3, 4], [2, 7, 1])[0] if dice.random() < chance else 1)
            reviews.append((real.card_id, int(now.timestamp() * 1000), int(rating)))
            planned, real = schedule.review_card(planned, rating, now)[0], truth.review_card(real, rating, now)[0]
            days = (planned.due - now).days
            now = now + timedelta(days=max(1, round(days * dice.uniform(0.7, 1.6))), seconds=1) if days else planned.due
    return sorted(reviews, key=lambda review: review[1])


def log_loss(parameters: Sequence[float], reviews: list[Review], since: int) -> float:
    """The mean log loss of the reviews from a time on that came on a later day than their card's last."""
    scheduler, cards, losses = Scheduler(parameters, enable_fuzzing=False), dict[int, Card](), list[float]()
    for number, time, rating in reviews:
        day = datetime.fromtimestamp(time // DAY * 86_400, UTC)
        card = cards.get(number) or Card(card_id=number)
        if time >= since and card.last_review and card.last_review < day:
            chance = scheduler.get_card_retrievability(card, day)
            losses.append(-math.log(chance if rating > 1 else 1 - chance))
        cards[number] = scheduler.review_card(card, Rating(rating), day)[0]
    return sum(losses) / len(losses)


def write_log(file: Path, reviews: list[Review]) -> Path:
    file.write_text("card_id,review_time,review_rating\n" + "".join(f"{c},{t},{r}\n" for c, t, r in reviews))
    return file
