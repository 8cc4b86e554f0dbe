"""A student with a big Anki deck and an exam in six weeks moves over, on two devices."""

import re
import time
from datetime import date, timedelta

from anki.collection import AddNoteRequest, Collection
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.journeys.walking import COUNT_EFFORT, arrives, effort, picture
from e2e.learner import DAY
from e2e.server import PASSWORD
from e2e.transfers import export

CARDS, STUDIED = 10_000, 200


def write_big_deck(folder):
    """The first cards were each passed three times, a month ago or more, and are now overdue."""
    anki = Collection(str(folder / "anatomy.anki2"))
    basic, deck = anki.models.by_name("Basic"), anki.decks.id("Anatomy")
    notes = [anki.new_note(basic) for _ in range(CARDS)]
    for number, note in enumerate(notes):
        note.fields = [f"Structure {number}", f"Function {number}"]
    anki.add_notes([AddNoteRequest(note, deck) for note in notes])
    studied, now = anki.db.list("SELECT id FROM cards ORDER BY due LIMIT ?", STUDIED), int(time.time() * 1000)
    # Anki's scheduler only answers in the present, so the past is written into its log.
    anki.db.executemany(
        "INSERT INTO revlog VALUES (?, ?, 0, 3, 3, 1, 2500, 5000, ?)",
        [
            (now - ago * DAY + place, card, kind)
            for place, card in enumerate(studied)
            for ago, kind in [(64, 0), (63, 1), (60, 1)]
        ],
    )
    anki.sched.set_due_date(studied, "0")
    file = export(anki, folder / "anatomy.apkg")
    anki.close()
    return file


def study(app, count):
    fronts = []
    for _ in range(count):
        app.press("Show answer")
        card = app.framed.locator("#qa")
        expect(card).to_contain_text("Function")
        fronts.append(card.inner_text().splitlines()[0])
        app.press(re.compile("^Easy"))
        expect(card).not_to_contain_text("Function")
    return fronts


def expect_left(app, count):
    expect(app.page.get_by_role("list", name="To do today")).to_contain_text(f"{count} cards left")


def test_a_big_deck_is_imported_planned_for_an_exam_and_studied_on_two_devices(open_app, tmp_path):
    desktop = open_app(DESKTOP, script=COUNT_EFFORT)
    desktop.follow("Import a table or a deck")
    with desktop.page.expect_file_chooser() as chooser:
        desktop.page.get_by_text("Choose a file").click()
    chooser.value.set_files(write_big_deck(tmp_path))
    desktop.sees("need an account")
    picture(desktop, "exam-1-guest")
    desktop.press("Sign up and import")
    picture(desktop, "exam-2-sign-up")
    desktop.fill_sign_up("student", year="2004")
    # A debug server takes its time over a deck of this size.
    desktop.button("Import 10,000 cards").click(timeout=120_000)
    expect(desktop.page.get_by_role("list", name="Imported stacks")).to_contain_text("10,000 cards", timeout=120_000)
    desktop.sees(f"{STUDIED * 3} past answers")
    picture(desktop, "exam-3-imported")

    desktop.follow("Plan for an exam")
    today = date.fromisoformat(desktop.page.evaluate("new Date().toLocaleDateString('sv')"))
    desktop.fill("Day of the exam", str(today + timedelta(weeks=6)))
    picture(desktop, "exam-4-date")
    desktop.press("Plan my work")
    desktop.sees(re.compile(r"\d+% expected on the day"))
    expect(desktop.page.get_by_role("heading", name="Exam in 42 days")).to_be_focused()
    desktop.sees("Suspend the cards")
    picture(desktop, "exam-5-plan")
    start = desktop.page.get_by_role("link", name=re.compile(r"^Study \d+ cards today"))
    due = int(start.inner_text().split()[1])
    assert due > STUDIED + (CARDS - STUDIED) / 42
    start.click()
    taps, fields = effort(desktop)
    # One of them accepts the preview.
    assert taps <= 8
    assert fields <= 8
    at_desk = study(desktop, 3)
    picture(desktop, "exam-6-round")
    desktop.follow("Leave the round")
    expect_left(desktop, due - 3)

    phone = open_app()
    phone.follow("sign in")
    phone.fill("Username", "student")
    phone.fill("Password", PASSWORD)
    phone.press("Sign in")
    arrives(phone, "Today")
    expect(phone.page.get_by_role("list", name="To do today")).to_contain_text("exam in 42 days", timeout=120_000)
    expect_left(phone, due - 3)
    picture(phone, "exam-7-today")
    phone.follow("Resume")
    phone.sees(f"3 / {due}")
    assert not set(study(phone, 2)) & set(at_desk)
    expect_left(desktop, due - 5)

    desktop.tab("Learn")
    picture(desktop, "exam-8-learn")
    desktop.follow("Anatomy")
    desktop.sees(f"Resume: {due - 5} cards left")
    picture(desktop, "exam-9-stack")
