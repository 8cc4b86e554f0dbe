"""What someone who is not signed in learns from a link."""

import uuid

from e2e.classes import Class
from e2e.friends import join, png
from e2e.groups import found, host

TABLE = [
    "GET previews/meetups/{id}",
    "GET previews/groups/{id}",
    "POST previews/friend-code",
    "POST previews/class-code",
]


def preview(server, path, code=None):
    return server.request("POST" if code else "GET", f"/api/v1/previews/{path}", code and {"code": code})


def code_of(member):
    return member.do("POST", "friend-code", {"origin": member.server.url})["code"]


def test_a_visitor_learns_of_no_place_link_picture_or_guest(server):
    adult, teen = join(server, "Sam"), join(server, "zq Tia", "teen")
    words = "Bring a pan, e.g. a wok.\nWe are at the zq depot.\nCall in at meet.example/zq\nOr ask zq@home"
    group = found(adult, "Cooks", [teen], isPublic=True, description="All welcome.\nhttps://chat.example/zq")
    details = {"place": "The zq Depot, 4 Mill Lane", "link": "https://meet.example/zq", "description": words}
    meetup = host(adult, "Batch cook", group=group, isPublic=True, **details)
    host(adult, "zq members only", group=group)
    host(teen, "zq a teenager's", group=group, isPublic=True)
    teen.do("PUT", f"meetups/{meetup}/answer", {"answer": "going"})
    for path in (f"meetups/{meetup}", f"groups/{group}"):
        adult.do("PUT", f"{path}/picture", png())
        text = preview(server, path).body.decode()
        assert not [each for each in ("zq", "Mill", "picture", teen.id, adult.id) if each in text], text

    shown = preview(server, f"groups/{group}").json
    assert (shown["name"], shown["description"], shown["size"]) == ("Cooks", "All welcome.", 2)
    [event] = shown["meetups"]
    assert event == preview(server, f"meetups/{meetup}").json
    wanted = {"description": "Bring a pan, e.g. a wok.", "city": "Leeds", "hostName": "Sam", "going": 1}
    assert wanted.items() <= event.items()


def test_what_is_hidden_from_a_visitor_looks_like_nothing(server):
    operator, year = server.operator(), Class(server)
    adult, teen, child = year.tutor, join(server, "Tia", "teen"), join(server, "Ada", "child")

    def gatherings(member, **details):
        return [f"groups/{found(member, 'Cooks', **details)}", f"meetups/{host(member, 'Batch cook', **details)}"]

    def statuses(paths):
        return {preview(server, path).status for path in paths}

    nothing, wrong = preview(server, f"groups/{uuid.uuid4()}"), preview(server, "friend-code", "CDFHJKMN")
    assert (nothing.status, wrong.status) == (404, 404)
    for path in [*gatherings(adult), *gatherings(teen, isPublic=True), f"groups/{year.id}"]:
        assert preview(server, path).body == nothing.body, path
    assert {preview(server, "friend-code", code_of(each)).body for each in (teen, child)} == {wrong.body}

    public, code = gatherings(adult, isPublic=True), code_of(adult)
    assert statuses(public) == {200}
    operator.call("PUT", "site", {"isInviteOnly": True})
    assert statuses(public) == {404}
    operator.call("PUT", "site", {"isInviteOnly": False})
    assert preview(server, "friend-code", code).json == {"name": "Ms Okafor"}
    assert preview(server, "class-code", year.code).json == {"name": "Year 5 Saturday", "tutorName": "Ms Okafor"}

    old = join(server, "Old")
    stale = code_of(old)
    server.run_sql(f"UPDATE friend_codes SET created_at = 0 WHERE account_id = '{old.id}'")
    assert preview(server, "friend-code", stale).body == wrong.body

    assert operator.call("PUT", f"suspensions/{adult.id}").status < 300
    assert statuses(public) == {404}
    assert [preview(server, *each).status for each in [("friend-code", code), ("class-code", year.code)]] == [404, 404]


def test_a_visitor_cannot_guess_codes_or_stop_others_from_joining(server):
    year = Class(server)
    assert {preview(server, "class-code", year.code).status for _ in range(45)} == {200}
    guesses = [preview(server, kind, "CDFHJKMN").status for kind in ["class-code", "friend-code"] * 22]
    assert (set(guesses[:40]), guesses[-1]) == ({404}, 429)
    assert join(server, "Ada", "child").do("POST", "class-code/check", {"code": year.code})["name"] == "Year 5 Saturday"
