"""Importing 10,000 questions into a running server, from the start of the upload to the reply after the commit."""

import io
import statistics
import tempfile
import time

from openpyxl import Workbook  # type: ignore[import-untyped]

from bench.figure import Figure
from e2e.server import Client, Server

COUNT = 10_000
RUNS = 3


def rows() -> list[list[str]]:
    return [["Question", "A", "B", "C", "D", "Answer", "Explanation", "Topic"]] + [
        [
            f"A shop sells {number} pens on Monday and 17 on Tuesday. How many is that in all?",
            *(f"{number + extra} pens" for extra in (7, 17, 27, 37)),
            "B",
            f"Add the two days: {number} + 17 = {number + 17}.",
            f"Topic {number // 250}",
        ]
        for number in range(COUNT)
    ]


def workbook() -> bytes:
    book, file = Workbook(), io.BytesIO()
    for row in rows():
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def measure(tutor: Client, name: str, file: bytes, query: str, outcome: str) -> tuple[Figure, str]:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        reply = tutor.call("POST", f"banks/import?{query}", file)
        times.append(time.perf_counter() - start)
        assert reply.json.get(outcome) == COUNT, reply.body
    seconds = statistics.median(times)
    return Figure(f"Import {COUNT:,} questions: {name}", f"{seconds:.2f} s", "under 2 s", seconds < 2), reply.json["id"]


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server("--data", folder, "--no-rate-limits")
        try:
            tutor = server.learner()
            table = "\n".join(",".join(row) for row in rows()).encode()
            first, bank = measure(tutor, "CSV", table, "title=Pens", "new")
            aiken = "".join(f"{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nANSWER: B\n\n" for q, a, b, c, d, *_ in rows()[1:])
            files = {
                "xlsx": workbook(),
                "Aiken": aiken.encode(),
                "GIFT": tutor.call("GET", f"banks/{bank}/export?format=gift").body,
                "Moodle XML": tutor.call("GET", f"banks/{bank}/export?format=moodle").body,
            }
            others = [measure(tutor, name, file, "title=Pens", "new")[0] for name, file in files.items()]
            return [first, *others, measure(tutor, "the same CSV again", table, f"bank={bank}", "same")[0]]
        finally:
            server.stop()
