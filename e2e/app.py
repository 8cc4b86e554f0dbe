"""The web app in a browser, driven by the words that a learner sees."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.server import PASSWORD

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 640}
TABLET = {"width": 820, "height": 1180}
DESKTOP = {"width": 1280, "height": 800}
SCHEMES = "purple white blue turquoise green yellow gold beige pink grey dark contrast".split()

STORAGE_SETTLES = """async () => {
    for (const { name } of [...await indexedDB.databases(), ...await indexedDB.databases()]) {
        const db = await new Promise((done) => {
            indexedDB.open(name).onsuccess = (event) => done(event.target.result);
        });
        const store = db.transaction("records").objectStore("records");
        await new Promise((done) => { store.count().onsuccess = done; });
        db.close();
    }
}"""


class App:
    def __init__(self, page):
        self.page = page
        self.context = page.context

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first.click()

    def tab(self, name):
        tabs = self.page.get_by_role("navigation", name="Main")
        # The survey that follows signing up has no tabs.
        if self.page.url.endswith("/survey"):
            way_out = self.page.get_by_role("link", name=re.compile("^(Skip|Cancel)$"))
            expect(tabs.or_(way_out).first).to_be_visible()
            if way_out.is_visible():
                way_out.click()
        tabs.get_by_role("link", name=re.compile(f"^{name}")).click()

    def fill(self, label, text):
        self.page.get_by_label(re.compile(f"^{re.escape(label)}( \\(.*)?$")).fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def wait_until_ready_for_offline(self):
        self.page.evaluate(
            """async () => {
                window.releaseWorker?.();
                await navigator.serviceWorker.ready;
                while (!navigator.serviceWorker.controller) await new Promise((done) => setTimeout(done, 20));
            }"""
        )

    def reload(self):
        """Waits for the device's storage first, as the time a person takes to reach for reload does."""
        self.page.evaluate(STORAGE_SETTLES)
        self.page.reload()

    def reopen(self, path):
        """Closes the tab and opens another, which has none of its history."""
        self.page.evaluate(STORAGE_SETTLES)
        closing, self.page = self.page, self.context.new_page()
        closing.close()
        self.page.goto(path)

    def stored(self, key):
        """One of the guest's records."""
        return self.page.evaluate(
            """(key) => new Promise((done) => {
                indexedDB.open("swot-guest").onsuccess = ({ target: { result: db } }) => {
                    db.transaction("records").objectStore("records").get(key).onsuccess = (event) => {
                        db.close();
                        done(JSON.parse(event.target.result));
                    };
                };
            })""",
            key,
        )

    def paste_table(self, title, pairs):
        self.page.goto("/stacks/import")
        self.fill("Paste your table", "\n".join("\t".join(pair) for pair in pairs))
        self.fill("Title of the new stack", title)
        self.press(re.compile("^Import"))
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)

    def fill_sign_up(self, username, year):
        self.fill("Name", "Test Learner")
        self.fill("Username", username)
        self.fill("Day", "21")
        self.page.get_by_label("Month").select_option("March")
        self.fill("Year", year)
        self.fill("Password", PASSWORD)
        self.press("Sign up")

    def sign_up(self, username="learner"):
        self.fill_sign_up(username, year="2015")
        self.sees("Your account is ready.")

    def answer_survey(self, *steps):
        """Each step is the list of tiles to choose on it."""
        for number, tiles in enumerate([*steps, [], [], []][:3], start=1):
            step = self.page.get_by_role("region", name=f"Step {number} of 3")
            for tile in tiles:
                step.get_by_label(tile, exact=True).first.check()
            self.press("Next" if number < 3 else "Save")

    def sign_in(self, username="learner"):
        self.page.goto("/sign-in")
        self.fill("Username", username)
        self.fill("Password", PASSWORD)
        self.press("Sign in")
        expect(self.page.get_by_role("heading", level=1)).to_have_text("Today")

    def wait_until_synced(self):
        self.tab("Me")
        self.sees("Everything is synced.")

    @property
    def front(self):
        return self.page.locator(".face-text").first

    @property
    def framed(self):
        """The inside of an imported card's sealed frame."""
        return self.page.frame_locator(".card-frame iframe").first.frame_locator("iframe")

    def answer(self, passed=True):
        self.press("Show answer")
        self.press("Got it" if passed else "Not yet")

    def expect_levels(self, *counts):
        expect(self.page.locator(".level-bar")).to_have_text([str(n) for n in [*counts, *[0] * 8][:8]])

    def set_look(self, **look):
        self.page.evaluate("(look) => localStorage.setItem('swot.look', JSON.stringify(look))", look)
        self.reload()

    def check(self, name):
        """The screen has no accessibility fault and no sideways scroll. SWOT_SHOTS names a folder for its picture."""
        expect(self.page.locator(".loading, .splash")).to_have_count(0)
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        if folder := os.environ.get("SWOT_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        # Only the faults are carried out of the page: its whole report takes longer to copy than to make.
        faults = self.page.evaluate(
            """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(({ help, nodes }) =>
                nodes.map(({ html, failureSummary }) => [help, html, failureSummary].join(" ")))"""
        )
        assert faults == [], name
        overflow = self.page.evaluate(
            """() => [...document.querySelectorAll("main *, nav *")]
                .filter((each) => !each.closest(".unseen, .scrolls, svg"))
                .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
                .map((each) => each.outerHTML.slice(0, 80))"""
        )
        assert overflow == [], name
