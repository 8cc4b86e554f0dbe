"""Stacks inside stacks, the round's menu, leeches and catching up, as a learner meets them."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from e2e.app import DESKTOP, SMALL_PHONE
from e2e.server import event, review


def test_a_branch_is_studied_as_one_and_its_stacks_follow_its_settings(open_app, server):
    learner = server.learner()
    ids = {}
    for title, parent in [("Medicine", None), ("Heart", "Medicine"), ("Drugs", "Heart"), ("Lungs", "Medicine")]:
        cards = [{"front": f"{title} {n}", "back": "x"} for n in range(20 if parent else 0)]
        body = {"title": title, "parent": ids.get(parent), "cards": cards}
        ids[title] = learner.call("POST", "stacks", body).json["id"]
    learner.stack("Spanish", [("uno", "one")])
    app = open_app(DESKTOP)
    app.sign_in()
    app.sees("30 cards due")
    app.tab("Learn")
    app.press("Stacks inside Heart")
    app.check("tree-desktop")
    app.follow("Medicine")
    app.check("branch-desktop")

    app.follow("Add a stack")
    app.fill("Title", "Kidneys")
    app.press("Make stack")
    app.follow("Medicine")
    app.follow("When cards come back")
    app.page.get_by_label("New cards each day").select_option("5")
    app.press("Save")
    app.sees("Saved. 5 cards to study today.")
    app.follow("Kidneys")
    app.follow("Edit stack")
    expect(app.page.get_by_label("New cards each day")).to_have_value("5")

    app.page.goto(f"/stacks/{ids['Lungs']}/plan")
    app.page.get_by_text("More settings").click()
    app.page.get_by_label("New cards each day").select_option("0")
    app.check("plan-inherited")
    app.press("Save")
    app.sees("Saved. Nothing to study today.")
    app.follow("When cards come back")
    app.press("Follow Medicine")
    expect(app.page.get_by_label("New cards each day")).to_have_value("5")
    app.press("Save")
    app.sees("Saved. 5 cards to study today.")

    app.page.goto(f"/stacks/{ids['Heart']}/edit")
    places = app.page.get_by_label("Put it inside")
    expect(places.locator("option")).to_have_text(
        ["No other stack", "Medicine", "Medicine › Lungs", "Medicine › Kidneys", "Spanish"]
    )
    places.select_option("Medicine › Lungs")
    app.press("Save")
    app.wait_until_synced()
    assert learner.call("GET", f"stacks/{ids['Heart']}").json["parent"] == ids["Lungs"]

    app.page.set_viewport_size(SMALL_PHONE)
    app.tab("Learn")
    app.press("Stacks inside Lungs")
    app.page.get_by_role("link", name="Drugs 20 cards").scroll_into_view_if_needed()
    app.check("tree-phone")
    app.set_look(scheme="dark", textSize=200)
    app.page.get_by_role("link", name="Drugs 20 cards").scroll_into_view_if_needed()
    app.check("tree-large")


def test_a_card_is_flagged_buried_suspended_dated_and_reset_in_its_round(app, server):
    server.learner().stack("Letters", [(letter, f"Letter {place}") for place, letter in enumerate("abcd")])
    app.sign_in()
    app.follow("Letters")
    app.press("More for this card")
    app.page.get_by_label("Blue flag").check()
    app.check("card-menu")
    app.press(re.compile("^Bury"))
    expect(app.front).to_have_text("b")
    app.page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(app.front).to_have_text("a")
    app.sees("Blue flag")
    app.check("round-flag")
    app.page.keyboard.press("-")
    expect(app.front).to_have_text("b")
    app.page.keyboard.press("@")
    expect(app.front).to_have_text("c")
    app.page.keyboard.press("m")
    app.press(re.compile("^Set its due date"))
    app.fill("Days from today", "3")
    app.press("Set the date")
    app.sees("This card is due in 3 days.")
    app.answer()
    app.sees("1 card is buried until tomorrow.")
    app.press("Unbury")
    expect(app.front).to_have_text("a")

    app.page.goto("/stacks")
    app.follow("Letters")
    app.page.get_by_role("link", name=re.compile("Letter 3")).click()
    app.press("Flag, bury or reschedule")
    app.press(re.compile("^Reset"))
    app.sees("Made new again")
    app.check("card-reset")


def test_a_backlog_gets_a_plan_and_a_leech_is_pointed_out(app, server):
    learner = server.learner()
    stack, cards = learner.stack("Bones", [(f"bone {n}", "x") for n in range(70)])
    long_ago = (datetime.now(UTC) - timedelta(days=60)).isoformat()
    learner.sync(
        [
            event("stackEdited", stack=stack, plan={"scheduler": "fsrs", "leechAfter": 1, "suspendsLeeches": True}),
            *({**review(card), "rating": "easy", "at": long_ago} for card in cards),
        ]
    )
    app.sign_in()
    app.follow("Bones")
    app.sees("70 cards are overdue.")
    app.check("round-backlog")
    app.follow("Make a plan to catch up")
    app.check("catch-up")
    app.press("Start catching up")
    app.follow("Study 10 cards")
    app.press("Show answer")
    app.press(re.compile("^Again "))
    app.sees("It is suspended for now.")
    app.check("round-leech")
    app.page.goto(f"/stacks/{stack}")
    app.sees("Your plan has 7 days to go.")
    app.follow("Cards that will not stick")
    app.sees("Forgotten 1 time")
    app.check("leeches")
