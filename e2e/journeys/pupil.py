"""What the journeys of an 11+ pupil share."""

from playwright.sync_api import expect

# The same questions are dealt on every run.
DICE = "{ let last = 11; Math.random = () => (last = (last * 48271) % 2147483647) / 2147483647; }"
DAY = 24 * 60 * 60_000


def go_offline(app):
    """After one visit."""
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.reload()
    expect(app.page.get_by_role("heading", name="Today", exact=True)).to_be_visible()


def asked(app):
    """The question on screen, in words by which it is known when it comes back."""
    expect(app.page.locator(".choice input:enabled").first).to_be_visible()
    return tuple(app.page.locator(".prompt, .choice .grow").all_text_contents())


def cards_left(app):
    expect(app.button("Show answer")).to_be_visible()
    done, total = app.page.locator(".tally").inner_text().split("/")
    return int(total) - int(done)
