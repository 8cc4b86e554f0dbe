"""Runs Schemathesis on every route, as the operator.

Made-up settings can name any host, so it all happens on a network of its own that reaches nothing.
"""

import os
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from e2e.server import ROOT, Server

EXAMPLES = os.environ.get("SWOT_FUZZ_EXAMPLES", "50")
# These would end the sign-in that the rest need, or never end.
LEFT_OUT = "/(live|sign-out|me/sign-ins|me/deletion)$"


def things(server: Server) -> tuple[str, dict[str, str]]:
    """The operator's token, and for each start of a path, the id of something that is really there."""
    owner, other = server.operator(), server.learner("other", birthDate="1990-01-01")

    def make(path: str, **body: object) -> str:
        reply = owner.call("POST", path, body)
        assert reply.status < 300, (path, reply.body)
        return str(reply.json["id"])

    stack, [card] = owner.stack("Words", [("uno", "one")])
    day, person = date.today() + timedelta(days=7), other.call("GET", "me").json["id"]
    group = make("groups", name="Club")
    ids = {"stacks": stack, "library": stack, "cards": card, "groups": group, "chats": group}
    ids |= {"people": person, "operator/accounts": person, "classes": make("classes", name="Oak")}
    ids |= {"banks": make("banks", title="Sums"), "imports": make("imports", name="a.csv", size=4)}
    ids["meetups"] = make(
        "meetups", name="Walk", place="Park", start=f"{day}T10:00", end=f"{day}T11:00", timeZone="UTC"
    )
    return owner.token, ids


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        server = Server("--data", folder, "--no-rate-limits")
        token, ids = things(server)
        settings = "".join(
            f'[[operations]]\ninclude-path-regex = "^/api/v1/{start}/"\nexclude-method = "DELETE"\n'
            f'parameters = {{ "path.id" = "{id}" }}\n'
            for start, id in ids.items()
        )
        Path(folder, "schemathesis.toml").write_text(settings)
        flags = ["--checks", "not_a_server_error", "--phases", "fuzzing", "--max-examples", EXAMPLES, "--seed", "1"]
        flags += ["--exclude-path-regex", LEFT_OUT, "-H", f"Authorization: Bearer {token}", "--warnings", "off"]
        flags += ["--suppress-health-check", "all", "--request-timeout", "30", "--continue-on-failure", "--no-shrink"]
        program = ROOT / ".build/tools/fuzz/bin/schemathesis"
        status = subprocess.run([program, "run", f"{server.url}/api/v1/openapi.json", *flags], cwd=folder).returncode
        return abs(server.stop()) or status


def run() -> bool:
    command = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "-", sys.executable, "-m", __name__]
    return subprocess.run(command, cwd=ROOT).returncode == 0


if __name__ == "__main__":
    sys.exit(main())
