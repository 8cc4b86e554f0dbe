import re

from playwright.sync_api import expect

from e2e import modes
from e2e.card_content import rich_stack
from e2e.devices import storage

ANIMALS = {"zq chat": "cat", "zq chien": "dog", "zq cheval": "horse"}


def test_a_long_answer_hides_neither_the_question_nor_the_next_card(open_app, server):
    essay = "".join(f"<p>Point {number} takes a line or two to explain in full.</p>" for number in range(1, 41))
    gap = 'Paris is in <span class="gap">{}</span>.'
    stack = rich_stack(server.learner(), "Essays", [("Why cache?", essay), (gap.format("[…]"), gap.format("France"))])
    app = open_app()
    app.sign_in()
    app.page.goto(f"/stacks/{stack}/round")
    expect(app.front).to_have_text("Why cache?")
    expect(app.front).to_be_in_viewport(ratio=1)
    assert app.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    app.press("Show answer")
    expect(app.page.locator(".face").get_by_text("Point 1 takes")).to_be_in_viewport()
    app.check("long-answer")
    app.page.locator(".face").get_by_text("Point 40 takes").scroll_into_view_if_needed()
    expect(app.front).to_be_in_viewport(ratio=1)
    app.page.keyboard.press("Space")
    app.sees("1 / 2")
    expect(app.front).to_be_in_viewport(ratio=1)
    app.page.keyboard.press("Space")
    expect(app.page.locator(".face-text:visible")).to_have_text(["Paris is in France."])


def test_cards_are_typed_in_rows_and_come_straight_after_study(app):
    app.paste_table("Numbers", [(f"number {each}", f"nombre {each}") for each in range(30)])
    stack = app.page.url
    expect(app.button("Add a card")).to_be_in_viewport(ratio=1)
    expect(app.page.get_by_role("link", name="number 0")).to_be_in_viewport()
    app.follow("Type in rows")
    expect(app.page.get_by_label("Front of row 1")).to_be_focused()
    for text, key in [("un", "Tab"), ("one", "Tab"), ("deux", "Enter"), ("two", "Enter"), ("<b>trois", "Enter")]:
        app.page.keyboard.type(text)
        app.page.keyboard.press(key)
    expect(app.page.get_by_label("Back of row 3")).to_be_focused()
    app.press("Remove row 1")
    app.press("Undo")

    app.reopen(stack)
    app.follow("Carry on typing")
    app.press("Add 3 cards")
    app.sees("Row 3 needs a back.")
    app.check("rows")
    app.page.keyboard.type("three")
    app.page.keyboard.press("Control+Enter")
    app.sees("3 cards added.")
    expect(app.page.get_by_role("link", name="Carry on typing")).to_have_count(0)
    app.press(re.compile("^Show more"))
    expect(app.page.locator(".sides")).to_contain_text(["un one", "deux two", "<b>trois three"])

    app.follow("Day 1 of 64")
    expect(app.button(re.compile("^Day 2 ?: levels")).locator(".level-disc")).to_have_text(["1", "3"])


def test_closing_the_tab_keeps_the_place_until_signing_out(open_app, server):
    stack, _ = server.learner().stack("Animals", list(ANIMALS.items()))
    app = open_app()
    app.sign_in()
    app.page.goto(f"/stacks/{stack}")
    for mode in ["Flip", "Write", "Spell", "Test"]:
        modes.open_mode(app, mode)
        modes.answer(app, ANIMALS)
        if mode in ("Write", "Spell"):
            app.press("Next")
        app.follow("Leave")
    modes.open_mode(app, "Match")
    app.press("Start")
    for place in modes.pairs(app, ANIMALS)[0]:
        app.page.locator(".board button").nth(place).click()
    app.sees("1 / 3")

    app.reopen(f"/stacks/{stack}")
    expect(app.page.get_by_role("link", name="Carry on")).to_have_count(5)
    app.check("stack-under-way")
    for mode in ["Flip", "Write", "Spell", "Test", "Match"]:
        modes.open_mode(app, mode)
        app.sees("You are back where you left off.")
        app.sees("1 / 3")
        app.follow("Leave")
    modes.open_mode(app, "Write")
    app.press("Start again")
    app.sees("0 / 3")
    app.follow("Leave")

    app.follow("zq cheval")
    app.press("Edit")
    app.fill("Back", "pony")
    app.press("Save")
    app.follow("Animals")
    modes.open_mode(app, "Flip")
    app.sees("0 / 3")
    app.follow("Leave")

    app.wait_until_synced()
    assert "swot.sitting." in storage.text(app)
    app.press("Sign out")
    storage.wait_until_gone(app, "swot.sitting.", "zq ")


def test_closing_the_tab_keeps_the_place_among_cards_not_remembered_yet(app):
    app.paste_table("Animals", ANIMALS.items())
    app.follow("Study")
    for _ in ANIMALS:
        app.answer(passed=False)
    app.reopen("/drill")
    app.answer()
    app.sees("1 / 3")
    waiting = app.front.inner_text()
    app.reopen("/drill")
    app.sees("1 / 3")
    expect(app.front).to_have_text(waiting)
