"""Fills a fresh SQLite database with a school of friends, far faster than the API could."""

import hashlib
import random
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

FRIENDS_EACH = 50
ENTRIES_EACH = 100
DAYS_OF_STUDY = 60
DAY = 86_400_000


def token(number: int) -> str:
    return f"{number:064x}"


def fill(database: Path, accounts: int) -> None:
    """The server must have made the tables, and must not be running."""
    dice = random.Random(accounts)
    now = int(time.time() * 1000)
    today, joined = now // DAY, now - 100 * DAY

    def new_id() -> str:
        return str(uuid.UUID(int=dice.getrandbits(128), version=4))

    ids = [new_id() for _ in range(accounts)]
    in_order = sorted(range(accounts), key=ids.__getitem__)
    # Stepping the same distances both ways round a ring gives everyone the same number of friends, scattered widely.
    steps = [sign * step for step in dice.sample(range(1, accounts // 2), FRIENDS_EACH // 2) for sign in (1, -1)]
    cheers: list[tuple[str, str, str]] = []

    def entries() -> Iterator[tuple[object, ...]]:
        for number in in_order:
            for moment in sorted(dice.sample(range(joined, now), ENTRIES_EACH)):
                entry = new_id()
                if dice.random() < 0.1:
                    cheers.append((entry, ids[(number + dice.choice(steps)) % accounts], "congratulations"))
                yield ids[number], moment, entry, "lesson", "sample", "finished the lesson “Sample” in Samples."

    def days() -> Iterator[tuple[object, ...]]:
        for number in in_order:
            for day in range(today - DAYS_OF_STUDY, today):
                cards, moment = dice.randrange(5, 60), day * DAY + DAY // 2
                yield ids[number], day, cards, cards, moment, moment, 0

    with closing(sqlite3.connect(database)) as db, db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -400000")

        def insert(table: str, columns: str, rows: Iterator[tuple[object, ...]]) -> None:
            marks = ", ".join("?" for _ in columns.split(","))
            db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)

        insert(
            "accounts",
            "id, username, username_key, name, birth_date, password_hash, created_at",
            ((each, f"u{n}", f"u{n}", f"Learner {n}", "2000-01-01", "", joined) for n, each in enumerate(ids)),
        )
        insert("cursors", "account_id, seq", ((each, 0) for each in ids))
        insert(
            "sign_ins",
            "token_hash, account_id, stays, created_at, expires_at",
            ((hashlib.sha256(token(n).encode()).hexdigest(), each, 1, now, now + DAY) for n, each in enumerate(ids)),
        )
        insert("profiles", "account_id", ((each,) for each in ids))
        pairs = sorted((each, ids[(n + step) % accounts]) for n, each in enumerate(ids) for step in steps)
        insert("friendships", "account_id, friend_id, created_at", ((*pair, joined) for pair in pairs))
        insert("friends_made", "account_id, friend_id", iter(pairs))
        insert("feed_entries", "account_id, created_at, id, kind, subject, text", entries())
        insert("cheers", "entry_id, account_id, kind", iter(sorted(cheers)))
        insert("study_days", "account_id, day, points, cards, first_at, last_at, utc_offset", days())
