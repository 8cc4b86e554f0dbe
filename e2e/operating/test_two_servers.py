"""Two servers on one PostgreSQL."""

import socket
import socketserver
import threading
import time
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from e2e.accounts.connected.peers import Peers
from e2e.app import App
from e2e.conftest import place
from e2e.friends import join, png
from e2e.server import PASSWORD, Server, event


@pytest.fixture
def pair(tmp_path, monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    flags = place("postgres", tmp_path)
    with Peers() as peers:
        first, second = (Server(*flags, *peers.flags, variables=peers.variables) for _ in range(2))
        yield SimpleNamespace(first=first, second=second, peers=peers)
        for server in (first, second):
            server.stop()


def test_chat_media_sign_ins_and_limits_are_shared(pair):
    sender, friend = join(pair.first, "Sender"), join(pair.first, "Friend", username="friend")
    sender.befriend(friend)
    chat = sender.do("POST", "chats", {"friend": friend.id})["id"]
    reader = friend.at(pair.second)
    stream = reader.listen()
    sender.do("POST", f"chats/{chat}/messages", {"id": str(uuid.uuid4()), "text": "Hello"})
    assert ("news", "chats") in stream
    assert [message["text"] for message in reader.items(f"chats/{chat}/messages")] == ["Hello"]

    media = f"media/{uuid.uuid4()}"
    friend.do("PUT", media, png())
    assert reader.call("GET", media).body == png()

    friend.do("POST", "sign-out")
    list(stream)
    assert reader.call("GET", "stacks").status == 401

    def guess(server, password="wrong"):
        return server.request("POST", "/api/v1/sign-in", {"username": "friend", "password": password}).status

    assert [guess(pair.first) for _ in range(5)] == [401] * 5
    assert guess(pair.second, PASSWORD) == 429


def test_a_reminder_is_sent_once(pair):
    learner = pair.peers.member(pair.first)
    learner.stack("Numbers", [("uno", "one")])
    now = datetime.now(UTC)
    learner.sync([event("surveyAnswered", at="2020-01-01T00:00:00Z", reminder=now.hour * 60 + now.minute)])
    # Each server looks for reminders as it starts, so they race.
    restarts = [threading.Thread(target=lambda s=s: (s.stop(), s.start())) for s in (pair.first, pair.second)]
    for step in (threading.Thread.start, threading.Thread.join):
        for restart in restarts:
            step(restart)
    assert pair.peers.mail.next("learner@home.example")["Subject"] == "You have 1 card to look at today."
    time.sleep(1)
    assert (pair.first.stop(), pair.second.stop()) == (0, 0)
    assert pair.peers.mail.letters.empty()


class Balancer(socketserver.ThreadingTCPServer):
    """Passes each connection to the first server that takes it."""

    daemon_threads = True

    def __init__(self, ports):
        super().__init__(("127.0.0.1", 0), None)
        self.ports = ports

    def finish_request(self, client, _):
        def pump(source, target):
            with suppress(OSError):
                while data := source.recv(65536):
                    target.sendall(data)
                target.shutdown(socket.SHUT_RDWR)

        for port in self.ports:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as server:
                threading.Thread(target=pump, args=(client, server), daemon=True).start()
                return pump(server, client)


def test_killing_a_server_mid_round_loses_nothing(pair, browser):
    learner = pair.first.learner()
    stack, cards = learner.stack("Words", [(f"word {n}", "meaning") for n in range(5)])
    with Balancer([pair.first.port, pair.second.port]) as balancer:
        threading.Thread(target=balancer.serve_forever, daemon=True).start()
        with browser.new_context(base_url=f"http://127.0.0.1:{balancer.server_address[1]}") as context:
            app = App(context.new_page())
            app.sign_in()
            app.wait_until_synced()
            app.page.goto(f"/stacks/{stack}/round")
            for number in range(4):
                app.answer()
                if number == 1:
                    pair.first.process.kill()
            app.follow("Leave the round")
            app.wait_until_synced()
        balancer.shutdown()
    assert sorted(len(learner.at(pair.second).items(f"cards/{card}/log")) for card in cards) == [0, 1, 1, 1, 1]
