"""10,000 learners with 50 friends each, who each keep a live stream open and answer every 5 seconds."""

import json
import os
import re
import select
import socket
import statistics
import time
import uuid
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from bench.figure import Figure, megabytes
from bench.friends import allow_many_files, open_stream, school
from bench.friends_school import token
from e2e.server import Server, event, review

LEARNERS = 10_000
PAUSE = 5
ANSWERS_EACH = 6
# Answers share kept connections, as they do behind a proxy.
CONNECTIONS = 256
DEVICE = str(uuid.uuid4())


@dataclass
class Learner:
    number: int
    cards: list[str]
    cursor: str | None = None

    def request(self, events: list[dict[str, object]]) -> bytes:
        body = json.dumps({"device": DEVICE, "cursor": self.cursor, "events": events})
        head = f"POST /api/v1/sync HTTP/1.1\r\nHost: swot\r\nAuthorization: Bearer {token(self.number)}\r\n"
        return f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode()

    def first_events(self) -> list[dict[str, object]]:
        stack = str(uuid.uuid4())
        cards = [event("cardAdded", card=each, stack=stack, front="a", back="b", position=1) for each in self.cards]
        return [event("stackAdded", stack=stack, title="Words"), *cards, review(self.cards.pop())]


def drive(server: Server, streams: list[socket.socket], turns: deque[tuple[float, Learner]]) -> list[float]:
    """Gives the milliseconds from when each answer was due until it was acknowledged, so that queueing counts."""
    times: list[float] = []
    with ExitStack() as sockets, select.epoll() as watcher:
        address = ("127.0.0.1", server.port)
        idle = deque(sockets.enter_context(socket.create_connection(address)) for _ in range(CONNECTIONS))
        known = {each.fileno(): each for each in [*idle, *streams]}
        for number in known:
            watcher.register(number, select.EPOLLIN)
        busy: dict[int, tuple[float, Learner, bytearray]] = {}
        began = time.perf_counter()
        while turns or busy:
            while turns and idle and began + turns[0][0] <= time.perf_counter():
                (due, learner), connection = turns.popleft(), idle.popleft()
                events = [review(learner.cards.pop())] if learner.cursor else learner.first_events()
                connection.sendall(learner.request(events))
                busy[connection.fileno()] = (began + due, learner, bytearray())
            for number, _ in watcher.poll(0.001):
                data = known[number].recv(65536)
                assert data, "The server closed a connection."
                if number not in busy:
                    continue
                due, learner, heard = busy[number]
                heard += data
                head, _, body = heard.partition(b"\r\n\r\n")
                if (length := re.search(rb"Content-Length: (\d+)", head)) and len(body) == int(length[1]):
                    times.append((time.perf_counter() - due) * 1000)
                    reply = json.loads(body)
                    assert {each["status"] for each in reply["results"]} == {"accepted"}, reply
                    learner.cursor = reply["cursor"]
                    del busy[number]
                    idle.append(known[number])
    return times


def processor_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def run() -> list[Figure]:
    allow_many_files()
    learners = [Learner(n, [str(uuid.uuid4()) for _ in range(ANSWERS_EACH + 1)]) for n in range(LEARNERS)]
    with school(LEARNERS) as server, ExitStack() as sockets:
        # A learner's first answer awards the badges for their made-up past, so it is not timed.
        drive(server, [], deque((0, each) for each in learners))
        streams = [sockets.enter_context(open_stream(server, number)) for number in range(LEARNERS)]
        turns = [(PAUSE * (turn + each.number / LEARNERS), each) for turn in range(ANSWERS_EACH) for each in learners]
        before = processor_seconds(server)
        times = drive(server, streams, deque(turns))
        cost = (processor_seconds(server) - before) / len(times) * 1000
        memory = megabytes(server.process.pid, "VmHWM")
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
    value = f"99th percentile {slow:.0f} ms, median {median:.1f} ms, {cost:.2f} ms of processor each"
    return [
        Figure("10,000 learners answering every 5 seconds", value, "under 100 ms", slow < 100),
        Figure("Their server's most memory", f"{memory:.0f} MB", "under 500 MB", memory < 500),
    ]
