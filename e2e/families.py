"""A parent's screens."""

from playwright.sync_api import expect

from e2e.app import App
from e2e.server import PASSWORD


def link_child(parent: App, username: str, password: str = PASSWORD) -> None:
    """Links an account by its password, as the adult who is signed in, and ends on that child's page."""
    parent.page.goto("/family/add")
    parent.page.get_by_label("Yes, and I know the password").check()
    parent.fill("Your child's username", username)
    parent.fill("Your child's password", password)
    parent.press("Link the account")
    parent.sees("The last 7 days")


def expect_children(parent: App, *names: str) -> None:
    """The parent's Family screen lists these children and no others."""
    parent.page.goto("/family")
    expect(parent.page.locator("a[href^='/family/'] .row-title")).to_have_text(list(names))


def expect_no_sight_of(parent: App, child_id: str) -> None:
    parent.page.goto(f"/family/{child_id}")
    parent.sees("This is not your child's page")
