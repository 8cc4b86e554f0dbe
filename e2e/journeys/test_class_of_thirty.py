"""A tutor sets up a class of 30 and a mock paper, and a pupil sits it."""

import re
from itertools import product

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.classes import cards_on_screen, hand_in
from e2e.journeys.walking import COUNT_EFFORT, arrives, effort, picture

NAMES = [
    " ".join(name)
    for name in product(
        ["Asha", "Ben", "Chloé", "Dev", "Efua", "Finn"], ["Ash", "Birch", "Cedar", "Elm", "Hawthorn-Rowanberry"]
    )
]
# At a slow 10 seconds a tap and 30 a field, these come to under seven minutes.
MOST_TAPS, MOST_FIELDS = 10, 9


def set_up(tutor):
    tutor.tab("Groups")
    tutor.sees("Find your people")
    picture(tutor, "class-01-groups")
    tutor.follow("Classes")
    tutor.sees("Classes need an account")
    picture(tutor, "class-02-guest")
    tutor.follow("Start a class")
    tutor.fill_sign_up("tutor", year="1985")
    tutor.fill("Name of the class", "Year 5 Saturday")
    picture(tutor, "class-03-name")
    tutor.press("Make the class")
    tutor.fill("Paste your list of names", "\n".join(NAMES))
    tutor.sees("Make 30 accounts")
    picture(tutor, "class-04-names")
    tutor.press("Make 30 accounts")
    cards = cards_on_screen(tutor, 30)
    picture(tutor, "class-05-cards")
    print_cards(tutor)
    tutor.follow("Next: set work")
    tutor.sees("What kind?")
    picture(tutor, "class-06-set")
    tutor.page.get_by_label("Paper", exact=True).select_option(label="Kent Test mock")
    picture(tutor, "class-07-mock")
    tutor.press("Set this work")
    tutor.sees("0 / 30 handed in")
    picture(tutor, "class-08-waiting")
    return cards


def print_cards(tutor):
    tutor.page.evaluate("addEventListener('beforeprint', () => { window.hasPrinted = true })")
    tutor.press("Print the cards")
    assert tutor.page.evaluate("window.hasPrinted")
    tutor.page.emulate_media(media="print")
    expect(tutor.page.locator(".sign-in-cards li:visible")).to_have_count(30)
    expect(tutor.page.locator("nav:visible, button:visible")).to_have_count(0)
    tutor.page.emulate_media(media="null")


def sit_the_mock(pupil):
    pupil.sees("Start the clock")
    picture(pupil, "class-11-before")
    pupil.press("Start the clock")
    pupil.page.locator(".choice input").first.check()
    picture(pupil, "class-12-question")
    for _ in range(7):
        pupil.press("See all questions")
        pupil.press("End this section")
        pupil.press("Start the next section")
    hand_in(pupil)
    pupil.sees("Handed in. Well done!")
    picture(pupil, "class-13-handed-in")


def test_a_tutor_sets_a_mock_for_thirty_in_a_few_taps_and_sees_a_mark(open_app):
    tutor = open_app(DESKTOP, script=COUNT_EFFORT)
    cards = set_up(tutor)
    taps, fields = effort(tutor)
    assert taps <= MOST_TAPS
    assert fields <= MOST_FIELDS

    pupil, (username, password) = open_app(), cards[-1]
    pupil.follow("sign in")
    pupil.fill("Username", username)
    pupil.fill("Password", password)
    picture(pupil, "class-09-sign-in")
    pupil.press("Sign in")
    arrives(pupil, "Today")
    pupil.sees("Kent Test mock")
    picture(pupil, "class-10-today")
    pupil.follow("Start")
    sit_the_mock(pupil)
    pupil.follow("Back to Today")
    arrives(pupil, "Today")
    expect(pupil.page.get_by_text("Kent Test mock")).to_have_count(0)
    picture(pupil, "class-14-after")

    tutor.sees("1 / 30 handed in")
    mark = tutor.page.get_by_role("listitem").filter(has_text=NAMES[-1]).locator(".chip")
    expect(mark).to_have_text(re.compile(r"^[01] / \d+$"))
    picture(tutor, "class-15-mark")
    tutor.tab("Today")
    tutor.sees("30 pupils")
    picture(tutor, "class-16-tutor-today")
    tutor.follow("Year 5 Saturday")
    tutor.sees("1 of 30 done")
    picture(tutor, "class-17-class")
