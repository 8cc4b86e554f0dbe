"""Faults are planted in a copy of the server's source, to see that the check of its layers finds each."""

import pytest

from e2e.server import ROOT
from scripts.layers.index import Index, Use
from scripts.layers.rules import Layers

SOURCES = {str(path.relative_to(ROOT)): path.read_text() for path in (ROOT / "Sources").rglob("*.swift")}
STACKS = "Sources/Areas/Cards/Stacks/StackRows.swift"
FEED = "Sources/Areas/Community/Feed/FeedEntry.swift"
CHAT = "Sources/Areas/Community/Chat/Chat.swift"


@pytest.mark.parametrize(
    ("path", "planted", "fault"),
    [
        (STACKS, "import CommunityArea", "imports Community"),
        (STACKS, "import CoursesArea", "imports Courses"),
        (STACKS, 'try run("DELETE FROM media WHERE id = 1")', "writes media, which belongs to Cards/Media"),
        (FEED, 'try run("UPDATE accounts SET name = 1")', "writes accounts"),
        (FEED, 'try run("INSERT OR IGNORE INTO chats (id) VALUES (1)")', "writes chats"),
        (FEED, 'try insert(into: "cards", columns: "id")', "writes cards"),
        (FEED, r'try run("DELETE FROM \(fixed: table)")', "belongs to no feature"),
        (STACKS, 'try exists("SELECT 1 FROM stacks JOIN shares USING (id)")', "reads shares"),
        ("Sources/Areas/Cards/Stacks/StackRoutes.swift", 'try db.exists("SELECT 1 FROM stacks")', "holds a query"),
    ],
)
def test_a_planted_line_is_found(path, planted, fault):
    [found] = Layers(SOURCES | {path: f"{SOURCES[path]}\n{planted}\n"}).faults([])
    assert found.startswith(path) and fault in found


def test_a_feature_uses_only_those_before_it():
    layers = Layers(SOURCES)
    assert layers.faults([Use(CHAT, "post", FEED), Use(FEED, "stack", STACKS)]) == []
    assert len(layers.faults([Use(FEED, "chat", CHAT)])) == 1
    assert len(layers.faults([Use("Sources/SwotServer/Migrations/CardTables.swift", "stack", STACKS)])) == 1


def test_the_compilers_index_shows_who_uses_whom():
    group = "Sources/Areas/Community/Groups/Group.swift"
    assert Use(CHAT, "Group", group) in Index(ROOT).uses()
