"""What one user can ask of a server that is costly. Each burden sets its scene, and gives the thing to be measured.

`make bench` runs them whole, and `make test` at a small share of their size.
"""

import hashlib
import io
import json
import random
import time
import uuid
import zipfile
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from openpyxl import Workbook  # type: ignore[import-untyped]

from e2e.server import PASSWORD, Client, Server, event

Act = Callable[[], None]
Burden = Callable[[Server, float], Act]

ADULT = "1990-01-01"
RATINGS = ["good", "good", "again"]
BURDENS: dict[str, Burden] = {}


def burden(name: str) -> Callable[[Burden], Burden]:
    return lambda scene: BURDENS.setdefault(name, scene)


def do(client: Client, method: str, path: str, body: Any = None, status: int | None = None) -> Any:
    reply = client.call(method, path, body)
    assert reply.status == status if status else reply.status < 300, (path, reply.status, reply.body[:300])
    return reply.json if "json" in reply.headers.get("Content-Type", "") else reply.body


def until(is_done: Callable[[], object]) -> None:
    end = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < end, "The work was never finished."
        time.sleep(0.25)


def until_none(server: Server, rows: str) -> None:
    until(lambda: server.value(f"SELECT COUNT(*) FROM (SELECT 1 FROM {rows} LIMIT 1) AS found") == "0")


def crowd(server: Server, size: int, born: str) -> list[Client]:
    """The accounts are written straight to the database, which saves hashing their passwords."""
    now, people = int(time.time() * 1000), [(str(uuid.uuid4()), uuid.uuid4().hex) for _ in range(size)]
    for start in range(0, size, 100):
        some = people[start : start + 100]
        accounts = (f"('{who}', 'u{key[:9]}', 'u{key[:9]}', 'Someone', '{born}', '', {now})" for who, key in some)
        hashes = (f"('{hashlib.sha256(key.encode()).hexdigest()}', '{who}', 1, {now}, {now * 2})" for who, key in some)
        for table, rows in [
            ("accounts (id, username, username_key, name, birth_date, password_hash, created_at)", accounts),
            ("cursors (account_id, seq)", (f"('{who}', 0)" for who, _ in some)),
            ("sign_ins (token_hash, account_id, stays, created_at, expires_at)", hashes),
        ]:
            server.run_sql(f"INSERT INTO {table} VALUES {', '.join(rows)}")
    return [Client(server, key) for _, key in people]


def stack_of(count: int) -> bytes:
    return json.dumps(
        {"title": "Many", "cards": [{"front": f"word {n}", "back": "its meaning"} for n in range(count)]}
    ).encode()


def veteran(server: Server, share: float) -> tuple[Client, int]:
    """A learner with 500,000 reviews of 20,000 cards, none of them today."""
    learner, dice = server.learner("veteran", birthDate=ADULT), random.Random(1)
    _, cards = learner.stack("Years", [(f"word {n}", "meaning") for n in range(int(20_000 * share))])
    batches = int(500 * share)
    for batch in range(batches):
        at = (datetime.now(UTC) - timedelta(days=batches + 3 - batch)).isoformat()
        reviews = [
            event("cardReviewed", card=dice.choice(cards), rating=dice.choice(RATINGS), at=at) for _ in range(1000)
        ]
        assert learner.sync(reviews).status == 200
    return learner, batches * 1000


@burden("A question with 1,990 unclosed tags")
def unclosed_tags(server: Server, share: float) -> Act:
    html = "<p>" + "".join(f"<font a{n}=1>" for n in range(1990)) + "<p>x" * 1990
    text = f'<questiontext format="html"><text><![CDATA[{html}]]></text></questiontext>'
    answer = '<answer fraction="100"><text>a</text></answer>'
    tutor, file = server.learner(), f'<quiz><question type="shortanswer">{text}{answer}</question></quiz>'.encode()

    def act() -> None:
        assert "too much formatting" in do(tutor, "POST", "banks/preview", file)["faults"][0]["cause"]["key"]

    return act


@burden("A workbook with a stray space in column 1,999")
def stray_space(server: Server, share: float) -> Act:
    book, file, learner = Workbook(), io.BytesIO(), server.learner()
    for row in range(1, 12_001):
        for column, text in [(1, f"word {row}"), (2, "meaning"), (1999, " ")]:
            book.worksheets[0].cell(row, column, text)
    book.save(file)

    def act() -> None:
        path = "imports/" + do(learner, "POST", "imports", {"name": "Words.xlsx", "size": file.tell()})["id"]
        do(learner, "PUT", f"{path}/parts?number=0", file.getvalue())
        do(learner, "POST", f"{path}/start")
        until(lambda: do(learner, "GET", path)["stage"] in ("done", "failed"))
        assert do(learner, "GET", path)["outcome"]["added"] == 12_000

    return act


@burden("A long history: its reminder, two downloads, erasing it, and deleting the account")
def long_history(server: Server, share: float) -> Act:
    learner, count = veteran(server, share)

    def act() -> None:
        now = datetime.now(UTC)
        me = "FROM accounts WHERE username = 'veteran'"
        server.run_sql(f"INSERT INTO surveys SELECT id, '{{}}', {now.hour * 60 + now.minute}, 0 {me}")
        until(lambda: "cards to look at today" in json.dumps(do(learner, "GET", "notices")))
        with zipfile.ZipFile(io.BytesIO(do(learner, "GET", "me/export"))) as files:
            assert sum(b"cardReviewed" in line for line in files.open("data/events.json")) == count
        assert do(learner, "GET", "export")[:2] == b"PK"
        learner.sync([event("progressErased", areas=["cards"]) for _ in range(100)])
        until_none(server, "chores")
        mine = f"events WHERE account_id = (SELECT id {me})"
        until_none(server, f"{mine} AND card_id IS NOT NULL")
        do(learner, "POST", "me/deletion", {"password": PASSWORD})
        assert learner.call("GET", "me").status == 401
        until_none(server, "chores")
        assert server.value("SELECT COUNT(*) FROM cards") == "1"

    return act


@burden("Deleting 400 MB of media during a backup")
def media_and_backup(server: Server, share: float) -> Act:
    learner, dice = server.learner(), random.Random(1)
    for _ in range(int(100 * share)):
        do(learner, "PUT", f"media/{uuid.uuid4()}", b"OggS" + dice.randbytes(4_000_000))

    def act() -> None:
        with server.held_snapshot():
            do(learner, "POST", "me/deletion", {"password": PASSWORD})
            assert learner.call("GET", "me").status == 401
            time.sleep(5 * share)
        until_none(server, "media_files")
        until_none(server, "settings WHERE name = 'traces' AND value = 'inLog'")

    return act


@burden("A class of 1,000 with 6,000 topics answered: its results, and deleting it")
def large_class(server: Server, share: float) -> Act:
    tutor, papers = server.learner("tutor", birthDate=ADULT), max(2, int(30 * share))
    made = do(tutor, "POST", "classes", {"name": "Year 5"})["id"]
    code = do(tutor, "POST", f"classes/{made}/code", {"origin": server.url})["code"]
    pupils = crowd(server, int(1000 * share), "2016-01-01")
    for pupil in pupils:
        do(pupil, "POST", "class-code/use", {"code": code})
    for asker in tutor.items(f"groups/{made}/outsiders"):
        do(tutor, "POST", f"groups/{made}/requests/{asker['who']['person']['id']}/accept")
    for paper in range(papers):
        table = "Question,A,B,Answer,Topic\n" + "".join(f"Sum {n}?,x,y,A,Topic {paper} {n}\n" for n in range(200))
        sources = [
            {"bank": do(tutor, "POST", "banks/import?title=T", table.encode())["id"], "topics": [], "count": 200}
        ]
        terms = {"kind": "practice", "title": "Sums", "sources": sources}
        work = do(tutor, "POST", f"classes/{made}/assignments", terms)["id"]
        answers = [{"place": n, "given": [[int(n % 3 == 0)]], "at": datetime.now(UTC).isoformat()} for n in range(200)]
        do(pupils[0], "POST", f"class-work/{work}/answers", {"answers": answers})
    # One pupil in sixteen has answered everything, as the first did.
    columns = "active_at, finished_at, done, secret_marks, sitting"
    server.run_sql(
        f"UPDATE class_work SET ({columns}) = (SELECT {columns} FROM class_work done"
        " WHERE done.assignment_id = class_work.assignment_id AND done.done > 0 LIMIT 1)"
        " WHERE done = 0 AND account_id LIKE '0%'"
    )
    server.run_sql(
        "INSERT INTO class_cards_passed SELECT w.assignment_id, w.account_id, 'card ' || place"
        " FROM class_work w JOIN set_questions q ON q.assignment_id = w.assignment_id AND place < 15"
    )

    def act() -> None:
        assert do(tutor, "GET", f"classes/{made}/results")["topicCount"] == papers * 200
        do(tutor, "DELETE", f"classes/{made}")
        until_none(server, "groups")

    return act


@burden("Posting 100,000 cards, and deleting their stack 100 times")
def large_stack(server: Server, share: float) -> Act:
    learner, count = server.learner(), int(100_000 * share)
    body = stack_of(count)

    def act() -> None:
        stack = do(learner, "POST", "stacks", body)["id"]
        assert server.value(f"SELECT COUNT(*) FROM cards WHERE stack_id = '{stack}'") == str(count)
        learner.sync([event("stackDeleted", stack=stack) for _ in range(100)])
        until_none(server, f"cards WHERE stack_id = '{stack}' AND fields <> '[]'")

    return act


@burden("Importing a bank of 50,000 questions again, and deleting it")
def large_bank(server: Server, share: float) -> Act:
    tutor, count = server.learner(), int(50_000 * share)
    old, new = (
        ("Question,A,B,Answer,Topic\n" + "".join(f"What is {n}?,x,y,A,Add {word}\n" for n in range(count))).encode()
        for word in ("one", "two")
    )
    bank = do(tutor, "POST", "banks/import?title=Sums", old)["id"]

    def act() -> None:
        assert do(tutor, "POST", f"banks/import?bank={bank}", new)["changed"] == count
        do(tutor, "DELETE", f"banks/{bank}")
        until_none(server, "banks")

    return act


@burden("16 MB of tiny JSON values")
def tiny_values(server: Server, share: float) -> Act:
    learner = server.learner()
    bodies = [b'{"cards":[' + unit * (16_000_000 // len(unit)) + b"0]}" for unit in (b'{"a":0},', b"0,", b"[0],")]

    def act() -> None:
        for body in bodies:
            assert do(learner, "POST", "stacks", body, status=400)["code"] == "tooManyValues"

    return act


@burden("Pulling 1,200 very long cards")
def long_cards(server: Server, share: float) -> Act:
    learner, count = server.learner(), max(600, int(1200 * share))
    stack, _ = learner.stack("Long", [])
    sides = {"stack": stack, "front": "f" * 50_000, "back": "b" * 50_000, "rich": True}
    for start in range(0, count, 30):
        learner.sync([event("cardAdded", card=str(uuid.uuid4()), position=start + n, **sides) for n in range(30)])

    def act() -> None:
        page: Any = {"cursor": None, "more": True}
        cards: set[str] = set()
        while page["more"]:
            page = do(learner, "POST", "sync", {"device": str(uuid.uuid4()), "cursor": page["cursor"], "events": []})
            cards |= {card["id"] for card in page["cards"]}
        assert (len(cards), len(learner.items(f"stacks/{stack}/cards"))) == (count, count)

    return act


@burden("Renaming a stack with 350 followers, beside 100,000 other cards")
def followers(server: Server, share: float) -> Act:
    author = server.learner("author", birthDate=ADULT)
    stack, _ = author.stack("Verbs", [("ser", "to be")])
    do(author, "PUT", f"stacks/{stack}/sharing", {"audience": "public"})
    for follower in crowd(server, int(350 * share), ADULT):
        do(follower, "POST", f"library/{stack}/follow")
    do(author, "POST", "stacks", stack_of(int(100_000 * share)))

    def act() -> None:
        author.sync([event("stackEdited", stack=stack, title="Spanish verbs")])
        until_none(server, "stacks WHERE title = 'Verbs'")
        assert server.value("SELECT MIN(seq) FROM follows") == server.value("SELECT MAX(seq) FROM cursors")

    return act


@burden("500 join a group and answer its event, and an adult chats to its teenagers")
def busy_group(server: Server, share: float) -> Act:
    leader, people = server.learner("leader", birthDate=ADULT), crowd(server, int(500 * share), ADULT)
    group = do(leader, "POST", "groups", {"name": "Chess", "isPublic": True, "city": "Leeds"})["id"]
    day = (datetime.now(UTC) + timedelta(days=7)).date()
    times = {"start": f"{day}T19:00", "end": f"{day}T21:00", "timeZone": "Europe/London"}
    meetup = do(leader, "POST", "meetups", {"name": "Match", "place": "Hall", "city": "Leeds", "group": group, **times})

    def act() -> None:
        for person in people:
            do(person, "POST", f"groups/{group}/join")
            do(person, "PUT", f"meetups/{meetup['id']}/answer", {"answer": "going"})
        born = datetime.now(UTC).year - 15
        server.run_sql(f"UPDATE accounts SET birth_date = '{born}-01-01' WHERE name = 'Someone'")
        for _ in range(int(1000 * share)):
            do(leader, "POST", f"chats/{group}/messages", {"id": str(uuid.uuid4()), "text": "Bring a board."})
        server.run_sql("UPDATE chats SET untold_at = 0 WHERE untold_at IS NOT NULL")
        until_none(server, "chats WHERE told_up_to < seq")

    return act
