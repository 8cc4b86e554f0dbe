"""Learners of each age, and friendships between them, made through the API."""

import struct
import uuid
import zlib
from dataclasses import dataclass
from datetime import date

from e2e.server import PASSWORD, Client, review

AGES = {"child": 9, "teen": 16, "adult": 30}


@dataclass
class Member(Client):
    id: str
    username: str

    def do(self, method, path, body=None):
        reply = self.call(method, path, body)
        assert reply.status < 300, (path, reply.body)
        return reply.json if reply.body else None

    def ask(self, other):
        code = other.do("POST", "friend-code", {"origin": self.server.url})["code"]
        self.do("POST", "friend-code/use", {"code": code})

    def befriend(self, other):
        self.ask(other)
        other.do("POST", f"friend-requests/{self.id}/accept")

    def pass_cards(self, count, **members):
        _, cards = self.stack("Numbers", [(str(number), "a number") for number in range(count)])
        self.sync([{**review(card), **members} for card in cards])

    def invite(self, friend, mode="together", measure="cards"):
        return self.do("POST", "challenges", {"mode": mode, "measure": measure, "friend": friend.id})["id"]


def join(server, name, age="adult", username=None):
    username = username or f"u{uuid.uuid4().hex[:12]}"
    born = date(date.today().year - AGES[age], 1, 1).isoformat()
    form = {"username": username, "password": PASSWORD, "name": name, "birthDate": born}
    reply = server.request("POST", "/api/v1/accounts", form)
    assert reply.status == 201, reply.body
    return Member(server, reply.json["token"], reply.json["account"]["id"], username)


def png(side=64):
    """A square that fades from teal to orange."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + bytes([255 * y // side, 150, 200 - 180 * y // side]) * side for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
