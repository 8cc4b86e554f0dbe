"""Tries the routes of a paper's questions as its owner, and as a guest, a friend and the operator."""

from e2e.friends import join
from e2e.server import event

QUESTION = {"prompt": "zqsecret?", "answer": {"format": "trueOrFalse", "correct": True}, "explanation": ""}
REF = {"type": "ratio", "seed": 1, "difficulty": "easy", "key": "k"}
TABLE = {"PUT papers/{id}/questions": {"questions": [QUESTION]}, "GET papers/{id}/questions": None}


def test_a_papers_questions_are_its_owners_alone_and_are_erased_with_it(server):
    owner, friend, operator = join(server, "Owner"), join(server, "Friend"), join(server, "Operator")
    friend.befriend(owner)
    server.run_sql(f"UPDATE accounts SET role = 'operator' WHERE id = '{operator.id}'")
    paper = event("paperHandedIn", paper="custom", title="Mine", seconds=9, answers=[{"question": REF, "right": False}])
    path = f"papers/{paper['id']}/questions"
    assert owner.call("PUT", path, {"questions": [QUESTION]}).status == 404
    owner.sync([paper])
    assert owner.call("PUT", path, {"questions": [QUESTION] * 2}).status == 400
    assert owner.call("PUT", path, {"questions": [{"prompt": 1}]}).status == 400
    owner.do("PUT", path, {"questions": [QUESTION]})
    owner.do("PUT", path, {"questions": [QUESTION | {"prompt": "Another?"}]})

    for route, body in TABLE.items():
        method = route.split()[0]
        assert server.request(method, f"/api/v1/{path}", body).status == 401
        assert [caller.call(method, path, body).status for caller in (friend, operator)] == [404, 404]
    assert [each["prompt"] for each in owner.do("GET", path)["questions"]] == ["zqsecret?"]

    owner.sync([event("progressErased", areas=["practice"])])
    assert server.value("SELECT COUNT(*) FROM paper_questions") == "0"
