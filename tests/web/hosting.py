"""Steps that the tests of tournaments and of leagues share."""

from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)>"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def save(page, label="Save"):
    press(page.get_by_role("dialog"), label)
    expect(page.get_by_role("dialog")).to_have_count(0)
