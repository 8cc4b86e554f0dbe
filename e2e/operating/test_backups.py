"""Backing up, restoring, upgrading, and moving between the databases."""

import sqlite3
import threading
import time
from contextlib import closing

import pytest

from e2e.conftest import place
from e2e.friends import join, png
from e2e.operating.commands import succeed, swot
from e2e.server import Server, review


def contents(backup):
    """Every row of every table, but for what a restore or a running server changes."""
    with closing(sqlite3.connect(backup)) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        rows = {name: sorted(db.execute(f'SELECT * FROM "{name}"'), key=repr) for name in names}
    rows["settings"] = [row for row in rows["settings"] if row[0] != "epoch"]
    return rows


def test_a_backup_taken_under_load_moves_to_the_other_database_and_back(server, tmp_path):
    learner, friend = join(server, "Zoë 图书馆"), join(server, "Friend")
    learner.befriend(friend)
    learner.do("PUT", "profile/picture", png())
    _, cards = learner.stack("Words", [(f"word {n}", 'it\'s \\ "quoted"') for n in range(120)])
    answered, is_done = [], threading.Event()

    def keep_answering():
        while not is_done.is_set():
            answer = review(cards[0])
            assert learner.sync([answer]).json["results"][0]["status"] == "accepted"
            answered.append(answer["id"])

    worker = threading.Thread(target=keep_answering)
    worker.start()
    while len(answered) < 5:
        time.sleep(0.01)
    before = list(answered)
    succeed("backup", tmp_path / "first", *server.arguments)
    is_done.set()
    worker.join()

    other = place("postgres" if server.arguments[0] == "--data" else "sqlite", tmp_path / "other")
    assert "every sign-in" in succeed("restore", tmp_path / "first", *other)
    succeed("backup", tmp_path / "second", *other)
    assert contents(tmp_path / "second") == contents(tmp_path / "first") | {"sign_ins": [], "friend_codes": []}

    moved = Server(*other)
    try:
        assert learner.at(moved).call("GET", "me").status == 401
        same = moved.sign_in(learner.username)
        kept = [each["id"] for each in same.items(f"cards/{cards[0]}/log")]
        assert kept == answered[: len(kept)] and len(kept) >= len(before)
        picture = f"people/{learner.id}/picture"
        assert same.call("GET", picture).body == learner.call("GET", picture).body
        assert same.sync([], learner.sync([]).json["cursor"]).json["startAgain"]
        # Deleting an account works only if the foreign keys came too.
        assert same.call("POST", "me/deletion", {"password": "Sw0t-test"}).status == 204
        assert moved.sign_in(friend.username).items("friends") == []
    finally:
        assert moved.stop() == 0


@pytest.mark.both_databases
def test_after_a_restore_a_device_sends_what_the_backup_lacked(server, open_app, tmp_path):
    learner = server.learner()
    stack, cards = learner.stack("Words", [("uno", "one"), ("dos", "two"), ("tres", "three")])

    def answers():
        return sum(len(learner.items(f"cards/{card}/log")) for card in cards)

    def study():
        app.page.goto(f"/stacks/{stack}/round")
        app.answer()
        app.follow("Leave the round")
        app.wait_until_synced()

    app = open_app()
    app.sign_in()
    app.wait_until_synced()
    study()
    succeed("backup", tmp_path / "backup", *server.arguments)
    study()
    app.paste_table("Later", [("un", "one"), ("deux", "two")])
    app.wait_until_synced()
    assert answers() == 2

    app.context.set_offline(True)
    server.stop()
    assert "before-restore" in succeed("restore", tmp_path / "backup", *server.arguments)
    server.start()
    assert (answers(), len(learner.items("stacks"))) == (1, 1)
    app.context.set_offline(False)
    end = time.monotonic() + 30
    while (answers(), len(learner.items("stacks"))) != (2, 2):
        assert time.monotonic() < end
        app.page.wait_for_timeout(100)


def test_a_bad_backup_is_refused_and_changes_nothing(server, tmp_path):
    learner = server.learner()
    good = tmp_path / "good"
    succeed("backup", good, *server.arguments)
    learner.stack("Later", [("a", "b")])
    (tmp_path / "short").write_bytes(good.read_bytes()[:-5000])
    (tmp_path / "text").write_text("not a backup")
    (tmp_path / "empty").touch()
    with closing(sqlite3.connect(good)) as db, db:
        db.execute("INSERT INTO migrations VALUES (999, 'from the future')")
    causes = {"short": "cut short", "text": "not a Swot", "empty": "not a Swot", "good": "newer", "gone": "No such"}
    for name, cause in causes.items():
        result = swot("restore", tmp_path / name, *server.arguments)
        assert (result.returncode, cause in result.stderr) == (1, True), result.stderr
    assert len(learner.items("stacks")) == 1
    assert "Cannot write" in swot("backup", tmp_path / "no" / "folder", *server.arguments).stderr
    if server.arguments[0] == "--data":
        assert "itself" in swot("backup", f"{server.arguments[1]}/swot.sqlite", *server.arguments).stderr


def test_data_from_a_newer_version_is_refused_untouched(server, tmp_path):
    server.learner()
    succeed("backup", tmp_path / "backup", *server.arguments)
    server.stop()
    server.run_sql("INSERT INTO migrations VALUES (999, 'from the future')")
    for command in (["serve", "--listen", "127.0.0.1:0"], ["restore", tmp_path / "backup"]):
        result = swot(*command, *server.arguments)
        assert (result.returncode, "newer Swot" in result.stderr) == (1, True)
    server.run_sql("DELETE FROM migrations WHERE version = 999")
    succeed("backup", tmp_path / "after", *server.arguments)
    assert contents(tmp_path / "after") == contents(tmp_path / "backup")


def test_a_daily_backup_is_taken_and_old_ones_are_pruned(tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    old = [f"daily-2020-01-0{day}T000000Z.sqlite" for day in (1, 2, 3)]
    for name in [*old, "mine.sqlite", f"{old[0]}.7.part"]:
        (folder / name).touch()
    server = Server("--data", str(tmp_path), "--keep-backups", "2")
    server.learner()
    server.stop()
    server.run_sql("REPLACE INTO settings VALUES ('backup_due', '2020-01-04T00:00:00Z')")
    server.start()
    end = time.monotonic() + 30
    while (folder / old[1]).exists():
        assert time.monotonic() < end
        time.sleep(0.05)
    assert server.stop() == 0
    kept, new, mine = sorted(folder.iterdir())
    assert (kept.name, mine.name, len(contents(new)["accounts"])) == (old[2], "mine.sqlite", 1)
