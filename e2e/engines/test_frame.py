"""The sealed frame in Firefox and WebKit."""

from e2e.sealed import Listener, import_prying_deck


def test_a_cards_script_and_css_read_nothing_of_the_apps_and_make_no_request(open_app, server, tmp_path):
    app = open_app()
    with Listener() as listener:
        stack = import_prying_deck(server.learner(birthDate="1990-01-01"), tmp_path, app.url, listener)
        app.sign_in("learner")
        app.tab("Me")
        app.sees("Everything is synced.")
        app.goto(f"/stacks/{stack}/round")
        app.until(lambda: app.in_frame("document.getElementById('own').naturalWidth"), "its own picture")
        app.sees_in_frame("No script ran.")
        assert "Jupiter" not in app.in_frame("document.body.innerText")
        app.check("frame")
        assert listener.heard() == []

        app.press("How this card looks")
        app.tick("Run this type’s scripts")
        app.press("Close")
        app.sees_in_frame("The script ran, and read: nothing.")
        app.answer("Easy")
        app.find(".study-bar")
        assert app.browser.current_url == f"{app.url}/stacks/{stack}/round"
        assert len(app.browser.window_handles) == 1
        assert not any(listener.heard())
