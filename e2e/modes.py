"""Plays the study modes from a stack's screen, as a learner who knows every answer.

`answers` maps some words of each front, or its picture's description, to the words of its back.
"""

import re

from playwright.sync_api import expect

MODES = ["Flip", "Learn", "Write", "Spell", "Match", "Test"]
WORDS = """(all) => all.map((side) =>
    [side.innerText, ...[...side.querySelectorAll("img")].map((each) => each.alt)].join(" ").trim())"""


def wait_for_media(app):
    app.sees("Pictures and sounds are ready offline.")


def open_mode(app, mode):
    app.page.get_by_role("navigation", name="Modes").get_by_role("link", name=re.compile(f"^{mode}")).click()
    expect(app.page.get_by_role("heading", level=1)).to_contain_text(f"{mode}: ")


def play(app, mode, answers):
    """Gets everything right, and comes back to the stack's screen."""
    open_mode(app, mode)
    if mode == "Match":
        app.press("Start")
        match(app, answers)
    else:
        finish(app, answers)
        done = app.page.locator(".ending")
        expect(done).to_contain_text(re.compile(r"You (knew|scored) (\d+) (out )?of \2\b"))
    app.follow("Back to the stack")


def finish(app, answers):
    done, total = (int(number) for number in app.page.locator(".tally").inner_text().split("/"))
    for count in range(done, total):
        answer(app, answers)
        if app.page.locator(".verdict").count():
            app.press("I was right" if app.button("I was right").count() else "Next")
        expect(app.page.locator(".tally")).to_have_text(f"{count + 1} / {total}")


def words(app, selector):
    """What each side says, once it is drawn."""
    expect(app.page.locator(".rich:empty, .picture-to-come")).to_have_count(0)
    return app.page.locator(selector).evaluate_all(WORDS)


def known(text, phrases):
    return max((phrase for phrase in phrases if phrase in text), key=len, default=None)


def answer(app, answers):
    """Answers whichever kind of question is showing."""
    if app.page.locator(".flashcard").count():
        return app.answer()
    if app.button("Cover it").count():
        word = app.page.locator(".to-spell").inner_text()
        app.press("Cover it")
        return write(app, word)
    prompt, *claim = words(app, ".asked > :is(.rich, .typed)") or [""]
    others = {back: front for front, back in answers.items()} | answers
    right = others.get(known(prompt, answers) or known(prompt, others))
    if claim:
        return app.press(re.compile("True" if known(claim[0], others) == right else "False"))
    if options := words(app, ".option bdi"):
        return app.page.locator(".option").nth([known(each, others) for each in options].index(right)).click()
    # A test cannot hear, so a word that is given only as a sound is claimed with "I was right".
    write(app, right or "?")


def write(app, text):
    app.fill("Your answer", text)
    app.page.keyboard.press("Enter")


def pairs(app, answers):
    """The places of the tiles that belong together."""
    tiles = [known(each, [*answers, *answers.values()]) for each in words(app, ".board bdi")]
    return [(tiles.index(front), tiles.index(back)) for front, back in answers.items() if front in tiles]


def match(app, answers):
    for pair in pairs(app, answers):
        for place in pair:
            app.page.locator(".board button").nth(place).click()
    expect(app.page.get_by_role("heading", name="All matched")).to_be_visible()


def draw(app, strokes):
    """Draws on the pad. A stroke is a list of points, each from 0 to 10."""
    pad = app.page.get_by_role("img", name="Drawing pad")
    pad.scroll_into_view_if_needed()
    box, mouse = pad.bounding_box(), app.page.mouse
    for stroke in strokes:
        for place, (x, y) in enumerate(stroke):
            mouse.move(box["x"] + box["width"] * x / 10, box["y"] + box["height"] * y / 10, steps=3)
            if place == 0:
                mouse.down()
        mouse.up()
