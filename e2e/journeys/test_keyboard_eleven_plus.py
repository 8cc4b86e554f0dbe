"""A pupil prepares for the 11+ offline, with only a keyboard and a screen reader."""

import re

from playwright.sync_api import expect

from e2e.journeys.glance import glance
from e2e.journeys.keyboard import Keyboard
from e2e.journeys.pupil import DAY, DICE, asked, cards_left, go_offline
from e2e.questions import quiz_question, right_places


def go_to_tab(keys, name):
    keys.push("Go to the tabs", key="Shift+Tab", most=12)
    keys.follow(re.compile(f"^{name}$"), most=5)
    keys.arrives_at(name)


def focused(app):
    return app.page.locator(":focus")


def make_it_readable(app, keys):
    go_to_tab(keys, "Me")
    keys.follow("Colours and text")
    keys.arrives_at("Colours and text")
    keys.reach("slider", "Text size: 100%")
    keys.press(*["ArrowRight"] * 5)
    keys.is_on("slider", "Text size: 150%")
    keys.tick(re.compile("^Dyslexia font"))
    keys.choose("Yellow")
    expect(app.page.locator("html")).to_have_attribute("data-scheme", "yellow")
    expect(app.page.locator("html")).to_have_css("font-size", "24px")
    keys.reach("button", "Go to the tabs", key="Shift+Tab")
    glance(app, "keys-skip")


def practise(app, keys, missed):
    go_to_tab(keys, "Today")
    keys.follow("Practise for the 11+")
    keys.arrives_at("Learn")
    keys.follow("Maths")
    keys.arrives_at("Maths")
    keys.follow("Rounding")
    keys.is_on("heading", "Rounding")
    expect(focused(app)).to_have_accessible_description(re.compile("nearest|decimal place"))
    keys.reads("""
        - link "Leave"
        - progressbar "Progress"
        - heading "Rounding" [level=1]
        - button "Read the question aloud"
        - group "Your answer":
          - radio /^A /
          - radio /^E /
        - button "Check" [disabled]
    """)
    [right] = right_places(quiz_question(app))
    missed.add(asked(app))
    keys.choose(re.compile(f"^{'ABCDE'[right - 1]} "))
    glance(app, "keys-question")
    keys.press("Enter")
    keys.hears("Not quite. Have another go.")
    expect(keys.find("radio", re.compile(r"\(wrong\)$"))).to_be_disabled()
    keys.press(str(right + 1), "Enter")
    expect(focused(app)).to_contain_text(re.compile("^That's it.*Why"))
    keys.push("Next", most=2)
    keys.is_on("heading", "Rounding")
    keys.follow("Leave", key="Shift+Tab", most=1)
    keys.arrives_at("Maths")


def sit_a_paper(app, keys):
    keys.follow("Practice", key="Shift+Tab", most=1)
    keys.follow("Timed papers")
    keys.follow("Maths in ten minutes")
    keys.arrives_at("Maths in ten minutes")
    keys.select("Extra time", "25% more")
    keys.push("Start the clock")
    keys.is_on("heading", "Question 1 of 10")
    for number, ref in enumerate(app.stored("draft/attempt")["questions"][:2]):
        keys.press(str(right_places(ref)[0] + 1), "Enter")
        keys.is_on("heading", f"Question {number + 2} of 10")
    keys.push("Flag to come back to", most=2)
    expect(focused(app)).to_have_attribute("aria-pressed", "true")
    app.page.clock.fast_forward("11:30")
    keys.hears("One minute left.")
    keys.push("See all questions", key="Shift+Tab", most=3)
    keys.reads(
        """
        - dialog:
          - paragraph: /You have 8 questions still to answer/
          - list:
            - listitem:
              - button "Question 2, answered"
            - listitem:
              - button "Question 3, not answered, flagged"
        """,
        within="dialog",
    )
    keys.push("Hand in")
    keys.is_on("heading", "You scored 2 out of 10.")
    keys.reads("""
        - list:
          - listitem:
            - strong: 2 / 10
            - text: right
    """)


def add_words(keys):
    go_to_tab(keys, "Learn")
    keys.follow("Starters")
    keys.push("Add Words for the 11+")
    keys.arrives_at("Words for the 11+")
    go_to_tab(keys, "Today")


def learn_words(app, keys):
    keys.arrives_at("Words for the 11+")
    before = app.page.locator("main").aria_snapshot()
    assert "abundant" in before and "more than enough" not in before
    keys.push("Show answer")
    keys.hears("more than enough")
    keys.is_on("group", "Did you know it?")
    keys.reach("button", "Got it", most=2)
    glance(app, "keys-card")
    keys.press("Enter")
    keys.hears("Passed. ancient")
    keys.is_on("group", "Think, then turn the card")
    keys.press("Space", "1")
    keys.hears("Missed.")
    keys.type(" 2" * cards_left(app))


def retry(app, keys, missed):
    keys.is_on("heading", "Rounding")
    assert asked(app) not in missed
    keys.press(str(right_places(quiz_question(app))[0] + 1), "Enter")
    expect(focused(app)).to_contain_text(re.compile("^Right! Well done."))
    keys.press("Enter")
    keys.is_on("heading", "That is all for today")
    keys.follow("Back to Today", most=2)
    keys.arrives_at("Today")


def test_three_days_by_keyboard_and_screen_reader(open_app):
    app, missed = open_app(script=DICE), set()
    keys = Keyboard(app)
    app.page.clock.install()
    go_offline(app)
    keys.arrives_at("Today")
    make_it_readable(app, keys)
    practise(app, keys, missed)
    sit_a_paper(app, keys)
    add_words(keys)
    keys.reads(r"""
        - heading "Today" [level=1]
        - heading /About \d+ minutes today/ [level=2]
        - group "How long have you got?":
          - radio "5 min"
          - radio "All" [checked]
        - link "Start"
        - list "To do today":
          - listitem:
            - link /^Words for the 11\+ 24 cards due/
          - listitem:
            - link /^Mistakes to retry 1 question/
    """)
    keys.follow("Start", most=2)
    learn_words(app, keys)
    keys.hears("Done. Next: Mistakes to retry")
    retry(app, keys, missed)

    app.page.clock.fast_forward(DAY)
    keys.follow("Start", most=1)
    # The card that was missed yesterday comes first.
    assert cards_left(app) == 1
    keys.type(" 2")
    retry(app, keys, missed)

    app.page.clock.fast_forward(DAY)
    keys.follow("Start", most=2)
    keys.type(" 2" * cards_left(app))
    keys.hears("The round is finished.")
    keys.follow("Back to Today", most=3)
    go_to_tab(keys, "Me")
    keys.follow("Progress")
    keys.arrives_at("Progress")
    keys.reads("- 'img \"Line chart of scores: 0%, 20%\"'")
    keys.choose("Pie")
    keys.reads("- 'img \"Pie chart: Right 2, Missed 1, Not answered 8\"'")
    keys.press("Tab", "Enter")
    expect(app.page.get_by_role("row", name="Not answered 8")).to_be_visible()
