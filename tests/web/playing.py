"""What a player does, and sees, at the web client's table."""

import os

from playwright.sync_api import expect

from tests.service.positions import practice
from tests.support.api import Game
from tests.web.browsing import DESKTOP, PHONE, signed_in

NAMES = ["Věra", "Honza", "Lída", "Bohouš", "Květa"]


def dealt(api, *hands, top="hearts-9", names=NAMES, **settings):
    """A game in play, in which seat 0 leads."""
    players = [api.player(name) for name in names[: len(hands)]]
    settings = {"practice": practice(*hands, top=top)} | settings
    return api.game(len(hands), players=players, **settings)


def seated(visitor, game, seat, **how):
    person = visitor(game.player(seat), **how)
    expect(person.open(f"/game/{game.id}").locator(".game")).to_be_visible()
    return person


def game_of(api, page):
    """The game that the page shows, with the page's player as the only one known."""
    expect(page.locator(".game")).to_be_visible()
    return Game(api, page.url.rpartition("/")[2], [signed_in(page)])


def revealed(game):
    """The seats whose entropy is in the deal."""
    return sorted(event["seat"] for event in game.events() if event["type"] == "entropy_revealed")


def secrets(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if "entropy" in key]


def choose(page, *cards):
    """By the corner, which is all that shows of a card in a long hand."""
    for card in cards:
        page.locator(f'.hand [data-key="{card}"]').click(position={"x": 10, "y": 20})


def expect_on_top(page, card):
    expect(page.locator(".pile .card").last).to_have_attribute("data-card", card)


def look(person, name):
    """On a phone; and on a desktop too, when pictures are being kept."""
    person.inspect(name)
    if os.environ.get("FERO_SCREENSHOTS"):
        person.page.set_viewport_size(DESKTOP)
        person.inspect(name)
        person.page.set_viewport_size(PHONE)


def in_streams(person, old, new):
    """Rewrites what the page's streams say, in place of waiting for it to come true."""

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(text.replace(old, new)))

    person.page.route_web_socket("**/v1/**", relay)
