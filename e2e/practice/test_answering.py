import re

from playwright.sync_api import expect

from e2e import lessons
from e2e.classes import Class, hand_in
from e2e.friends import join
from e2e.questions import choose, quiz_question, right_places

YOUNG = "Pair them.{=cat -> kitten =dog -> puppy =wolf -> cub =fox -> cub = -> foal}"
EVEN = "Which two are even?{~%50%two ~%-100%three ~%50%four ~%-100%five}"


def test_things_are_paired_by_taps_and_keys(server, open_app):
    author = join(server, "Author")
    server.run_sql("UPDATE accounts SET role = 'operator'")
    bank = author.do("POST", "banks/import?title=Young", YOUNG.encode())["id"]
    author.do("PUT", f"banks/{bank}/publication", {"isPublished": True})
    app = open_app()
    app.page.goto(f"/banks/{bank}/quiz")
    pairs = app.page.locator(".pairs .choice")

    def match(words):
        return app.button(re.compile(f"^. {words}$"))

    for words in ["puppy", "kitten", "cub"]:
        match(words).click()
    expect(pairs).to_have_text(["cat puppy", "dog kitten", "wolf cub", "fox (no match yet)"])
    expect(app.button("Check")).to_be_disabled()
    app.check("pairs")
    match("cub").press("Enter")
    app.page.keyboard.press("Enter")
    app.sees("Not quite.")

    pairs.first.click()
    match("puppy").click()
    expect(pairs.first).to_have_text("cat (no match yet)")
    kitten, puppy = (match(words).locator(".letter").inner_text().lower() for words in ["kitten", "puppy"])
    app.page.keyboard.type(f"{kitten}2{puppy}")
    app.page.keyboard.press("Enter")
    app.sees("That's it.")
    expect(app.page.locator(".pairs [data-mark=right]")).to_have_count(4)
    app.sees("Not needed: foal")
    app.check("pairs-marked")


def test_which_two_waits_for_two_and_a_quiz_outlasts_its_tab(app):
    app.page.goto("/quiz/two-odd-ones-out")
    first, second = right_places(quiz_question(app))
    choose(app, [min({0, 1, 2} - {first, second})])
    app.sees("Choose 2. You have chosen 1.")
    expect(app.button("Check")).to_be_disabled()
    choose(app, [first, second])
    expect(app.page.locator(".choice :checked")).to_have_count(2)
    app.press("Check")
    app.sees("Right! Well done.")
    app.press("Next")
    waiting = quiz_question(app)
    app.reopen("/quiz/two-odd-ones-out")
    app.sees("1 / 10")
    assert quiz_question(app) == waiting


def test_a_tutors_paper_does_not_pass_over_half_an_answer(server, open_app):
    year = Class(server)
    pupil = year.enrol("Asha")
    bank = year.tutor.do("POST", "banks/import?title=Mixed", f"{EVEN}\n\n{YOUNG}".encode())["id"]
    paper = year.set("paper", "Mixed", sources=[{"bank": bank, "topics": [], "count": 2}], answersShown="handIn")
    app = open_app()
    app.sign_in(pupil.username)
    app.page.goto(f"/class-work/{paper}")
    app.press("Start the clock")
    choose(app, [0])
    app.press("Next")
    app.sees("Your answer is not finished.")
    app.check("paper-half-answered")
    choose(app, [2])
    app.press("Next")
    lessons.pair(app, 0, "puppy")
    hand_in(app)
    app.sees("1 / 2")
    expect(app.page.locator(".pairs [data-mark=wrong]")).to_have_text(re.compile("cat puppy.*wrong.*kitten"))
    app.check("pairs-reviewed")


def test_a_lessons_quiz_outlasts_its_tab(app):
    app.page.goto(f"/courses/{lessons.COURSE}")
    app.follow("Start the course")
    lessons.read_pages(app)
    lessons.take_quiz(app, count=2)
    waiting = app.page.locator(".prompt").inner_text()
    app.reopen(app.page.url)
    expect(app.page.locator(".prompt")).to_have_text(waiting)
    lessons.take_quiz(app, count=3)
    app.sees("Lesson passed")
