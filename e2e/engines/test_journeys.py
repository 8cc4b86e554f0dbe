"""The main journeys in Firefox and WebKit."""

import json

from e2e.app import DESKTOP
from e2e.classes import BANK, RIGHTS
from e2e.friends import join
from e2e.groups import day, say
from e2e.lessons import COURSE, choices, plain
from e2e.questions import right_places
from e2e.server import PASSWORD, Client
from e2e.transfers import DECK_TITLE, write_deck


def test_a_new_visitor_carries_on_with_the_server_stopped(open_app, server):
    app = open_app()
    app.check("welcome")
    app.follow("Try a question")
    app.find(".choice")
    rights = right_places(app.run("return history.state.sitting.value.question.ref"))
    app.choose((rights[0] + 1) % len(app.browser.find_elements("css selector", ".choice")))
    app.press("Check")
    app.sees("Not quite.")
    app.check("question")
    app.browser.back()
    app.tab("Learn")
    app.follow("Starters")
    app.press("Add Capitals of Europe")
    app.follow("Study")
    app.answer()
    app.press("Show answer")
    app.check("card")
    app.press("Not yet")
    app.follow("Leave the round")

    app.tab("Me")
    app.sees("Ready to work offline.")
    app.follow("Colours and text")
    app.tick("Yellow")
    app.tick("Dyslexia font")
    app.check("look")
    app.reload()
    app.sees("Dyslexia font")
    app.holds("document.documentElement.dataset.scheme === 'yellow' && navigator.serviceWorker.controller !== null")

    assert server.stop() == 0
    app.goto("/")
    app.sees("Mistakes to retry")
    app.holds("[...document.fonts].some((font) => font.status === 'loaded')")
    app.check("today")
    app.follow("Resume")
    app.find("button", "Show answer")
    while "/round" in app.browser.current_url:
        app.answer()
    app.sees("Done. Next: Mistakes to retry")
    app.find(".choice")
    app.choose(right_places(app.run("return history.state.sitting.value.question.ref"))[0])
    app.press("Check")
    app.sees("Right! Well done.")
    app.press("Next")
    app.follow("Back to Today")
    app.sees("All done for today")

    app.goto("/papers/ten-nonverbal")
    app.check("paper-start")
    app.press("Start the clock")
    app.sees("Question 1 of")
    app.choose(0)
    app.check("paper")
    started = app.find("[role=timer]").text
    app.until(lambda: app.find("[role=timer]").text != started, "change in the clock")
    app.press("Next")
    app.press("See all questions")
    app.find("button", "Question 1, answered")
    app.check("paper-overview")
    app.press("Hand in")
    app.sees("time taken")
    app.check("paper-result")


def test_an_anki_deck_is_imported_studied_and_synced(open_app, server, tmp_path):
    app = open_app()
    app.tab("Me")
    app.follow("Sign up")
    for label, text in [("Name", "Test Learner"), ("Username", "learner"), ("Day", "21"), ("Year", "2015")]:
        app.fill(label, text)
    app.select("Month", "March")
    app.fill("Password", PASSWORD)
    app.check("sign-up")
    app.press("Sign up")
    app.sees("Your account is ready.")
    app.follow("Skip")

    app.tab("Learn")
    app.follow("Import")
    app.sees("Choose a file")
    app.check("import")
    app.browser.find_element("css selector", "input[type=file]").send_keys(str(write_deck(tmp_path)))
    app.sees("6 new cards")
    app.follow(DECK_TITLE)
    app.sees("Pictures and sounds are ready offline.")
    app.check("stack")
    app.follow("Study")
    app.until(lambda: app.in_frame("document.querySelector('img')?.naturalWidth") == 64, "the picture")
    app.check("picture")
    app.answer("Easy")
    app.sees_in_frame("le chien")
    app.follow("Leave the round")
    app.tab("Me")
    app.sees("Everything is synced.")

    reply = server.request("POST", "/api/v1/sign-in", {"username": "learner", "password": PASSWORD})
    events = Client(server, reply.json["token"]).sync([]).json["events"]
    assert [each["rating"] for each in events if each["type"] == "cardReviewed"] == ["easy"]


def answer_from_the_course(app, course):
    prompt = app.find(".prompt").text
    questions = [each["question"] for each in course["lessons"][0]["quiz"]]
    [answer] = [each["answer"] for each in questions if plain(each["prompt"]) == prompt]
    for group, words in choices(answer, rightly=True):
        app.choose_words(plain(words), group)
    app.press("Check")
    app.press("Next")


def test_a_lesson_and_its_quiz_then_a_group_its_event_and_its_chat(open_app, server):
    app, friend = open_app(), join(server, "Max")
    app.sign_in(join(server, "Lea").username)
    app.follow("Take a course")
    app.follow("Learn it so it lasts")
    app.press("Download")
    app.sees("It works with no signal.")
    app.follow("Start the course")
    app.press("Next")
    app.holds("document.querySelector('audio')?.duration > 0")
    app.check("lesson-audio")
    course = json.loads(app.run(f"return localStorage['swot.course.{COURSE}']"))["course"]
    for _ in course["lessons"][0]["pages"][2:]:
        app.press("Next")
    app.follow("Take the quiz")
    for _ in range(5):
        answer_from_the_course(app, course)
    app.sees("Lesson passed")
    app.follow("Next: ")
    app.press("Next")
    app.holds("document.querySelector('video')?.duration > 0")
    app.check("lesson-video")

    app.goto("/groups")
    app.follow("Make a group")
    app.fill("Name", "Night climbers")
    app.press("Make group")
    app.sees("Private · 1 member")
    group = app.browser.current_url.rsplit("/", 1)[1]
    app.follow("Members")
    friend.do("POST", f"groups/{group}/join")
    app.press("Approve Max")
    app.find("button", "Options for Max")
    app.follow("Night climbers")
    app.follow("New event")
    app.fill("Name", "First climb")
    for label, value in [("Date", day(7)), ("Starts", "19:00"), ("Ends", "21:00")]:
        app.pick(label, value)
    app.fill("Place", "The Depot")
    app.check("new-event")
    app.press("Make event")
    app.sees("Your event is ready.")
    friend.do("PUT", f"meetups/{app.browser.current_url.rsplit('/', 1)[1]}/answer", {"answer": "going"})
    app.sees("1 going")
    app.check("event")

    app.follow("Night climbers")
    app.sees("Shared stacks")
    app.follow("Chat")
    app.find("textarea").send_keys("Who has a rope?")
    app.press("Send")
    app.until(lambda: friend.items(f"chats/{group}/messages"), "message at the server")
    say(friend, group, "I have two")
    app.sees("I have two")
    app.check("chat")


def test_a_tutor_sets_a_paper_and_a_pupil_sits_it(open_app, server):
    member = join(server, "Ms Okafor")
    member.do("POST", "banks/import?title=Mine", BANK.encode())
    tutor = open_app(DESKTOP)
    tutor.sign_in(member.username)
    tutor.tab("Groups")
    tutor.follow("Classes")
    tutor.press("Start a class")
    tutor.fill("Name of the class", "Year 6 Saturday")
    tutor.press("Make the class")
    tutor.fill("Paste your list of names", "Patel, Asha\nJones, Ben")
    tutor.press("Make 2 accounts")
    card = [each.text for each in tutor.find(".sign-in-cards li").find_elements("css selector", "dd")]
    tutor.check("tutor-cards")
    tutor.follow("Next: set work")
    tutor.tick("Mine")
    tutor.fill("Title", "Autumn mock")
    tutor.check("tutor-set")
    tutor.press("Set this work")
    tutor.sees("3 questions in 5 minutes")

    pupil = open_app()
    pupil.sign_in(*card)
    pupil.follow("Autumn mock")
    pupil.press("Start the clock")
    for number, words in enumerate(RIGHTS, 1):
        pupil.sees(f"Question {number} of 3")
        pupil.choose_words(words)
        pupil.press("Next" if number < 3 else "Finish")
    pupil.press("Hand in")
    pupil.sees("You answered 3 of 3 questions.")

    tutor.sees("3 / 3")
    tutor.check("tutor-marks")
    tutor.press("Release answers")
    tutor.press("Release")
    pupil.sees("3 / 3")
    pupil.check("given-back")
