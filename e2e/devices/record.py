"""Records what a release stores on a device, with its server's data: python -m e2e.devices.record PROGRAM FOLDER"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.app import PHONE, App
from e2e.classes import Class
from e2e.devices import storage, work
from e2e.friends import join
from e2e.server import Server, review


def guest(app):
    app.page.on("dialog", lambda dialog: dialog.accept())
    app.paste_table("Shapes", [("three sides", "el triángulo"), ("five sides", "el pentágono"), ("round", "圆")])
    stack = app.page.url.rsplit("/", 1)[1]
    work.answer_cards(app, stack, 2)
    work.add_picture_card(app, stack)
    work.hand_in_a_paper(app)
    work.finish_one_section_of_a_mock(app)
    app.set_look(scheme="yellow", dyslexiaFont=True)
    return {"stack": stack}


def account(app, server):
    year = Class(server)
    pupil, friend = year.enrol("Asha Patel", "teen"), join(server, "Ben Jones", "teen")
    pupil.befriend(friend)
    paper = year.set("paper")
    stack, cards = pupil.stack("Numbers", [(f"number {n}", f"el número {n}") for n in range(520)])
    pupil.sync([review(card) for card in cards[-5:]])
    app.sign_in(pupil.username)
    work.hand_in_a_paper(app)
    app.page.goto("/")
    app.wait_until_synced()
    chat = work.fill_every_outbox(app, stack, friend.id)
    return {"username": pupil.username, "stack": stack, "chat": chat, "paper": paper}


def record(program, folder):
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server("--data", data, program=program)
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium-headless-shell")
        try:
            for name, live in {"guest": guest, "account": lambda app: account(app, server)}.items():
                app = App(browser.new_context(base_url=server.url, viewport=PHONE, locale="en-GB").new_page())
                app.page.goto("/")
                names = live(app)
                app.reload()
                recorded = {"names": names, "storage": storage.read(app)}
                (folder / f"{name}.json").write_text(json.dumps(recorded, indent=1, ensure_ascii=False) + "\n")
                app.context.close()
        finally:
            server.stop()
        with closing(sqlite3.connect(f"{data}/swot.sqlite")) as db:
            # Each start adds the shipped courses again.
            db.executescript("DELETE FROM course_media; DELETE FROM course_versions; DELETE FROM courses; VACUUM")
        (folder / "swot.sqlite.gz").write_bytes(gzip.compress(Path(data, "swot.sqlite").read_bytes()))


if __name__ == "__main__":
    record(*map(Path, sys.argv[1:]))
