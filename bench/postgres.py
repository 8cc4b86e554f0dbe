"""What docs/scaling.md needs: the rate of answers on PostgreSQL, and the room that each takes."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.figure import Figure
from bench.server import SECONDS, answer_flat_out
from e2e.server import ROOT, Server


def main() -> None:
    url = os.environ["SWOT_TEST_POSTGRES"].replace("NAME", "postgres")

    def ask(query: str) -> int:
        return int(subprocess.check_output(["psql", "-Atc", query, url]))

    with tempfile.TemporaryDirectory() as folder:
        server = Server("--database", url, "--no-rate-limits")
        try:
            answer_flat_out(server, Path(folder), cards_each=300)
        finally:
            server.stop()
    size = "SELECT pg_total_relation_size('events') + pg_total_relation_size('ledger')"
    print(ask("SELECT COUNT(*) FROM events WHERE card_id IS NOT NULL"), ask(size))


def run() -> list[Figure]:
    command = [str(ROOT / "scripts/with-postgres"), sys.executable, "-m", __name__]
    answers, size = map(int, subprocess.check_output(command, env=os.environ | {"FSYNC": "on"}).split())
    value = f"{answers / SECONDS:,.0f} a second, {size / answers:,.0f} bytes each"
    return [Figure("Durable answers on PostgreSQL", value, "1,000 a second", answers / SECONDS >= 1000)]


if __name__ == "__main__":
    main()
