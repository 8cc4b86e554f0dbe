"""Sharing a stack, finding it and following it, in the browser."""

import re

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.friends import join
from e2e.server import event

WORDS = [("un café", "a coffee"), ("le thé", "tea"), ("绿茶", "green tea")]
MARKUP = "<img src=x onerror=alert(1)>"


def share(app, audience, subject):
    """Shares the stack that is on screen, and gives its link."""
    app.press("Share")
    app.page.get_by_label(audience).check()
    app.page.get_by_label("Subject").select_option(label=subject)
    app.press("Save")
    link = app.page.get_by_label("Link").input_value()
    app.check("share-dialog")
    app.press("Done")
    return link


def listed(app):
    return app.page.get_by_role("list", name="Shared stacks").locator(".row-title")


def test_a_friend_follows_a_stack_and_gets_its_edits(server, open_app):
    author, reader = join(server, "Robin", username="author"), join(server, "Sam", username="reader")
    reader.befriend(author)
    stack, cards = author.stack(f"Drinks {MARKUP}", WORDS)
    writing, reading = open_app(DESKTOP), open_app()
    reading.sign_in("reader")
    reading.page.goto("/library")
    reading.sees("Nothing is shared yet")
    reading.check("library-empty")

    writing.sign_in("author")
    writing.tab("Learn")
    writing.follow("Drinks")
    share(writing, "My friends", "Languages")
    writing.sees("Shared with friends")

    reading.tab("Today")
    reading.sees("New from Robin")
    reading.tab("Friends")
    reading.sees(f"shared the stack “Drinks {MARKUP}”")
    reading.check("library-feed")
    reading.follow("See the stack")
    reading.sees("green tea")
    reading.check("library-stack")
    reading.press("Follow")
    reading.sees("Robin’s stack")
    reading.check("library-following")
    writing.reload()
    writing.sees("1 follower")

    author.sync([event("stackEdited", stack=stack, title="Drinks"), event("cardDeleted", card=cards[0])])
    expect(reading.page.get_by_role("heading", level=1)).to_have_text("Drinks")
    expect(reading.page.get_by_role("link", name="Study 2 cards")).to_be_visible()
    reading.press("Stop following")
    reading.press("Make it my own")
    expect(reading.button("Share")).to_be_visible()


def test_a_public_link_opens_without_an_account(server, open_app):
    author = join(server, "Robin")
    stack, _ = author.stack("Drinks", WORDS)
    guest = open_app(DESKTOP)
    guest.page.goto(f"/library/{stack}")
    guest.sees("This stack is not open to you")
    guest.check("library-closed")
    author.do("PUT", f"stacks/{stack}/sharing", {"audience": "public"})
    guest.page.reload()
    guest.sees("un café")
    guest.check("library-guest")
    guest.press("Study this stack")
    guest.follow("Study 3 cards")
    expect(guest.button(re.compile("^Show answer"))).to_be_visible()
