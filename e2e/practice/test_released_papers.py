"""Papers, attempts and flags that cited their questions by seed open whole.

`released_questions.json` was recorded from the released generators: for each question its type, seed, difficulty and
key, and a digest of all that it showed; and for each printed paper's address, the first letter of each right answer.
It also has the right places for the first question of each section of the mock that the released guest left open.
"""

import base64
import gzip
import hashlib
import json
import re
import sqlite3
import subprocess
import uuid
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from e2e.classes import hand_in
from e2e.devices import storage
from e2e.devices.test_released import open_recorded
from e2e.operating.test_upgrades import VERSIONS, load
from e2e.questions import choose
from e2e.rules import LOAD
from e2e.server import ROOT, Server, event

RECORDED = json.loads((Path(__file__).parent / "released_questions.json").read_text())
ROWS = [row.split() for row in RECORDED["questions"]]
DEVICES = ROOT / "e2e/devices/released/1"


def ref_of(row):
    return {"type": row[0], "seed": int(row[1]), "difficulty": row[2], "key": row[3]}


def digest(question):
    cells = [cell for row in question["table"] for cell in row]
    texts = [re.sub(r"[*{}]", "", text) for text in [question["prompt"], question["explanation"], *cells]]
    whole = [texts, question["figure"], question["passage"], question["answer"]]
    return hashlib.sha256(json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()).hexdigest()[:10]


def paper_of(rows):
    answers = [{"question": ref_of(row), "right": False} for row in rows]
    return event("paperHandedIn", paper="custom", title="Old", seconds=60, answers=answers)


def run_sql(flags, engine, folder, statements):
    if engine == "sqlite":
        with closing(sqlite3.connect(folder / "swot.sqlite")) as db:
            db.executescript(statements)
    else:
        subprocess.run(["psql", "-q", "-v", "ON_ERROR_STOP=1", flags[1]], input=statements, text=True, check=True)


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_the_server_writes_out_every_type_and_a_flag(engine, tmp_path):
    [version] = [folder for folder in VERSIONS if folder.name == "12"]
    flags = load(version, engine, tmp_path)
    papers = [paper_of(ROWS[start : start + 200]) for start in range(0, len(ROWS), 200)]
    kind, seed, difficulty, key, _ = ROWS[0]
    inserts = [
        f"""INSERT INTO events (account_id, seq, id, area, device_time, received_at, body)
        SELECT id, {-place}, '{paper["id"]}', 'practice', 1, 1, '{json.dumps(paper)}' FROM accounts
        WHERE username = 'learner';"""
        for place, paper in enumerate(papers, 1)
    ]
    inserts.append(f"INSERT INTO flags VALUES ('{uuid.uuid4()}', '{kind}', {seed}, '{difficulty}', 'unclear', 1, 1);")
    run_sql(flags, engine, tmp_path, "\n".join(inserts))

    server = Server(*flags)
    try:
        learner = server.sign_in("learner")
        stored = [
            each
            for paper in papers
            for each in learner.call("GET", f"papers/{paper['id']}/questions").json["questions"]
        ]
        assert [digest(question) for question in stored] == [row[4] for row in ROWS]

        # What waited on a device while the server was upgraded still counts.
        points = learner.sync([]).json["points"]
        late = event("questionAnswered", question=ref_of(ROWS[0]), right=True)
        assert learner.sync([late]).json["points"] >= points + 2
        flag = {"type": kind, "seed": int(seed), "difficulty": difficulty, "reason": "twoAnswers"}
        assert server.request("POST", "/api/v1/flags", flag).status == 204
        assert server.request("POST", "/api/v1/flags", flag | {"key": key, "options": ["no"]}).status == 400
        server.run_sql("UPDATE accounts SET role = 'operator' WHERE username = 'learner'")
        assert [json.loads(each["question"])["answer"] for each in learner.items("flags")] == [stored[0]["answer"]] * 2
    finally:
        assert server.stop() == 0


def first_right_letter(question):
    correct = question["answer"]["correct"]
    first = correct if isinstance(correct, int) else correct[0] if "groups" in question["answer"] else min(correct)
    return "ABCDEFGH"[first]


def test_a_device_writes_out_the_same_and_each_printed_paper(browser):
    with browser.new_page() as page:
        code = base64.b64encode((ROOT / ".build/wasm/released.wasm").read_bytes()).decode()
        page.evaluate(LOAD, ["released", code, "export const unicode = {};"])

        def ask(*lines):
            return json.loads(page.evaluate("(lines) => released('{}', btoa(lines))", "\n".join(lines)))["result"]

        *questions, invented = ask("questions", *(" ".join(row[:4]) for row in ROWS), "ratio 1 easy invented")
        assert ([digest(question) for question in questions], invented) == ([row[4] for row in ROWS], None)
        for address, letters in RECORDED["printed"].items():
            query = dict(parse_qsl(urlsplit(address).query))
            members = [query.get(name, "") for name in ("seed", "count", "minutes", "topics")]
            printed = ask("printed", address.split("/")[0], *members)
            assert "".join(map(first_right_letter, printed["questions"])) == letters, address


def test_a_guests_paper_and_open_mock_go_on_offline(open_app):
    app, _ = open_recorded(open_app, DEVICES / "guest.json")
    databases = json.loads((DEVICES / "guest.json").read_text())["storage"]["databases"]
    attempt = json.loads(databases["swot-guest"]["stores"]["records"]["draft/attempt"])
    app.page.wait_for_function("() => localStorage['swot.version'] > 3 && !localStorage['swot.oldPapers']")
    assert "H4sI" in storage.text(app)
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.page.on("dialog", lambda dialog: dialog.accept())

    app.page.goto("/papers")
    app.page.get_by_role("link", name="0 / 10").click()
    expect(app.page.get_by_role("article")).to_have_count(10)
    app.page.goto("/attempt")
    right = RECORDED["attempt"]
    for section in attempt["sections"][1:]:
        app.press("Start this section")
        app.sees(f"Question 1 of {section['count']}")
        choose(app, right[section["title"]])
        if section is attempt["sections"][-1]:
            hand_in(app)
        else:
            app.press("See all questions")
            app.press("End this section")
    app.sees(f"{4 + (right['English'] == [0])} / 103")
    expect(app.page.get_by_role("article")).to_have_count(103)


def test_an_accounts_paper_comes_from_the_server(tmp_path):
    (tmp_path / "swot.sqlite").write_bytes(gzip.decompress((DEVICES / "swot.sqlite.gz").read_bytes()))
    server = Server("--data", str(tmp_path))
    try:
        pupil = server.sign_in(json.loads((DEVICES / "account.json").read_text())["names"]["username"])
        paper = json.loads(server.value("SELECT body FROM events WHERE body LIKE '%paperHandedIn%'"))
        questions = pupil.call("GET", f"papers/{paper['id']}/questions").json["questions"]
        assert [each["topic"] for each in questions] == [each["question"]["type"] for each in paper["answers"]]
    finally:
        assert server.stop() == 0


def test_only_an_old_printed_address_fetches_the_old_questions_and_it_gives_the_old_key(app):
    fetched = []
    app.context.on("request", lambda request: "released-" in request.url and fetched.append(request.url))
    assert "released-" not in app.page.request.get("/service-worker.js").text()
    app.page.goto("/papers/ten-maths")
    app.press("Start the clock")
    hand_in(app)
    expect(app.page.get_by_role("article")).to_have_count(10)
    assert fetched == []

    [(address, letters)] = [each for each in RECORDED["printed"].items() if each[0].startswith("custom")]
    app.page.goto(f"/papers/{address}")
    starts = [re.compile(rf"^{number}\. {letter}") for number, letter in enumerate(letters, 1)]
    expect(app.page.locator(".marking-key li")).to_have_text(starts)
