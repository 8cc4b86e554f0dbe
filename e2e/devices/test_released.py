"""What each released version stored on a device, from the folders of `released`, opens whole."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.card_content import expect_pictures
from e2e.devices import storage, work
from e2e.server import PASSWORD, Client, Server
from e2e.transfers import holdings


@pytest.fixture(params=sorted((Path(__file__).parent / "released").iterdir()), ids=lambda folder: folder.name)
def version(request):
    return request.param


@pytest.fixture
def server(version, tmp_path):
    (tmp_path / "swot.sqlite").write_bytes(gzip.decompress((version / "swot.sqlite.gz").read_bytes()))
    running = Server("--data", str(tmp_path))
    yield running
    assert running.stop() == 0


def open_recorded(open_app, file, sign_in=False):
    recorded = json.loads(file.read_text())

    def prepare(context):
        with context.new_page() as page:
            storage.write(page, recorded["storage"])
        if sign_in:
            # The recorded sign-in would expire one day.
            form = {"username": recorded["names"]["username"], "password": PASSWORD}
            recorded["names"]["token"] = context.request.post("/api/v1/sign-in", data=form).json()["token"]

    return open_app(prepare=prepare), recorded["names"]


def expect_both_papers(app):
    app.page.goto("/papers")
    app.sees("0 / 10")
    work.expect_the_mock_to_go_on(app)


def test_a_guests_work_is_all_there_and_joins_an_account(open_app, server, version):
    app, names = open_recorded(open_app, version / "guest.json")
    expect(app.page.locator("html.dyslexia-font")).to_have_attribute("data-scheme", "yellow")
    app.page.goto(f"/stacks/{names['stack']}")
    app.expect_levels(2, 2)
    app.sees("圆")
    expect_pictures(app, 1)
    expect_both_papers(app)

    app.page.goto("/sign-up")
    app.sign_up()
    other = open_app()
    other.sign_in()
    other.page.goto(f"/stacks/{names['stack']}")
    other.expect_levels(2, 2)
    expect_pictures(other, 1)
    other.page.goto("/papers")
    other.sees("0 / 10")


def test_an_accounts_work_is_all_there_and_what_was_waiting_is_sent(open_app, server, version):
    recorded = json.loads((version / "account.json").read_text())
    assert '"bundle/' in json.dumps(recorded)
    app, names = open_recorded(open_app, version / "account.json", sign_in=True)
    pupil = Client(server, names["token"])
    work.eventually(app, lambda: work.answers_to(pupil, names["paper"]), 1)
    app.page.goto(f"/chats/{names['chat']}")
    expect(app.page.get_by_label("Message", exact=True)).to_have_value("Half a thought")
    expect(app.page.get_by_role("button", name="Options for the message from you")).to_have_count(2)
    app.page.goto(f"/stacks/{names['stack']}")
    app.expect_levels(514, 7)
    app.sees("el número 0")
    expect(app.page.get_by_text("Pictures and sounds are ready offline.", exact=True)).to_be_visible()
    expect_both_papers(app)

    assert [each["text"] for each in pupil.items(f"chats/{names['chat']}/messages")][0] == "Written on the bus"
    work.eventually(app, lambda: (len(holdings(pupil)[1]), pupil.call("GET", "media").json["files"]), (521, 1))
    work.eventually(app, lambda: server.value("SELECT COUNT(*) FROM flags"), "1")
    other = open_app()
    other.sign_in(names["username"])
    other.page.goto(f"/stacks/{names['stack']}")
    other.expect_levels(514, 7)
