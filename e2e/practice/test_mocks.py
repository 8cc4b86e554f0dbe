"""Mocks, their formats, and papers that are printed and keyed in."""

import json
import re

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.classes import Class, hand_in
from e2e.questions import choose, right_places


def test_a_mock_has_examples_timed_sections_a_score_for_each_and_a_writing_task(app):
    app.page.clock.install()
    app.page.goto("/papers/kent")
    app.check("mock-start")
    app.press("Try the examples")
    for number in (1, 2, 3):
        app.sees(f"Example {number} of 3")
        app.press("Show me")
        app.sees("The answer is")
        if number == 1:
            app.check("mock-example")
        app.press("Next")
    app.press("Start this section")
    app.sees("Question 1 of 24")
    choose(app, right_places(app.stored("draft/attempt")["questions"][0]))
    app.page.set_viewport_size(DESKTOP)
    passage, prompt = (app.page.locator(part).bounding_box() for part in (".passage", ".prompt"))
    assert 0 <= passage["x"] < passage["x"] + passage["width"] <= prompt["x"]
    app.check("paper-passage")
    app.press(re.compile("Hide the timer"))
    expect(app.page.get_by_role("timer")).to_have_count(0)
    sets = [
        (4, f"{kind} reasoning {number}")
        for kind, number in [("Non-verbal", 2), ("Non-verbal", 3), ("Spatial", 1), ("Spatial", 2)]
    ]
    for minutes, following in [(25, "Maths"), (25, "Verbal"), (20, "Non-verbal reasoning 1"), *sets]:
        app.page.clock.fast_forward(minutes * 60_000)
        app.sees(f"Next: {following}")
        app.press("Start this section")
        app.sees("Question 1 of")
    app.page.clock.fast_forward(4 * 60_000)
    app.sees("1 / 121")
    app.sees("90:00")
    expect(app.page.get_by_role("listitem").filter(has_text="1 out of 24")).to_contain_text("English")

    app.follow("Writing task")
    app.press("Show the task and start the clock")
    app.sees("Time to plan")
    app.check("mock-writing")
    app.page.clock.fast_forward(10 * 60_000)
    app.sees("Time to write")
    app.page.clock.fast_forward(30 * 60_000)
    app.sees("Read it through with a grown-up")


def test_a_printed_paper_is_keyed_in_and_its_questions_reach_another_device(open_app):
    app = open_app()
    app.page.goto("/papers/custom")
    app.press("Print it")
    app.sees("Choose at least one topic.")
    app.page.get_by_label("All of Non-verbal reasoning").check()
    app.page.get_by_label("All of Verbal reasoning").check()
    app.press("Print it")
    for part in [".printed-question", ".answer-sheet li", ".marking-key li"]:
        expect(app.page.locator(part)).to_have_count(20)
    app.check("print")
    key = app.page.locator(".marking-key li > strong:first-child").all_inner_texts()
    app.reload()
    expect(app.page.locator(".marking-key li > strong:first-child")).to_have_text(key)
    app.page.emulate_media(media="print")
    expect(app.page.get_by_role("navigation")).to_be_hidden()
    app.page.emulate_media(media="screen")

    app.page.goto("/papers")
    app.follow("Your own paper")
    letters = ["".join(re.findall(r"(?:^\d+\. |, )([A-J])(?=:|$)", line)) for line in key]
    app.page.get_by_role("group", name="Question 1", exact=True).get_by_role("button").first.focus()
    app.page.keyboard.type("".join(letters[:5]).lower() + "-" + letters[6])
    for letter in letters[19]:
        app.page.get_by_role("group", name="Question 20").get_by_role("button", name=letter).click()
    app.sees("7 of 20 keyed in")
    app.check("key-in")
    app.press("Mark it")
    app.sees("7 / 20")
    expect(app.page.locator("article .prompt")).to_have_count(20)
    prompts = app.page.locator("article .prompt").all_text_contents()

    app.page.goto("/sign-up")
    app.sign_up()
    app.wait_until_synced()
    laptop = open_app(DESKTOP)
    laptop.sign_in()
    laptop.page.goto("/papers")
    laptop.page.get_by_role("link", name="7 / 20").click()
    expect(laptop.page.locator("article .prompt")).to_have_text(prompts)


def test_a_tutor_copies_a_format_changes_it_and_sets_it(open_app, server):
    year = Class(server)
    pupil = year.enrol("Asha")
    app = open_app(DESKTOP)
    app.sign_in(year.tutor.username)
    app.page.goto("/papers/ten-verbal")
    app.follow("Copy and change this format")
    app.fill("Title", "Oak School test")
    app.fill("Questions", "2")
    app.press("Save")
    app.sees("A block of section 1 needs a question for each of its types.")
    app.fill("Questions", "6")
    app.press("Add a section")
    app.page.get_by_role("region", name="Section 2").get_by_label("Block 1: topics").select_option("ratio")
    app.sees("16 questions in 20 minutes")
    app.check("format")
    with app.page.expect_download() as download:
        app.press("Save as a file")
    saved = json.loads(download.value.path().read_text())
    assert saved["sections"][1]["blocks"] == [{"from": ["ratio"], "count": 10}]
    for text, words in [
        ("not JSON", "This is not the file of a format"),
        (json.dumps(saved | {"title": "Elm test"}), "It is loaded"),
    ]:
        app.page.get_by_label("Load from a file").set_input_files(
            {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        )
        app.sees(words)
    app.press("Save")
    app.press("Start the clock")
    app.sees("Question 1 of 6")
    app.press("See all questions")
    app.press("End this section")
    app.press("Start this section")
    hand_in(app)
    app.sees("0 out of 10")
    app.check("mock-result")

    app.page.goto(f"/classes/{year.id}/set")
    app.page.get_by_label("Paper", exact=True).select_option(label="Elm test")
    app.press("Set this work")
    app.sees("It is set.")
    [task] = pupil.items("class-work")
    sections = pupil.do("GET", f"class-work/{task['assignment']['id']}")["sections"]
    assert [(each["title"], each["count"]) for each in sections] == [("Verbal reasoning", 6), ("New section", 10)]
