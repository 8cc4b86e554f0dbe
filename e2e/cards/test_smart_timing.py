"""FSRS, exams, statistics, fitting and the card browser, as a learner meets them."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from e2e.app import DESKTOP, SMALL_PHONE
from e2e.cards.test_study import SPANISH
from e2e.collection import make_collection


def rate(app, rating):
    app.press("Show answer")
    app.press(re.compile(f"^{rating} "))


def test_a_stack_switches_to_smart_timing_offline_and_back(app):
    app.paste_table("Spanish", SPANISH[:3])
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.follow("Study 3 cards")
    app.answer()
    app.page.go_back()
    app.follow("When cards come back")
    app.page.get_by_label("Smart timing").check()
    app.page.get_by_text("Learning steps").click()
    app.fill("Steps for a new card", "soon")
    app.press("Save")
    app.sees("Swot cannot read “soon”.")
    app.fill("Steps for a new card", "2 min, 3h")
    app.check("plan")
    app.press("Save")
    app.sees("Saved. 2 cards to study today.")
    expect(app.page.locator(".level-bar")).to_have_text(["2", "0", "1", "0"])
    app.check("stack-fsrs")

    app.follow("Resume")
    app.press("Show answer")
    expect(app.page.locator(".ratings button")).to_have_text(
        ["Again 2 min", "Hard 2 hours", "Good 3 hours", "Easy 8 days"]
    )
    app.check("four-ratings")
    app.page.keyboard.press("4")
    rate(app, "Again")
    rate(app, "Good")
    app.sees("1 card will be back from")
    app.check("round-later")
    app.follow("Practise what is not remembered yet")
    app.check("shaky")
    app.follow("la casa")
    app.sees("chance you know it")
    app.check("card-fsrs")
    app.page.go_back()
    app.follow("Practise 1 card")
    app.answer()
    app.sees("Practice finished")

    app.page.goto("/stacks")
    app.follow("Spanish")
    app.follow("When cards come back")
    app.page.get_by_label("Leitner box").check()
    app.press("Save")
    app.expect_levels(0, 3)


def test_an_exam_date_plans_the_work(app):
    app.paste_table("Spanish", [(f"{front} {n}", back) for front, back in SPANISH for n in range(10)])
    app.follow("Plan for an exam")
    today = date.fromisoformat(app.page.evaluate("new Date().toLocaleDateString('sv')"))
    app.fill("Day of the exam", str(today))
    app.press("Plan my work")
    app.sees("Choose a day from tomorrow")
    app.fill("Day of the exam", str(today + timedelta(days=8)))
    app.press("Plan my work")
    app.sees(re.compile(r"9\d% expected on the day"))
    app.sees("Study 50 cards today")
    app.check("exam")
    app.tab("Today")
    app.sees("exam in 8 days")
    app.page.go_back()
    app.press("Remove the exam")
    app.follow("Spanish")
    app.sees("Study 30 cards")


def test_a_year_of_answers_gives_statistics_weak_tags_and_a_fit(open_app, server):
    stack = make_collection(server.learner(), 400, "French")
    app = open_app(DESKTOP)
    app.sign_in()
    app.page.goto(f"/stacks/{stack}/statistics")
    app.sees("1,600 answers")
    app.sees("320 of 400 cards begun")
    app.check("statistics")
    app.page.get_by_role("list", name="Weak tags").get_by_role("link", name="verbs").click()
    app.sees("0 / 20")
    app.page.go_back()

    app.follow("Fit to my memory")
    app.press("Work it out")
    app.sees(re.compile(r"with \d+% less error"))
    app.check("fit")
    app.press("Use the new fit")
    app.sees("Smart timing now follows your own memory.")
    app.press("Undo")
    expect(app.button("Go back to the standard timing")).to_have_count(0)
    app.press("Use the new fit")
    app.wait_until_synced()

    phone = open_app(SMALL_PHONE)
    phone.sign_in()
    phone.page.goto(f"/stacks/{stack}/plan")
    phone.sees("This stack uses your own fit")
    phone.set_look(scheme="dark", textSize=200)
    for screen in ["statistics", "cards", "round"]:
        phone.page.goto(f"/stacks/{stack}/{screen}")
        if screen == "round":
            phone.press("Show answer")
        phone.check(f"large-{screen}")


def test_the_browser_finds_changes_and_restores_many_cards(open_app, server):
    learner = server.learner()
    pairs = [(f"Élan {number}", f"meaning {number}") for number in range(1200)]
    big, other = learner.stack("Big", pairs)[0], learner.stack("Other", [("last", "one")])[0]
    app = open_app()
    app.sign_in()
    app.tab("Learn")
    app.sees("1,200 cards")
    app.follow("Browse cards")
    rows = app.page.get_by_role("list", name="Cards").get_by_role("listitem")
    app.sees("1,201 cards")
    app.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    app.sees("Élan 1199")
    assert rows.count() < 50

    app.fill("Search cards", "ELAN 119")
    expect(rows).to_have_count(12)
    app.page.get_by_label("Select Élan 119", exact=True).check()
    app.page.get_by_label("Select Élan 1191").click(modifiers=["Shift"])
    app.sees("4 of 12 cards selected")
    app.check("browser")
    app.press("Move")
    app.page.get_by_label("To stack").select_option("Other")
    app.press("Move cards")
    app.sees("4 cards moved.")
    app.page.get_by_label("Select Élan 1199").check()
    app.press("Suspend")
    app.page.get_by_label("Show", exact=True).select_option("Suspended")
    app.reload()
    expect(rows).to_have_text([re.compile("Élan 1199.*Suspended")])

    app.page.goto(f"/stacks/{big}/cards")
    app.press("Select all")
    app.press("Tag")
    app.fill("Tags", "year 7")
    app.press("Add tags")
    app.sees("1,196 cards tagged.")
    app.press("Select all")
    app.press("Delete")
    app.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    app.sees("No cards yet")
    app.press("Undo the last change")
    app.sees("Undone.")
    app.wait_until_synced()
    assert [card["tags"] for card in learner.items(f"stacks/{big}/cards")] == [["year 7"]] * 1196
    assert len(learner.items(f"stacks/{other}/cards")) == 5
    app.page.goto("/stacks")
    app.sees("1,196 cards")
