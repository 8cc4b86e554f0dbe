"""Discover and search among 100,000 events, a chat of a million messages, and a message's way to 500 members."""

import http.client
import json
import resource
import select
import socket
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from bench.figure import Figure
from bench.friends_school import token
from bench.groups_city import CITIES, MEMBERS, MESSAGES, WORDS, Dice, fill
from e2e.server import Server

READS = 500
SENT = 100


def slowest_percent(name: str, times: list[float], target: int) -> Figure:
    slow = statistics.quantiles(times, n=100, method="inclusive")[98]
    value = f"{slow:.1f} ms (median {statistics.median(times):.1f})"
    return Figure(f"{name}, 99th percentile", value, f"under {target} ms", slow < target)


def reading_times(connection: http.client.HTTPConnection, chat: str) -> Iterator[Figure]:
    dice = Dice()

    def read(times: list[float], reader: int, path: str, **query: str) -> Any:
        start = time.perf_counter()
        headers = {"Authorization": f"Bearer {token(reader)}"}
        connection.request("GET", f"/api/v1/{path}?{urlencode({'limit': 20, **query})}", headers=headers)
        reply = connection.getresponse()
        body = reply.read()
        times.append((time.perf_counter() - start) * 1000)
        assert reply.status == 200, body
        return json.loads(body)

    times: list[float] = []
    for reader in range(READS // 5):
        after = ""
        for _ in range(5):
            page = read(times, reader, "discover", city=CITIES[reader % 4], after=after)
            assert len(page["items"]) == 20
            after = page["next"]
    yield slowest_percent("Discover, five pages in the biggest cities", times, 20)

    searches: dict[str, Callable[[], str]] = {
        "a word": lambda: dice.some(WORDS, 1)[0],
        "two words": lambda: " ".join(dice.some(WORDS, 2)),
        "a word's first two letters": lambda: dice.some(WORDS, 1)[0][:2],
    }
    for name, make in searches.items():
        times, hits = [], 0
        for reader in range(READS):
            hits += any(each["kind"] == "meetup" for each in read(times, reader, "search", q=make())["items"])
        assert hits > READS / 2
        yield slowest_percent(f"Search of everything for {name}", times, 20)

    times = []
    for reader in range(READS):
        before = dice.randrange(100, MESSAGES)
        page = read(times, reader % MEMBERS, f"chats/{chat}/messages", after=f"{before}_")
        assert [each["number"] for each in page["items"]] == list(range(before - 1, before - 21, -1))
    yield slowest_percent("Chat history, anywhere in a million messages", times, 20)


def head(method: str, path: str, member: int, length: int = 0) -> bytes:
    lines = [f"{method} /api/v1/{path} HTTP/1.1", "Host: swot", f"Authorization: Bearer {token(member)}"]
    return "\r\n".join([*lines, f"Content-Length: {length}", "", ""]).encode()


def delivery_times(server: Server, chat: str) -> Iterator[Figure]:
    """Each member does as the app does: hears news on a stream, then fetches the changes on another connection."""
    with ExitStack() as stack:

        def connect() -> socket.socket:
            return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))

        sender, poll = connect(), stack.enter_context(select.epoll())
        streams: dict[int, tuple[socket.socket, socket.socket, int]] = {}
        fetchers: dict[int, socket.socket] = {}
        for member in range(MEMBERS):
            stream, fetcher = connect(), connect()
            stream.sendall(head("GET", "live", member))
            while b"event: sync" not in stream.recv(4096):
                pass
            streams[stream.fileno()], fetchers[fetcher.fileno()] = (stream, fetcher, member), fetcher
            for each in (stream, fetcher):
                each.setblocking(False)
                poll.register(each, select.EPOLLIN)

        heard: list[float] = []
        held: list[float] = []
        for number in range(SENT):
            text = f"Message {uuid.uuid4()}"
            body = json.dumps({"id": str(uuid.uuid4()), "text": text}).encode()
            asks = [head("GET", f"chats/{chat}/changes?since={MESSAGES + number}", each) for each in range(MEMBERS)]
            deaf, replies, wanted = set(streams), dict.fromkeys(fetchers, b""), text.encode()
            start = time.perf_counter()
            sender.sendall(head("POST", f"chats/{chat}/messages", number, len(body)) + body)
            while replies:
                ready = poll.poll(30)
                assert ready, "A member never got the message."
                for descriptor, _ in ready:
                    if descriptor in fetchers:
                        more = fetchers[descriptor].recv(65536)
                        if descriptor in replies:
                            replies[descriptor] += more
                            if wanted in replies[descriptor]:
                                del replies[descriptor]
                        continue
                    stream, fetcher, member = streams[descriptor]
                    if b"data: chats" in stream.recv(65536) and descriptor in deaf:
                        fetcher.sendall(asks[member])
                        deaf.remove(descriptor)
                        if not deaf:
                            heard.append((time.perf_counter() - start) * 1000)
            held.append((time.perf_counter() - start) * 1000)
            assert sender.recv(65536).startswith(b"HTTP/1.1 201")
            time.sleep(0.1)
    yield slowest_percent(f"News of a message reaches the last of {MEMBERS} members", heard, 100)
    yield slowest_percent(f"The last of {MEMBERS} members has fetched its text", held, 100)


def run() -> list[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        server = Server("--data", folder, "--no-rate-limits")
        server.stop()
        chat = fill(Path(folder) / "swot.sqlite")
        server.start()
        try:
            with closing(server.connect()) as connection:
                figures = list(reading_times(connection, chat))
            return [*figures, *delivery_times(server, chat)]
        finally:
            server.stop()
