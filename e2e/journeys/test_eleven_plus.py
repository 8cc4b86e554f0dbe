"""A dyslexic ten-year-old prepares for the 11+ for a fortnight, with no signal and no account."""

import re

from playwright.sync_api import expect

from e2e.app import SMALL_PHONE
from e2e.friends import join
from e2e.journeys.glance import glance
from e2e.journeys.pupil import DAY, DICE, asked, cards_left, go_offline
from e2e.questions import choose, quiz_question, right_places


def make_it_readable(app):
    app.tab("Me")
    app.follow("Colours and text")
    app.page.get_by_label("Yellow").check()
    app.page.get_by_label("Dyslexia font").check()
    for _ in range(5):
        app.press("Larger")
    app.sees("Text size: 150%")
    glance(app, "eleven-look")


def practise(app, missed):
    app.tab("Today")
    glance(app, "eleven-welcome")
    app.follow("Practise for the 11+")
    glance(app, "eleven-practice")
    app.follow("Maths")
    glance(app, "eleven-maths")
    app.follow("Rounding")
    for number in range(10):
        [right] = right_places(quiz_question(app))
        if number == 0:
            glance(app, "eleven-question")
            missed.add(asked(app))
            choose(app, [(right + 1) % 5])
            app.press("Check")
            expect(app.page.get_by_text("Not quite.")).to_be_in_viewport()
            glance(app, "eleven-missed")
        choose(app, [right])
        app.press("Check")
        if number == 0:
            expect(app.page.get_by_text("That's it.")).to_be_in_viewport()
            glance(app, "eleven-explained")
        app.press("Next")
    app.sees("9 out of 10 right first time")
    glance(app, "eleven-quiz-over")
    app.follow("Leave")


def add_words(app):
    app.tab("Learn")
    glance(app, "eleven-learn")
    app.follow("Starters")
    glance(app, "eleven-starters")
    app.press("Add Words for the 11+")
    app.sees("Study 24 cards")
    glance(app, "eleven-stack")
    app.tab("Today")


def open_practice(app):
    app.tab("Learn")
    app.follow("Practice")


def sit_a_paper(app, missed):
    open_practice(app)
    app.follow("Timed papers")
    glance(app, "eleven-papers")
    app.follow("Maths in ten minutes")
    app.page.get_by_label("Extra time").select_option("25% more")
    glance(app, "eleven-paper-start")
    app.press("Start the clock")
    app.sees("Question 1 of 10")
    glance(app, "eleven-paper")
    for number, ref in enumerate(app.stored("draft/attempt")["questions"][:4]):
        [right] = right_places(ref)
        if number == 0:
            missed.add(asked(app))
            # Without extra time, the paper would be over.
            app.page.clock.fast_forward("10:01")
        choose(app, [right if number else (right + 1) % 4])
        app.press("Next")
    app.press("See all questions")
    glance(app, "eleven-overview")
    app.press("Keep working")
    app.page.clock.fast_forward("02:30")
    app.sees("3 / 10")
    app.sees("12:30")
    glance(app, "eleven-result")
    app.tab("Today")


def do_today(app, missed, has_cards, mistakes):
    """One tap, and then only answers."""
    expect(app.page.locator(".button.main")).to_have_text(["Start"])
    expect(app.page.get_by_role("list", name="To do today").locator(".row-title")).to_have_text(
        ["Words for the 11+"] * has_cards + ["Mistakes to retry"]
    )
    glance(app, "eleven-today")
    app.follow("Start")
    if has_cards:
        left = cards_left(app)
        glance(app, "eleven-card")
        app.press("Show answer")
        glance(app, "eleven-card-turned")
        app.press("Got it")
        # Keys cost a test far less than taps do.
        app.page.keyboard.type(" 2" * (left - 1))
    for _ in range(mistakes):
        right = right_places(quiz_question(app))
        assert asked(app) not in missed
        glance(app, "eleven-mistake")
        # Word of the stack that has just ended must not cover the question.
        app.button("Read the question aloud").click(trial=True, timeout=5000)
        choose(app, right)
        app.press("Check")
        app.press("Next")
    app.sees("That is all for today")
    glance(app, "eleven-mistakes-over")
    app.follow("Back to Today")
    app.sees(re.compile("All done for today|Nothing is due today"))


def test_a_fortnight_offline_with_a_tint_large_text_and_the_dyslexia_font(open_app):
    app, missed = open_app(script=DICE), set()
    clock = app.page.clock
    clock.install()
    go_offline(app)
    make_it_readable(app)
    practise(app, missed)
    add_words(app)
    do_today(app, missed, has_cards=True, mistakes=1)
    glance(app, "eleven-all-done")

    clock.fast_forward(DAY)
    do_today(app, missed, has_cards=False, mistakes=1)
    sit_a_paper(app, missed)
    do_today(app, missed, has_cards=False, mistakes=1)

    # Day 3, and then days 6 and 7, which follow two that were missed.
    clock.fast_forward(DAY)
    do_today(app, missed, has_cards=True, mistakes=1)
    clock.fast_forward(3 * DAY)
    app.reload()
    expect(app.page.locator("html")).to_have_attribute("data-scheme", "yellow")
    expect(app.page.locator("body")).to_have_css("font", re.compile(r"^25.5px.*OpenDyslexic"))
    assert app.page.evaluate("async () => (await document.fonts.load('16px OpenDyslexic')).length") == 1
    do_today(app, missed, has_cards=True, mistakes=2)
    clock.fast_forward(DAY)
    app.follow("More Maths")
    choose(app, right_places(quiz_question(app)))
    app.press("Check")
    app.follow("Leave")
    app.tab("Today")

    clock.fast_forward(6 * DAY)
    do_today(app, missed, has_cards=True, mistakes=2)
    clock.fast_forward(DAY)
    open_practice(app)
    app.follow("Mistakes")
    app.sees("You have mastered every mistake.")
    expect(app.page.locator(".figures li")).to_have_text(["0 still learning", "2 mastered"])
    glance(app, "eleven-mastered")
    app.page.go_back()
    app.follow("Progress")
    app.sees("21 questions")
    glance(app, "eleven-progress")
    app.page.get_by_role("img", name="Line chart of scores: 90%, 30%, 100%").scroll_into_view_if_needed()
    glance(app, "eleven-chart")


def test_a_long_title_stays_whole_at_the_largest_text_on_the_smallest_phone(server, open_app):
    app = open_app(SMALL_PHONE)
    app.sign_in(join(server, "Ada", "child").username)
    app.follow("Notifications")
    for has_font in [False, True]:
        app.set_look(textSize=200, dyslexiaFont=has_font)
        app.sees("Notification settings")
        glance(app, f"largest-notifications-{has_font}")
