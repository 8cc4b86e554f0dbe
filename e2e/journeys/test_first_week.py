"""Each of a guest's first seven days opens on something worth doing in one tap, and ends on what was earned."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from e2e import modes
from e2e.journeys.glance import glance
from e2e.journeys.pupil import DAY, DICE, asked, cards_left
from e2e.questions import choose

WORDS = {"perro": "dog", "gato": "cat", "casa": "house", "libro": "book", "agua": "water", "luna": "moon"}


def arrive(open_app):
    """Six days ago, so that the seventh day is the server's today."""
    app = open_app(script=DICE)
    app.page.clock.install(time=datetime.now(UTC) - timedelta(days=6, minutes=30))
    return app


def earned(app):
    return app.page.get_by_role("region", name="What you earned")


def open_the_day(app, offer):
    app.page.clock.fast_forward(DAY)
    main = app.page.locator(".button.main")
    expect(main).to_have_text([offer])
    expect(main).to_be_in_viewport()
    main.click()


def end_the_day(app, who, day, *rewards):
    for words in [f"{day}-day streak", "Today counts", *rewards]:
        expect(earned(app)).to_contain_text(words)
    expect(earned(app).locator("[aria-current=date]").get_by_role("img")).to_have_accessible_name(
        re.compile(": studied$")
    )
    glance(app, f"week-{who}-{day}-ending")
    app.page.get_by_role("link", name=re.compile("^Back to (Today|the stack)")).click()
    app.tab("Today")
    expect(app.page.get_by_text(f"{day}-day streak")).to_be_visible()
    glance(app, f"week-{who}-{day}-today")


def answer(app, right, is_missed=False):
    for place in [(right + 1) % 4] * is_missed + [right]:
        choose(app, [place])
        app.press("Check")
    app.press("Next")


def do_quiz(app, misses=0):
    """Gives the questions that it missed."""
    missed = set()
    for number in range(10):
        question, right = asked(app), app.page.evaluate("history.state.sitting.value.question.answer.correct")
        if number < misses:
            missed.add(question)
        answer(app, right, is_missed=number < misses)
    return missed


def expect_the_server_to_agree(app, server, points):
    app.tab("Me")
    app.sees(f"{points} points so far")
    app.follow("Sign up")
    app.sign_up()
    app.wait_until_synced()
    standing = server.sign_in("learner").call("GET", "standing").json
    assert (standing["points"], standing["streak"]) == (points, 7)
    assert {"kindling", "weekOfSun"} <= set(standing["badges"])


def test_a_child_practises(server, open_app):
    app = arrive(open_app)
    app.page.goto("/quiz/rounding")
    missed = do_quiz(app, misses=1)
    app.sees("9 out of 10 right first time")
    end_the_day(app, "child", 1, "+18 points", "Get 10 practice questions right", "9 of 10")

    def retry():
        open_the_day(app, "Start")
        assert asked(app) not in missed
        answer(app, app.page.evaluate("history.state.sitting.value.question.answer.correct"))

    def practise():
        open_the_day(app, "More Maths")
        do_quiz(app)

    retry()
    end_the_day(app, "child", 2, "+22 points", "Challenge finished: 20 points")
    retry()
    end_the_day(app, "child", 3, "New badge: Kindling")
    practise()
    end_the_day(app, "child", 4, "+20 points")
    practise()
    end_the_day(app, "child", 5, "New badge: Bright spark")
    retry()
    end_the_day(app, "child", 6, "Week of sun", "6 of 7")
    practise()
    end_the_day(app, "child", 7, "New badge: Week of sun")
    expect_the_server_to_agree(app, server, 104)


def test_a_student_learns_words(server, open_app):
    app = arrive(open_app)
    app.paste_table("Spanish", WORDS.items())
    app.follow("Study 6 cards")
    for number in range(8):
        app.answer(passed=number >= 2)
    app.sees("These come back tomorrow.")
    end_the_day(app, "student", 1, "+6 points", "New badge: Seedling", "6 of 20")

    def study(count):
        open_the_day(app, "Start")
        assert cards_left(app) == count
        app.page.keyboard.type(" 2" * count)

    def take_a_test():
        open_the_day(app, "Test yourself on Spanish")
        modes.finish(app, WORDS)

    study(2)
    end_the_day(app, "student", 2, "+2 points", "8 of 20")
    study(4)
    end_the_day(app, "student", 3, "+4 points", "New badge: Kindling")
    for day in [4, 5]:
        take_a_test()
        end_the_day(app, "student", day, "Week of sun", f"{day} of 7")
    study(6)
    end_the_day(app, "student", 6, "+6 points", "18 of 20")
    take_a_test()
    end_the_day(app, "student", 7, "New badge: Week of sun")
    expect_the_server_to_agree(app, server, 18)
