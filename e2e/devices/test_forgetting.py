"""A computer that others use shows nothing of the last person, and keeps only what the server lacks."""

from playwright.sync_api import expect

from e2e.classes import Class
from e2e.devices import storage, work
from e2e.friends import join
from e2e.groups import say
from e2e.server import PASSWORD

WORDS = [("zq uno", "one"), ("zq dos", "two")]


def sign_in_cookie(app):
    return next(cookie for cookie in app.context.cookies() if cookie["name"] == "swot_sign_in")


def close_the_browser(app):
    """Of its cookies, a browser keeps only those with a date."""
    app.reload()
    app.page.goto("about:blank")
    lasting = [cookie for cookie in app.context.cookies() if cookie["expires"] > 0]
    app.context.clear_cookies()
    app.context.add_cookies(lasting)
    app.page.goto("/")


def test_a_class_card_is_on_a_shared_device_unless_the_pupil_says_otherwise(open_app, server):
    year = Class(server)
    form = {"text": "Asha Patel", "age": 9, "origin": server.url}
    card = year.tutor.do("POST", f"classes/{year.id}/pupils", form)["items"][0]["signIn"]

    def type_the_card():
        app = open_app()
        app.page.goto("/sign-in")
        app.fill("Username", card["username"])
        app.fill("Password", card["password"])
        app.press("Sign in")
        app.sees("Others may use this device")
        return app

    school = type_the_card()
    school.check("card-shared")
    assert sign_in_cookie(school)["expires"] == -1
    close_the_browser(school)
    school.sees("Welcome to Swot")
    storage.wait_until_gone(school, card["id"], card["username"], "Asha")

    home = type_the_card()
    home.press("This is my own device")
    home.sees("You will stay signed in")
    close_the_browser(home)
    home.tab("Me")
    home.sees("Asha Patel")

    scanned = open_app()
    scanned.page.goto(f"/sign-in?username={card['username']}")
    expect(scanned.page.get_by_label("This is a shared device")).to_be_checked()
    scanned.page.get_by_label("Stay signed in").check()
    scanned.fill("Password", card["password"])
    scanned.press("Sign in")
    expect(scanned.page.get_by_role("heading", level=1)).to_have_text("Today")
    assert sign_in_cookie(scanned)["expires"] > 0


def test_a_sign_in_ended_elsewhere_hides_everything_and_erases_what_is_synced(open_app, server):
    ann, ben = join(server, "zq Ann"), join(server, "Ben")
    ann.befriend(ben)
    stack, _ = ann.stack("zq Numbers", WORDS)
    app = open_app()
    app.sign_in(ann.username)
    app.page.on("dialog", lambda dialog: dialog.accept())
    work.finish_one_section_of_a_mock(app)
    app.page.goto(f"/people/{ben.id}")
    app.press("Message")
    app.fill("Message", "Half a thought")
    say(ben, app.page.url.rsplit("/", 1)[1], "zq secret")
    app.sees("zq secret")
    storage.wait_until_stored(app, "zq uno")

    ann.do("DELETE", "me/sign-ins")
    app.sees("You have been signed out.")
    app.check("signed-out-elsewhere")
    storage.wait_until_gone(app, "zq ")
    app.page.goto(f"/stacks/{stack}")
    app.sees("Nothing here")
    app.page.goto("/attempt")
    app.sees("No paper is open")

    app.sign_in(ann.username)
    work.expect_the_mock_to_go_on(app)
    app.page.goto("/me")
    app.sees("Half a thought")

    # Deleting the account reaches even what was left waiting.
    app.press("Sign out")
    app.press("Sign out anyway")
    app.sees("You have signed out.")
    assert "Half a thought" in storage.text(app)
    assert server.sign_in(ann.username).call("POST", "me/deletion", {"password": PASSWORD}).status == 204
    app.reload()
    storage.wait_until_gone(app, ann.id, "Half a thought")


def test_a_shared_device_whose_browser_was_closed_keeps_only_what_is_unsent(open_app, server):
    learner = server.learner()
    stack, cards = learner.stack("zq Numbers", WORDS)
    app = open_app()
    app.page.goto("/sign-in")
    app.fill("Username", "learner")
    app.fill("Password", PASSWORD)
    app.page.get_by_label("This is a shared device").check()
    app.press("Sign in")
    app.sees("zq Numbers")
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    work.answer_cards(app, stack, 1)
    close_the_browser(app)
    app.sees("Welcome to Swot")

    app.context.set_offline(False)
    storage.wait_until_gone(app, "zq ", "Test Learner")
    app.sign_in()
    app.wait_until_synced()
    work.eventually(app, lambda: len(learner.items(f"cards/{cards[0]}/log")), 1)
