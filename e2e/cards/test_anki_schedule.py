"""A schedule that the real Anki library made is the same in the app, and the same again back in Anki."""

import json
import os
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from e2e.rules import BothBuilds
from e2e.server import ROOT, event, review
from e2e.transfers import holdings, send_file


def in_anki(zone, *arguments):
    command = [sys.executable, "-m", "e2e.anki_schedule", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | {"TZ": zone}).splitlines()[-1])


def in_the_app(browser, learner, seen):
    """Today's piles by title, and each card by its front, on a device that is where and when Anki was."""
    records, reply = "", {"more": True, "cursor": None}
    while reply["more"]:
        reply = learner.sync([], reply["cursor"]).json
        for kind in ("stack", "card", "event"):
            records += "".join(f"{kind}/{row['id']}\0{json.dumps(row)}\0" for row in reply[f"{kind}s"])
    moment = {"now": seen["now"], "utcOffset": seen["utcOffset"]}
    with browser.new_page() as page:
        rules = BothBuilds(page, "study")
        rules("load", records.encode(), **moment)
        piles = {stack["title"]: stack["left"] for stack in rules("today", **moment)["due"]}
        cards = {card["front"]: card for card in rules("cards", limit=100, **moment)["items"]}
        rules.close()
    return piles, cards


def due_days(cards, seen):
    return {front: None if card["dueIn"] is None else seen["today"] + card["dueIn"] for front, card in cards.items()}


def back_in_anki(zone, learner, folder):
    folder.mkdir()
    (folder / "out.apkg").write_bytes(learner.call("GET", "export").body)
    return in_anki(zone, "open", folder / "out.apkg", folder)


@pytest.mark.parametrize(
    ("zone", "scheduler"), [("America/Los_Angeles", "sm2"), ("Australia/Sydney", "fsrs"), ("Pacific/Kiritimati", "sm2")]
)
def test_a_schedule_goes_in_and_out_unchanged(server, browser, tmp_path, zone, scheduler):
    seen, learner = in_anki(zone, "make", scheduler, tmp_path), server.learner()
    server.run_sql(f"UPDATE accounts SET time_zone = '{zone}'")
    losses = send_file(learner, tmp_path / "made.colpkg")["outcome"]["losses"]
    assert losses == [
        "Filtered decks left out, whose cards are back in their own decks: “Cram”.",
        "Decks left out because they have no cards: “Parent::Empty”.",
    ]

    piles, cards = in_the_app(browser, learner, seen)
    assert due_days(cards, seen) == {front: card["due"] for front, card in seen["cards"].items()}
    assert (cards["flagged"]["flag"], cards["reset"]["isNew"], cards["previewed"]["misses"]) == (5, True, 0)
    assert (piles["Parent"], "Paused" in piles) == (5, False)
    stacks = holdings(learner)[0]
    paused, two = stacks["Paused"]["plan"], stacks["Parent::Two"]["plan"]
    assert (paused["longestWait"], paused["suspendsLeeches"], paused["parameters"][-3:]) == (30, True, [6000, 0, 5000])
    assert (two["retention"], "retention" in two["inherits"], "learningSteps" in two["inherits"]) == (97, False, True)

    returned = back_in_anki(zone, learner, tmp_path / "untouched")
    assert (returned["cards"], returned["decks"]) == (seen["cards"], seen["decks"])

    # In the evening, the date in UTC is not the learner's in the west, and early in the day it is not in the east.
    hours_back = 24 + (7 if seen["utcOffset"] < 0 else 21)
    at = datetime.fromtimestamp(seen["now"] / 1000 - hours_back * 3600, UTC).isoformat()
    now = {"utcOffset": seen["utcOffset"]}
    chosen = date.fromordinal(seen["today"] + 30).isoformat()
    learner.sync(
        [
            {**review(cards["overdue"]["id"]), "at": at, "shift": 2, **now},
            event("cardDueSet", card=cards["far off"]["id"], due=chosen, **now),
            event("cardFlagged", card=cards["far off"]["id"], flag=2, **now),
            event("cardReset", card=cards["previewed"]["id"], **now),
        ]
    )
    studied = due_days(in_the_app(browser, learner, seen)[1], seen)
    returned = back_in_anki(zone, learner, tmp_path / "studied")["cards"]
    assert {front: card["due"] for front, card in returned.items()} == studied
    assert (studied["far off"], studied["previewed"], returned["far off"]["flag"]) == (seen["today"] + 30, None, 2)
    assert studied["overdue"] > seen["today"] + 30
    assert [row[1] for row in returned["overdue"]["log"]] == [3] * 5


def test_importing_again_puts_the_flat_stacks_of_an_earlier_release_into_a_tree(server, tmp_path):
    in_anki("UTC", "make", "sm2", tmp_path)
    learner = server.learner()
    send_file(learner, tmp_path / "made.colpkg")
    stacks, cards = holdings(learner)
    flattened = [
        event("stackEdited", stack=stacks[name]["id"], title=name, parent="") for name in stacks if "::" in name
    ]
    learner.sync([*flattened, event("stackDeleted", stack=stacks["Parent"]["id"])])
    assert send_file(learner, tmp_path / "made.colpkg")["outcome"]["added"] == 0
    again, same_cards = holdings(learner)
    assert (again["Parent::One"]["title"], again["Parent::One"]["id"]) == ("One", stacks["Parent::One"]["id"])
    assert (again["Parent"]["newPerDay"], same_cards) == (5, cards)
