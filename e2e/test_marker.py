"""The marker against tables of typed answers, in both builds of the rules. The tables are model-labelled.

`blind` was written by a model that had not seen the marker, and is made of hard cases.
"""

import json
from pathlib import Path

import pytest

from e2e.rules import BothBuilds

TABLES = Path(__file__).parent / "answers"


def mark(cards, questions, row):
    """A row is marked as a card and as a question, unless only one of them can ask it. The two must agree."""
    key, typed, marks = row["key"], row["typed"], set()
    if "unit" in row:
        return questions("mark", answer={"format": "number", "correct": key, "unit": row["unit"]}, given=typed)["mark"]
    card = {"id": "1", "front": "?", "back": key, "backLanguage": row.get("language", "")}
    sitting = cards("drill", mode=row.get("mode", "write"), cards=[card], seed=1, moves=[{"typed": typed}])
    marks.add(sitting["marked"]["mark"])
    if "mode" not in row and "language" not in row and not {"|", "("} & set(key):
        marks.add(questions("mark", answer={"format": "word", "correct": [key]}, given=typed)["mark"])
    [only] = marks
    return only


@pytest.mark.parametrize(("table", "fewest", "most_unsure"), [("table", 300, 0.2), ("blind", 100, 0.4)])
def test_right_is_never_wrong_and_wrong_is_never_right(browser, table, fewest, most_unsure):
    page = browser.new_page()
    cards, questions = BothBuilds(page, "cards"), BothBuilds(page, "courses")
    rows = [json.loads(line) for line in (TABLES / f"{table}.jsonl").read_text().splitlines()]
    marks = [mark(cards, questions, row) for row in rows]
    for each in (cards, questions, page):
        each.close()
    assert [row for row, mark in zip(rows, marks, strict=True) if mark not in ("unsure", row["label"])] == []
    assert len(rows) >= fewest
    assert marks.count("unsure") <= len(rows) * most_unsure
