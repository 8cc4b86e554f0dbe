import gzip
import re

from e2e.server import review


def test_the_pinned_routes(server):
    assert server.request("GET", "/api/v1/health").json == {"status": "ok"}
    learner = server.learner()
    stack, [card] = learner.stack("Words", [("uno", "one")])
    assert [(item["id"], item["title"]) for item in learner.items("stacks")] == [(stack, "Words")]
    answer = review(card)
    first = learner.sync([answer]).json
    again = learner.sync([answer], first["cursor"]).json
    assert first["results"] == [{"id": answer["id"], "status": "accepted"}]
    assert again["results"] == [{"id": answer["id"], "status": "duplicate"}]
    assert [item["id"] for item in learner.items(f"cards/{card}/log")] == [answer["id"]]


def test_bad_requests_get_problem_documents(server):
    learner = server.learner()
    cases = [
        ("POST", "stacks", b"{", 400, "badJSON"),
        ("POST", "stacks", b"[" * 100_000, 400, "badJSON"),
        ("POST", "stacks", b'{"title":"\xff"}', 400, "badJSON"),
        ("POST", "sync", {"device": "x"}, 400, "badField"),
        ("POST", "sign-in", b" " * 1_000_000, 413, "tooBig"),
        ("PUT", "stacks", None, 405, "wrongMethod"),
        ("GET", "stacks/%ff%00", None, 404, "notFound"),
        ("GET", "nowhere", None, 404, "notFound"),
    ]
    for method, path, body, status, code in cases:
        reply = learner.call(method, path, body)
        assert (reply.status, reply.json["code"]) == (status, code)
        assert reply.headers["Content-Type"] == "application/problem+json"


def test_a_huge_body_is_refused_before_it_is_sent(server):
    connection = server.connect()
    connection.putrequest("POST", "/api/v1/sync")
    connection.putheader("Content-Length", str(1 << 30))
    connection.endheaders()
    assert connection.getresponse().status == 413


def test_files_are_packed_cached_and_guarded(server):
    page = server.request("GET", "/stacks/anything")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe-inline" not in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-cache"
    assert server.request("GET", "/", headers={"If-None-Match": page.headers["ETag"]}).status == 304
    script = re.search(r"/assets/main-\w+\.js", page.body.decode())[0]
    for path in [script, "/api/v1/openapi.json"]:
        packed = server.request("GET", path, headers={"Accept-Encoding": "gzip"})
        assert gzip.decompress(packed.body) == server.request("GET", path).body
    best = server.request("GET", script, headers={"Accept-Encoding": "gzip, br"})
    assert (best.headers["Content-Encoding"], "immutable" in best.headers["Cache-Control"]) == ("br", True)
    assert server.request("GET", "/assets/gone.js").status == 404


def test_a_stream_is_let_go_once_its_client_has_gone(server):
    operator, learner = server.operator(), server.learner()
    stayer, connection = learner.listen(), server.connect()
    connection.request("GET", "/api/v1/live", headers={"Authorization": f"Bearer {learner.token}"})
    with connection.getresponse() as leaver:
        assert leaver.readline() == b"event: sync\n"
        assert b"swot_live_streams 2" in operator.call("GET", "metrics").body
    learner.call("HEAD", "live")
    # The first message finds the far end closed, and the second fails.
    for title in ["One", "Two", "Three"]:
        learner.stack(title, [("uno", "one")])
        assert next(stayer)[0] == "sync"
    assert b"swot_live_streams 1" in operator.call("GET", "metrics").body


def test_a_live_stream_hears_of_changes_and_does_not_hold_up_a_stop(server):
    learner = server.learner()
    connection = server.connect()
    connection.request("GET", "/api/v1/live", headers={"Authorization": f"Bearer {learner.token}"})
    stream = connection.getresponse()
    assert [stream.readline() for _ in range(3)] == [b"event: sync\n", b"data: \n", b"\n"]
    server.learner("other").stack("Not theirs", [("a", "b"), ("c", "d")])
    learner.stack("Words", [("uno", "one")])
    assert [stream.readline() for _ in range(2)][1].decode() == f"data: {learner.sync([]).json['cursor']}\n"
    assert server.stop() == 0
