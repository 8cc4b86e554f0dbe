"""A stack of 100,000 rich cards with 500 MB of pictures, in Chromium at phone size."""

import os
import statistics
import tempfile
import time
import uuid

from playwright.sync_api import Page, sync_playwright

from bench.browser import TIME_PRESS
from bench.figure import Figure
from e2e.server import PASSWORD, Server

CARDS, FILES, FILE_BYTES = 100_000, 5000, 100_000

# From pressing a mode's link until its first screen has been drawn.
TIME_OPENING = """async (mode) => {
    const start = performance.now();
    document.querySelector(`a[href$="/modes/${mode}"]`).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(".study"));
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""


def fill(server: Server) -> str:
    learner = server.learner()
    files = [str(uuid.uuid4()) for _ in range(FILES)]
    for file in files:
        assert learner.call("PUT", f"media/{file}", b"GIF89a" + os.urandom(FILE_BYTES - 6)).status == 204
    cards = [
        {"front": f'word {n}<img src="{files[n % FILES]}" alt="">', "back": f"<b>meaning</b> {n}", "rich": True}
        for n in range(CARDS)
    ]
    return str(learner.call("POST", "stacks", {"title": "Big", "cards": cards}).json["id"])


def fetching(page: Page, stack: str) -> Figure:
    page.goto("/sign-in")
    page.get_by_label("Username").fill("learner")
    page.get_by_label("Password").fill(PASSWORD)
    start = time.monotonic()
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.get_by_role("heading", name="Today", exact=True).wait_for(timeout=300_000)
    page.get_by_role("link", name="Me", exact=True).click()
    page.get_by_text("Everything is synced.").wait_for(timeout=300_000)
    page.goto(f"/stacks/{stack}")
    page.get_by_text("Pictures and sounds are ready offline.").wait_for(timeout=600_000)
    seconds = time.monotonic() - start
    return Figure(
        "Sign-in until 100,000 cards and 500 MB are offline", f"{seconds:.0f} s", "under 5 min", seconds < 300
    )


def opening(page: Page) -> Figure:
    times = []
    for mode in ["flip", "learn", "write", "spell", "match", "test"] * 2:
        times.append(page.evaluate(TIME_OPENING, mode))
        page.get_by_role("link", name="Leave").click()
        page.get_by_text("Pictures and sounds are ready offline.").wait_for()
    value = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
    return Figure("A mode opens, 100,000 cards", value, "under 300 ms", max(times) < 300)


def answering(page: Page) -> Figure:
    page.evaluate(TIME_OPENING, "write")
    times = []
    for _ in range(20):
        page.get_by_role("button", name="I don't know").click()
        times.append(page.evaluate(TIME_PRESS, ["Next", ".asked > .rich"]))
    value = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
    return Figure("Next question in Write, 100,000 cards", value, "under 100 ms", statistics.median(times) < 100)


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server("--data", f"{folder}/data")
        try:
            stack = fill(server)
            # An ordinary context is a private one, which keeps its files in memory.
            with playwright.chromium.launch_persistent_context(
                f"{folder}/browser",
                executable_path="/usr/bin/chromium",
                base_url=server.url,
                viewport={"width": 390, "height": 844},
            ) as context:
                page = context.new_page()
                return [fetching(page, stack), opening(page), answering(page)]
        finally:
            server.stop()
