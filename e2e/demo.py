"""`swot demo`, started on a free port."""

import subprocess
from typing import Self

from e2e.server import SWOT, Server, environment


class Demo(Server):
    """A context manager. `passwords` has the accounts that the start printed, by username."""

    def __init__(self, variables: dict[str, str] | None = None) -> None:
        super().__init__(variables=variables)

    def start(self) -> None:
        command = [str(SWOT), "demo", "--listen", "127.0.0.1:0"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(self.variables))
        assert self.process.stdout
        self.output = self.process.stdout
        lines: list[str] = []
        for line in self.output:
            lines.append(line)
            if "Ctrl+C" in line:
                break
        assert lines, f"The demo did not start. It exited with {self.process.wait()}."
        self.url = lines[0].split()[-1]
        self.port = int(self.url.rsplit(":", 1)[1])
        _heading, *rows = [line.split() for line in lines if line.startswith("  ")]
        self.passwords = {row[0]: row[1] for row in rows}

    def password_of(self, username: str) -> str:
        return self.passwords[username]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
