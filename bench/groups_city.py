"""Fills a fresh SQLite database with groups, events and messages, far faster than the API could."""

import hashlib
import itertools
import json
import random
import sqlite3
import time
import uuid
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from bench.friends_school import DAY, token

ACCOUNTS = 10_000
GROUPS = 5000
MEMBERS = 500
EVENTS = 100_000
MESSAGES = 1_000_000
GUESTS_EACH = 3

SYLLABLES = [start + end for start in "bcdfghklmnprstvw" for end in "aeiou"]
# Words, tags and cities are drawn by Zipf's law, so the first city has a fifth of the events.
WORDS = ["".join(random.Random(number).choices(SYLLABLES, k=3)) for number in range(3000)]
TAGS = WORDS[:200]
CITIES = [f"city{number}" for number in range(100)]


class Dice(random.Random):
    def __init__(self) -> None:
        super().__init__(7)
        self.weights = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))

    def id(self) -> str:
        return str(uuid.UUID(int=self.getrandbits(128), version=4))

    def some(self, things: list[str], count: int) -> list[str]:
        return list(dict.fromkeys(self.choices(things, cum_weights=self.weights[: len(things)], k=count)))


def stored(words: Iterable[str]) -> str:
    return "".join(f" {word}" for word in sorted(set(words)))


def insert(db: sqlite3.Connection, table: str, columns: str, rows: Iterable[tuple[object, ...]]) -> None:
    db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' for _ in columns.split(','))})", rows)


def add_people(db: sqlite3.Connection, dice: Dice, now: int) -> list[str]:
    people = [dice.id() for _ in range(ACCOUNTS)]
    names = [dice.sample(WORDS, 2) for _ in people]
    insert(
        db,
        "accounts",
        "id, username, username_key, name, words, birth_date, password_hash, created_at",
        (
            (each, f"u{n}", f"u{n}", " ".join(names[n]), stored(names[n]), "2000-01-01", "", now)
            for n, each in enumerate(people)
        ),
    )
    insert(db, "cursors", "account_id, seq", ((each, 0) for each in people))
    insert(
        db,
        "sign_ins",
        "token_hash, account_id, stays, created_at, expires_at",
        ((hashlib.sha256(token(n).encode()).hexdigest(), each, 1, now, now + DAY) for n, each in enumerate(people)),
    )
    insert(db, "profiles", "account_id, city", ((each, dice.some(CITIES, 1)[0]) for each in people))
    interests = ((each, place, tag, tag) for each in people for place, tag in enumerate(dice.some(TAGS, 5)))
    insert(db, "interests", "account_id, position, text, key", interests)
    return people


def add_groups(db: sqlite3.Connection, dice: Dice, people: list[str], now: int) -> str:
    groups = [dice.id() for _ in range(GROUPS)]
    for group in groups:
        members = people[:MEMBERS] if group == groups[0] else dice.sample(people, dice.randrange(1, 12))
        name, tags, [city] = dice.some(WORDS, 3), dice.some(TAGS, 2), dice.some(CITIES, 1)
        insert(
            db,
            "groups",
            "id, kind, name, tags, city, city_key, words, is_public, has_chat, has_leaderboard, size, created_at",
            [
                (
                    group,
                    "group",
                    " ".join(name),
                    json.dumps(tags),
                    city,
                    city,
                    stored(name + tags),
                    1,
                    1,
                    1,
                    len(members),
                    now,
                )
            ],
        )
        rows = ((group, each, "member" if turn else "leader", turn, now) for turn, each in enumerate(members))
        insert(db, "group_members", "group_id, account_id, role, turn, joined_at", rows)
        insert(db, "chats", "id, group_id", [(group, group)])
    return groups[0]


def add_events(db: sqlite3.Connection, dice: Dice, people: list[str], now: int) -> None:
    for _ in range(EVENTS):
        event, series, host, start = dice.id(), dice.id(), dice.choice(people), now + dice.randrange(DAY, 365 * DAY)
        name, tags, [city] = dice.some(WORDS, 4), dice.some(TAGS, 2), dice.some(CITIES, 1)
        insert(db, "meetup_series", "id, account_id, weeks, created_at", [(series, host, 1, now)])
        about = (" ".join(name), "Some words about it. " * 10, json.dumps(tags), city, "The library", "")
        insert(
            db,
            "meetups",
            "id, series_id, account_id, week, name, description, tags, city, place, link, is_public, starts_at, "
            "ends_at, time_zone, changed_at",
            [(event, series, host, 0, *about, 1, start, start + 7_200_000, "UTC", now)],
        )
        guests = ((event, each, "going", turn) for turn, each in enumerate(dice.sample(people, GUESTS_EACH)))
        insert(db, "meetup_guests", "meetup_id, account_id, answer, turn", guests)
        insert(db, "chats", "id, meetup_id", [(event, event)])
        insert(
            db,
            "meetup_listings",
            "starts_at, meetup_id, series_id, words",
            [(start, event, series, stored(name + tags))],
        )
        terms = {*name, *tags, f"\1{city}", *(f"\1{city}\1{tag}" for tag in tags)}
        insert(db, "meetup_terms", "term, starts_at, meetup_id", ((term.encode(), start, event) for term in terms))


def fill(database: Path) -> str:
    """Gives the chat that holds all the messages. The server must have made the tables, and must not be running."""
    dice, now = Dice(), int(time.time() * 1000)
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -800000")
        people = add_people(db, dice, now)
        chat = add_groups(db, dice, people, now)
        add_events(db, dice, people, now)
        insert(
            db,
            "messages",
            "id, chat_id, number, changed, account_id, text, created_at",
            (
                (
                    dice.id(),
                    chat,
                    n,
                    n,
                    people[dice.randrange(MEMBERS)],
                    f"This is message {n}, of a usual length.",
                    now,
                )
                for n in range(1, MESSAGES + 1)
            ),
        )
        db.execute("UPDATE chats SET seq = ? WHERE id = ?", (MESSAGES, chat))
    return chat
