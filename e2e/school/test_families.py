"""A parent's and a child's screens."""

import io
import zipfile
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.classes import Class, sit
from e2e.families import expect_children, expect_no_sight_of, link_child
from e2e.friends import join
from e2e.server import PASSWORD, event


def test_a_parent_makes_an_account_and_looks_after_it(server, app):
    app.sign_in(join(server, "Parent").username)
    app.tab("Me")
    app.follow("Family")
    app.sees("Is the practice happening?")
    app.check("family-empty")
    app.follow("Add a child")
    app.fill("Your child's name", "Ada")
    app.fill("Day", "4")
    app.page.get_by_label("Month").select_option("May")
    app.fill("Year", str(date.today().year - 9))
    app.check("family-add")
    app.press("Make the account")
    app.sees("The account is ready")
    app.check("family-made")
    username, first = (app.page.get_by_label(label, exact=True).inner_text() for label in ("Username", "Password"))

    def signs_in(password):
        return server.request("POST", "/api/v1/sign-in", {"username": username, "password": password}).status == 200

    assert signs_in(first)
    app.follow("I have written it down")
    app.press("New password")
    app.page.get_by_role("dialog").get_by_label("password").first.fill(PASSWORD)
    app.press("Make a new password")
    app.sees("The new password")
    app.check("family-password")
    assert (signs_in(first), signs_in(app.page.get_by_label("Password", exact=True).inner_text())) == (False, True)
    app.press("Close")

    with app.page.expect_download() as download:
        app.press("Download data")
    data = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes()))
    assert username in data.read("data/accounts.json").decode()

    app.press("Delete account")
    app.page.get_by_label("Yes, delete everything").check()
    app.page.get_by_role("dialog").get_by_label("password").first.fill(PASSWORD)
    app.press("Delete for good")
    app.sees("Is the practice happening?")


def test_a_child_agrees_to_a_link_and_the_parent_sees_only_them(server, open_app):
    ada, ben, cleo = (join(server, name, "child") for name in ("Ada", "Ben", "Cleo"))
    answers = []
    for number in range(40):
        at = datetime.now(UTC) - timedelta(days=number % 3, seconds=50 * number)
        question = {
            "type": f"bank:x:{'Area' if number % 2 else 'Angles'}",
            "seed": 0,
            "difficulty": "easy",
            "key": str(number),
        }
        answers.append(
            event("questionAnswered", question=question, right=number % 4 != 1, retry=False, at=at.isoformat())
        )
    ada.sync(answers)
    parent, child = open_app(), open_app()
    parent.sign_in(join(server, "Sam").username)
    child.sign_in(ada.username)
    child.page.goto("/family")
    child.press("Show my family code")
    code = child.page.get_by_label("Your family code").inner_text()
    parent.page.goto("/family/add")
    parent.page.get_by_label("Yes, and they have a code for me").check()
    parent.fill("Their family code", code)
    parent.press("Ask to link")
    parent.sees("Waiting for Ada to say yes")
    child.sees("Is Sam your parent or carer?")
    child.check("family-request")
    child.press("Yes, link us")
    child.sees("Your parent sees")

    ben.befriend(ada)
    child.sees("Ben will be your friend once your parent has said yes.")
    child.check("family-watchers")
    link_child(parent, cleo.username)
    expect_no_sight_of(parent, ben.id)
    expect_children(parent, "Ada", "Cleo")
    parent.check("family")
    parent.page.get_by_role("link", name="Ada").click()
    parent.sees("75%")
    parent.sees("10 of 20")
    parent.check("family-child")
    parent.press("Approve Ben")
    expect(parent.button("Remove Ben")).to_be_visible()
    parent.button("Delete account").scroll_into_view_if_needed()
    parent.check("family-child-account")
    parent.page.set_viewport_size(DESKTOP)
    parent.set_look(scheme="dark")
    parent.sees("75%")
    parent.check("family-child-desktop")


def test_a_parent_sees_a_class_mark_only_once_it_is_given_back(server):
    lesson, parent = Class(server), join(server, "Parent")
    pupil = lesson.enrol("Ada")
    parent.do("POST", "family/links", {"username": pupil.username, "password": PASSWORD})
    for title, shown in [("Returned", "handIn"), ("Held", "tutor")]:
        sit(pupil, lesson.set("paper", title, answersShown=shown), ["four", "one", "Paris"])

    report = parent.do("GET", f"family/children/{pupil.id}")
    assert [(each["title"], each["right"], each["total"]) for each in report["scores"]] == [("Returned", 2, 3)]
    assert (report["week"]["right"], report["week"]["questions"]) == (2, 3)
    assert pupil.do("GET", "family")["tutors"] == [{"name": "Ms Okafor", "className": "Year 5 Saturday"}]
    assert lesson.tutor.call("GET", f"family/children/{pupil.id}").status == 404

    form = {"text": "Ben Jones", "age": 9, "origin": server.url}
    [card] = lesson.tutor.do("POST", f"classes/{lesson.id}/pupils", form)["items"]
    assert lesson.tutor.call("POST", "family/links", card["signIn"]).json["code"] == "tutor"
