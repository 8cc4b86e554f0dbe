"""Nobody reaches another's imports or exports, however they stand to each other."""

import pytest

from e2e.friends import join
from e2e.transfers import holdings, upload, wait_for_end

# The status that each route gives to anyone but the owner.
TABLE = {
    "POST imports": 404,
    "PUT imports/{id}/parts": 404,
    "POST imports/{id}/preview": 404,
    "POST imports/{id}/start": 404,
    "GET imports/{id}": 404,
    "DELETE imports/{id}": 404,
    "GET imports": 200,
    "POST workbook-text": 400,
    "GET stacks/{id}/export": 404,
    "GET export": 200,
}


@pytest.mark.parametrize("age", ["child", "adult"])
def test_transfers_are_private(server, tmp_path, age):
    owner, file = join(server, "Owner", age), tmp_path / "zqsecret.csv"
    file.write_text("zqsecret,new")
    stack, _ = owner.stack("zqsecret", [("zqsecret", "back")])
    path = upload(owner, file, stack=stack)
    friend, blocked = join(server, "Friend"), join(server, "Blocked")
    for each in (friend, blocked):
        each.befriend(owner)
    owner.do("PUT", f"blocks/{blocked.id}")
    bodies = {"POST imports": {"name": "a.csv", "size": 3, "stack": stack}, "PUT imports/{id}/parts": b"a" * 12}
    bodies["POST workbook-text"] = b"It reads only what it is sent."
    for caller in (friend, blocked, join(server, "Stranger"), join(server, "Child", "child")):
        for route, status in TABLE.items():
            method, aimed = route.replace("imports/{id}", path).format(id=stack).split()
            reply = caller.call(method, f"{aimed}?number=0&format=csv", bodies.get(route))
            assert (reply.status, b"zqsecret" in reply.body) == (status, False), route

    assert all(b"zqsecret" in owner.call("GET", each).body for each in (path, "imports", "export?format=csv"))
    owner.do("POST", f"{path}/start")
    wait_for_end(owner, path)
    assert [card["back"] for card in holdings(owner)[1]] == ["back", "new"]
