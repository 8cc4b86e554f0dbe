"""Tries each route of question banks on a tutor's bank as a guest, a stranger, a friend, a child and the operator."""

from e2e.friends import join, png

SECRET = "zqsecret"
FILE = f"Question,A,B,Answer\n{SECRET}?,x,y,A".encode()
QUESTION = {"question": {"prompt": "Mine?", "answer": {"format": "trueOrFalse", "correct": True}, "explanation": ""}}

# Each route's body, and what someone else gets from it while the bank is private. Routes that take no id are aimed at
# the bank by their query.
TABLE = {
    "GET banks": (None, 200),
    "POST banks": ({"title": "Mine"}, 201),
    "GET banks/{id}": (None, 404),
    "PATCH banks/{id}": ({"title": "Taken"}, 404),
    "DELETE banks/{id}": (None, 404),
    "PUT banks/{id}/publication": ({"isPublished": True}, 404),
    "GET banks/{id}/questions": (None, 404),
    "POST banks/{id}/questions": (QUESTION, 404),
    "GET banks/{id}/export": (None, 404),
    "POST banks/preview": (b"Question,Answer\nx,y", 404),
    "POST banks/import": (b"Question,Answer\nx,y", 404),
    "GET questions/{id}": (None, 404),
    "PUT questions/{id}": (QUESTION, 404),
    "DELETE questions/{id}": (None, 404),
    "POST questions/preview": (QUESTION, 200),
    "POST question-pictures": (png(4), 201),
    "GET question-pictures/{id}": (None, 404),
    "GET published-banks": (None, 200),
    "GET published-banks/{id}": (None, 404),
}
OPEN = {"GET question-pictures/{id}", "GET published-banks", "GET published-banks/{id}"}


def test_a_bank_is_its_authors_alone(server):
    tutor, friend, operator = join(server, "Tutor"), join(server, "Friend"), join(server, "Operator")
    friend.befriend(tutor)
    server.run_sql(f"UPDATE accounts SET role = 'operator' WHERE id = '{operator.id}'")
    bank = tutor.do("POST", f"banks/import?title={SECRET}", FILE)["id"]
    [question] = tutor.items(f"banks/{bank}/questions")

    for caller in [None, join(server, "Stranger"), friend, join(server, "Child", "child"), operator]:
        for route, (body, status) in TABLE.items():
            method, path = route.split()
            path = path.format(id=question["id"] if path.startswith("questions") else bank) + f"?bank={bank}"
            reply = caller.call(method, path, body) if caller else server.request(method, f"/api/v1/{path}", body)
            assert reply.status == (status if caller or route in OPEN else 401), route
            assert SECRET.encode() not in reply.body, route

    assert tutor.items(f"banks/{bank}/questions") == [question]
    assert [(each["title"], each["isPublished"]) for each in tutor.items("banks")] == [(SECRET, False)]
