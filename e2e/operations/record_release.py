"""Records what a release stores, for the upgrade tests. Usage: with-postgres python -m e2e.operations.record_release"""

import json
import re
import shutil
import sqlite3
import subprocess
import tempfile
import uuid
from contextlib import closing
from pathlib import Path

from e2e.classes import Class, sit
from e2e.conftest import place
from e2e.friends import join, png
from e2e.groups import found, host, make_operator, say
from e2e.photographs import photograph
from e2e.server import PASSWORD, Server, event

# They are built into the program, which adds them again at its next start.
SHIPPED = ["course_media", "course_versions", "courses", "settings WHERE name = 'shipped_courses'"]


def fill(server):
    """Gives the paths to read as each username, and the paths of the learner's photographs."""
    learner, friend, boss, rude = (
        join(server, name.title(), username=name) for name in ["learner", "friend", "boss", "rude"]
    )
    make_operator(boss)
    learner.do("PUT", "profile", {"city": "Leeds", "interests": ["Zoë’s 数学"], "isPublic": True, "isInFeed": True})
    learner.do("PUT", "profile/picture", png(4))
    learner.befriend(friend)
    learner.invite(friend)
    media = str(uuid.uuid4())
    learner.do("PUT", f"media/{media}", photograph())
    stack, cards = learner.stack("Français", [("le chat", "cat"), ("猫", "cat"), ("gone", "gone")])
    rich = event("cardEdited", card=cards[1], front=f'<b>猫</b><img src="{media}" alt="A cat">', rich=True)
    answers = [event("cardReviewed", card=cards[0], rating=rating) for rating in ["again", "good"]]
    assert {each["status"] for each in learner.sync([rich, *answers]).json["results"]} == {"accepted"}
    learner.do("PUT", f"stacks/{stack}/sharing", {"audience": "public"})
    friend.do("POST", f"library/{stack}/follow")

    group = found(learner, "Climbers", [friend, rude], tags=["ropes"])
    learner.do("POST", f"groups/{group}/announcements", {"text": "Bring chalk"})
    learner.do("PUT", f"groups/{group}/stacks/{stack}")
    say(friend, group, "Hello, 你好")
    learner.do("PUT", f"chats/{group}/pictures/{uuid.uuid4()}", png(4))
    friend.do("POST", "reports", {"kind": "message", "id": say(rude, group, "Unkind"), "reason": "bullying"})
    friend.do("PUT", f"blocks/{rude.id}")
    meetup = host(learner, "Bouldering", ahead=1500, group=group, weeks=2)
    friend.do("PUT", f"meetups/{meetup}/answer", {"answer": "going"})
    chat = learner.do("POST", "chats", {"friend": friend.id})["id"]
    say(learner, chat, "See you there")

    year, pupil = Class(server), join(server, "Ada", "child", "pupil")
    pupil.do("POST", "class-code/use", {"code": year.code})
    year.tutor.call("POST", f"groups/{year.id}/requests/{pupil.id}/accept")
    year.tutor.do("POST", f"classes/{year.id}/pupils", {"text": "Ben Reed", "age": 13, "origin": server.url})
    paper, held = year.set("paper", answersShown="handIn"), year.set("paper", "Held")
    for work in [paper, held]:
        sit(pupil, work, ["four", "one", "Paris"])
    picture = year.tutor.do("POST", "question-pictures", photograph())["id"]
    learner.do("POST", "family/links", {"username": "pupil", "password": PASSWORD})

    of_group = ["", "/members", "/announcements", "/stacks"]
    reads = {
        "learner": [
            *["profile", "friends", "stacks", f"stacks/{stack}/cards", f"cards/{cards[0]}/log", f"library/{stack}"],
            *[f"groups/{group}{part}" for part in of_group],
            *[f"chats/{group}/messages", f"chats/{chat}/messages", f"meetups/{meetup}", f"meetups/{meetup}/guests"],
        ],
        "friend": ["blocks", "stacks", f"chats/{group}/messages"],
        "boss": ["reports"],
        "pupil": ["classes", "family", "class-work", f"class-work/{paper}"],
        year.tutor.username: [f"classes/{year.id}/pupils", f"assignments/{held}", f"banks/{year.bank}/questions"],
    }
    people = {each.username: each for each in [learner, friend, boss, pupil, year.tutor]}
    return {
        "readsBy": {name: {path: people[name].do("GET", path) for path in paths} for name, paths in reads.items()},
        "sync": learner.sync([]).json,
        "photographs": [f"media/{media}", f"question-pictures/{picture}"],
    }


def main():
    with tempfile.TemporaryDirectory() as scratch:
        recorded, places = {}, {engine: place(engine, Path(scratch) / engine) for engine in ["sqlite", "postgres"]}
        for engine, flags in places.items():
            server = Server(*flags)
            recorded[engine] = fill(server)
            assert server.stop() == 0
            for rows in SHIPPED:
                server.run_sql(f"DELETE FROM {rows}")
        with closing(sqlite3.connect(Path(scratch) / "sqlite/swot.sqlite")) as db:
            [version] = db.execute("SELECT MAX(version) FROM migrations").fetchone()
            db.executescript("PRAGMA journal_mode = DELETE; VACUUM")
        folder = Path(__file__).parent / "released" / str(version)
        folder.mkdir()
        shutil.copy(Path(scratch) / "sqlite/swot.sqlite", folder)
        dump = subprocess.check_output(["pg_dump", "--no-owner", places["postgres"][1]], text=True)
        # An older psql does not know these lines.
        (folder / "postgres.sql").write_text(re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump))
        for engine, replies in recorded.items():
            (folder / f"{engine}.json").write_text(json.dumps(replies, indent=2, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
