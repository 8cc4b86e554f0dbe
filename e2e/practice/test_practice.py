import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from e2e.app import DESKTOP, SCHEMES, SMALL_PHONE, TABLET
from e2e.questions import choose, generated, quiz_question, right_places
from e2e.server import SWOT

VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "remote", lang: "en-GB", localService: false }, { name: "local", lang: "en-US", localService: true }];
    speechSynthesis.speak = (utterance) => spoken.push([utterance.voice.name, utterance.text]);
"""


def answer_wrongly_then_rightly(app, ref):
    [right] = right_places(ref)
    choose(app, [(right + 1) % 5])
    app.press("Check")
    app.sees("Not quite.")
    choose(app, [right])
    app.press("Check")
    app.sees("Tip:")


def charts(app):
    """Each chart's table."""
    app.page.goto("/progress")
    expect(app.page.get_by_role("img", name=re.compile("^Line chart"))).to_be_visible()
    app.page.get_by_text("Show as a table").click()
    tables = []
    for kind in ["Line", "Bar", "Pie"]:
        app.page.get_by_role("radio", name=kind).check()
        expect(app.page.locator(f"[aria-label^='{kind} chart']")).to_be_visible()
        app.check(f"progress-{kind}")
        tables.append(app.page.locator("tbody td").all_inner_texts())
    return tables


@pytest.mark.both_databases
def test_a_guest_practises_and_sits_a_paper_offline_and_a_second_device_shows_it(open_app):
    app = open_app()
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.page.on("dialog", lambda dialog: dialog.accept())
    app.follow("Practise for the 11+")
    app.follow("Maths")
    app.follow("Rounding")
    missed = quiz_question(app)
    answer_wrongly_then_rightly(app, missed)
    app.press("Next")
    choose(app, right_places(quiz_question(app)))
    app.press("Check")
    app.sees("Right! Well done.")

    app.page.goto("/papers")
    app.follow("Maths in ten minutes")
    app.page.get_by_label("Extra time").select_option("25% more")
    app.press("Start the clock")
    expect(app.page.get_by_role("timer")).to_have_text(re.compile("^12:"))
    refs = app.stored("draft/attempt")["questions"]
    for ref in refs[:3]:
        choose(app, right_places(ref))
        app.press("Next")
    app.press("Flag to come back to")
    expect(app.page.get_by_role("timer")).to_have_text(re.compile("^1(1:|2:([01]|2[0-7]))"))
    app.reload()
    app.sees("Question 4 of 10")
    expect(app.page.get_by_role("timer")).to_have_text(re.compile("^1(1:|2:([01]|2[0-7]))"))
    app.page.go_back()
    app.press("Stay")
    app.press("See all questions")
    expect(app.button("Question 4, not answered, flagged")).to_be_visible()
    app.press("Question 2, answered")
    expect(app.page.locator(".choice input").nth(right_places(refs[1])[0])).to_be_checked()
    expect(app.page.locator("[data-mark]")).to_have_count(0)
    app.press("See all questions")
    app.press("Hand in")
    app.sees("3 / 10")
    expect(app.page.get_by_text("You did not answer.")).to_have_count(7)
    app.follow("Timed papers")
    app.sees("Best 30%")

    app.tab("Today")
    app.sees("Mistakes to retry")
    app.follow("Start")
    retry = quiz_question(app)
    assert retry["key"] != missed["key"] and retry.get("skill") == missed.get("skill")
    choose(app, right_places(retry))
    app.press("Check")
    app.press("Next")
    app.sees("The next one comes back tomorrow.")
    seen = charts(app)
    assert seen == [["1 of 2 (50%)", "3 of 10 (30%)"], ["4 of 12 (33%)"], ["4", "1", "7"]]
    expect(app.page.get_by_role("link", name="Practise Rounding")).to_have_count(0)

    app.context.set_offline(False)
    app.page.goto("/sign-up")
    app.sign_up()
    app.wait_until_synced()
    laptop = open_app(DESKTOP)
    laptop.sign_in()
    laptop.wait_until_synced()
    assert charts(laptop) == seen

    laptop.page.goto("/erase")
    laptop.press("Erase progress")
    laptop.press("Erase")
    app.follow("Progress")
    app.sees("Answer a few questions, and your chart will start to grow.")


def test_a_question_is_answered_by_keyboard_alone_and_read_aloud(open_app):
    app = open_app(script=VOICE)
    app.page.goto("/quiz/multiplication")
    keys = app.page.keyboard
    ref = quiz_question(app)
    [right] = right_places(ref)
    keys.press("Tab")
    keys.press("Enter")
    [(voice, text)] = app.page.evaluate("spoken")
    assert voice == "local" and "×" not in text
    assert f"E: {generated(ref['type'], ref['seed'], ref['difficulty'])['options'][4]}" in text
    keys.press("Tab")
    keys.press("Tab")
    keys.press("Space")
    for _ in range(right):
        keys.press("ArrowDown")
    keys.press("Enter")
    app.sees("Right! Well done.")
    keys.press("Enter")
    [right] = right_places(quiz_question(app))
    keys.press("abcde"[right - 1])
    keys.press("Enter")
    app.sees("Not quite.")
    keys.press(str(right + 1))
    keys.press("Enter")
    app.sees("That's it.")


@pytest.mark.parametrize("view", ["phone", "large", "tablet"])
def test_the_question_screens(open_app, view):
    app = open_app() if view == "phone" else open_app(SMALL_PHONE if view == "large" else TABLET)
    app.set_look(textSize=100 if view == "phone" else 200)
    for topic in ["shape-matrices", "timetables", "fraction-arithmetic", "closest-meaning", "comprehension"]:
        app.page.goto(f"/quiz/{topic}")
        app.check(f"{view}-{topic}")
    app.page.goto("/quiz/bar-charts")
    answer_wrongly_then_rightly(app, quiz_question(app))
    app.check(f"{view}-explained")
    for path in ["practice", "practice/verbal", "papers", "papers/custom", "progress", "erase", "help", "about"]:
        app.page.goto(f"/{path}")
        app.check(f"{view}-{path.replace('/', '-')}")
    app.page.goto("/papers/ten-nonverbal")
    app.check(f"{view}-paper-start")
    app.press("Start the clock")
    choose(app, [1])
    app.check(f"{view}-paper")
    app.press("See all questions")
    app.check(f"{view}-overview")
    app.press("Hand in")
    app.sees("time taken")
    app.check(f"{view}-result")


def test_a_marked_question_is_clear_in_every_scheme(app):
    app.page.goto("/quiz/angles")
    [right] = right_places(quiz_question(app))
    choose(app, [(right + 1) % 5])
    app.press("Check")
    for stage in ["missed", "right"]:
        choose(app, [right])
        if stage == "right":
            app.press("Check")
        for scheme in SCHEMES:
            app.page.evaluate("(scheme) => { document.documentElement.dataset.scheme = scheme; }", scheme)
            app.check(f"scheme-{scheme}-{stage}")


def test_the_operator_sets_the_name_and_sees_a_question_that_was_flagged_offline(open_app, server):
    pupil = open_app()
    pupil.wait_until_ready_for_offline()
    pupil.context.set_offline(True)
    pupil.page.goto("/quiz/ratio")
    ref = quiz_question(pupil)
    pupil.press("Flag this question as wrong")
    pupil.press("The answer is wrong")
    pupil.page.wait_for_function("() => localStorage.getItem('swot.flags')")
    with pupil.page.expect_response(lambda response: response.url.endswith("/flags")):
        pupil.context.set_offline(False)

    link = server.operator_link()
    operator = open_app(DESKTOP)
    operator.page.goto(link)
    operator.fill_sign_up("operator", year="1985")
    operator.fill("Name on the start screen", "Oak Class <b>")
    operator.press("Save")
    operator.sees("Saved.")
    operator.check("operator")
    operator.follow("Flagged questions")
    operator.sees(f"ratio, seed {ref['seed']}")
    expect(operator.page.locator(".choice")).to_have_count(5)
    operator.check("flags")
    operator.press("Dismiss")
    operator.sees("Nothing is flagged")
    assert server.learner().call("POST", "operator", {"secret": link.split("#")[1]}).status == 403

    pupil.page.goto("/")
    pupil.sees("Oak Class <b>")
    pupil.context.set_offline(True)
    pupil.reload()
    pupil.sees("Oak Class <b>")


def test_generate_lists_types_and_repeats_itself_for_a_seed():
    def swot(*words):
        return subprocess.run([SWOT, "generate", *words, "--json"], capture_output=True)

    types = json.loads(swot("--list").stdout)
    subjects = [each["subject"] for each in types]
    assert [subjects.count(name) for name in ["maths", "verbal", "nonverbal", "english"]] == [41, 21, 17, 9]
    for each in types:
        for question in json.loads(swot(each["type"], "--seed", "7", "--count", "3").stdout):
            assert question["correct"] and set(question["correct"]) < set(question["options"])
            assert question["figure"] is None or question["figure"].startswith("<svg")
    assert swot("ratio", "--seed", "7").stdout == swot("ratio", "--seed", "7").stdout != swot("ratio").stdout
    assert swot("nonsense").returncode == 1
