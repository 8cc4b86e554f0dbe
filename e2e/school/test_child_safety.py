"""A parent, a child, a tutor and the operator at their screens."""

from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.classes import Class
from e2e.families import link_child
from e2e.friends import join
from e2e.groups import host, make_operator, say
from e2e.server import PASSWORD


def test_a_class_waits_for_a_parent_and_a_tutor_and_the_parent_can_end_it(server, open_app):
    year, ada, mum, man = Class(server), join(server, "Ada", "child"), join(server, "Mum"), join(server, "Mr Hill")
    parent, child, tutor = open_app(), open_app(), open_app(DESKTOP)
    for app, person in [(parent, mum), (child, ada), (tutor, year.tutor)]:
        app.sign_in(person.username)
    link_child(parent, ada.username)
    child.page.goto(f"/classes/join/{year.code}")
    child.press("Ask to join")
    child.sees("Waiting for your parent to say yes")
    child.check("class-held")

    man.do("POST", "family/links", {"username": ada.username, "password": PASSWORD})
    parent.sees("Taught by Ms Okafor")
    parent.sees("They have your child’s password or code.")
    parent.check("family-approvals")
    parent.press("Refuse Mr Hill")
    parent.press("Approve Year 5 Saturday")
    child.sees("Waiting for Ms Okafor to let you in")
    tutor.page.goto(f"/classes/{year.id}/pupils")
    tutor.sees("Asking to join")
    tutor.check("class-asking")
    tutor.press("Approve Ada")
    child.sees("With Ms Okafor")
    child.page.goto(f"/classes/{year.id}")
    expect(child.button("Block")).to_be_visible()
    child.check("class-pupil")
    child.press("Report")
    child.sees("Report Ms Okafor")
    child.page.goto("/classes")

    host(year.tutor, "Mock test morning", group=year.id)
    parent.sees("The Depot")
    parent.button("Take out of Year 5 Saturday").evaluate("(each) => each.scrollIntoView({ block: 'center' })")
    parent.check("family-circle")
    parent.page.set_viewport_size(DESKTOP)
    parent.check("family-circle-desktop")
    parent.press("Take out of Mock test morning")
    parent.press("Take out")
    expect(parent.page.get_by_text("The Depot")).to_have_count(0)
    parent.press("Keep Ms Okafor away")
    parent.press("Keep away")
    expect(parent.button("Allow Ms Okafor again")).to_be_visible()
    child.sees("No classes yet")
    child.page.goto(f"/classes/join/{year.code}")
    child.sees("Your parent has said no to this tutor.")


def test_someone_who_blocks_and_leaves_is_still_reported_and_the_operator_settles_a_dispute(server, open_app):
    tia, man, boss = join(server, "Tia", "teen"), join(server, "Mr Hill"), join(server, "Boss")
    make_operator(boss)
    man.befriend(tia)
    say(man, man.do("POST", "chats", {"friend": tia.id})["id"], "Do not tell anyone")
    man.do("PUT", f"blocks/{tia.id}")
    teen, operator = open_app(), open_app()
    teen.sign_in(tia.username)
    teen.page.goto("/friends/people")
    teen.page.get_by_text("Report someone you can no longer see").click()
    teen.check("partings")
    teen.press("Report")
    teen.page.get_by_label("Someone may be unsafe").check()
    teen.press("Send report")
    teen.sees("Your report is sent.")
    man.do("POST", "me/deletion", {"password": PASSWORD})

    operator.sign_in(boss.username)
    operator.page.goto("/operator/reports")
    operator.sees("Do not tell anyone")
    operator.sees("Account deleted")
    operator.check("report-of-the-deleted")

    mum, other = join(server, "Mum"), join(server, "Neighbour")
    other.do("POST", "family/links", {"username": tia.username, "password": PASSWORD})
    operator.page.goto("/operator/accounts")
    operator.page.get_by_role("button", name="Tia").click()
    operator.press("Parents")
    operator.press("Link a parent")
    operator.fill("The parent’s username", mum.username)
    operator.fill("Current password", PASSWORD)
    operator.press("Link them")
    expect(operator.button("Unlink Mum")).to_be_visible()
    operator.check("operator-parents")
    operator.press("Unlink Neighbour")
    expect(operator.button("Unlink Neighbour")).to_have_count(0)
    assert [each.call("GET", f"family/children/{tia.id}").status for each in (mum, other)] == [200, 404]
