"""Marks as learners, tutors and parents meet them: doubts, overruling, corrections and input methods."""

import re

from playwright.sync_api import expect

from e2e import modes
from e2e.app import DESKTOP
from e2e.classes import RIGHTS, Class, choose, hand_in, sit
from e2e.families import link_child
from e2e.friends import join
from e2e.school.test_classes import signed_in

TYPED = "Question,Answer,Type,Explanation\nWhere do reactions happen?,Cytoplasm,Short answer,It fills the cell.\n"
TYPED += "What has a double bond?,alkene,Short answer,\nWhat holds the DNA?,nucleus,Short answer,\n"


def pick_a_word(field):
    """The Enter that ends a composition, as Chromium sends it and then as Safari does."""
    field.evaluate(
        """(field) => [true, false].forEach((isComposing) => field.dispatchEvent(
            new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true, isComposing })))"""
    )


def typed_source(year):
    bank = year.tutor.do("POST", "banks/import?title=Cells", TYPED.encode())["id"]
    return [{"bank": bank, "topics": [], "count": 3}]


def test_a_corrected_key_reaches_the_pupil_the_results_and_the_parent(server, open_app):
    year = Class(server)
    asha, ben = year.enrol("Asha Patel"), year.enrol("Ben Jones")
    paper = year.set("paper", "Autumn mock")
    sit(asha, paper, ["four", "nine", "Rome"])
    sit(ben, paper, RIGHTS)
    year.tutor.do("PATCH", f"assignments/{paper}", {"answersShown": "released"})
    pupil, tutor = signed_in(open_app, asha), signed_in(open_app, year.tutor, DESKTOP)
    parent = signed_in(open_app, join(server, "Mr Patel"))
    link_child(parent, asha.username)
    parent.sees("1 of 3")
    pupil.page.goto(f"/class-work/{paper}")
    pupil.sees("1 / 3")

    tutor.page.goto(f"/assignments/{paper}")
    tutor.page.get_by_label("Questions", exact=True).check()
    tutor.press("Correct question 2")
    choose(tutor, "nine")
    tutor.check("correct-a-key")
    tutor.press("Mark again")
    pupil.sees("2 / 3")
    pupil.sees("Your tutor has corrected the answer to this question.")
    tutor.press("Correct question 3")
    tutor.page.get_by_label("What to do").select_option("Drop the question")
    tutor.press("Mark again")
    pupil.sees("2 / 2")
    pupil.sees("Your tutor has dropped this question")
    tutor.sees("Dropped")
    tutor.check("corrected-questions")

    tutor.page.goto(f"/classes/{year.id}/results")
    expect(tutor.page.get_by_role("row", name="Asha Patel")).to_contain_text("100%2 / 2")
    expect(tutor.page.get_by_role("row", name="Ben Jones")).to_contain_text("50%1 / 2")
    parent.reload()
    parent.sees("2 of 2")
    pupil.page.goto("/notifications")
    pupil.sees(re.compile("dropped question 3 of “Autumn mock”. Your mark is now 2 / 2"))


def test_a_doubt_in_set_practice_goes_to_the_tutor(server, open_app):
    year = Class(server)
    member = year.enrol("Asha Patel")
    practice = year.set("practice", "Cells", sources=typed_source(year))
    pupil = signed_in(open_app, member)
    pupil.follow("Cells")
    pupil.press("Start")
    pupil.fill("Your answer", "in the")
    pick_a_word(pupil.page.get_by_label("Your answer"))
    modes.write(pupil, "in the cytoplasm")
    pupil.sees("your tutor will mark it")
    pupil.check("practice-referred")
    pupil.press("Next")
    modes.write(pupil, "Alkene")
    pupil.sees("Right!")
    pupil.press("Next")
    pupil.context.set_offline(True)
    modes.write(pupil, "ribosome")
    pupil.sees("is marked once it has been sent")
    pupil.press("Next")
    pupil.context.set_offline(False)
    pupil.sees("1 answer is waiting for your tutor")
    pupil.sees("1 / 2")

    tutor = signed_in(open_app, year.tutor)
    tutor.page.goto(f"/assignments/{practice}")
    expect(tutor.page.locator(".to-mark mark")).to_have_text("in the")
    tutor.check("answers-to-mark")
    tutor.press("Mark it right")
    pupil.sees("2 / 3")


def test_a_paper_gains_time_and_an_old_device_leaves_the_new_sitting_alone(server, open_app):
    year = Class(server)
    member = year.enrol("Asha Patel")
    paper = year.set("paper", sources=typed_source(year))
    old = signed_in(open_app, member)
    old.follow("Mock")
    old.press("Start the clock")
    old.fill("Your answer", "cyto")
    pick_a_word(old.page.get_by_label("Your answer"))
    year.tutor.do("PATCH", f"classes/{year.id}/pupils/{member.id}", {"extraPercent": 50})
    expect(old.page.get_by_role("timer")).to_have_text(re.compile(r"^(15:00|14:\d\d)$"))
    old.sees("Question 1 of 3")
    old.context.set_offline(True)
    old.fill("Your answer", "stale")
    hand_in(old)
    year.tutor.do("POST", f"assignments/{paper}/rulings", {"pupil": member.id, "ruling": "sitAgain"})
    member.do("POST", f"class-work/{paper}/start", {})
    old.context.set_offline(False)
    old.sees("Question 1 of 3")
    expect(old.page.get_by_label("Your answer")).to_have_value("")
    assert member.do("GET", f"class-work/{paper}")["task"]["state"] == "started"


def test_a_learner_settles_a_doubt_and_their_wording_is_remembered(open_app):
    app = open_app()
    app.paste_table("Biology", [("Osmosis", "The movement of water across a membrane")])
    modes.open_mode(app, "Write")
    modes.write(app, "water moving across a membrane")
    app.sees("Swot is not sure.")
    app.page.keyboard.press("Enter")
    app.check("write-unsure")
    app.follow("Leave")
    app.expect_levels(1)

    modes.open_mode(app, "Write")
    app.press("I was right")
    app.follow("Back to the stack")
    app.expect_levels(0, 1)
    app.reload()
    modes.open_mode(app, "Test")
    modes.write(app, "Water moving across a membrane.")
    app.sees("You scored 1 out of 1.")
    app.press("I was wrong")
    app.sees("You scored 0 out of 1.")
    app.press("New test")
    modes.write(app, "water moving across a membrane")
    app.sees("Swot is not sure of 1 answer.")
    app.check("test-unsure")


def test_a_mark_in_practice_is_overruled_both_ways(server, open_app):
    author = join(server, "Ms Okafor")
    server.run_sql("UPDATE accounts SET role = 'operator'")
    bank = author.do("POST", "banks/import?title=Cells", "\n".join(TYPED.split("\n")[:2]).encode())["id"]
    author.do("PUT", f"banks/{bank}/publication", {"isPublished": True})
    app = open_app()

    def mistakes_after(typed, *presses):
        app.page.goto(f"/banks/{bank}/quiz")
        modes.write(app, typed)
        for name in presses:
            app.press(name)
        app.follow("Leave")
        app.page.evaluate("history.pushState(null, '', '/mistakes')")
        app.reload()
        expect(app.page.locator(".prompt, .empty")).to_be_visible()
        return app.page.locator(".prompt").count()

    assert mistakes_after("cytoplasum") == 0
    assert mistakes_after("cell jelly", "I was right") == 0
    assert mistakes_after("cytoplasm", "I was wrong") == 1


def test_picking_a_word_sends_neither_a_message_nor_a_card(server, open_app):
    member = join(server, "Ms Okafor")
    group = member.do("POST", "groups", {"name": "Mandarin"})["id"]
    app = signed_in(open_app, member, DESKTOP)
    app.page.goto(f"/chats/{group}")
    box = app.page.get_by_role("textbox")
    box.fill("你")
    pick_a_word(box)
    expect(box).to_have_value("你")
    box.press("Enter")
    expect(box).to_have_value("")
