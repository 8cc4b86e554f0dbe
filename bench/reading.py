"""Reading large files of each kind with `swot import --dry-run`. SWOT_EARLIER names another build to compare with."""

import os
import subprocess
import tempfile
from pathlib import Path

from openpyxl import Workbook  # type: ignore[import-untyped]

from bench.figure import Figure
from bench.importing import write_package
from e2e.server import SWOT, environment

RUNS = 3
COUNT = 20_000
EARLIER = os.environ.get("SWOT_EARLIER")


def write_files(folder: Path) -> dict[str, Path]:
    pairs = [(f"le mot numéro {number}", f"the meaning of word {number}") for number in range(COUNT)]
    patterns = {
        "CSV": "{},{}\n",
        "a dashed list": "{} - {}\n",
        "GIFT": "What is {}? {{={} ~another ~a third}}\n\n",
    }
    files = {name: folder / f"{place}.txt" for place, name in enumerate(patterns)}
    for name, pattern in patterns.items():
        files[name].write_text("".join(pattern.format(*pair) for pair in pairs))
    book = Workbook()
    for pair in pairs:
        book.worksheets[0].append(pair)
    book.save(folder / "words.xlsx")
    return files | {"xlsx": folder / "words.xlsx", "apkg": write_package(folder, COUNT)}


def measure(swot: str | Path, file: Path, says: str) -> tuple[float, float]:
    """The least processor time of some runs in seconds, and that run's peak memory in MB."""
    runs = []
    for _ in range(RUNS):
        command: list[str | Path] = ["/usr/bin/time", "-f", "%U %S %M", swot, "import", file, "--dry-run"]
        result = subprocess.run(command, env=environment({}), capture_output=True, text=True)
        assert says in result.stdout + result.stderr, result.stderr
        user, system, memory = map(float, result.stderr.splitlines()[-1].split())
        runs.append((user + system, memory / 1024))
    return min(runs)


def run() -> list[Figure]:
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for name, file in write_files(Path(folder)).items():
            seconds = measure(SWOT, file, f": {COUNT}.")[0]
            most = measure(EARLIER, file, f": {COUNT}.")[0] if EARLIER else 2
            figures.append(
                Figure(f"Reading {COUNT:,} items: {name}", f"{seconds:.2f} s", f"{most:.2f} s", seconds <= most)
            )
        (huge := Path(folder, "huge.csv")).write_bytes("le café,coffee\n".encode("cp1252") * 3_400_000)
        seconds, memory = measure(SWOT, huge, "bigger than 20 MB")
    return [
        *figures,
        Figure("Refusing a table of 50 MB", f"{seconds:.2f} s, in {memory:.0f} MB", "0.2 s", seconds <= 0.2),
    ]
