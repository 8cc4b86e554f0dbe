from playwright.sync_api import expect

from e2e.app import App
from e2e.server import PASSWORD

WORDS = [("uno", "one"), ("dos", "two")]


def test_signing_in_keeps_the_guests_work_and_signing_out_clears_the_device(app, server):
    learner = server.learner()
    learner.stack("From the laptop", WORDS)
    app.paste_table("From the guest", WORDS)
    app.sign_in()
    app.press("It is mine")
    app.sees("From the laptop")
    app.wait_until_synced()
    assert sorted(stack["title"] for stack in learner.items("stacks")) == ["From the guest", "From the laptop"]

    app.press("Sign out")
    app.sees("You have signed out.")
    app.sees("Welcome to Swot")
    assert app.page.evaluate("async () => (await indexedDB.databases()).map((db) => db.name)") == ["swot-guest"]
    assert app.page.request.get("/api/v1/me").status == 401


def test_unsent_answers_outlive_an_offline_sign_out(app, server):
    learner = server.learner()
    _, cards = learner.stack("Numbers", WORDS)
    app.sign_in()
    app.wait_until_ready_for_offline()
    app.follow("Start")
    app.context.set_offline(True)
    app.answer()
    app.follow("Leave the round")
    app.tab("Me")
    app.press("Sign out")
    app.sees("It will wait here, hidden")
    app.press("Sign out anyway")
    app.sees("Welcome to Swot")
    app.context.set_offline(False)
    app.sign_in()
    app.wait_until_synced()
    assert len(learner.items(f"cards/{cards[0]}/log")) == 1


def test_a_wrong_password_and_an_ended_sign_in_are_explained(app, server):
    server.learner()
    app.follow("sign in")
    app.fill("Username", "learner")
    app.fill("Password", "not this")
    app.press("Sign in")
    app.sees("That username and password do not match.")
    app.fill("Password", PASSWORD)
    app.press("Sign in")
    app.sees("Welcome, Test Learner")
    app.context.clear_cookies()
    app.reload()
    app.sees("You have been signed out.")


def test_two_tabs_show_the_same(app):
    app.paste_table("Numbers", WORDS)
    other = App(app.context.new_page())
    other.page.goto(app.page.url)
    other.expect_levels(2)
    app.follow("Study 2 cards")
    app.answer()
    other.expect_levels(1, 1)


def test_the_other_devices_wording_is_offered(open_app, server):
    server.learner().stack("Numbers", WORDS)
    devices = [open_app(), open_app()]
    for device in devices:
        device.sign_in()
        device.tab("Learn")
        device.follow("Numbers")
        device.follow("uno")
        device.press("Edit")
    for device, back in zip(devices, ["1", "one (1)"], strict=True):
        device.fill("Back", back)
        device.press("Save")
    devices[0].sees("This card was changed on two devices.")
    devices[0].check("two-wordings")
    devices[0].press("Discard it")
    expect(devices[1].page.get_by_text("This card was changed on two devices.")).to_have_count(0)


def share(app):
    app.page.clock.install()
    app.page.goto("/sign-in")
    app.fill("Username", "learner")
    app.fill("Password", PASSWORD)
    app.page.get_by_label("This is a shared device").check()
    app.press("Sign in")


def test_a_shared_device_signs_out_when_idle_and_keeps_unsent_work(app, server):
    learner = server.learner()
    _, cards = learner.stack("Numbers", WORDS)
    share(app)
    app.wait_until_ready_for_offline()
    app.follow("Start")
    app.context.set_offline(True)
    app.page.clock.fast_forward("08:00")
    app.answer()
    app.page.clock.fast_forward("09:10")
    app.sees("Still there?")
    app.page.clock.fast_forward("01:00")
    app.sees("You were signed out")
    expect(app.page.get_by_label("This is a shared device")).to_be_checked()
    app.context.set_offline(False)
    app.sign_in()
    app.wait_until_synced()
    assert len(learner.items(f"cards/{cards[0]}/log")) == 1


def test_a_shared_device_that_was_left_closed_opens_signed_out(app, server):
    server.learner().stack("Numbers", WORDS)
    share(app)
    app.sees("Numbers")
    app.page.goto("about:blank")
    app.page.clock.fast_forward("10:10")
    app.page.goto("/")
    app.sees("You were signed out")
    assert app.page.evaluate("async () => (await indexedDB.databases()).map((db) => db.name)") == ["swot-guest"]
    assert app.page.request.get("/api/v1/me").status == 401
