"""Exporting and deleting an account that has used everything."""

import io
import json
import re
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, build_opener

from e2e.accounts.connected.peers import ADULT
from e2e.server import PASSWORD, ROOT, event, review

MARK = "zqleaver"


class StopAtRedirect(HTTPRedirectHandler):
    def http_error_302(self, request, reply, *rest):
        return reply


def link_provider(server, client):
    start = client.call("POST", "me/providers/school", {"password": PASSWORD})
    with build_opener(ProxyHandler({}), StopAtRedirect).open(
        start.json["url"], f"sub={MARK}-subject".encode()
    ) as reply:
        answer = {name: values[0] for name, values in parse_qs(urlsplit(reply.headers["Location"]).query).items()}
    headers = {"Cookie": start.headers["Set-Cookie"], "Authorization": f"Bearer {client.token}"}
    assert server.request("POST", "/api/v1/providers/school/return", answer, headers).json["outcome"] == "linked"


def live_fully(server, peers):
    """Gives the learner, their friend, and texts that belong to the learner alone."""
    leaver = peers.member(server, MARK, f"{MARK} name")
    friend, asked, blocker = [server.learner(f"zqother{n}", birthDate=ADULT) for n in range(3)]
    me, friend_id, asked_id, blocker_id = [
        each.call("GET", "me").json["id"] for each in (leaver, friend, asked, blocker)
    ]

    def do(client, method, path, body=None):
        reply = client.call(method, path, body)
        assert reply.status < 300, (path, reply.body)
        return reply

    peers.mail.is_full = True
    link_provider(server, leaver)
    do(leaver, "POST", "me/providers/school", {"password": PASSWORD})
    do(leaver, "PUT", "me/email", {"email": f"{MARK}-next@home.example", "password": PASSWORD})
    do(leaver, "PUT", "me/push", {**peers.push.subscription, "endpoint": f"{peers.push.origin}/{MARK}"})
    do(leaver, "PATCH", "me/notice-settings", {"choice": {"kind": "cheer", "push": False, "mail": False}})
    profile = {"city": f"{MARK} city", "interests": [f"{MARK} hobby"], "isPublic": True, "isInFeed": True}
    do(leaver, "PUT", "profile", profile)
    do(leaver, "PUT", "profile/picture", (ROOT / "web/public/icon-192.png").read_bytes())
    do(leaver, "POST", "friend-code", {"origin": server.url})
    do(leaver, "POST", f"friend-requests/{friend_id}")
    do(friend, "POST", f"friend-requests/{me}/accept")
    do(leaver, "POST", f"friend-requests/{asked_id}")
    do(blocker, "PUT", f"blocks/{me}")
    do(friend, "POST", "challenges", {"mode": "together", "measure": "cards", "friend": me})
    friend.stack("zqother title", [("zqother front", "zqother back")])
    # Enough cards to fill and split many pages of the database.
    stack, cards = leaver.stack(f"{MARK} title", [(f'{MARK} "front" {n}', f"{MARK} back") for n in range(400)])
    quiz = event("surveyAnswered", interests=[f"{MARK} topic"], reminder=600)
    assert {each["status"] for each in leaver.sync([*map(review, cards[:120]), quiz]).json["results"]} == {"accepted"}
    picture = do(leaver, "GET", f"people/{me}/picture").body
    return leaver, friend, blocker_id, picture, [MARK, me, stack, cards[0], cards[-1], quiz["id"]]


def everything_stored(server):
    """Every row of every table and, for SQLite, every byte of every file."""
    kind, place = server.arguments[:2]
    if kind == "--database":
        return subprocess.run(["pg_dump", "--data-only", place], check=True, capture_output=True).stdout
    files = b"".join(path.read_bytes() for path in Path(place).rglob("*") if path.is_file())
    with closing(sqlite3.connect(f"file:{place}/swot.sqlite?mode=ro", uri=True)) as database:
        return files + "\n".join(database.iterdump()).encode()


def test_after_deletion_no_table_or_file_holds_anything_of_the_account(server, peers):
    leaver, friend, _, picture, texts = live_fully(server, peers)
    traces = [text.encode() for text in [*texts, picture[-40:].hex()]]

    def found():
        stored = everything_stored(server)
        return [trace for trace in traces if trace in stored.lower() or trace == traces[-1] and picture[-40:] in stored]

    assert found() == traces
    assert leaver.call("POST", "me/deletion", {"password": PASSWORD}).status == 204
    assert found() == []
    assert leaver.call("GET", "me").status == 401
    assert friend.items("friends") == [] and [stack["title"] for stack in friend.items("stacks")] == ["zqother title"]
    assert server.learner(MARK).items("stacks") == []


def test_the_export_has_all_of_ones_own_data_and_no_secret_or_anyone_elses(server, peers):
    leaver, _, blocker_id, picture, texts = live_fully(server, peers)
    archive = zipfile.ZipFile(io.BytesIO(leaver.call("GET", "me/export").body))
    files = {name: archive.read(name) for name in archive.namelist()}
    data = {name[5:-5]: json.loads(body) for name, body in files.items() if name.startswith("data/")}
    text = json.dumps(data)

    wanted = (
        "accounts cards events ledger surveys identities profiles interests friendships challenges notices sign_ins"
    )
    assert set(wanted.split()) <= set(data) and all(each in text for each in texts)
    assert data["accounts"][0]["email"] == f"{MARK}@home.example" and len(data["cards"]) == 400
    assert files[data["pictures"][0]["bytes"]] == picture
    assert f'"{MARK} ""front"" 399","{MARK} back"' in files["cards.csv"].decode()
    assert not re.search(f"argon2|zqother|{blocker_id}|{leaver.token}|hash", text)
