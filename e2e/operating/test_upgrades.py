"""Data that each released version wrote, with that version's own replies, from the folders of `released`."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from operator import itemgetter
from pathlib import Path

import pytest

from e2e.conftest import place
from e2e.operating.commands import succeed, swot
from e2e.photographs import expect_stripped, photograph
from e2e.server import Server

VERSIONS = sorted((Path(__file__).parent.parent / "operations/released").iterdir())
each_version = pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
each_engine = pytest.mark.parametrize("engine", ["sqlite", "postgres"])


def holds(new, old):
    """Whether a reply says all that an older one did. It may have gained members, and the time has moved on."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items() if name != "now")
    if isinstance(old, list):
        # A paper's answers come in no order.
        if all(isinstance(each, dict) and "place" in each for each in old + new):
            new, old = (sorted(each, key=itemgetter("place")) for each in (new, old))
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def load(version, engine, folder):
    flags = place(engine, folder)
    if engine == "sqlite":
        shutil.copy(version / "swot.sqlite", folder)
    else:
        load = ["psql", "-q", "-v", "ON_ERROR_STOP=1", "-f", version / "postgres.sql", flags[1]]
        subprocess.run(load, check=True, capture_output=True)
    return flags


def check(flags, recorded, is_restored=False):
    server, expected = Server(*flags), json.loads(recorded.read_text())
    try:
        learner = server.sign_in("learner")
        cursor = expected["sync"].pop("cursor")

        assert learner.sync([], cursor).json["startAgain"] == is_restored
        assert holds(learner.sync([]).json, expected["sync"])
        for username, reads in (expected.get("readsBy") or {"learner": expected["reads"]}).items():
            reader = server.sign_in(username)
            for path, reply in reads.items():
                assert holds(reader.call("GET", path).json, reply), (username, path)
        for path in expected.get("photographs", []):
            expect_stripped(learner.call("GET", path).body, photograph())
    finally:
        assert server.stop() == 0


@each_version
@each_engine
def test_released_data_is_backed_up_and_then_opens_whole(version, engine, tmp_path):
    flags = load(version, engine, tmp_path)
    refused = swot("serve", *flags, "--listen", "127.0.0.1:0", "--backups", "/dev/null/nowhere")
    assert (refused.returncode, "must be backed up" in refused.stderr) == (1, True)

    succeed("reset-link", "friend", *flags)

    check(flags, version / f"{engine}.json")
    [backup] = (tmp_path / "backups").glob("before-upgrade-*")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT MAX(version) FROM migrations").fetchone() == (int(version.name),)
    succeed("restore", backup, *flags)
    check(flags, version / f"{engine}.json", is_restored=True)
