"""Tries each of the library's routes on someone else's stack, for each audience and each kind of caller."""

import uuid

from e2e.friends import join

READING = ["GET library/{id}", "GET library/{id}/cards"]
KEEPING = [
    "PUT library/{id}/favourite",
    "DELETE library/{id}/favourite",
    "POST library/{id}/follow",
    "POST library/{id}/copy",
]
# No card here has the file, so nobody gets it.
NOBODY = [
    "GET stacks/{id}/sharing",
    "PUT stacks/{id}/sharing",
    "DELETE stacks/{id}/following",
    "GET library/{id}/media/{file}",
]
LISTS = ["GET library", "GET library-today"]
TABLE = LISTS + READING + KEEPING + NOBODY

MAY_OPEN = {"private": set(), "friends": {"friend"}, "public": {"friend", "stranger", "child"}}


def test_who_reaches_a_stack(server):
    owner = join(server, "Owner")
    callers = {role: join(server, role) for role in ("friend", "stranger", "blocked")}
    callers["child"] = join(server, "child", "child")
    for role in ("friend", "blocked"):
        callers[role].befriend(owner)
    owner.do("PUT", f"blocks/{callers['blocked'].id}")

    for audience, allowed in MAY_OPEN.items():
        stack, _ = owner.stack(f"For {audience}", [("front", "back")])
        owner.do("PUT", f"stacks/{stack}/sharing", {"audience": audience, "subject": "music"})
        for route in TABLE:
            method, path = route.format(id=stack, file=uuid.uuid4()).split()
            body = {"audience": "public"} if method == "PUT" else None
            visitor = server.request(method, f"/api/v1/{path}", body).status
            is_open = route.startswith("GET library/")
            assert visitor == (200 if route in READING and audience == "public" else 404 if is_open else 401), route
            for role, caller in callers.items():
                reply = caller.call(method, f"{path}?interests=music", body)
                if route in LISTS:
                    assert (stack in reply.body.decode()) == (role in allowed - {"child"}), (audience, route, role)
                elif role in allowed and route not in NOBODY:
                    assert reply.status < 300, (audience, route, role)
                else:
                    assert reply.status == 404, (audience, route, role)
