"""The ending screen, Progress and the daily reminder."""

import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.app import DESKTOP, SMALL_PHONE
from e2e.journeys.pupil import DICE, asked, cards_left
from e2e.questions import choose


def earned(app):
    return app.page.get_by_role("region", name="What you earned")


def finish_round(app):
    app.page.keyboard.type(" 2" * cards_left(app))


def test_the_points_shown_offline_are_those_that_the_server_then_gives(server, app):
    learner = server.learner()
    learner.stack("Numbers", [(f"Card {number}", "a number") for number in range(22)])
    app.sign_in()
    app.sees("No streak yet")
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.follow("Start")
    finish_round(app)
    for _ in range(2):
        for words in ["+42 points", "1-day streak", "New badge: Seedling", "Challenge finished: 20 points"]:
            expect(earned(app)).to_contain_text(words)
        app.check("ending-round")
        app.reload()

    app.context.set_offline(False)
    app.follow("Back to Today")
    app.wait_until_synced()
    app.sees("42 points so far")
    assert learner.call("GET", "standing").json["points"] == 42
    app.follow("Progress")
    for words in ["42 points", "Seedling", "22 of 22 cards begun"]:
        app.sees(words)
    app.check("progress-cards")
    app.page.set_viewport_size(DESKTOP)
    app.check("progress-cards-desktop")


def test_none_out_of_ten_is_met_with_help_and_not_with_praise(open_app):
    app = open_app(SMALL_PHONE, script=DICE)
    app.page.goto("/quiz/rounding")
    for _ in range(10):
        asked(app)
        right = app.page.evaluate("history.state.sitting.value.question.answer.correct")
        for place in [(right + 1) % 4, right]:
            choose(app, [place])
            app.press("Check")
        app.press("Next")
    app.sees("0 out of 10 right first time")
    app.sees("That was a hard one.")
    expect(earned(app)).to_contain_text("Today counts")
    expect(app.page.locator("main")).not_to_contain_text("Well done")
    app.check("ending-poor")
    app.set_look(scheme="dark", textSize=200)
    expect(earned(app)).to_be_visible()
    app.check("ending-poor-large")
    expect(app.page.locator(".button.main")).to_have_text(["Go over the ones I missed"])
    app.follow("Go over the ones I missed")
    expect(app.page.locator(".tally")).to_have_text(re.compile(r"^0 / \d+$"))


def test_any_key_ends_the_celebration(open_app):
    app = open_app(reduced_motion="no-preference")
    # Without its timer, only the learner can end it.
    app.page.add_init_script(
        "{ const start = setTimeout; setTimeout = (then, wait) => (wait === 2000 ? 0 : start(then, wait)); }"
    )
    app.paste_table("Spanish", [("perro", "dog")])
    app.follow("Study 1 card")
    app.answer()
    expect(app.page.locator(".playing")).to_contain_text("+1 point")
    app.page.keyboard.press("Shift")
    expect(app.page.locator(".playing")).to_have_count(0)
    expect(earned(app)).to_contain_text("+1 point")


def test_a_reminder_that_cannot_be_sent_is_offered_as_a_calendar_alarm(server, app):
    app.tab("Me")
    app.follow("Daily reminder")
    app.page.get_by_label("When shall we remind you?").select_option("990")
    app.sees("Swot cannot reach a guest")
    app.check("reminder-guest")
    with app.page.expect_download() as download:
        app.press("Add an alarm to my calendar")
    lines = Path(download.value.path()).read_bytes().decode().split("\r\n")
    assert {"BEGIN:VALARM", "RRULE:FREQ=DAILY", "SUMMARY:Time to study", f"URL:{server.url}/"} <= set(lines)
    assert [line[-7:] for line in lines if line.startswith("DTSTART:")] == ["T163000"]

    app.follow("sign up")
    app.sign_up()
    app.tab("Me")
    app.follow("Daily reminder")
    app.sees("you would see it here only after opening Swot")
    expect(app.button("Add an alarm to my calendar")).to_be_visible()
    app.check("reminder-member")
