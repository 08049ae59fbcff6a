"""A real Chromium. Any console error, on any page, fails its test."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program
from tests.support.waiting import PATIENCE
from tests.web.browsing import PHONE, PLAIN_HOST, Visitor

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="package")
def chromium():
    light = shutil.which("chromium-headless-shell")  # it takes half the processor time
    path = light or program("chromium", "install Chromium, or the browser tests are skipped")
    with sync_playwright() as playwright:
        options = ["--disable-gpu", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=path, args=options)


@pytest.fixture
def visitor(chromium, api):
    """Opens a browser of its own for each person."""
    visitors = []
    with ExitStack() as stack:

        def arrive(player=None, locale="en-GB", size=PHONE, url=api.url, **more):
            context = chromium.new_context(base_url=url, locale=locale, viewport=size, **more)
            stack.callback(context.close)
            visitors.append(Visitor(context, player))
            return visitors[-1]

        yield arrive
    assert [error for visitor in visitors for error in visitor.errors] == []
