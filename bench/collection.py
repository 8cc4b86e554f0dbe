"""100,000 cards and 400,000 answers, in one stack and in 300, in Chromium, beside the `anki` package's queue."""

import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from anki.collection import AddNoteRequest, Collection
from anki.decks import DeckId
from playwright.sync_api import Browser, Page, sync_playwright

from bench.browser import TIME_PRESS, phone
from bench.figure import Figure
from e2e.collection import TAGS, leaves, make_collection
from e2e.server import PASSWORD, Server

CARDS = 100_000
WORD_SEARCHES = [f"numéro {number}" for number in range(7)]
SYNTAX_SEARCHES = [
    "tag:verbs",
    "deck:Big is:new",
    "front:*77*",
    "(tag:nouns or tag:numbers) -is:new or 123",
    "me*ing 4_2",
    "prop:ivl<10 -tag:phrases",
    "w:512",
]
STACKS = 300

# Keeps the first WebAssembly module that the app loads, which is study, makes `timed(request)` call it, and notes
# when Today's list appears.
KEEP_MODULE = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.study ??= made.instance.exports;
    return made;
};
new MutationObserver(() => {
    if (!window.shownAt && document.querySelector(".hero")) window.shownAt = performance.now();
}).observe(document, { childList: true, subtree: true });
window.timed = (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify({ utcOffset: -new Date().getTimezoneOffset(), ...request }));
    const [start, place] = [performance.now(), study.reserve(bytes.length) >>> 0];
    new Uint8Array(study.memory.buffer).set(bytes, place);
    const reply = study.call(bytes.length) >>> 0;
    const text = new TextDecoder().decode(new Uint8Array(study.memory.buffer, reply, study.replyLength()));
    if (!JSON.parse(text).result) throw new Error(text);
    return performance.now() - start;
};"""

# The longest gaps between frames while the list moves 40 pixels a frame, with a jump to a far place every 30 frames.
SCROLL = """async () => {
    const gaps = [];
    for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 300; frame++) {
        if (frame % 30 === 0) scrollTo(0, (document.body.scrollHeight * frame) / 320);
        else scrollBy(0, 40);
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


@dataclass
class Device:
    """Times are in milliseconds."""

    first_sync: float
    start: float
    queue: float
    answer: float
    search: float
    syntax_search: float
    frame: float
    megabytes: float


def anki_queue(folder: Path, stacks: int = 1) -> float:
    """The median milliseconds to build the queue of an open collection and give its first card."""
    anki = Collection(str(folder / f"large{stacks}.anki2"))
    kind = anki.models.by_name("Basic")
    assert kind
    notes = [anki.new_note(kind) for _ in range(CARDS)]
    for number, note in enumerate(notes):
        note.fields = [f"word {number}", f"The meaning of word {number}"]
    names = ["::".join(["Big", *path]) for path in leaves(stacks)]
    decks = [anki.decks.id(name) or DeckId(1) for name in names]
    anki.add_notes([AddNoteRequest(note, decks[number % stacks]) for number, note in enumerate(notes)])
    anki.decks.select(anki.decks.id("Big") or DeckId(1))
    assert anki.db
    anki.db.execute(
        "UPDATE cards SET type = 2, queue = 2, ivl = 40, factor = 2500, due = id % 97 - 60 WHERE id % 5 > 0"
    )
    times = []
    for _ in range(15):
        # Any write drops the queue that Anki keeps.
        anki.db.execute("UPDATE col SET mod = mod + 1")
        start = time.perf_counter()
        assert anki.sched.get_queued_cards().review_count == 200  # type: ignore[union-attr]
        times.append((time.perf_counter() - start) * 1000)
    anki.close()
    return statistics.median(times)


def anki_searches(folder: Path, *lists: list[str]) -> list[list[float]]:
    """The milliseconds for each search of the same words and tags as Swot has, in Anki's own order."""
    anki = Collection(str(folder / "searched.anki2"))
    kind = anki.models.by_name("Basic")
    assert kind
    notes = [anki.new_note(kind) for _ in range(CARDS)]
    for number, note in enumerate(notes):
        note.fields = [f"le {number * 7919 % 10**6} mot numéro {number}", f"The meaning of word {number}"]
        note.tags = [TAGS[number % 4]]
    anki.add_notes([AddNoteRequest(note, anki.decks.id("Big") or DeckId(1)) for note in notes])

    def timed(search: str) -> float:
        start = time.perf_counter()
        assert anki.find_cards(search)
        return (time.perf_counter() - start) * 1000

    times = [[timed(search) for search in searches] for searches in lists]
    anki.close()
    return times


def first_sync(page: Page, username: str, cards: int) -> float:
    page.goto("/sign-in")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    start = time.perf_counter()
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.get_by_text("Still fetching").wait_for()
    page.get_by_text("Still fetching").wait_for(state="hidden", timeout=900_000)
    milliseconds = (time.perf_counter() - start) * 1000
    page.goto("/stacks")
    page.get_by_text(f"{cards:,} cards").first.wait_for()
    return milliseconds


def start_up(page: Page) -> float:
    page.goto("/")
    page.locator(".hero").first.wait_for()
    return float(page.evaluate("shownAt"))


def measure(browser: Browser, server: Server, cards: int, stacks: int = 1) -> Device:
    username = f"learner{cards}in{stacks}"
    stack = make_collection(server.learner(username), cards, stacks=stacks)
    page = phone(browser, server)
    page.add_init_script(KEEP_MODULE)
    synced = first_sync(page, username, cards)
    start = statistics.median(start_up(page) for _ in range(3))
    megabytes = page.evaluate("study.memory.buffer.byteLength") / 1e6
    queue = "([stack, days]) => timed({ call: 'round', stack, now: Date.now() + days * 864e5 })"
    queues = [page.evaluate(queue, [stack, days]) for days in range(15)]
    page.get_by_role("link", name="Start", exact=True).click()
    answers = []
    for _ in range(15):
        page.get_by_role("button", name="Show answer").click()
        page.wait_for_timeout(600)
        answers.append(
            page.evaluate(TIME_PRESS, [page.get_by_role("button", name="Easy").text_content(), ".face-text"])
        )
    page.goto("/cards")
    page.get_by_role("list", name="Cards").wait_for()
    page.wait_for_timeout(cards / 20)
    search = "(search) => timed({ call: 'cards', search, limit: 40, now: Date.now() })"
    searches = [page.evaluate(search, typed) for typed in WORD_SEARCHES]
    syntax = statistics.median(page.evaluate(search, typed) for typed in SYNTAX_SEARCHES)
    frame = statistics.quantiles(page.evaluate(SCROLL), n=20)[-1]
    page.context.close()
    queue_time, answer, found = (statistics.median(times) for times in (queues, answers, searches))
    return Device(synced, start, queue_time, answer, found, syntax, frame, megabytes)


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        peer, peer_of_tree = anki_queue(Path(folder)), anki_queue(Path(folder), STACKS)
        words, syntax = (
            statistics.median(times) for times in anki_searches(Path(folder), WORD_SEARCHES, SYNTAX_SEARCHES)
        )
        server = Server("--data", folder)
        try:
            browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
            small, large = (measure(browser, server, cards) for cards in (CARDS // 10, CARDS))
            tree = measure(browser, server, CARDS, STACKS)
        finally:
            server.stop()
    growth = {
        name: getattr(large, name) / getattr(small, name) for name in ("queue", "start", "first_sync", "megabytes")
    }
    return [
        Figure(
            "Today's queue of 100,000 cards, in the browser",
            f"{large.queue:.1f} ms",
            f"Anki, natively: {peer:.1f} ms; and under 100 ms",
            large.queue <= min(peer, 100),
        ),
        Figure(
            "Today's queue of 100,000 cards in 300 stacks",
            f"{tree.queue:.1f} ms",
            f"Anki, natively: {peer_of_tree:.1f} ms",
            tree.queue <= peer_of_tree,
        ),
        Figure("Answer to next card, 300 stacks", f"{tree.answer:.0f} ms", "under 50 ms", tree.answer < 50),
        Figure("Answer to next card, 100,000 cards", f"{large.answer:.0f} ms", "under 100 ms", large.answer < 100),
        Figure(
            "Searching 100,000 cards",
            f"{large.search:.0f} ms",
            f"Anki, natively: {words:.0f} ms",
            large.search <= words,
        ),
        Figure(
            "The same by tags, fields, states and wildcards",
            f"{large.syntax_search:.0f} ms",
            f"Anki, natively: {syntax:.0f} ms",
            large.syntax_search <= syntax,
        ),
        Figure("Scrolling them, 95th percentile frame", f"{large.frame:.0f} ms", "under 50 ms", large.frame < 50),
        Figure("Opening the app with them", f"{large.start / 1000:.1f} s, {large.megabytes:.0f} MB", "none", True),
        Figure("Their first sync to a new device", f"{large.first_sync / 1000:.0f} s", "none", True),
        Figure(
            "From 10,000 cards to 100,000",
            "queue {queue:.1f}, opening {start:.1f}, first sync {first_sync:.1f}, memory {megabytes:.1f} times".format(
                **growth
            ),
            "12 times",
            max(growth.values()) <= 12,
        ),
    ]
