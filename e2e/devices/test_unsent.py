"""Nothing leaves a device until the server holds it or its owner says so, and the screen says what is where."""

import re
import shutil
import sqlite3
import uuid
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.card_content import expect_pictures
from e2e.classes import Class, choose, hand_in, sit
from e2e.devices import storage, work
from e2e.devices.work import eventually
from e2e.friends import join
from e2e.groups import found, say
from e2e.operating.commands import succeed
from e2e.server import PASSWORD, event, review
from e2e.transfers import holdings

WORDS = [(f"zq {n}", f"number {n}") for n in range(12)]

# `isFull` makes the browser refuse to store anything more. `dropConnections` closes IndexedDB as iOS does.
FAULTS = """{
    const refuse = (holder, name) => {
        const real = holder[name];
        holder[name] = function (...given) {
            if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
            return real.apply(this, given);
        };
    };
    refuse(IDBObjectStore.prototype, "put");
    refuse(Storage.prototype, "setItem");
    const [open, connections] = [IDBFactory.prototype.open, []];
    IDBFactory.prototype.open = function (...given) {
        if (window.isGone) throw new DOMException("Connection lost", "UnknownError");
        const request = open.apply(this, given);
        request.addEventListener("success", () => connections.push(request.result));
        return request;
    };
    window.dropConnections = () => connections.forEach((each) => each.close());
    window.isGone = sessionStorage.startsGone;
}"""
NOT_SAVING = "This device is not saving your work."
EVERYTHING = [
    "2 answers waiting to be sent.",
    "1 card waiting to be sent.",
    "A paper that you have not finished",
    "1 message waiting to be sent.",
    "Class work that you have handed in is waiting",
    "1 picture or sound waiting to be sent.",
    "1 flagged question waiting to be sent.",
    "A card that you have not saved",
    "A message that you have not finished",
]


def go(app, path):
    """Moves within the app, which keeps what is only in memory."""
    app.page.evaluate("(path) => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }", path)


def sign_in_here(app, username):
    go(app, "/sign-in")
    app.fill("Username", username)
    app.fill("Password", PASSWORD)
    app.press("Sign in")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Today")


def answer(app, stack, count=1):
    go(app, f"/stacks/{stack}/round")
    for _ in range(count):
        app.answer()
    app.follow("Leave the round")


def answers(learner):
    return sum(len(learner.items(f"cards/{card['id']}/log")) for card in holdings(learner)[1])


class Pupil:
    """A teenager who is offline, with something in every outbox and every kind of draft."""

    def __init__(self, server, open_app):
        year = Class(server)
        self.server, self.member = server, year.enrol("Asha Patel", "teen")
        friend = year.enrol("Ben Jones", "teen")
        self.member.befriend(friend)
        self.paper = year.set("paper")
        self.stack, self.cards = self.member.stack("Numbers", WORDS)
        self.app = app = open_app(script=FAULTS)
        app.sign_in(self.member.username)
        self.chat = work.fill_every_outbox(app, self.stack, friend.id)
        app.page.goto(f"/stacks/{self.stack}")
        app.press("Add a card")
        app.fill("Front", "Half a card")
        app.page.keyboard.press("Escape")

    def on_server(self):
        with closing(sqlite3.connect(f"{self.server.arguments[1]}/swot.sqlite")) as db:
            [flags] = db.execute("SELECT COUNT(*) FROM flags").fetchone()
        return {
            "answers": answers(self.member),
            "cards": len(holdings(self.member)[1]),
            "files": self.member.do("GET", "media")["files"],
            "messages": len(self.member.items(f"chats/{self.chat}/messages")),
            "set": work.answers_to(self.member, self.paper),
            "flags": flags,
        }

    def expect_nothing_lost(self, **more):
        whole = {"answers": 2, "cards": 13, "files": 1, "messages": 2, "set": 1, "flags": 1}
        eventually(self.app, self.on_server, whole | more)
        self.app.reload()
        work.expect_the_mock_to_go_on(self.app)
        self.app.page.goto("/me")
        self.app.sees("Half a thought")
        expect(self.app.page.get_by_text(re.compile("waiting to be sent|Everything is synced"))).to_have_count(0)
        self.app.page.goto(f"/stacks/{self.stack}")
        self.app.press("Add a card")
        expect(self.app.page.get_by_role("textbox", name="Front")).to_have_text("Half a card")


@pytest.fixture
def pupil(server, open_app):
    return Pupil(server, open_app)


def test_every_outbox_outlasts_signing_out_a_lost_connection_and_full_storage(pupil):
    app = pupil.app
    app.page.goto("/me")
    for words in EVERYTHING:
        app.sees(words)
    app.sees("Offline. Your work will be sent later.")
    app.page.get_by_text("Half a thought").evaluate("(text) => text.scrollIntoView({ block: 'center' })")
    app.check("unsent-me")

    app.page.evaluate("dropConnections()")
    answer(app, pupil.stack)
    app.reload()
    app.page.evaluate("isFull = true")
    answer(app, pupil.stack)
    go(app, f"/chats/{pupil.chat}")
    app.fill("Message", "Written with no room")
    app.press("Send")
    app.fill("Message", "Half a thought")
    app.sees(NOT_SAVING)

    go(app, "/me")
    app.press("Sign out")
    for words in ["4 answers waiting", "2 messages waiting", *EVERYTHING[4:], "It will be lost if you close Swot"]:
        expect(app.page.get_by_role("dialog")).to_contain_text(words)
    app.check("unsent-sign-out")
    app.press("Sign out anyway")
    app.sees("Welcome to Swot")
    app.sees(NOT_SAVING)

    app.context.set_offline(False)
    eventually(app, lambda: app.page.request.get("/api/v1/me").status, 401)
    sign_in_here(app, pupil.member.username)
    eventually(app, lambda: pupil.on_server()["messages"], 3)
    app.page.evaluate("isFull = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(app.page.get_by_text(NOT_SAVING)).to_have_count(0)
    pupil.expect_nothing_lost(answers=4, messages=3)

    app.page.goto("/me")
    app.press("Sign out")
    app.page.get_by_label("Erase it instead").check()
    app.press("Erase and sign out")
    app.sees("You have signed out.")
    storage.wait_until_gone(app, pupil.member.id)


def test_every_outbox_outlasts_a_restore_and_a_copied_back_database(pupil, server, tmp_path):
    app, live = pupil.app, Path(server.arguments[1])

    def study_and_sync():
        app.context.set_offline(False)
        before = pupil.on_server()
        work.answer_cards(app, pupil.stack, 3)
        work.add_picture_card(app, pupil.stack)
        expected = [before["answers"] + 3, before["files"] + 1]
        eventually(app, lambda: [pupil.on_server()[each] for each in ("answers", "files")], expected)
        app.page.goto("/me")
        app.sees("Half a thought")
        expect(app.page.get_by_text(re.compile("waiting to be sent|Syncing"))).to_have_count(0)
        app.context.set_offline(True)

    # The database goes back while everything waits.
    succeed("backup", tmp_path / "backup", *server.arguments)
    pupil.member.do("POST", "stacks", {"title": "Later"})
    succeed("restore", tmp_path / "backup", *server.arguments)
    app.context.set_offline(False)
    pupil.expect_nothing_lost()
    app.press("Cancel")

    # Work that the server has acknowledged is lost by a restore, and its owner signs out before hearing of that.
    succeed("backup", tmp_path / "backup", *server.arguments)
    study_and_sync()
    succeed("restore", tmp_path / "backup", *server.arguments)
    app.press("Sign out")
    app.press("Sign out anyway")
    app.sees("You have signed out.")
    with app.page.expect_response("**/sync/check"):
        app.context.set_offline(False)
    eventually(app, lambda: app.page.request.get("/api/v1/me").status, 401)
    app.sign_in(pupil.member.username)
    eventually(app, lambda: [pupil.on_server()[each] for each in ("answers", "cards", "files")], [5, 14, 2])

    # The file is copied back, and another device uses up the first one's numbers.
    server.stop()
    shutil.copytree(live, tmp_path / "copy")
    server.start()
    study_and_sync()
    server.stop()
    shutil.rmtree(live)
    shutil.copytree(tmp_path / "copy", live)
    server.start()
    pupil.member.sync([review(pupil.cards[-1]) for _ in range(40)])
    app.context.set_offline(False)
    eventually(app, lambda: [pupil.on_server()[each] for each in ("answers", "cards", "files")], [48, 15, 3])


def test_papers_and_messages_that_were_acknowledged_outlast_going_back(open_app, server, tmp_path):
    year, live = Class(server), Path(server.arguments[1])
    asha, ben = year.enrol("Asha Patel", "teen"), year.enrol("Ben Jones", "teen")
    asha.befriend(ben)
    club, paper = found(ben, "Chess", isPublic=False), year.set("paper")
    ben.do("PUT", f"groups/{club}/invitations/{asha.id}")
    asha.do("POST", f"groups/{club}/invitation/accept")
    app, tutor = open_app(), open_app(DESKTOP)
    app.sign_in(asha.username)
    app.wait_until_ready_for_offline()

    def write(chat, text):
        go(app, f"/chats/{chat}")
        app.fill("Message", text)
        app.press("Send")
        expect(app.page.get_by_role("log")).to_contain_text(text)

    def answer_one(work):
        go(app, f"/class-work/{work}")
        app.press("Start the clock")
        choose(app, "four")
        hand_in(app)
        app.sees("Handed in. Well done!")

    def said(chat):
        return [each["text"] for each in reversed(ben.items(f"chats/{chat}/messages"))]

    def standing(pupil):
        task = pupil.do("GET", f"class-work/{paper}")["task"]
        return task["state"], task["done"]

    # The file is copied back. No study is lost with it, so no cursor can tell.
    server.stop()
    shutil.copytree(live, tmp_path / "copy")
    server.start()
    answer_one(paper)
    answer_one(year.set("paper", "Set later"))
    write(found(asha, "Made later", isPublic=False), "zq Nowhere to go")
    write(asha.do("POST", "chats", {"friend": ben.id})["id"], "zq Just to you")
    for text in ["zq Good game", "zq Rude"]:
        write(club, text)
    ben.do("DELETE", f"messages/{ben.items(f'chats/{club}/messages')[0]['id']}")
    app.sees("This message was deleted.")
    storage.wait_until_gone(app, "zq Rude")
    go(app, "/me")
    app.wait_until_synced()
    server.stop()
    shutil.rmtree(live)
    shutil.copytree(tmp_path / "copy", live)
    server.start()
    app.sees("Swot lost your answers to some class work, and cannot put them back.")
    app.sees(re.compile("Set later · 1. .*four"))
    app.sees("zq Nowhere to go")
    expect(app.page.get_by_text("Everything is synced.")).to_have_count(0)
    eventually(app, lambda: (standing(asha), said(club)), (("finished", 1), ["zq Good game"]))
    eventually(app, lambda: said(ben.do("POST", "chats", {"friend": asha.id})["id"]), ["zq Just to you"])
    expect(app.page.get_by_text("This device is sending them again.")).to_have_count(0)
    app.page.get_by_text("zq Nowhere to go").evaluate("(text) => text.scrollIntoView({ block: 'center' })")
    app.check("lost-me")
    app.tab("Today")
    app.sees("Some of your work is only on this device.")
    app.check("lost-today")
    app.follow("See why")
    for left in (1, 0):
        app.button("Discard").first.click()
        expect(app.button("Discard")).to_have_count(left)
    app.sees("Everything is synced.")
    tutor.sign_in(year.tutor.username)
    tutor.page.goto(f"/assignments/{paper}")
    tutor.sees("had it back from the pupil's device")
    tutor.check("lost-tutor")

    # A restore keeps a paper that no device has, and a deletion that the author never saw. She then signs out.
    succeed("backup", tmp_path / "backup", *server.arguments)
    sit(ben, paper, ["four", "three"])
    for text in ["zq See you", "zq Ruder"]:
        write(club, text)
    go(app, "/me")
    app.wait_until_synced()
    app.context.set_offline(True)
    ben.do("DELETE", f"messages/{ben.items(f'chats/{club}/messages')[0]['id']}")
    succeed("restore", tmp_path / "backup", *server.arguments)
    assert (standing(ben), said(club)) == (("finished", 2), ["zq Good game"])
    say(ben, club, "Hello?")
    app.press("Sign out")
    app.sees("You have signed out.")
    app.context.set_offline(False)
    storage.wait_until_gone(app, "zq Good game")
    eventually(app, lambda: app.page.request.get("/api/v1/me").status, 401)
    app.sign_in(asha.username)
    app.wait_until_synced()
    assert sorted(said(club)) == ["Hello?", "zq Good game", "zq See you"]
    go(app, f"/chats/{club}")
    expect(app.page.get_by_role("log")).to_contain_text(re.compile("Good game.*See you.*Hello"))
    go(app, "/me")
    app.press("Sign out")
    storage.wait_until_gone(app, "zq ", asha.id)


def test_handing_in_never_overtakes_an_answer_that_a_lost_paper_refused(open_app, server, tmp_path):
    app = open_app(service_workers="block")
    year, live = Class(server), Path(server.arguments[1])
    asha, paper = year.enrol("Asha Patel", "teen"), year.set("paper")
    app.sign_in(asha.username)
    server.stop()
    shutil.copytree(live, tmp_path / "copy")
    server.start()
    go(app, f"/class-work/{paper}")
    app.press("Start the clock")
    app.sees("Question 1 of 3")
    held = []
    app.page.route("**/api/v1/class-work-receipts", lambda route: held.append(route))
    # Only the refusal tells the device of the loss: it cannot read the paper again, or hear any news.
    app.page.route(f"**/api/v1/class-work/{paper}", lambda route: route.abort())
    app.page.route("**/api/v1/live*", lambda route: route.abort())
    server.stop()
    shutil.rmtree(live)
    shutil.copytree(tmp_path / "copy", live)
    server.start()
    with app.page.expect_response(lambda reply: reply.url.endswith("/answers") and reply.status == 409):
        choose(app, "four")
    # The server has the paper back, but the device has not heard so when the pupil hands in.
    eventually(app, lambda: bool(held), True)
    assert held[0].fetch().ok
    hand_in(app)
    eventually(app, lambda: asha.do("GET", f"class-work/{paper}")["task"]["state"], "finished")
    assert asha.do("GET", f"class-work/{paper}")["task"]["done"] == 1


def test_recovered_cards_are_explained_until_that_is_dismissed(app, server):
    learner = server.learner()
    stack, _ = learner.stack("Numbers", WORDS)
    learner.sync([event("stackDeleted", stack=stack)])
    learner.sync([event("cardAdded", card=str(uuid.uuid4()), stack=stack, front="a", back="b", position=1)])
    app.sign_in()
    app.sees("Swot kept them in “Recovered cards”.")
    app.check("recovered")
    app.press("OK")
    expect(app.page.get_by_text("Swot kept them in")).to_have_count(0)
    eventually(app, lambda: server.value("SELECT COUNT(*) FROM stacks WHERE starter = 'recovered'"), "0")


def test_an_account_made_after_the_backup_reaches_its_work(app, server, tmp_path):
    succeed("backup", tmp_path / "backup", *server.arguments)
    stack, _ = server.learner("asha").stack("Numbers", WORDS)
    app.sign_in("asha")
    app.sees("Numbers")
    work.answer_cards(app, stack, 2)
    work.add_picture_card(app, stack)
    app.wait_until_synced()
    server.stop()
    succeed("restore", tmp_path / "backup", *server.arguments)
    server.start()
    app.page.reload()
    app.sees("You have been signed out.")

    # Someone else learns nothing of it without the username.
    server.learner("ben")
    app.sign_in("ben")
    app.tab("Me")
    app.press("Is it yours?")
    app.fill("The username that you had before", "ben")
    app.press("Continue")
    app.sees("There is no work here under that username.")
    app.press("Cancel")

    asha = server.learner("asha")
    app.sign_in("asha")
    app.sees("It has 1 stack: “Numbers”.")
    app.check("whose-stranded")
    app.press("It is mine")
    app.sees("That work is in your account now.")
    app.wait_until_synced()
    eventually(
        app, lambda: (answers(asha), len(holdings(asha)[1]), asha.call("GET", "media").json["files"]), (2, 13, 1)
    )
    app.press("Sign out")
    app.sees("You have signed out.")
    storage.wait_until_gone(app, "zq ", "asha")


def test_a_guests_work_joins_only_the_account_of_whoever_says_it_is_theirs(open_app, server):
    mother, app = join(server, "Mum"), open_app(script=FAULTS)
    app.paste_table("Dinosaurs", WORDS)
    stack = app.page.url.rsplit("/", 1)[1]
    work.add_picture_card(app, stack)
    app.sign_in(mother.username)
    app.sees("It has 1 stack: “Dinosaurs”.")
    app.check("whose-guest")
    app.press("It is someone else’s")
    app.wait_until_synced()
    app.sees("A guest has work here.")
    app.press("Sign out")
    app.sees("You have signed out.")
    assert (mother.items("stacks"), mother.do("GET", "media")["files"]) == ([], 0)

    # Signing up takes what could not be stored, too.
    app.page.evaluate("isFull = true")
    answer(app, stack, 2)
    app.sees(NOT_SAVING)
    go(app, "/sign-up")
    expect(app.page.get_by_label("The work on this device is mine")).to_be_checked()
    app.page.get_by_label("The work on this device is mine").scroll_into_view_if_needed()
    app.check("whose-sign-up")
    app.sign_up("child")
    other = open_app()
    other.sign_in("child")
    other.page.goto(f"/stacks/{stack}")
    other.expect_levels(11, 2)
    app.page.evaluate("isFull = false; document.dispatchEvent(new Event('visibilitychange'))")
    app.wait_until_synced()
    # A device that has been refused a picture waits before it asks again, and longer on a busy machine.
    other.page.reload()
    other.page.get_by_role("button", name="Show more").click()
    expect_pictures(other, 1)
    app.press("Sign out")
    app.sees("Welcome to Swot")
    storage.wait_until_gone(app, "Dinosaurs")


def test_a_guest_carries_everything_to_another_browser_in_a_file(open_app, server):
    safari = open_app()
    safari.page.on("dialog", lambda dialog: dialog.accept())
    safari.paste_table("Numbers", WORDS)
    stack = safari.page.url.rsplit("/", 1)[1]
    work.answer_cards(safari, stack, 2)
    work.add_picture_card(safari, stack)
    work.finish_one_section_of_a_mock(safari)
    safari.set_look(scheme="yellow")
    safari.tab("Me")
    safari.follow("Keep your work safe")
    safari.check("keep")
    with safari.page.expect_download() as download:
        safari.press("Save to a file")
    whole = Path(download.value.path()).read_bytes()

    installed = open_app(DESKTOP)
    installed.paste_table("Already here", WORDS[:2])
    installed.page.goto("/me/keep")
    for content, outcome in [
        (b"front,back", "This is not a file of work"),
        (whole, "Your work is loaded."),
        (whole[:-9], "damaged or cut short"),
        (whole, "Your work is loaded."),
        (whole.replace(b'Work":1', b'Work":2'), "A newer version"),
    ]:
        installed.page.get_by_label("Choose a file").set_input_files({"name": "a", "mimeType": "", "buffer": content})
        installed.sees(outcome)
    installed.check("keep-desktop")
    installed.reload()
    installed.page.goto("/stacks")
    installed.page.get_by_role("link", name="Numbers").click()
    installed.expect_levels(11, 2)
    expect_pictures(installed, 1)
    expect(installed.page.locator("html")).to_have_attribute("data-scheme", "yellow")
    work.expect_the_mock_to_go_on(installed)
    installed.page.goto("/stacks")
    installed.sees("Already here")

    for name in ("sister", "brother"):
        learner, app = server.learner(name), open_app()
        app.sign_in(name)
        app.page.goto("/me/keep")
        app.page.get_by_label("Choose a file").set_input_files({"name": "a", "mimeType": "", "buffer": whole})
        app.sees("Your work is loaded.")
        eventually(app, lambda own=learner: len(holdings(own)[1]), 13)

    # The guest's own work, and another guest's copy of it, join an account that has loaded the file.
    for guest in (safari, installed):
        guest.sign_in("brother")
        guest.press("It is mine")
        guest.sees("That work is in your account now.")
        guest.tab("Me")
        guest.sees("A paper that you have not finished")
        expect(guest.page.get_by_text(re.compile("waiting to be sent|being added|Syncing"))).to_have_count(0)
    assert sorted(each["title"] for each in learner.items("stacks")) == ["Already here", "Numbers"]
    assert (len(holdings(learner)[1]), answers(learner)) == (15, 2)


def test_storage_that_cannot_be_read_is_kept_and_reported(open_app, server):
    app = open_app(script=FAULTS)
    app.paste_table("Numbers", WORDS)
    app.reload()
    app.page.evaluate("sessionStorage.startsGone = 'yes'")
    app.page.goto("/")
    app.sees(NOT_SAVING)
    app.press("Try flashcards")
    app.follow("Leave the round")
    app.page.evaluate("delete sessionStorage.startsGone; isGone = false")
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.tab("Learn")
    expect(app.page.get_by_role("link", name=re.compile("Numbers|apitals"))).to_have_count(2)

    app.reload()
    newer = {"version": 1, "stores": {"records": {"outbox/00000000-0000-4000-8000-000000000000": '{"zq newer":1}'}}}
    storage.write(app.page, {"notes": {}, "databases": {"swot-guest": newer}})
    app.page.goto("/")
    app.follow("See what to do")
    app.sees("1 saved record is damaged, or from a newer Swot.")
    app.check("unreadable")
    app.follow("Sign up")
    app.sees("It has 2 stacks")
    app.sign_up()
    app.wait_until_synced()
    assert "zq newer" in storage.text(app)


def test_a_message_that_has_no_chat_left_waits_for_its_writer(open_app, server, tmp_path):
    ann, ben = join(server, "Ann"), join(server, "Ben")
    app = open_app()
    app.sign_in(ann.username)
    succeed("backup", tmp_path / "backup", *server.arguments)
    ann.befriend(ben)
    app.page.goto(f"/people/{ben.id}")
    app.press("Message")
    app.fill("Message", "A long letter")
    app.context.set_offline(True)
    app.press("Send")
    succeed("restore", tmp_path / "backup", *server.arguments)
    app.context.set_offline(False)
    app.page.goto("/me")
    app.sees("A message was not sent.")
    app.sees("A long letter")
    app.press("Discard")
    app.sees("Everything is synced.")
