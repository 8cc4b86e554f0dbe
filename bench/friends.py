"""The feed, leaderboards and Today in a large school and in one a tenth of its size, and the cost of live streams."""

import http.client
import resource
import socket
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bench.figure import Figure, megabytes
from bench.friends_school import fill, token
from e2e.server import Server

ACCOUNTS = 10_000
STREAMS = 5000
READERS = 500
ROUNDS = 2
READS = {
    "Feed": "feed?limit=20",
    "Leaderboard, this week": "leaderboard",
    "Leaderboard, all time": "leaderboard?period=all",
    "Today's friends": "friends-today",
}


@contextmanager
def school(accounts: int) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server("--data", folder, "--no-rate-limits")
        server.stop()
        fill(Path(folder) / "swot.sqlite", accounts)
        server.start()
        try:
            yield server
        finally:
            server.stop()


def milliseconds(connection: http.client.HTTPConnection, path: str, reader: int) -> float:
    start = time.perf_counter()
    connection.request("GET", f"/api/v1/{path}", headers={"Authorization": f"Bearer {token(reader)}"})
    reply = connection.getresponse()
    body = reply.read()
    taken = (time.perf_counter() - start) * 1000
    assert reply.status == 200 and body.count(b'"person"') >= 6, body
    return taken


def reading_times(large: Server, small: Server) -> Iterator[Figure]:
    with closing(large.connect()) as to_large, closing(small.connect()) as to_small:
        # A reader's first visit awards the badges for their made-up past, which no real visit does all at once.
        for reader in range(READERS):
            for connection in (to_large, to_small):
                milliseconds(connection, "friends-today", reader)
        for name, path in READS.items():
            # The two schools take turns, so that other work on the machine slows both alike.
            pairs = [
                (milliseconds(to_large, path, reader), milliseconds(to_small, path, reader))
                for reader in list(range(READERS)) * ROUNDS
            ]
            slow, slow_when_small = (statistics.quantiles(times, n=100)[98] for times in zip(*pairs, strict=True))
            ratio = slow / slow_when_small
            yield Figure(f"{name}, 99th percentile", f"{slow:.1f} ms", "under 20 ms", slow < 20)
            yield Figure(f"{name}, against a tenth of the size", f"{ratio:.2f} times", "at most 2 times", ratio <= 2)


def allow_many_files() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def open_stream(server: Server, number: int) -> socket.socket:
    stream = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    stream.sendall(f"GET /api/v1/live HTTP/1.1\r\nHost: swot\r\nAuthorization: Bearer {token(number)}\r\n\r\n".encode())
    heard = b""
    while b"event: sync" not in heard:
        more = stream.recv(4096)
        heard += more
        assert more and heard.startswith(b"HTTP/1.1 200"), heard
    return stream


def stream_memory(server: Server) -> Figure:
    with ExitStack() as streams:
        for number in range(STREAMS):
            streams.enter_context(open_stream(server, number))
        memory = megabytes(server.process.pid)
    return Figure(f"Memory with {STREAMS:,} live streams", f"{memory:.0f} MB", "under 200 MB", memory < 200)


def run() -> list[Figure]:
    allow_many_files()
    with school(ACCOUNTS) as large, school(ACCOUNTS // 10) as small:
        return [*reading_times(large, small), stream_memory(large)]
