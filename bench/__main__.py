"""Measures Swot and prints a table. Name parts to run only those: python -m bench server browser."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

from bench.figure import Figure


def main() -> None:
    # The servers' notes that they have started and stopped would break up the table.
    sieve = subprocess.Popen(["grep", "--line-buffered", "-v", '"level":"info"'], stdin=subprocess.PIPE, stdout=2)
    assert sieve.stdin
    os.dup2(sieve.stdin.fileno(), 2)
    folder = Path(__file__).parent
    parts = sorted(file.stem for file in folder.glob("[a-z]*.py") if "\ndef run(" in file.read_text())
    print("| what | measured | target | met |\n|---|---|---|---|", flush=True)
    for part in sys.argv[1:] or parts:
        figures: list[Figure] = importlib.import_module(f"bench.{part}").run()
        for figure in figures:
            print(f"| {figure.name} | {figure.value} | {figure.target} | {'yes' if figure.is_met else 'NO'} |")
        sys.stdout.flush()


main()
