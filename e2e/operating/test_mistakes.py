"""What an operator may get wrong, and what Swot then refuses to make worse."""

import os
import shutil
import socket
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from e2e.card_content import tone, upload
from e2e.conftest import place, postgres_database
from e2e.operating.commands import succeed, swot
from e2e.server import Server

LISTEN = ["--listen", "127.0.0.1:0"]


def refused(result, cause):
    assert (result.returncode > 0, cause in result.stderr) == (True, True), result.stderr


def named(kind, days_ago):
    return f"{kind}-{datetime.now(UTC) - timedelta(days=days_ago):%Y-%m-%dT%H%M%S}Z.sqlite"


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_server_whose_data_has_gone_does_not_start_empty(engine, first_start, tmp_path):
    backup = tmp_path / "backups" / named("daily", 1)
    backup.parent.mkdir()
    succeed("backup", backup, "--data", first_start("sqlite"))
    flags = place(engine, tmp_path)
    for _ in range(2):
        refused(swot("serve", *flags, *LISTEN), f"swot restore {backup}")
    assert swot("reset-link", "anyone", *flags).returncode == 1
    assert [each.name for each in tmp_path.iterdir()] == ["backups"]
    succeed("restore", backup, *flags)
    assert Server(*flags).stop() == 0


def test_backups_expire_with_no_daily_one_but_never_another_databases(server, tmp_path):
    folder = tmp_path / "data" / "backups"
    folder.mkdir(parents=True, exist_ok=True)
    other = Server("--data", str(tmp_path / "other"))
    other.learner()
    other.stop()
    kept = [named("before-upgrade", 29), named("daily", 1)]
    for name in [*kept, named("before-upgrade", 31), named("before-restore", 400), named("daily", 2)]:
        succeed("backup", folder / name, *server.arguments)
    for name in [named("daily", 90), named("before-upgrade", 90)]:
        succeed("backup", folder / name, *other.arguments)
        kept.append(name)
    server.stop()
    server.arguments += ("--keep-backups", "0")
    server.start()
    end = time.monotonic() + 30
    while sorted(each.name for each in folder.iterdir()) != sorted(kept):
        assert time.monotonic() < end
        time.sleep(0.05)


def test_a_backup_replaces_only_an_earlier_one_of_the_same_data(server, tmp_path):
    other = Server("--data", str(tmp_path / "other"))
    other.stop()
    succeed("backup", tmp_path / "theirs", *other.arguments)
    (tmp_path / "essay").write_text("My essay")
    for file in [tmp_path / "essay", tmp_path / "theirs", tmp_path / "other" / "swot.sqlite"]:
        before = file.read_bytes()
        refused(swot("backup", file, *server.arguments), "is there already")
        assert file.read_bytes() == before
    (tmp_path / "nightly").touch()
    for _ in range(2):
        succeed("backup", tmp_path / "nightly", *server.arguments)


def test_after_a_move_to_postgres_no_command_uses_the_old_file(first_start, tmp_path):
    data, url, file = shutil.copytree(first_start("sqlite"), tmp_path / "data"), postgres_database(), tmp_path / "file"
    succeed("backup", file, "--data", data)
    succeed("restore", file, "--database", url)
    refused(swot("backup", file, "--data", data, SWOT_DATABASE=url), "Leave out --data")
    (tmp_path / "conf").write_text(f"SWOT_DATA={data}\nSWOT_DATABASE={url}")
    moved = Server("--config", str(tmp_path / "conf"))
    moved.learner()
    moved.stop()
    for command in ["backup", "restore", "reset-link"]:
        refused(swot(command, file, "--data", data), "keeps its data in PostgreSQL")
    succeed("backup", file, "--config", tmp_path / "conf")
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT username FROM accounts").fetchall() == [("learner",)]
    assert Server("--data", str(data)).stop() == 0
    succeed("backup", file, "--data", data)


def test_a_restore_needs_a_place(first_start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    succeed("backup", "file", "--data", first_start("sqlite"))
    refused(swot("restore", "file"), "Say where to restore to")
    assert os.listdir() == ["file"]


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can act for another user.")
def test_what_root_makes_belongs_to_the_service(first_start, tmp_path):
    succeed("backup", tmp_path / "file", "--data", first_start("sqlite"))
    with tempfile.TemporaryDirectory() as data:
        os.chown(data, 1234, 1234)
        for command, file in [("restore", tmp_path / "file"), ("backup", f"{data}/mine"), ("restore", f"{data}/mine")]:
            succeed(command, file, "--data", data)
        made = list(Path(data).rglob("*"))
        assert len(made) >= 4 and {(each.stat().st_uid, each.stat().st_gid) for each in made} == {(1234, 1234)}


def test_a_mistyped_variable_is_named_and_every_command_takes_the_settings_file(tmp_path):
    for typed, meant in [("DATABSE", "DATABASE"), ("DATABASE_URL", "DATABASE"), ("KEEP_BACKUP", "KEEP_BACKUPS")]:
        result = swot("serve", "--data", tmp_path / "data", *LISTEN, **{f"SWOT_{typed}": "1"})
        refused(result, f"no setting called SWOT_{typed}. The nearest is SWOT_{meant}.")
    assert not (tmp_path / "data").exists()
    refused(swot("backup", "x", "--data", tmp_path, SWOT_SERVICE_HOST="1"), "SWOT_SERVICE_HOST, so that")
    (tmp_path / "conf").write_text("SWOT_DATA=data")
    (tmp_path / "log.csv").write_text("card_id,review_time,review_rating\n1,1700000000000,3\n1,1700200000000,3\n")
    for command in [["generate", "--list"], ["fit", tmp_path / "log.csv"]]:
        succeed(*command, "--config", tmp_path / "conf")


def test_no_password_of_a_database_is_ever_printed(tmp_path):
    """Every URL that libpq can read leads to a socket in the test's own folder, where nothing listens."""
    (tmp_path / "conf").write_text("postgresql://swot:zqa@/swot?host=zqb")
    results = [swot("serve", "--config", tmp_path / "conf")]
    for odd in ["%", "%zz", "%00", "@", "/", "?", "#", " ", ":", "[", "&", "'", "é", "@[", "/?"]:
        where = f"host={tmp_path}&port=1"
        for url in [f"postgresql://swot:zqa{odd}zqb@/swot?{where}", f"postgresql:///swot?{where}&password=zqa{odd}zqb"]:
            results.append(swot("backup", tmp_path / "file", SWOT_DATABASE=url))
    url = f"postgresql://swot:zqa@/swot?host={tmp_path}"
    results += [swot("serve", f"--databse={url}"), swot("serve", url), swot("backup", "x", "--data", url)]
    assert [each.stderr for each in results if each.returncode == 0 or "zq" in each.stderr + each.stdout] == []
    assert "write % as %25" in results[1].stderr


def test_one_setting_of_the_site_changes_alone(server):
    operator = server.operator()
    operator.call("PUT", "site", {"name": "Oak Class"})
    site = operator.call("PUT", "site", {"fullAccountAge": 16}).json
    assert (site["name"], site["fullAccountAge"]) == ("Oak Class", 16)


def test_stopping_lets_a_download_and_an_upload_finish(first_start, tmp_path):
    server = Server("--data", str(shutil.copytree(first_start("sqlite"), tmp_path / "data")))
    learner, sound = server.learner(), tone(1)
    sound += bytes(9_000_000)
    signed_in = {"Authorization": f"Bearer {learner.token}"}
    media = upload(learner, sound)
    sending = server.connect()
    sending.request("POST", "/api/v1/stacks", b'{"title":', signed_in | {"Content-Length": "13"})
    fetching = server.connect()
    fetching.connect()
    fetching.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    fetching.request("GET", f"/api/v1/media/{media}", headers=signed_in)
    reply, live = fetching.getresponse(), learner.listen()

    server.process.terminate()
    assert list(live) == []
    time.sleep(0.3)
    sending.send(b'"a"}')
    assert (sending.getresponse().status, reply.read() == sound) == (201, True)
    assert server.process.wait(timeout=20) == 0
