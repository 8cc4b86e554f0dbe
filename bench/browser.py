"""The web app in Chromium at phone size, with the CPU slowed four times."""

import statistics
import tempfile
import uuid
from contextlib import suppress

from playwright.sync_api import Browser, Error, Page, sync_playwright

from bench.figure import Figure
from e2e.server import PASSWORD, Server, event

# From pressing the button until the frame that shows the change has been drawn.
TIME_PRESS = """async ([name, selector]) => {
    // The app cannot read a framed card's words, and only learns its height.
    const read = (element) => element?.textContent || element?.style.height;
    const shown = () => read(document.querySelector(selector));
    const before = shown();
    const button = [...document.querySelectorAll("button")].find((each) => each.textContent === name);
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame); while (shown() === before);
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""

BYTES_LOADED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def phone(browser: Browser, server: Server) -> Page:
    return browser.new_context(base_url=server.url, viewport={"width": 390, "height": 844}).new_page()


def sign_in(page: Page, username: str) -> None:
    page.goto("/sign-in")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()


def slow_down(page: Page) -> None:
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def first_load(page: Page) -> list[Figure]:
    page.goto("/")
    page.get_by_text("Welcome to Swot").wait_for()
    page.wait_for_load_state("networkidle")
    kilobytes = page.evaluate(BYTES_LOADED) / 1000
    page.get_by_role("button", name="Try flashcards").click()
    page.get_by_role("button", name="Show answer").wait_for()
    all_told = page.evaluate(BYTES_LOADED) / 1000
    return [
        Figure("First load, compressed", f"{kilobytes:.0f} KB", "under 250 KB", kilobytes < 250),
        Figure("All that is fetched until the first card", f"{all_told:.0f} KB", "none", True),
    ]


def answer_figure(name: str, times: list[float]) -> Figure:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    value = f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"
    return Figure(name, value, "under 50 ms", slow < 50)


def next_card(page: Page, server: Server) -> Figure:
    learner = server.learner()
    cards = [{"front": f"word {number}", "back": f"meaning {number}"} for number in range(10_000)]
    stack = learner.call("POST", "stacks", {"title": "Big", "newPerDay": 10_000, "cards": cards}).json["id"]
    sign_in(page, "learner")
    page.get_by_text("10,000 cards due").wait_for(timeout=120_000)
    page.goto(f"/stacks/{stack}/round")
    slow_down(page)
    times = []
    for _ in range(60):
        page.get_by_role("button", name="Show answer").click()
        page.wait_for_timeout(600)
        times.append(page.evaluate(TIME_PRESS, ["Got it", ".face-text"]))
    return answer_figure("Answer to next card, 10,000 cards", times)


def framed_card(browser: Browser, server: Server) -> Figure:
    """A frame says how tall its card is once it has laid it out, and a back is taller than any front."""
    learner, kind = server.learner("framed"), str(uuid.uuid4())
    stack = learner.call("POST", "stacks", {"title": "Framed", "newPerDay": 100, "cards": []}).json["id"]
    template = {"name": "Card", "front": "<h1>{{Word}}</h1>", "back": "{{FrontSide}}<hr id=answer>{{Meaning}}"}
    layout = {"fields": ["Word", "Meaning"], "templates": [template], "css": "h1 { color: teal }"}
    events = [event("noteTypeAdded", noteType={"id": kind, "name": "Framed", "kind": "standard", **layout})]
    for number in range(100):
        note = {"noteType": kind, "fields": [f"word {number}", f"meaning {number}"]}
        events.append(event("cardAdded", card=str(uuid.uuid4()), stack=stack, position=number, **note))
    assert {result["status"] for result in learner.sync(events).json["results"]} == {"accepted"}
    page = phone(browser, server)
    sign_in(page, "framed")
    page.get_by_text("100 cards due").wait_for()
    page.goto(f"/stacks/{stack}/round")
    page.locator(".card-frame[aria-busy=false]").wait_for()
    slow_down(page)
    # The card has a process of its own in some builds of the browser, which must then be slowed too.
    with suppress(Error):
        page.context.new_cdp_session(page.frames[-1]).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = []
    for _ in range(60):
        page.get_by_role("button", name="Show answer").click()
        page.wait_for_timeout(600)
        times.append(page.evaluate(TIME_PRESS, ["Got it", ".card-frame"]))
    page.context.close()
    return answer_figure("Answer to next framed card", times)


def paper(browser: Browser, server: Server) -> Figure:
    times = []
    for _ in range(7):
        page = phone(browser, server)
        page.goto("/papers/one-hour")
        slow_down(page)
        page.get_by_text("60 questions").wait_for()
        page.wait_for_timeout(2000)
        times.append(page.evaluate(TIME_PRESS, ["Start the clock", ".prompt"]))
        page.context.close()
    median = statistics.median(times)
    return Figure(
        "A 60-question paper appears",
        f"median {median:.0f} ms, worst {max(times):.0f} ms",
        "under 100 ms",
        median < 100,
    )


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server("--data", folder)
        try:
            browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
            # With no service worker the page itself fetches everything, and so all of it is counted.
            first_visit = browser.new_context(base_url=server.url, service_workers="block")
            figures = first_load(first_visit.new_page())
            first_visit.close()
            page = phone(browser, server)
            figures.append(next_card(page, server))
            page.context.close()
            return [*figures, framed_card(browser, server), paper(browser, server)]
        finally:
            server.stop()
