"""No one user, and no one fault, stalls or stops the server. bench/burdens.py has the cases, which are timed there."""

import json
import signal
import socket
import sqlite3
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bench.burdens import ADULT, BURDENS, crowd, do, stack_of, until, until_none
from bench.bystander import toll
from e2e.friends import join
from e2e.groups import found, host, meetup_form, without_limits
from e2e.server import PASSWORD, Server, event, review


@pytest.mark.parametrize("name", BURDENS)
def test_a_burden_is_borne_under_a_memory_cap(server, name):
    server.arguments += ("--no-rate-limits",)
    # The cap counts each thread's whole stack too, so the peak is checked beside it.
    server.command[:0] = ["prlimit", f"--data={600 << 20}"]
    server.stop()
    server.start()
    paid = toll(server, BURDENS[name], 0.06)
    assert paid.answers > 0 and paid.megabytes < 200


def test_a_deletion_that_a_crash_cuts_short_is_hidden_and_finished(server):
    without_limits(server)
    learner = server.learner()
    stack = do(learner, "POST", "stacks", stack_of(20_000))["id"]
    learner.sync([event("stackDeleted", stack=stack)])
    server.process.kill()
    server.process.wait()
    assert server.value("SELECT kind FROM chores") == "deletedStack"
    server.start()
    assert learner.items("stacks") == []
    until_none(server, "cards WHERE fields <> '[]'")


def test_an_item_that_fails_or_ended_the_process_holds_up_no_other(server):
    without_limits(server)
    author, [follower] = server.learner("author", birthDate=ADULT), crowd(server, 1, ADULT)
    stacks = {title: author.stack(title, [("a", "b")])[0] for title in ("Broken", "Fatal", "Sound")}
    for stack in stacks.values():
        do(author, "PUT", f"stacks/{stack}/sharing", {"audience": "public"})
        do(follower, "POST", f"library/{stack}/follow")
    until_none(server, "shares WHERE edits > seen_edits")
    server.run_sql(f"UPDATE cards SET tags = 'not JSON' WHERE stack_id = '{stacks['Broken']}'")
    server.run_sql(f"INSERT INTO job_items VALUES ('The shared stack {stacks['Fatal']}', {1 << 50})")
    edits = [event("stackEdited", stack=stack, title=f"{title} 2") for title, stack in stacks.items()]
    do(author, "POST", "sync", {"device": str(uuid.uuid4()), "events": edits, "sendOnly": True})
    until(lambda: "Sound 2" in json.dumps(follower.items("stacks")))
    until_none(server, f"job_items WHERE not_before < {1 << 50}")
    assert sorted(stack["title"] for stack in follower.items("stacks")) == ["Broken", "Fatal", "Sound 2"]


def test_a_silent_mail_server_holds_up_no_other_job(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        variables = {"SWOT_SMTP_URL": f"smtp://127.0.0.1:{silent.getsockname()[1]}", "SWOT_MAIL_FROM": "a@b.example"}
        server = Server("--data", str(tmp_path), "--public-url", "https://swot.example", variables=variables)
        try:
            for number in range(2):
                server.learner(f"adult{number}", birthDate=ADULT, email=f"adult{number}@home.example")
            silent.settimeout(20)
            with silent.accept()[0] as first, silent.accept()[0]:
                learner = server.learner()
                stack = do(learner, "POST", "stacks", stack_of(5000))["id"]
                learner.sync([event("stackDeleted", stack=stack)])
                until_none(server, "chores")
                # The first letter is still waiting for its greeting.
                with pytest.raises(BlockingIOError):
                    first.recv(1, socket.MSG_DONTWAIT)
        finally:
            server.process.kill()


def test_a_writer_that_falls_silent_is_cut_off_and_readiness_says_so(server):
    learner = server.learner()
    _, [card] = learner.stack("Words", [("uno", "one")])
    assert server.request("GET", "/api/v1/ready").json == {"status": "ok"}
    kind, place = server.arguments[:2]
    if kind == "--data":
        with closing(sqlite3.connect(f"{place}/swot.sqlite")) as holder:
            holder.execute("BEGIN IMMEDIATE")
            assert server.request("GET", "/api/v1/ready").status == 503
    else:
        other = Server(*server.arguments)
        lock = "SELECT pg_advisory_lock(1937207156);\n"
        here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
        waiting = f"pg_locks WHERE locktype = 'advisory' AND database = {here}"
        try:
            # The other server is frozen as it asks for the lock, which it is then given and never gives back.
            with subprocess.Popen(["psql", "-qAt", place], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
                holder.stdin.write(lock.encode())
                holder.stdin.flush()
                holder.stdout.readline()
                assert other.request("GET", "/api/v1/ready").status == 503
                other.process.send_signal(signal.SIGSTOP)
            until(lambda: server.value(f"SELECT COUNT(*) FROM {waiting} AND granted") == "1")
            assert [server.request("GET", f"/api/v1/{path}").status for path in ("health", "ready")] == [200, 503]
            assert learner.sync([review(card)]).status == 200
        finally:
            other.process.kill()
    assert learner.sync([review(card)]).json["results"][0]["status"] == "accepted"
    assert server.request("GET", "/api/v1/ready").status == 200


def test_text_at_its_limits_fits_every_index(server):
    letters = iter(chr(0x20000 + number * 7919 % 40_000) for number in range(40_000))

    def text(length):
        return "".join(next(letters) for _ in range(length))

    leader = server.learner(name=text(100), birthDate=ADULT)
    details = {"isPublic": True, "city": text(60), "tags": [text(30) for _ in range(10)]}
    name = text(80)
    do(leader, "POST", "groups", {"name": name, **details})
    do(leader, "POST", "meetups", meetup_form(name, **details))
    assert len(do(leader, "GET", "search?q=" + "".join(f"%{byte:X}" for byte in name[:4].encode()))["items"]) == 2


def test_a_school_signs_in_at_once_and_its_tutor_is_not_refused(server):
    tutor = server.learner("tutor", birthDate=ADULT)
    crowd(server, 120, "2016-01-01")
    server.run_sql("UPDATE accounts SET password_hash = (SELECT MAX(password_hash) FROM accounts)")
    names = [server.value(f"SELECT username FROM accounts ORDER BY id LIMIT 1 OFFSET {n}") for n in range(120)]
    with ThreadPoolExecutor(120) as pupils:
        forms = [{"username": name, "password": PASSWORD} for name in names]
        assert {
            reply.status for reply in pupils.map(lambda f: server.request("POST", "/api/v1/sign-in", f), forms)
        } == {200}

    made = do(tutor, "POST", "classes", {"name": "Year 5"})["id"]
    register = "First name,Surname,Notes\n" + "".join(
        f"Pupil{chr(97 + n % 26)},Family{chr(97 + n // 26)},{'note ' * 30}\n" for n in range(200)
    )
    assert len(do(tutor, "POST", f"classes/{made}/names", {"text": register})["names"]) == 200

    topic = do(tutor, "GET", "work-choices")["subjects"][0]["topics"][0]["id"]
    work = {"id": str(uuid.uuid4()), "kind": "practice", "title": "Sums", "sources": [{"topics": [topic], "count": 5}]}
    assert [do(tutor, "POST", f"classes/{made}/assignments", work)["id"] for _ in range(2)] == [work["id"]] * 2
    assert server.value("SELECT COUNT(*) FROM assignments") == "1"

    assert "50 MB" in do(tutor, "POST", "banks/import", bytes(70 << 20), status=413)["detail"]


def test_a_crowd_that_joins_and_answers_refreshes_only_what_it_changes(server, open_app):
    without_limits(server)
    leader, people = join(server, "Leader", username="leader"), crowd(server, 30, ADULT)
    group = found(leader, "Chess", isPublic=True, city="Leeds")
    meetup = host(leader, "Match", group=group)
    app, asked = open_app(), []
    app.sign_in("leader")
    app.page.goto(f"/groups/{group}")
    app.sees("Match")
    app.page.on("request", lambda request: asked.append(request.url.split("/api/v1/")[-1].split("?")[0]))
    for person in people:
        do(person, "POST", f"groups/{group}/join")
        do(person, "PUT", f"meetups/{meetup}/answer", {"answer": "going"})
    app.sees("31 members")
    assert 0 < asked.count(f"groups/{group}") < len(people) / 2
    assert not {f"groups/{group}/announcements", f"groups/{group}/stacks"} & set(asked)
