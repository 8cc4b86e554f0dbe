"""Importing an Anki package into an account, beside the `anki` package importing it into a collection."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from anki.collection import AddNoteRequest, Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.decks import DeckId

from bench.figure import Figure
from e2e.server import SWOT, Server, environment

RUNS = 7
NOTES = 20_000


def write_package(folder: Path, count: int, pictures: int = 0) -> Path:
    """Each picture is 100 KB that will not compress."""
    anki, file = Collection(str(folder / f"{count}.anki2")), folder / f"{count}.apkg"
    kind = anki.models.by_name("Basic")
    assert kind
    notes = [anki.new_note(kind) for _ in range(count)]
    for number, note in enumerate(notes):
        note.fields, note.tags = [f"What is <b>word {number}</b>?", f"The meaning of word {number}"], ["words"]
    for note in notes[:pictures]:
        name = anki.media.write_data(f"{note.guid.encode().hex()}.gif", b"GIF89a" + os.urandom(100_000))
        note.fields[0] += f'<img src="{name}">'
    anki.add_notes([AddNoteRequest(note, DeckId(1)) for note in notes])
    anki.export_anki_package(out_path=str(file), options=ExportAnkiPackageOptions(with_media=True), limit=None)
    anki.close()
    return file


def anki_import(file: Path, run: int) -> float:
    """Only the import is timed, and not starting Python or opening the collection."""
    anki = Collection(str(file.with_name(f"empty-{run}.anki2")))
    start = time.perf_counter()
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(file)))
    seconds = time.perf_counter() - start
    assert anki.card_count() == NOTES
    anki.close()
    return seconds


def swot_import(file: Path, empty: Path, count: int) -> tuple[float, int]:
    """The seconds from the command's start to its exit, with every card on disk, and its peak memory in KB."""
    data, peak = shutil.copytree(empty, empty.with_name("data")), empty.with_name("peak")
    os.sync()
    # A child of this process would be charged with Python's own memory.
    command: list[str | Path] = ["/usr/bin/time", "-f", "%M", "-o", peak, SWOT, "import", file, "--user", "learner"]
    start = time.perf_counter()
    output = subprocess.check_output([*command, "--data", data, "--json"], env=environment({}))
    seconds = time.perf_counter() - start
    assert json.loads(output)["added"] == count
    shutil.rmtree(data)
    return seconds, int(peak.read_text())


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server("--data", str(folder / "empty"))
        server.learner()
        server.stop()
        small, large = write_package(folder, NOTES), write_package(folder, NOTES * 10)
        # They take turns, so that a busy moment on the machine falls on both.
        turns = [(*swot_import(small, folder / "empty", NOTES), anki_import(small, run)) for run in range(RUNS)]
        ours, memory, theirs = (statistics.median(column) for column in zip(*turns, strict=True))
        larger = [swot_import(large, folder / "empty", NOTES * 10) for _ in range(3)]
        longer, more = (statistics.median(column) for column in zip(*larger, strict=True))
        heavy, held = swot_import(write_package(folder, 100_000, pictures=5000), folder / "empty", 100_000)
    return [
        Figure("Importing 100,000 cards with 500 MB of pictures", f"{heavy:.0f} s, {held / 1024:.0f} MB", "none", True),
        Figure("Importing and storing 20,000 notes", f"{ours:.2f} s", f"Anki: {theirs:.2f} s", ours <= theirs),
        Figure("The same, as a share of Anki's time", f"{ours / theirs:.0%}", "50%", ours <= theirs / 2),
        Figure("Importing ten times the notes", f"{longer / ours:.1f} times as long", "12 times", longer <= ours * 12),
        Figure(
            "Memory for ten times the notes",
            f"{more / memory:.1f} times ({memory / 1024:.0f} to {more / 1024:.0f} MB)",
            "12 times",
            more <= memory * 12,
        ),
    ]
