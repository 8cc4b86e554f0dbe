"""Each kind of work that can wait on a device, done as a learner does it."""

from e2e import classes, questions
from e2e.cards.test_editor import choose, tool
from e2e.friends import png


def answer_cards(app, stack, count):
    app.page.goto(f"/stacks/{stack}/round")
    for _ in range(count):
        app.answer()
    app.follow("Leave the round")


def add_picture_card(app, stack):
    app.page.goto(f"/stacks/{stack}")
    app.press("Add a card")
    choose(app, tool(app, "front", "Picture"), "square.png", "image/png", png(8))
    app.fill("Describe the picture", "A square")
    app.fill("Back", "el cuadrado")
    app.press("Add card")
    app.sees("1 card added.")
    app.press("Done")


def hand_in_a_paper(app):
    app.page.goto("/papers")
    app.follow("Maths in ten minutes")
    app.press("Start the clock")
    app.sees("Question 1 of 10")
    classes.hand_in(app)
    app.sees("0 / 10")


def finish_one_section_of_a_mock(app):
    app.page.goto("/papers/kent")
    app.press("Start the clock")
    app.sees("Question 1 of 24")
    questions.choose(app, [0])
    app.press("See all questions")
    app.press("End this section")
    app.follow("Take a break")


def expect_the_mock_to_go_on(app):
    app.page.goto("/papers")
    app.follow("Go back to")
    app.sees("Next: Maths")


def flag_a_question(app):
    app.page.goto("/quiz/ratio")
    app.press("Flag this question as wrong")
    app.press("The answer is wrong")


def fill_every_outbox(app, stack, friend):
    """Goes offline, and leaves work in all five outboxes and two drafts. The pupil has been set a paper called Mock."""
    app.page.on("dialog", lambda dialog: dialog.accept())
    app.wait_until_ready_for_offline()
    app.page.goto(f"/people/{friend}")
    app.press("Message")
    app.fill("Message", "See you soon")
    app.press("Send")
    app.page.get_by_role("button", name="Options for the message from you").wait_for()
    chat = app.page.url
    app.page.goto("/")
    app.follow("Mock")
    app.press("Start the clock")
    app.sees("Question 1 of 3")
    app.context.set_offline(True)
    classes.choose(app, "four")
    classes.hand_in(app)
    app.sees("Your answers are safe on this device")
    app.page.goto(chat)
    app.fill("Message", "Written on the bus")
    app.press("Send")
    app.sees("Waiting to send")
    app.fill("Message", "Half a thought")
    answer_cards(app, stack, 2)
    add_picture_card(app, stack)
    flag_a_question(app)
    finish_one_section_of_a_mock(app)
    return chat.rsplit("/", 1)[1]


def answers_to(pupil, paper):
    """How many the server has. Whether they were in time depends on how long they waited."""
    sat = pupil.call("GET", f"class-work/{paper}").json
    return sat["task"]["done"] + sat["sitting"]["lateAnswers"]


def eventually(app, read, expected):
    for _ in range(200):
        if (found := read()) == expected:
            return
        app.page.wait_for_timeout(100)
    raise AssertionError(f"{found} is not {expected}")
