"""A look at a screen that is quick enough for every step of a journey."""

import os
from pathlib import Path

from playwright.sync_api import expect

from e2e.app import DESKTOP

FAULTS = """async () => {
    await document.fonts.ready;
    const faults = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];
    for (const label of document.querySelectorAll("h1, .tabs, .button, .row-title, .figures, .switcher, .swatches")) {
        const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
                const range = new Range();
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
            }
        }
    }
    return faults;
}"""


def glance(app, name):
    """Nothing scrolls sideways, and no label breaks mid-word. SWOT_SHOTS names a folder for a picture at each size."""
    page = app.page
    expect(page.locator(".loading, .splash")).to_have_count(0)
    faults = page.evaluate(FAULTS)
    if folder := os.environ.get("SWOT_SHOTS"):
        own = page.viewport_size
        page.screenshot(path=Path(folder) / f"{name}.png")
        page.set_viewport_size(DESKTOP)
        page.screenshot(path=Path(folder) / "desktop" / f"{name}.png")
        faults += page.evaluate(FAULTS)
        page.set_viewport_size(own)
    assert faults == [], name
