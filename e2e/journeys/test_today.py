"""Today is one short list with one button, and the first answer is never far away."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from e2e.app import PHONE
from e2e.classes import RIGHTS, Class, sit
from e2e.classes import choose as choose_words
from e2e.friends import join
from e2e.groups import host
from e2e.journeys.glance import glance
from e2e.journeys.pupil import DICE
from e2e.lessons import COURSE
from e2e.questions import choose, quiz_question, right_places
from e2e.server import event

TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true);"
BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"
MISTAKE = {"type": "rounding", "seed": 7, "difficulty": "easy", "key": "7"}


def taps(app):
    """Since it was last asked."""
    return app.page.evaluate("() => { const count = taps; taps = 0; return count; }")


def numbers(learner, title, count):
    learner.stack(title, [(f"{title} {number + 1}", "a number") for number in range(count)])


def make_a_mistake(learner):
    assert learner.sync([event("questionAnswered", question=MISTAKE, right=False, retry=False)]).status == 200


def titles(app):
    return app.page.get_by_role("list", name="To do today").locator(".row-title")


def test_a_new_visitor_answers_a_question_in_three_taps(open_app):
    app = open_app(script=TAPS + DICE)
    glance(app, "today-welcome")
    app.follow("Try a question")
    choose(app, right_places(quiz_question(app)))
    expect(app.page.locator("form")).to_have_count(0)
    app.press("Check")
    app.sees("Right! Well done.")
    assert taps(app) == 3
    glance(app, "today-first-question")

    app.page.goto("/")
    app.sees("Nothing is due today")
    glance(app, "today-nothing-due")
    app.follow("More Maths")
    quiz_question(app)
    assert taps(app) == 1


def test_a_new_visitor_answers_a_card_in_three_taps_and_comes_back_in_one(open_app):
    app = open_app(script=TAPS)
    app.press("Try flashcards")
    expect(app.front).to_have_text("France")
    expect(app.page.locator("form")).to_have_count(0)
    app.answer()
    expect(app.front).to_have_text("Spain")
    assert taps(app) == 3

    app.reload()
    app.follow("Leave the round")
    taps(app)
    glance(app, "today-returning")
    app.follow("Resume")
    expect(app.front).to_have_text("Spain")
    assert taps(app) == 1

    # The installed app's shortcut needs no tap at all, and Back does not start it again.
    app.page.goto("/?start")
    expect(app.front).to_have_text("Spain")
    app.page.go_back()
    assert "start" not in app.page.url


def test_start_runs_through_stacks_mistakes_and_set_work(server, open_app):
    year = Class(server)
    pupil = year.enrol("Ada")
    year.set("practice", "Homework")
    numbers(pupil, "French", 2)
    numbers(pupil, "German", 2)
    make_a_mistake(pupil)
    app = open_app(script=TAPS)
    app.sign_in(pupil.username)
    expect(titles(app)).to_have_count(4)
    first, second, *rest = titles(app).all_inner_texts()
    assert rest == ["Mistakes to retry", "Homework"]
    app.check("today-list")
    app.follow("Start")
    app.answer()
    app.answer()
    expect(app.front).to_have_text(f"{second} 1")
    glance(app, "today-next-stack")

    app.page.get_by_role("status").get_by_role("button", name="Undo").click()
    expect(app.front).to_have_text(f"{first} 2")
    app.answer()
    expect(app.front).to_have_text(f"{second} 1")
    app.answer()
    expect(app.page.locator(".toast")).to_have_count(0)
    app.reload()
    app.answer()
    choose(app, right_places(quiz_question(app)))
    app.press("Check")
    app.press("Next")
    for number in range(3):
        app.sees(f"{number} / 3")
        glance(app, "today-set-practice")
        [words] = set(RIGHTS) & set(app.page.locator(".choice .grow").all_inner_texts())
        choose_words(app, words)
        app.press("Check")
        expect(app.page.get_by_role("button", name="Next")).to_be_visible()
        app.page.keyboard.press("Enter")
    app.sees("100%")
    app.sees("New badge: Seedling")
    # Since the reload: a card, a mistake and three questions, with no tap in between.
    assert taps(app) == 2 + 3 + 3 * 2
    glance(app, "today-run-over")
    app.follow("Today")
    app.sees("All done for today")
    glance(app, "today-all-done")


def test_a_run_stops_between_cards_when_the_minutes_are_up(open_app):
    app = open_app(script=BADGE)
    clock = app.page.clock
    clock.install()
    app.press("Try flashcards")
    app.follow("Leave the round")
    app.page.get_by_role("radio", name="5 min").check()
    app.sees("About 5 minutes today")
    clock.fast_forward(5000)
    assert app.page.evaluate("badge") == 24
    app.follow("Start")
    app.answer()
    app.press("Show answer")
    clock.fast_forward("05:01")
    expect(app.front).to_have_text("Spain")
    app.press("Got it")
    app.sees("That is your time.")
    app.check("today-pause")
    glance(app, "today-pause")

    app.reload()
    app.press("5 more minutes")
    app.sees("2 / 24")
    clock.fast_forward("04:00")
    app.answer()
    app.sees("3 / 24")
    clock.fast_forward("01:01")
    app.answer()
    app.follow("Back to Today")
    app.sees("20 cards left")
    clock.fast_forward(5000)
    assert app.page.evaluate("badge") == 20


def test_a_run_goes_on_after_a_paper_that_was_left_open(app):
    app.press("Try flashcards")
    app.follow("Leave the round")
    app.tab("Learn")
    for name in ["Practice", "Timed papers", "Maths in ten minutes"]:
        app.follow(name)
    for name in ["Start the clock", "Leave the paper", "Leave for now"]:
        app.press(name)
    app.tab("Today")
    app.follow("Resume")
    for name in ["See all questions", "Hand in", "Next: Capitals of Europe"]:
        app.press(name)
    expect(app.front).to_have_text("France")


def test_todays_list_stays_short_with_everything_in_use(server, open_app):
    year = Class(server)
    pupil = year.enrol("Ada", "teen")
    for days, (kind, title) in enumerate([("practice", "Fractions"), ("practice", "Places"), ("paper", "Autumn mock")]):
        year.set(kind, title, dueAt=(datetime.now(UTC) + timedelta(days=days, hours=5)).isoformat())
    for title in "Art Biology Chemistry Drama English French Geography History Italian Latin Music Physics".split():
        numbers(pupil, title, 6)
    make_a_mistake(pupil)
    for name in ["Robin", "Sam"]:
        friend = join(server, name, "teen")
        friend.befriend(pupil)
        friend.pass_cards(3)
        friend.invite(pupil)
    for name in ["Revision evening", "Chess club", "Quiz night"]:
        host(pupil, name)
    app = open_app(script=BADGE)
    app.page.clock.install()
    app.sign_in(pupil.username)
    app.page.goto(f"/courses/{COURSE}")
    app.follow("Start the course")
    app.press("Next")
    app.follow("Leave")
    app.tab("Today")
    app.sees("Your events")
    app.sees("Show 13 more")

    for length in ["All", "5 min"]:
        app.page.get_by_role("radio", name=length, exact=True).check()
        glance(app, f"today-busy-{length}")
        expect(app.page.locator(".button.main")).to_have_text(["Start"])
        expect(app.page.locator(".button.main")).to_be_in_viewport()
        assert app.page.get_by_role("heading", name="Your week").bounding_box()["y"] <= 1.25 * PHONE["height"]
    app.press("Show 13 more")
    app.sees("Next in Learn it so it lasts")
    app.page.get_by_role("heading", name="This week").scroll_into_view_if_needed()
    glance(app, "today-unfolded")
    app.page.clock.fast_forward(5000)
    assert app.page.evaluate("badge") == 12 * 6 + 1


def test_a_long_paper_is_not_offered_in_five_minutes_and_its_pupil_is_no_newcomer(server, app):
    year = Class(server)
    pupil = year.enrol("Ada")
    paper = year.set("paper", minutes=80)
    app.sign_in(pupil.username)
    app.sees("About 80 minutes today")
    expect(app.page.get_by_role("radio")).to_have_count(0)
    sit(pupil, paper, RIGHTS)
    app.sees("Nothing is due today")


def test_a_parent_finds_their_child(server, app):
    parent = join(server, "Parent")
    app.sign_in(parent.username)
    app.sees("Help your child")
    parent.do("POST", "family/children", {"name": "Ada", "birthDate": "2018-01-01"})
    app.reload()
    app.sees("No studying in the last 7 days")
    expect(app.page.get_by_text("Try a question")).to_have_count(0)
