"""Swot beside Kolibri and nginx, in one run. Kolibri likes to call home, so it all happens on a network of its own."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

from playwright.sync_api import Browser, Request, sync_playwright

from bench.figure import Figure, megabytes
from bench.kolibri_school import PORT, Kolibri, Session
from bench.server import ROUNDS, nginx_rate, ratio, sync_rate, wrk
from e2e.server import ROOT, Client, Server

LEARNERS = 16
# Kolibri is slow enough to need longer for a steady figure.
PEER = ["-c", str(LEARNERS), "-d", "8s", "--timeout", "8s"]


def replay(url: str, folder: Path, lines: list[str], *flags: str) -> float:
    (folder / "requests").write_text("".join(lines))
    return wrk(url, *flags, "-s", str(ROOT / "bench/replay.lua"), "--", str(folder / "requests"))


def seconds_to_start(server: Server | Kolibri) -> float:
    times = []
    for _ in range(ROUNDS):
        server.stop()
        began = time.perf_counter()
        server.start()
        if isinstance(server, Server):
            assert server.request("GET", "/api/v1/health").status == 200
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def first_load(browser: Browser, url: str, cookie: str, text: str) -> float:
    """The bytes that a browser with an empty cache fetches to show a learner's first page."""
    with browser.new_context(service_workers="block") as context:
        for name, _, value in (each.partition("=") for each in cookie.split("; ") if each):
            context.add_cookies([{"name": name, "value": value, "url": f"http://127.0.0.1:{PORT}"}])
        page = context.new_page()
        finished: list[Request] = []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(url)
        page.get_by_text(text).first.wait_for(state="attached", timeout=60_000)
        page.wait_for_load_state("networkidle")
        return sum(each.sizes()["responseBodySize"] for each in finished)


def today(browser: Browser, server: Server, learner: Client) -> list[tuple[str, str, str]]:
    """Every call that the app makes when it opens on Today, but for the live stream."""
    with browser.new_context(base_url=server.url, service_workers="block") as context:
        context.add_cookies([{"name": "swot_sign_in", "value": learner.token, "url": server.url}])
        account = json.dumps(learner.call("GET", "me").body.decode())
        context.add_init_script(f"localStorage['swot.account'] ??= {account}")
        page = context.new_page()
        page.goto("/")
        page.get_by_text("cards due").first.wait_for()
        page.wait_for_timeout(1000)
        calls: list[tuple[str, str, str]] = []
        page.on("request", lambda r: calls.append((r.method, r.url.removeprefix(server.url), r.post_data or "")))
        page.reload()
        page.wait_for_timeout(3000)
    return [call for call in calls if call[1].startswith("/api/") and call[1] != "/api/v1/live"]


def share(name: str, own: float, other: float, unit: str, target: int) -> Figure:
    value = f"{own:,.0f} {unit}, 1/{other / own:.1f} of Kolibri ({other:,.0f} {unit})"
    return Figure(name, value, f"1/{target}", own * target <= other)


def compare(folder: Path, swot: Server, kolibri: Kolibri, browser: Browser) -> list[Figure]:
    starts = seconds_to_start(swot) * 1000, seconds_to_start(kolibri) * 1000
    peer_url, sessions = f"http://127.0.0.1:{PORT}", kolibri.learners(LEARNERS)
    learners = [swot.learner(f"learner{number}") for number in range(LEARNERS)]
    for learner in learners:
        learner.stack("Words", [("uno", "one")] * 10)
    loads = (
        first_load(browser, swot.url, "", "Welcome to Swot") / 1000,
        first_load(browser, f"{peer_url}/en/learn/", Session("u0").cookie, "Library") / 1000,
    )
    calls = today(browser, swot, learners[0])

    def lines(chosen: list[tuple[str, str, str]]) -> list[str]:
        return [f"{m}\t{path}\tswot_sign_in={each.token}\t\t{body}\n" for each in learners for m, path, body in chosen]

    # Signing up takes Argon2's memory, which is no part of this load.
    swot.stop()
    swot.start()
    answering = [each.answer() for each in sessions]
    answers, lists, homes, reads = [], [], [], []
    peaks: list[float] = []
    for _ in range(ROUNDS):
        before = kolibri.answers_stored()
        replay(peer_url, folder, answering, *PEER)
        stored = (kolibri.answers_stored() - before) / 8
        answers.append((sync_rate(folder, 1000, peaks), stored))
        peer_home = replay(peer_url, folder, [each.home() for each in sessions], *PEER)
        lists.append((replay(swot.url, folder, lines([each for each in calls if "/sync" in each[1]][:1])), peer_home))
        homes.append((replay(swot.url, folder, lines(calls)) / len(calls), peer_home))
        reads.append((replay(swot.url, folder, lines([("GET", "/api/v1/stacks", "")])), nginx_rate(folder)))
    peak = max(*peaks, megabytes(swot.process.pid, "VmHWM"))
    return [
        ratio("Recording an answer", "Kolibri", answers, 200),
        ratio("Loading the home's list of work", "Kolibri", lists, 200),
        ratio(f"Loading all of the home, in {len(calls)} calls", "Kolibri", homes, 200),
        share("Most memory under that load", peak, megabytes(kolibri.process.pid, "VmHWM"), "MB", 3),
        share("Time to start", *starts, "ms", 10),
        share("First load", *loads, "KB", 10),
        ratio("A signed-in read", "nginx", reads, 0.2),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory(dir=ROOT / ".build") as name, sync_playwright() as playwright:
        folder = Path(name)
        kolibri, swot = Kolibri(folder / "kolibri"), Server("--data", str(folder / "swot"), "--no-rate-limits")
        try:
            figures = compare(folder, swot, kolibri, playwright.chromium.launch(executable_path="/usr/bin/chromium"))
        finally:
            kolibri.stop()
            swot.stop()
    print(json.dumps([asdict(each) for each in figures]))


def run() -> list[Figure]:
    command = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "-", sys.executable, "-m", __name__]
    return [Figure(**each) for each in json.loads(subprocess.check_output(command, cwd=ROOT))]


if __name__ == "__main__":
    main()
