"""What a browser needs before it offers to put Swot on a home screen."""

import pytest
from playwright.sync_api import expect

from e2e.app import App
from e2e.server import Server

SIZE = """async (address) => {
    const picture = Object.assign(new Image(), { src: address });
    await picture.decode();
    return `${picture.naturalWidth}x${picture.naturalHeight}`;
}"""


@pytest.fixture
def sqlite_server(tmp_path):
    running = Server("--data", str(tmp_path / "data"))
    yield running
    assert running.stop() == 0


@pytest.mark.whole_browser
def test_chromium_would_install_it(chromium, sqlite_server, tmp_path):
    """It needs a profile on disk, since nothing can be installed from a private window."""
    with chromium.launch_persistent_context(tmp_path / "profile", executable_path="/usr/bin/chromium") as context:
        app = App(context.pages[0])
        app.page.goto(sqlite_server.url)
        app.sees("Welcome to Swot")
        tools = context.new_cdp_session(app.page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_each_icon_has_its_stated_size_and_each_shortcut_opens_its_screen(app, server):
    manifest = server.request("GET", "/app.webmanifest").json
    for icon in [icon for owner in [manifest, *manifest["shortcuts"]] for icon in owner["icons"]]:
        assert server.request("GET", icon["src"]).headers["Content-Type"] == icon.get("type", "image/png")
        assert icon["sizes"] in (app.page.evaluate(SIZE, icon["src"]), "any")
    assert app.page.evaluate(SIZE, app.page.locator("[rel=apple-touch-icon]").get_attribute("href")) == "192x192"

    for shortcut, title in zip(manifest["shortcuts"], ["Today", "Learn", "New stack"], strict=True):
        app.page.goto(shortcut["url"])
        expect(app.page.get_by_role("heading", level=1)).to_have_text(title)

    app.page.goto("/")
    app.press("Try flashcards")
    app.follow("Leave the round")
    app.reload()
    app.page.goto(manifest["shortcuts"][0]["url"])
    expect(app.button("Show answer")).to_be_visible()


def test_a_first_visit_is_welcomed_without_the_rules_and_then_waits_for_them(open_app):
    held = []
    app = open_app(prepare=lambda context: context.route("**/study-*.wasm", lambda route: held.append(route)))
    app.sees("Welcome to Swot")
    assert held == []

    with app.page.expect_request("**/study-*.wasm"):
        app.follow("Make a stack")
    expect(app.page.get_by_text("Welcome to Swot")).to_have_count(0)
    expect(app.page.get_by_label("Title")).to_have_count(0)
    held[0].continue_()
    expect(app.page.get_by_role("heading", level=1)).to_have_text("New stack")


def test_a_welcome_left_open_shows_what_another_tab_has_begun(app):
    app.sees("Welcome to Swot")
    other = App(app.context.new_page())
    other.page.goto("/")
    other.press("Try flashcards")
    other.answer()
    app.sees("cards left")
