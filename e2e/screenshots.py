"""Takes a picture of every screen of `swot demo`, on a phone and on a desktop.

Run it as `python -m e2e.screenshots [WORD ...]`. With words, it takes only the screens whose names hold one of them.
"""

import shutil
import sys
import time

from playwright.sync_api import Browser, ConsoleMessage, Request, Response, ViewportSize, sync_playwright

from e2e.demo import Demo
from e2e.screens import GUEST, VISITORS, Screen, patterns_in_source
from e2e.server import ROOT

FOLDER = ROOT / ".build" / "screenshots"
SIZES: dict[str, ViewportSize] = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1280, "height": 800}}
PATIENCE_SECONDS = 30
# The service worker would fetch the whole app again for each visitor.
NO_WORKER = "navigator.serviceWorker.register = () => new Promise(() => {})"
GO = """(address) => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    scrollTo(0, 0);
}"""
# Gives nothing while the screen is loading.
CONTENT = """() => {
    const isLoading = document.querySelector(".loading, .splash") || document.fonts.status !== "loaded";
    return isLoading ? "" : document.querySelector("main")?.innerHTML.replace(/\\d/g, "") ?? "";
}"""


class Visit:
    """One visitor's device. `faults` gathers what goes wrong, each under the name of the screen in hand."""

    def __init__(self, browser: Browser, demo: Demo, username: str) -> None:
        self.faults: list[str] = []
        self.name = username
        self.unanswered: set[Request] = set()
        self.page = browser.new_page(
            base_url=demo.url, viewport=SIZES["phone"], locale="en-GB", reduced_motion="reduce"
        )
        self.page.add_init_script(NO_WORKER)
        self.page.on("request", lambda request: self.unanswered.add(request))
        self.page.on("requestfailed", lambda request: self.unanswered.discard(request))
        self.page.on("response", self.hear_response)
        self.page.on("console", self.hear_console)
        self.page.on("pageerror", lambda error: self.fault(str(error)))
        self.page.goto("/" if username == GUEST else "/sign-in")
        if username != GUEST:
            self.page.get_by_label("Username").fill(username)
            self.page.get_by_label("Password", exact=True).fill(demo.passwords[username])
            self.page.get_by_role("button", name="Sign in", exact=True).click()
            self.page.get_by_role("heading", name="Today", level=1).wait_for()
        self.settle()

    def fault(self, what: str) -> None:
        self.faults.append(f"{self.name}: {what}")

    def hear_response(self, response: Response) -> None:
        self.unanswered.discard(response.request)
        if response.status >= 500:
            self.fault(f"{response.url} answered {response.status}")

    def hear_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.fault(f"{message.text} ({message.location['url']})")

    def settle(self) -> None:
        """Waits until nothing is being fetched and the screen has stopped changing, its clocks apart."""
        deadline, before = time.monotonic() + PATIENCE_SECONDS, ""
        while time.monotonic() < deadline:
            self.page.wait_for_timeout(120)
            content = "" if self.unanswered else self.page.evaluate(CONTENT)
            if content and content == before:
                return
            before = content
        self.fault("It never finished loading.")

    def take(self, screen: Screen) -> None:
        self.name = screen.name
        self.page.set_viewport_size(SIZES["phone"])
        self.page.evaluate(GO, screen.address)
        self.settle()
        for button in screen.presses:
            self.page.get_by_role("button", name=button, exact=True).click()
            self.settle()
        # Wherever the pointer rests would look chosen.
        self.page.mouse.move(0, 0)
        if {"Not found", "Sorry"} & set(self.page.locator("h1").all_inner_texts()):
            self.fault("It is the screen for a missing or broken page.")
        if self.page.get_by_role("button", name="Try again", exact=True).count():
            self.fault("Part of it did not load.")
        for device, size in SIZES.items():
            self.page.set_viewport_size(size)
            self.settle()
            # A window as tall as the page keeps the tabs at its foot, and not across its middle.
            height = self.page.evaluate("document.documentElement.scrollHeight")
            if height > size["height"]:
                self.page.set_viewport_size({"width": size["width"], "height": height})
            self.page.screenshot(path=FOLDER / device / f"{screen.name}.png", full_page=True)


def main(words: list[str]) -> int:
    if not words:
        shutil.rmtree(FOLDER, ignore_errors=True)
    with Demo() as demo, sync_playwright() as playwright:
        tours = {username: find(demo) for username, find in VISITORS.items()}
        covered = {screen.pattern for tour in tours.values() for screen in tour}
        faults = [f"{pattern} has no picture. Add it to e2e/screens.py." for pattern in patterns_in_source() - covered]
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium-headless-shell", args=["--disable-gpu"])
        count = 0
        for username, tour in tours.items():
            wanted = [screen for screen in tour if not words or any(word in screen.name for word in words)]
            if not wanted:
                continue
            visit = Visit(browser, demo, username)
            for screen in wanted:
                visit.take(screen)
            visit.page.close()
            faults += visit.faults
            count += len(wanted)
    if count == 0:
        faults.append("No screen's name holds any of those words.")
    print(*faults, f"Screens: {count}. Faults: {len(faults)}. The pictures are in {FOLDER}.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
