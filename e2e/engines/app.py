"""The web app through WebDriver, driven by the words that a learner sees."""

import os
from pathlib import Path

from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from e2e.app import STORAGE_SETTLES
from e2e.server import PASSWORD

# An element whose name is just those words comes before one whose name begins with them.
FIND = """const [selector, words] = arguments;
    const name = (each) => (each.getAttribute("aria-label") ?? each.innerText).replace(/\\s+/g, " ").trim();
    const shown = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
        .filter((each) => each.getClientRects().length > 0 && !each.disabled);
    const found = shown.find((each) => name(each) === words) ?? shown.find((each) => name(each).startsWith(words));
    found?.scrollIntoView({ block: "center", behavior: "instant" });
    return found;"""

OVERFLOW = """return [...document.querySelectorAll("main *, nav *")]
    .filter((each) => !each.closest(".unseen, .scrolls, svg") && each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80))"""

REPAINT = """window.repaint = document.body.animate(
    { backgroundColor: ["#00000001", "#ffffff01"] }, { duration: 200, iterations: Infinity })"""

NOT_YET = [
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
]


class App:
    def __init__(self, browser, url, engine, size):
        self.browser, self.url, self.engine = browser, url, engine
        self.run = browser.execute_script
        browser.set_window_size(size["width"], size["height"])
        self.goto("/")

    def goto(self, path):
        self.browser.get(self.url + path)

    def until(self, condition, wanted):
        try:
            return WebDriverWait(self.browser, 20, 0.1, NOT_YET).until(lambda _: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"No {wanted!r} at {self.browser.current_url}, which shows: {self.text}") from None

    def holds(self, expression):
        return self.until(lambda: self.run(f"return {expression}"), expression)

    @property
    def text(self):
        return " ".join(self.run("return document.body.innerText").split())

    def sees(self, words):
        self.until(lambda: words in self.text, words)

    def in_frame(self, expression):
        """Its value inside an imported card's sealed frame."""
        try:
            self.browser.switch_to.frame(self.find(".card-frame[aria-busy=false] iframe"))
            self.browser.switch_to.frame(0)
            return self.run(f"return {expression}")
        finally:
            self.browser.switch_to.default_content()

    def sees_in_frame(self, words):
        self.until(lambda: words in self.in_frame("document.body.innerText"), words)

    def find(self, selector, words=""):
        return self.until(lambda: self.run(FIND, selector, words), words or selector)

    def click(self, selector, words=""):
        self.until(lambda: (found := self.run(FIND, selector, words)) and not found.click(), words or selector)

    def press(self, words):
        self.click("button", words)

    def follow(self, words):
        self.click("main a", words)

    def tab(self, words):
        self.click("nav.tabs a", words)

    def tick(self, words):
        self.click("label", words)

    def field(self, label):
        return self.run("return arguments[0].control", self.find("label", label))

    def fill(self, label, text):
        field = self.field(label)
        self.run("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text.replace("\n", Keys.ENTER))

    def pick(self, label, value):
        """Sets a date or a time, for which each browser has its own picker and its own order of typing."""
        self.run(
            """const [field, value] = arguments;
            Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(field, value);
            field.dispatchEvent(new Event("input", { bubbles: true }));""",
            self.field(label),
            value,
        )

    def select(self, label, words):
        Select(self.field(label)).select_by_visible_text(words)

    def choose(self, place):
        """One of a question's options, counted through all of its groups."""
        self.find(".choice")
        option = self.browser.find_elements("css selector", ".choice")[place]
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", option)
        option.click()

    def choose_words(self, words, group=0):
        """A matching question moves on to its next item by itself."""
        text = self.find(f":is(.matches, .choices:not(.pairs):nth-of-type({group + 1})) .choice .grow", words)
        self.run("return arguments[0].closest('.choice')", text).click()

    def answer(self, rating="Got it"):
        self.press("Show answer")
        self.press(rating)

    def sign_in(self, username, password=PASSWORD):
        self.follow("sign in")
        self.fill("Username", username)
        self.fill("Password", password)
        self.press("Sign in")
        self.find("h1", "Today")

    def reload(self):
        """Waits for the device's storage first, as the time a person takes to reach for reload does."""
        self.browser.execute_async_script(f"({STORAGE_SETTLES})().then(arguments[0])")
        # Firefox's driver would reload past the service worker, as Shift and reload does.
        self.browser.get(self.browser.current_url)

    def check(self, name):
        """The screen has no sideways scroll. SWOT_SHOTS names a folder for its picture."""
        self.holds("!document.querySelector('.loading, .splash')")
        self.holds("document.getAnimations().every((each) => each.playState !== 'running')")
        if folder := os.environ.get("SWOT_SHOTS"):
            Path(folder).mkdir(exist_ok=True)
            # WebKit takes its picture at the next paint, which never comes on a still page.
            self.run(REPAINT)
            self.browser.save_screenshot(Path(folder) / f"{name}-{self.engine}.png")
            self.run("repaint.cancel()")
        assert self.run(OVERFLOW) == [], name

    def faults(self):
        return self.run("return window.isWatched ? JSON.parse(sessionStorage.faults ?? '[]') : ['Nothing watched.']")
