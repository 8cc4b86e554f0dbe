"""A new server's first steps, and its name and logo."""

import re
import struct

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.friends import join, png


def test_each_step_is_ticked_from_how_things_stand(server):
    operator = server.operator()

    def done(**headers):
        reply = server.request(
            "GET", "/api/v1/operator/status", None, {"Authorization": f"Bearer {operator.token}", **headers}
        )
        return {step for step, is_done in reply.json["firstSteps"].items() if is_done}

    assert done() == set()
    assert done(**{"X-Forwarded-Proto": "https"}) == {"https"}
    operator.call("PUT", "site", {"name": "Oak"})
    assert done() == {"name"}
    operator.call("PUT", "site", {"name": "", "isInviteOnly": False})
    assert done() == {"signUp"}
    operator.call("POST", "operator/sign-up-links", {"label": "Year 6", "places": 1, "days": 1})
    operator.call("POST", "operator/backups")
    assert done() == {"signUp", "invite", "backups"}


def test_only_the_operator_sets_the_logo_and_it_is_drawn_afresh(server):
    operator, learner = server.operator(), join(server, "Sam")
    assert [learner.call(method, "site/logo", png()).status for method in ("PUT", "DELETE")] == [403, 403]
    assert operator.call("PUT", "site/logo", b"<svg onload='alert(1)'/>").json["code"] == "badPicture"
    assert server.request("GET", "/api/v1/site/manifest").json == server.request("GET", "/app.webmanifest").json

    operator.call("PUT", "site", {"name": 'Oak "Class"'})
    logo = operator.call("PUT", "site/logo", png() + b"zq-trailer").json["logo"]
    manifest = server.request("GET", "/api/v1/site/manifest").json
    assert (manifest["name"], manifest["start_url"]) == ('Oak "Class"', "/")
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    for icon in manifest["icons"]:
        picture = server.request("GET", icon["src"]).body
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
        assert b"zq-trailer" not in picture
    assert "logo" not in operator.call("DELETE", "site/logo").json
    assert server.request("GET", logo).status == 404


def test_the_name_and_logo_stand_on_the_rail_the_tab_and_the_splash(server, open_app):
    server.operator()
    app = open_app(DESKTOP)
    app.sign_in("operator")
    app.page.goto("/operator")
    app.sees("0 of 6 done")
    app.check("first-steps")
    app.press(re.compile("^Name your Swot"))
    expect(app.page.get_by_label("Name on the start screen")).to_be_focused()
    app.page.keyboard.type("Oakfield Tutors")
    app.press("Save")
    app.sees("2 of 6 done")
    app.page.get_by_label("Choose a logo").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": png()})
    logo = re.compile("^/api/v1/site/logo")
    expect(app.page.locator(".brand img")).to_have_attribute("src", logo)
    expect(app.page.locator(".brand")).to_have_text("Oakfield Tutors")
    expect(app.page).to_have_title("Run this server · Oakfield Tutors")
    expect(app.page.locator("[rel=icon]")).to_have_attribute("href", logo)
    expect(app.page.locator("[rel=manifest]")).to_have_attribute("href", "/api/v1/site/manifest")
    app.check("first-steps-named")

    # The splash stays for as long as the device's storage is being opened.
    slow = open_app(prepare=lambda context: context.add_init_script("indexedDB.open = () => ({})"))
    expect(slow.page.locator(".splash h1")).to_have_text("Oakfield Tutors")
    expect(slow.page.locator(".splash img")).to_have_attribute("src", logo)
