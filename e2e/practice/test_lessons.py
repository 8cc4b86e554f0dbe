"""A topic's lesson, gone through as a guest."""

from playwright.sync_api import expect

from e2e.app import SMALL_PHONE
from e2e.devices import storage
from e2e.practice.test_practice import VOICE


def watch_the_example(app):
    """Gives the number of steps, each of which came by itself."""
    app.press("See an example")
    steps = app.page.locator(".topic-steps li")
    expect(app.button("First step")).to_be_visible()
    expect(app.page.locator("[data-mark]")).to_have_count(0)
    shown = 0
    while not app.button("Now you try").is_visible():
        app.press("Next step" if shown else "First step")
        shown += 1
        expect(steps).to_have_count(shown)
    app.sees("The answer is")
    return shown


def test_a_guest_goes_through_a_lesson_offline(open_app):
    app = open_app(script=VOICE)
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.page.goto("/lessons/ratio")
    app.sees("Model-written")
    expect(app.page.get_by_role("img", name="Sam has two boxes of 6")).to_be_visible()
    app.check("lesson-idea")
    app.press("Read the lesson aloud")
    spoken = " ".join(text for _, text in app.page.evaluate("spoken"))
    assert "A ratio compares" in spoken and "two boxes" not in spoken

    assert watch_the_example(app) > 1
    app.check("lesson-worked")
    app.press("Now you try")
    app.sees("We have made a start.")
    app.check("lesson-your-turn")
    app.page.keyboard.press("a")
    app.press("Check")
    app.press("Next")
    app.sees("Lesson done")
    storage.wait_until_stored(app, "topicLearnt")
    assert "questionAnswered" not in storage.text(app)
    app.follow("Practise it now")
    expect(app.page).to_have_url("/quiz/ratio")


def test_a_lesson_with_its_own_examples_fits_a_small_phone_at_double_size(open_app):
    app = open_app(SMALL_PHONE)
    app.set_look(textSize=200)
    app.page.goto("/lessons/comprehension")
    app.check("lesson-large")
    assert watch_the_example(app) == 3
    app.check("lesson-large-worked")
    app.press("Now you try")
    app.page.get_by_role("radio", name="walking outside").check()
    app.press("Check")
    app.sees("Right! Well done.")
    app.page.goto("/lessons/nonsense")
    expect(app.page.get_by_role("heading", name="Not found")).to_be_visible()
