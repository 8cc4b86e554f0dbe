"""A provider remembers the last pupil at a school's computer."""

import time
from urllib.parse import parse_qs, urlsplit

from oidc_provider_mock._storage import AuthorizationCode

from e2e.accounts.connected.test_leaving import MARK, link_provider
from e2e.app import PHONE, App


def test_on_a_shared_device_a_provider_must_ask_who_is_there(browser, server, peers, monkeypatch):
    link_provider(server, peers.member(server, name="Ada"))

    def visit(is_shared, asked_seconds_ago):
        monkeypatch.setattr(AuthorizationCode, "get_auth_time", lambda _: int(time.time()) - asked_seconds_ago)
        app = App(browser.new_context(base_url=server.url, viewport=PHONE).new_page())
        app.page.goto("/sign-in")
        app.page.get_by_label("This is a shared device").set_checked(is_shared)
        app.press("Continue with School")
        app.page.get_by_placeholder("sub").fill(f"{MARK}-subject")
        query = parse_qs(urlsplit(app.page.url).query)
        app.press("Authorize")
        return app, (query["prompt"], query.get("max_age"))

    for is_shared, seconds, asks, outcome, status in [
        (False, 3600, (["select_account"], None), "Welcome, Ada", 200),
        (True, 300, (["login"], ["0"]), "School did not ask who you are", 401),
        (True, 0, (["login"], ["0"]), "Welcome, Ada", 200),
    ]:
        app, asked = visit(is_shared, seconds)
        with app.context:
            app.sees(outcome)
            assert (asked, app.page.request.get("/api/v1/me").status) == (asks, status)
