"""A pupil goes from placement to readiness with no signal, and her parent and tutor then see the same."""

import re

from playwright.sync_api import expect

from e2e.classes import Class
from e2e.friends import join
from e2e.journeys.pupil import DICE, asked, go_offline
from e2e.practice.test_lessons import watch_the_example
from e2e.questions import choose, quiz_question
from e2e.server import PASSWORD


def on_screen(app):
    quiz_question(app)
    return app.page.evaluate("history.state.sitting.value.question")


def right_keys(question):
    """The letters of the right options, which are keys too."""
    keys, before = "", 0
    for group, right in zip(question["groups"], question["right"], strict=True):
        keys += "".join(chr(ord("a") + before + place) for place in right)
        before += len(group["options"])
    return keys


def answer_rightly(app):
    app.page.keyboard.type(right_keys(on_screen(app)))
    app.page.keyboard.press("Enter")
    app.sees("Right! Well done.")
    app.page.keyboard.press("Enter")


def be_placed(app):
    app.page.goto("/practice")
    app.follow("Make a daily plan")
    app.fill("Day of the exam", app.page.evaluate("new Date(Date.now() + 60 * 864e5).toISOString().slice(0, 10)"))
    app.page.get_by_label("30 min").check()
    app.check("plan-new")
    app.press("Make my plan")
    app.sees("Starting point: Maths")
    app.check("plan-placement")
    app.tab("Today")
    app.follow("Starting point: Maths")
    for subject in ["English", "Verbal reasoning", "Non-verbal reasoning", None]:
        on_screen(app)
        expect(app.button("Give me a hint")).to_have_count(0)
        for _ in range(3):
            app.press("I don't know")
            app.sees("The answer is")
            app.press("Next")
        for _ in range(5):
            answer_rightly(app)
        app.follow("Back to Today")
        if subject:
            app.follow(f"Starting point: {subject}")


def follow_the_lesson(app):
    app.sees("Lesson: Place value")
    app.check("today-with-plan")
    app.follow("Lesson: Place value")
    watch_the_example(app)
    app.press("Now you try")
    app.press("Show me")
    app.press("Next")
    app.sees("Lesson done")
    app.page.goto("/")
    app.sees("New topic")
    expect(app.page.get_by_text("Lesson: Place value")).to_have_count(0)
    app.follow("Place value")
    for _ in range(6):
        answer_rightly(app)
    app.sees("6 out of 6 right first time")


def practise_with_help(app):
    """Gives the question that was missed."""
    app.page.goto("/quiz/number-series")
    hints = on_screen(app)["hints"]
    app.press("Give me a hint")
    expect(app.page.locator(".hints li")).to_have_count(1)
    app.press("Another hint")
    expect(app.page.locator(".hints li").last).to_be_focused()
    assert len(hints) >= 2
    app.check("practice-hints")
    answer_rightly(app)

    missed, words = on_screen(app), asked(app)
    wrong = (missed["right"][0][0] + 1) % 5
    choose(app, [wrong])
    app.press("Check")
    slip = missed["groups"][0]["options"][wrong]["why"]
    expect(app.page.locator(".slip")).to_contain_text(next(run for run in slip["runs"] if isinstance(run, str)))
    app.check("practice-slip")
    app.press("Show me")
    app.press("Next")
    for _ in range(8):
        answer_rightly(app)
    app.sees("9 out of 10 right first time")
    app.sees("1 was with a hint.")
    app.follow("Back to Today")
    return missed["ref"], words


def retry(app, missed, words):
    app.follow("Mistakes to retry")
    assert asked(app) != words and on_screen(app)["ref"]["skill"] == missed["skill"]
    answer_rightly(app)
    app.sees("That is all for today")


def sit_the_mock(app):
    app.page.goto("/plan")
    app.check("plan-under-way")
    app.follow("Kent Test mock")
    app.press("Try the examples")
    for _ in range(3):
        app.press("Show me")
        app.press("Next")
    for ending in ["End this section"] * 7 + ["Hand in"]:
        app.press("Start this section")
        app.sees("Question 1 of")
        expect(app.button("Give me a hint")).to_have_count(0)
        choose(app, [0])
        app.press("See all questions")
        app.press(ending)
    app.sees("/ 121")


def readiness(app):
    subjects = app.page.locator(".readiness article")
    expect(subjects.locator(".range")).to_have_text([re.compile(r"^Probably between \d+% and \d+%")] * 4)
    expect(subjects.first.locator(".raisers li")).to_have_count(3)
    return subjects.all_text_contents()


def test_from_placement_to_readiness_offline_and_a_parent_and_a_tutor_see_the_same(server, open_app):
    year, parent = Class(server), join(server, "Sam")
    pupil = year.enrol("Ada")
    parent.do("POST", "family/links", {"username": pupil.username, "password": PASSWORD})
    app = open_app(script=DICE)
    app.sign_in(pupil.username)
    go_offline(app)
    be_placed(app)
    follow_the_lesson(app)
    retry(app, *practise_with_help(app))
    app.page.goto("/readiness")
    before = readiness(app)
    sit_the_mock(app)
    app.page.goto("/readiness")
    seen = readiness(app)
    assert seen != before
    app.check("readiness")

    app.context.set_offline(False)
    levels = f"classes/{year.id}/pupils/{pupil.id}/levels"
    app.wait_until_synced()
    assert "report" not in year.tutor.do("GET", levels)
    app.page.goto(f"/classes/{year.id}")
    app.page.get_by_label("Show my tutors my levels").check()
    app.wait_until_synced()
    home = open_app()
    home.sign_in(parent.username)
    home.page.goto(f"/family/{pupil.id}")
    assert readiness(home) == seen
    home.check("readiness-parent")
    assert year.tutor.do("GET", levels)["report"] == parent.do("GET", f"family/children/{pupil.id}")["elevenPlus"]
