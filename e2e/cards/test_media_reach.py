"""Nobody but its owner reaches a file through the media routes."""

import pytest

from e2e.card_content import tone, upload
from e2e.friends import join, png

TABLE = ["PUT media/{id}", "GET media/{id}", "GET media", "POST missing-media", "POST handwriting"]


@pytest.mark.parametrize("role", ["stranger", "friend", "blocked", "child"])
def test_a_file_is_its_owners_alone(server, role):
    owner, caller = join(server, "Owner", "adult"), join(server, "Caller", "child" if role == "child" else "adult")
    if role in ("friend", "blocked"):
        caller.befriend(owner)
    if role == "blocked":
        owner.do("PUT", f"blocks/{caller.id}")
    file = png(8)
    media = upload(owner, file)

    assert caller.call("GET", f"media/{media}").status == 404
    assert caller.call("GET", "media").json["files"] == 0
    assert caller.call("POST", "missing-media", {"ids": [media]}).json == {"ids": [media]}
    assert caller.call("PUT", f"media/{media}", tone()).status == 204
    assert owner.call("GET", f"media/{media}").body == file
    assert server.request("GET", f"/api/v1/media/{media}").status == 401
    assert "一" in caller.call("POST", "handwriting", {"strokes": [[100, 500, 900, 500]]}).json["characters"]
