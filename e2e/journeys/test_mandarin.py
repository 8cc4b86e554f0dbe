"""An eight-year-old learns Mandarin words, with a parent's help."""

import re
from datetime import date

from playwright.sync_api import expect

from e2e import modes
from e2e.cards.test_modes import TEN, VOICES
from e2e.classes import sign_in_with
from e2e.journeys.glance import glance

WORDS = {"十": "ten", "一": "one", "人": "person"}
STROKES = {
    "ten": TEN,
    "one": [[(1, 5), (9, 5)]],
    "person": [[(5, 1), (4.5, 5), (1, 9)], [(5, 4), (6.5, 7), (9, 9)]],
}


def make_the_accounts(parent):
    parent.tab("Me")
    parent.follow("Sign up")
    glance(parent, "mandarin-sign-up")
    parent.fill_sign_up("parent", year="1988")
    parent.follow("Skip")
    parent.page.get_by_role("link", name="Help your child").scroll_into_view_if_needed()
    glance(parent, "mandarin-parent-today")
    parent.follow("Help your child")
    glance(parent, "mandarin-family")
    parent.follow("Add a child")
    parent.fill("Your child's name", "Mei")
    parent.fill("Day", "1")
    parent.page.get_by_label("Month").select_option("January")
    parent.fill("Year", str(date.today().year - 8))
    glance(parent, "mandarin-add-child")
    parent.press("Make the account")
    card = [parent.page.get_by_label(label, exact=True).inner_text() for label in ("Username", "Password")]
    glance(parent, "mandarin-made")
    parent.follow("I have written it down")
    parent.sees(f"sign in as {card[0]} on the device that they will use")
    glance(parent, "mandarin-nothing-yet")
    return card


def put_words_in(app):
    app.sees("Welcome, Mei")
    expect(app.page.get_by_role("link", name="Help your child")).to_have_count(0)
    app.follow("Make a stack")
    app.fill("Title", "Mandarin")
    app.page.get_by_label("Front language").select_option("zh-Hans")
    app.page.get_by_label("Back language").select_option("English")
    glance(app, "mandarin-new-stack")
    app.press("Make stack")
    app.press("Add a card")
    # The first is drawn, as it is by a parent who has no Chinese keyboard.
    app.press("Draw")
    modes.draw(app, TEN)
    app.press("十")
    glance(app, "mandarin-editor")
    for front, back in WORDS.items():
        if back != "ten":
            app.fill("Front", front)
        app.fill("Back", back)
        app.press("Add card")
    expect(app.page.get_by_text("3 cards added.")).to_be_in_viewport()
    glance(app, "mandarin-added")
    app.press("Done")
    glance(app, "mandarin-stack")


def study_cards(app):
    app.tab("Today")
    app.sees("3 cards due")
    glance(app, "mandarin-today")
    app.follow("Start")
    expect(app.front).to_have_text("十")
    app.press("Read aloud")
    assert app.page.evaluate("said") == [["十", "zh-CN"]]
    glance(app, "mandarin-card")
    app.press("Show answer")
    app.press("Read aloud")
    app.sees("This device has no voice for this language.")
    glance(app, "mandarin-no-voice")
    app.press("Dismiss")
    app.press("Not yet")
    for _ in WORDS:
        app.answer()
    app.sees("You passed 3 cards in Mandarin.")
    glance(app, "mandarin-round-over")
    app.follow("See the levels")


def draw_characters(app):
    modes.open_mode(app, "Write")
    app.press("Swap sides")
    for _ in WORDS:
        expect(app.page.get_by_role("heading", name="Draw or type the answer")).to_be_visible()
        [meaning] = modes.words(app, ".asked > :is(.rich, .typed)")
        [character] = [front for front, back in WORDS.items() if back == meaning]
        modes.draw(app, STROKES[meaning])
        expect(app.button(character)).to_be_visible()
        glance(app, "mandarin-drawing")
        app.press(character)
        app.press("Check")
        app.sees("Right!")
        glance(app, "mandarin-drawn")
        app.press("Next")
    app.sees("You knew 3 of 3 cards first time.")
    glance(app, "mandarin-drawn-all")
    app.follow("Back to the stack")


def test_a_parent_sets_a_child_up_and_sees_them_learn(open_app):
    parent = open_app()
    child = sign_in_with(open_app(script=VOICES, has_touch=True), make_the_accounts(parent))
    put_words_in(child)
    study_cards(child)
    draw_characters(child)
    child.wait_until_synced()

    parent.tab("Today")
    parent.sees(re.compile(r"\d+ minutes? in the last 7 days"))
    glance(parent, "mandarin-children")
    parent.page.get_by_role("link", name="Mei").click()
    parent.sees(re.compile(r"\d+ cards on 1 day\."))
    parent.sees("1 day streak")
    glance(parent, "mandarin-progress")
