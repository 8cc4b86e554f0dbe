"""Counts what a journey asks of its user, and takes its pictures."""

import os
from pathlib import Path

from playwright.sync_api import expect

from e2e.app import DESKTOP, PHONE

COUNT_EFFORT = """
    window.effort = { taps: 0, fields: new Set() };
    addEventListener("pointerdown", () => effort.taps++, true);
    addEventListener("input", ({ target }) => {
        if (!target.matches("[type=radio], [type=checkbox]")) effort.fields.add(target);
    }, true);
"""


def effort(app):
    """The taps and the fields filled in so far, on a device that was opened with COUNT_EFFORT."""
    return app.page.evaluate("[effort.taps, effort.fields.size]")


def arrives(app, title):
    expect(app.page.get_by_role("heading", level=1)).to_have_text(title)


def picture(app, name):
    """The screen at both sizes, if SWOT_SHOTS names a folder. It is for screens that other tests check."""
    if not (folder := os.environ.get("SWOT_SHOTS")):
        return
    expect(app.page.locator(".loading, .splash")).to_have_count(0)
    own = app.page.viewport_size
    for kind, size in sorted({"phone": PHONE, "desktop": DESKTOP}.items(), key=lambda each: each[1] != own):
        app.page.set_viewport_size(size)
        app.page.screenshot(path=Path(folder) / f"{name}-{kind}.png", full_page=True)
    app.page.set_viewport_size(own)
