"""The web app by keyboard alone, judged by what a screen reader is given: roles, names, live regions and the focus."""

import re

from playwright.sync_api import expect

# Keeps each text that appears in a live region. An alert speaks as it arrives. Any other region must be on the page
# before its words are, or a screen reader may say nothing.
LISTEN = """() => {
    if (window.heard) return;
    window.heard = [];
    const live = "[role=status], [role=alert], [role=log], output, [aria-live]:not([aria-live=off])";
    const words = (region) => region.innerText.replace(/\\s+/g, " ").trim();
    const last = new WeakMap([...document.querySelectorAll(live)].map((region) => [region, words(region)]));
    new MutationObserver(() => {
        for (const region of document.querySelectorAll(live)) {
            const [before, now] = [last.get(region) ?? (region.role === "alert" ? "" : null), words(region)];
            if (now && before !== null && now !== before) window.heard.push(now);
            last.set(region, now);
        }
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""

# A radio button or a tick box may be hidden, with the ring drawn on its label.
HAS_RING = """(control) => [control, control.closest("label"), control.parentElement].some((each) => {
    const style = each && getComputedStyle(each);
    return style && (style.outlineStyle !== "none" || style.boxShadow !== "none");
})"""


class Keyboard:
    """A name is matched whole, unless it is a regular expression."""

    def __init__(self, app):
        self.page = app.page
        self.presses = 0
        self.page.add_init_script(f"({LISTEN})()")
        self.page.evaluate(LISTEN)

    def find(self, role, name):
        return self.page.get_by_role(role, name=name, exact=isinstance(name, str))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.presses += 1

    def type(self, text):
        self.page.keyboard.type(text)

    def reach(self, role, name, key="Tab", most=30):
        """Presses a key until the focus is on such a control, where it must be seen."""
        wanted = self.find(role, name)
        expect(wanted.first).to_be_attached()
        focused = wanted.and_(self.page.locator(":focus"))
        for _ in range(most):
            if focused.count():
                break
            self.press(key)
        assert focused.count(), f"{most} presses of {key} did not reach the {role} {name!r}"
        assert focused.evaluate(HAS_RING), f"nothing shows that the {role} {name!r} has the focus"
        return focused

    def follow(self, name, **how):
        """A link, by the start of its name."""
        self.reach("link", re.compile(f"^{re.escape(name)}") if isinstance(name, str) else name, **how)
        self.press("Enter")

    def push(self, name, **how):
        self.reach("button", name, **how)
        self.press("Enter")

    def tick(self, name, **how):
        self.reach("checkbox", name, **how)
        self.press("Space")

    def choose(self, name, **how):
        """A radio button: Tab goes to its group, and the arrows go round the group."""
        radio = self.find("radio", name)
        in_group = "(radio) => document.activeElement.type === 'radio' && document.activeElement.name === radio.name"
        for _ in range(how.get("most", 30)):
            if radio.evaluate(in_group):
                break
            self.press(how.get("key", "Tab"))
        self.reach("radio", name, key="ArrowDown")
        self.press("Space")
        expect(radio).to_be_checked()

    def select(self, name, option, **how):
        """An option of a list, by typing it."""
        chosen = self.reach("combobox", name, **how).locator("option:checked")
        self.type(option)
        expect(chosen).to_have_text(option)

    def write(self, name, text, role="textbox", **how):
        """Replaces what a field holds."""
        self.reach(role, name, **how)
        self.press("ControlOrMeta+a")
        self.type(text)

    def is_on(self, role, name):
        expect(self.find(role, name).and_(self.page.locator(":focus"))).to_have_count(1)

    def arrives_at(self, title):
        """A new screen has put the focus on its title."""
        expect(self.find("heading", title).and_(self.page.locator("h1"))).to_be_focused()

    def hears(self, words):
        """A live region has said these words, or this regular expression, since the last words that were heard."""
        pattern = words.pattern if isinstance(words, re.Pattern) else re.escape(words)
        self.page.wait_for_function(
            """(pattern) => {
                const place = heard.findIndex((each) => new RegExp(pattern).test(each));
                return place >= 0 && heard.splice(0, place + 1);
            }""",
            arg=pattern,
        )

    def reads(self, snapshot, within="main"):
        """The page has these roles and names, in this order."""
        expect(self.page.locator(within)).to_match_aria_snapshot(snapshot)
