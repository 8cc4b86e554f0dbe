"""A Kolibri server with a school of learners. It must be started on a network that reaches nothing else."""

import http.client
import json
import os
import sqlite3
import subprocess
import time
import uuid
from contextlib import closing
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any

from e2e.server import PASSWORD, ROOT

PORT = 8090


class Session:
    """One learner's cookies."""

    def __init__(self, username: str) -> None:
        self.cookies = SimpleCookie()
        self.call("GET", "/en/auth/")
        self.facility = self.call("GET", "/api/auth/facility/")[0]["id"]
        self.call("POST", "/api/auth/session/", {"username": username, "password": PASSWORD, "facility": self.facility})

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())

    @property
    def token(self) -> str:
        return self.cookies["kolibri_csrftoken"].value if "kolibri_csrftoken" in self.cookies else ""

    def call(self, method: str, path: str, body: Any = None) -> Any:
        headers = {"Cookie": self.cookie, "X-CSRFToken": self.token, "Content-Type": "application/json"}
        with closing(http.client.HTTPConnection("127.0.0.1", PORT, timeout=60)) as connection:
            connection.request(method, path, body and json.dumps(body), headers)
            reply = connection.getresponse()
            text = reply.read()
        assert reply.status < 300, (path, reply.status, text)
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        return json.loads(text) if path.startswith("/api/") else None

    def home(self) -> str:
        """A line for replay.lua."""
        return f"GET\t/learn/api/homehydrate\t{self.cookie}\t{self.token}\t\n"

    def answer(self) -> str:
        """Starts an exercise, and gives a line for replay.lua that answers a new question in it."""
        exercise: dict[str, Any] = {name: uuid.uuid4().hex for name in ("node_id", "content_id", "channel_id")}
        exercise |= {"kind": "exercise", "mastery_model": {"type": "m_of_n", "m": 5, "n": 7}}
        sitting = self.call("POST", "/api/logger/trackprogress/", exercise)["session_id"]
        body = json.dumps({"interactions": [{"item": "qNUMBER", "correct": 1, "time_spent": 3, "answer": {"a": 1}}]})
        return f"PUT\t/api/logger/trackprogress/{sitting}/\t{self.cookie}\t{self.token}\t{body}\n"


class Kolibri:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.command = str(ROOT / ".build/tools/kolibri/bin/kolibri")
        self.environment = os.environ | {
            "KOLIBRI_HOME": str(folder),
            "KOLIBRI_LISTEN_ADDRESS": "127.0.0.1",
            "KOLIBRI_HTTP_PORT": str(PORT),
            "KOLIBRI_ZEROCONF_ENABLED": "False",
            "KOLIBRI_DISABLE_PING": "True",
        }
        school = ["--facility", "School", "--superusername", "admin", "--superuserpassword", PASSWORD]
        provision = [self.command, "manage", "provisiondevice", "--noinput", "--preset", "formal", *school]
        subprocess.run([*provision, "--language_id", "en"], env=self.environment, check=True, capture_output=True)
        self.start()

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(
            [self.command, "start", "--foreground"], env=self.environment, stdout=quiet, stderr=quiet
        )
        while self.process.poll() is None:
            try:
                with closing(http.client.HTTPConnection("127.0.0.1", PORT)) as connection:
                    connection.request("GET", "/api/public/info/")
                    if connection.getresponse().status == 200:
                        return
            except OSError:
                time.sleep(0.01)
        raise RuntimeError(f"Kolibri did not start. See {self.folder}/logs.")

    def stop(self) -> None:
        """Kolibri can wait for ever on its own threads, if it is stopped just as it has started."""
        time.sleep(2)
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def learners(self, count: int) -> list[Session]:
        admin = Session("admin")
        for number in range(count):
            form = {"username": f"u{number}", "full_name": "Learner", "password": PASSWORD, "facility": admin.facility}
            admin.call("POST", "/api/auth/facilityuser/", form)
        return [Session(f"u{number}") for number in range(count)]

    def answers_stored(self) -> int:
        with closing(sqlite3.connect(self.folder / "db.sqlite3")) as db:
            return int(db.execute("SELECT COUNT(*) FROM logger_attemptlog").fetchone()[0])
