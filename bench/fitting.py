"""Fitting FSRS, beside the `fsrs-rs-python` package. SWOT_REVIEWS names a real learner's log to score as well."""

import csv
import json
import os
import statistics
import subprocess
import tempfile
import time
from datetime import datetime
from pathlib import Path

from fsrs_rs_python import FSRS, FSRSItem, FSRSReview

from bench.figure import Figure
from e2e.learner import DAY, STANDARD, Review, log_loss, simulate, write_log
from e2e.server import SWOT

RUNS = 5


def swot_fit(log: Path) -> tuple[float, int, list[float]]:
    """The median seconds from the command's start to its exit, its peak memory in KB, and the parameters."""
    times, peak = [], log.with_name("peak")
    command: list[str | Path] = ["/usr/bin/time", "-f", "%M", "-o", peak, SWOT, "fit", log, "--json"]
    for _ in range(RUNS):
        start = time.perf_counter()
        output = subprocess.check_output(command)
        times.append(time.perf_counter() - start)
    return statistics.median(times), int(peak.read_text()), json.loads(output)["parameters"]


def peer_fit(reviews: list[Review]) -> tuple[float, list[float]]:
    """Only the peer's fit is timed, and not the making of its input."""
    histories, last_days, items, cards = dict[int, list[FSRSReview]](), dict[int, int](), [], []
    for card, moment, rating in reviews:
        days = moment // DAY - last_days.get(card, moment // DAY)
        last_days[card] = moment // DAY
        histories.setdefault(card, []).append(FSRSReview(rating, days))
        if days:
            items.append(FSRSItem(histories[card]))
            cards.append(card)
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        parameters = FSRS(STANDARD).compute_parameters(items, cards)
        times.append(time.perf_counter() - start)
    return statistics.median(times), parameters


def later_loss(whose: str, ours: list[float], theirs: list[float], reviews: list[Review], since: int) -> Figure:
    # The peer works in single precision, which can leave a parameter just outside its range.
    peer_loss = log_loss([round(number, 6) for number in theirs], reviews, since)
    loss = log_loss(ours, reviews, since)
    target = f"within 1% of fsrs-rs: {peer_loss:.4f}"
    return Figure(f"Log loss on {whose} later reviews", f"{loss:.4f}", target, loss <= peer_loss * 1.01)


def simulated(log: Path) -> list[Figure]:
    reviews = simulate(125_000)
    earlier = reviews[:100_000]
    seconds, memory, ours = swot_fit(write_log(log, earlier))
    peer_seconds, theirs = peer_fit(earlier)
    tenfold = [(card * 10 + copy, moment, rating) for card, moment, rating in earlier for copy in range(10)]
    big_seconds, big_memory, _ = swot_fit(write_log(log, tenfold))
    slower, bigger = big_seconds / seconds, big_memory / memory
    return [
        Figure(
            "Fitting 100,000 reviews, from CSV",
            f"{seconds:.2f} s",
            f"fsrs-rs: {peer_seconds:.2f} s",
            seconds <= peer_seconds,
        ),
        Figure(
            "Fitting ten times the reviews",
            f"{slower:.1f} times the time, {bigger:.1f} times the memory",
            "12 times",
            max(slower, bigger) <= 12,
        ),
        later_loss("a simulated learner's", ours, theirs, reviews, reviews[100_000][1]),
    ]


def real(file: str, log: Path) -> Figure:
    """Fits the first four fifths of a log, and scores the rest."""

    def milliseconds(text: str) -> int:
        return int(text) if text.isdigit() else round(datetime.fromisoformat(text).timestamp() * 1000)

    with Path(file).open() as lines:
        rows = [row for row in csv.DictReader(lines) if row["review_rating"] != "0"]
    reviews = [(int(row["card_id"]), milliseconds(row["review_time"]), int(row["review_rating"])) for row in rows]
    reviews.sort(key=lambda review: review[1])
    earlier = reviews[: len(reviews) * 4 // 5]
    ours, theirs = swot_fit(write_log(log, earlier))[2], peer_fit(earlier)[1]
    return later_loss("a real learner's", ours, theirs, reviews, reviews[len(earlier)][1])


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        log, given = Path(folder) / "log.csv", os.environ.get("SWOT_REVIEWS")
        return simulated(log) + ([real(given, log)] if given else [])
