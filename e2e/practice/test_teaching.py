"""What practice does for a pupil who does not know."""

from playwright.sync_api import expect

from e2e.practice.test_practice import VOICE
from e2e.questions import quiz_question


def test_a_missed_word_joins_the_learners_cards(app):
    app.page.goto("/quiz/vocabulary")
    quiz_question(app)
    word = app.page.evaluate("history.state.sitting.value.question.word.word")
    app.press("I don't know")
    app.sees(f"“{word}” is now among your cards")
    app.check("practice-missed-word")
    app.follow("Leave")
    app.tab("Today")
    app.follow("Words I missed")
    app.press("Show answer")
    expect(app.page.locator("main")).to_contain_text(word)


def test_reading_aloud_leaves_a_figures_description_to_screen_readers(open_app):
    app = open_app(script=VOICE)
    app.page.goto("/quiz/bar-charts")
    description = app.page.locator(".figure img").get_attribute("alt")
    app.press("Read the question aloud")
    spoken = "\n".join(text for _, text in app.page.evaluate("spoken"))
    assert "A: " in spoken and description and description[:30] not in spoken
