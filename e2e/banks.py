"""A tutor's questions, and the screens that bring them in."""

import re
from pathlib import Path

from openpyxl import Workbook
from playwright.sync_api import expect

from e2e.app import App

TITLE = "Year 6 mixed"
# The right option of each question that can be used.
ANSWERS = {
    "What is 7 × 8?": "56",
    "What is half of 90?": "45",
    "Which is the capital of France?": "Paris",
    "Which is the longest river in Africa?": "The Nile",
}


def messy_spreadsheet(folder: Path) -> Path:
    """It has a title, blank rows, stray spaces, answers in three styles, and one row that cannot be used."""
    book = Workbook()
    for row in [
        ["Autumn term questions"],
        [],
        ["No.", "TOPIC", "Question ", "option a", "Option B", "OPTION C", "Correct answer", "Why", "Marks"],
        [1, "Number", "What is 7 × 8?", 54, 56, 64, "b", "Seven eights are 56.", 1],
        [2, "Number", " What is half of 90? ", 45, 40, 180, 45, None, 1],
        [],
        [3, "Places", "Which is the capital of France?", "Rome", "Madrid", "Paris", "paris ", None, 1],
        [4, "Places", "Which is the capital of Peru?", "Quito", "Bogotá", "La Paz", "Lima", None, 1],
        [5, "Places", "Which is the longest river in Africa?", "The Nile", "The Congo", None, "Option A", None, 2],
    ]:
        book.worksheets[0].append(row)
    file = folder / f"{TITLE}.xlsx"
    book.save(file)
    return file


def choose_file(app: App, file: Path) -> None:
    app.page.locator("input[type=file]").set_input_files(file)


def import_messy_spreadsheet(app: App, folder: Path) -> str:
    """Imports it as whoever is signed in, and gives the bank's title. Its topics are Number and Places."""
    app.page.goto("/banks/import")
    choose_file(app, messy_spreadsheet(folder))
    app.sees("The answer “Lima” is not one of its options.")
    app.page.get_by_label("Leave out the one that cannot be used").check()
    app.press(re.compile("^Import 4 questions"))
    expect(app.page.get_by_role("heading", level=1)).to_have_text(TITLE)
    return TITLE
