"""Reading an Anki package and fitting FSRS, beside the `anki` and `fsrs-rs-python` packages."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from anki.collection import AddNoteRequest, Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.decks import DeckId
from fsrs_rs_python import FSRS, FSRSItem, FSRSReview

from bench.figure import Figure
from e2e.learner import DAY, STANDARD, Review, log_loss, simulate, write_log
from e2e.server import SWOT

RUNS = 5


def swot(*words: str | Path) -> tuple[float, bytes]:
    """The median time of the whole command, from start to exit, and what it printed."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        output = subprocess.check_output([SWOT, *words, "--json"])
        times.append(time.perf_counter() - start)
    return statistics.median(times), output


def write_package(folder: Path, count: int) -> Path:
    anki, file = Collection(str(folder / f"{count}.anki2")), folder / f"{count}.apkg"
    kind = anki.models.by_name("Basic")
    assert kind
    notes = [anki.new_note(kind) for _ in range(count)]
    for number, note in enumerate(notes):
        note.fields, note.tags = [f"What is <b>word {number}</b>?", f"The meaning of word {number}"], ["words"]
    anki.add_notes([AddNoteRequest(note, DeckId(1)) for note in notes])
    anki.export_anki_package(out_path=str(file), options=ExportAnkiPackageOptions(), limit=None)
    anki.close()
    return file


def anki_import(file: Path, run: int) -> float:
    anki = Collection(str(file.with_name(f"empty-{run}.anki2")))
    start = time.perf_counter()
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(file)))
    seconds = time.perf_counter() - start
    anki.close()
    return seconds


def reading(folder: Path) -> list[Figure]:
    file = write_package(folder, 20_000)
    ours, output = swot("import", file, "--dry-run")
    assert len(json.loads(output)["cards"]) == 20_000
    theirs = statistics.median(anki_import(file, run) for run in range(RUNS))
    growth = swot("import", write_package(folder, 200_000), "--dry-run")[0] / ours
    name = "Reading 20,000 notes (a dry run stores nothing, so this is not yet like for like with Anki's import)"
    return [
        Figure(name, f"{ours:.2f} s", f"Anki's import: {theirs:.2f} s", ours <= theirs),
        Figure("Reading ten times the notes", f"{growth:.1f} times as long", "12 times", growth <= 12),
    ]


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


def fitting(folder: Path) -> list[Figure]:
    reviews = simulate(125_000)
    earlier, since = reviews[:100_000], reviews[100_000][1]
    ours, output = swot("fit", write_log(folder / "log.csv", earlier))
    theirs, parameters = peer_fit(earlier)
    # The peer works in single precision, which can leave a parameter just outside its range.
    peer_loss = log_loss([round(number, 6) for number in parameters], reviews, since)
    loss = log_loss(json.loads(output)["parameters"], reviews, since)
    return [
        Figure("Fitting 100,000 reviews, from CSV", f"{ours:.2f} s", f"fsrs-rs: {theirs:.2f} s", ours <= theirs),
        Figure(
            "Log loss on a simulated learner's later reviews",
            f"{loss:.4f}",
            f"within 1% of fsrs-rs: {peer_loss:.4f}",
            loss <= peer_loss * 1.01,
        ),
    ]


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        return reading(Path(folder)) + fitting(Path(folder))
