"""Twin games, whose decks differ only in what a viewer never sees, send that viewer the same."""

import re
from itertools import islice
from random import Random

import pytest

from domain.game import events as e
from domain.game.cards import DECK, FERO
from tests.service.positions import practice, random_play, stored_events, types
from tests.support.api import ok

OF_ONE_GAME = {"id", "invite", "at", "created_at", "deadline", "hash", "commitment"}


@pytest.mark.parametrize(
    ("seats", "viewer", "language"), [(3, None, "cs"), (3, 0, "en"), (4, 2, "cs"), (5, 4, None)]
)
def test_unseen_cards_change_nothing_on_any_route(
    api, other_node, players, database, seats, viewer, language
):
    rng = Random(f"{seats} {viewer}")

    def start(node, decks):
        position = {"dealer": 0, "decks": decks}
        return node.game(seats, players=players, public=viewer is None, practice=position)

    decks = [rng.sample(DECK, len(DECK)) for _ in range(25)]
    rehearsal = start(api, decks)
    script = list(repeatable(islice(random_play(rehearsal, rng, mischief=0.3), 45), viewer))
    events = stored_events(database, rehearsal)
    twin_decks = [
        rearranged(deck, seen, rng)
        for deck, seen in zip(decks, seen_by(viewer, events), strict=False)
    ]
    assert twin_decks != decks[: len(twin_decks)]
    assert any(getattr(event, "fault", None) for event in events)
    assert any(isinstance(event, e.ChallengeMade) for event in events)

    first = sent(start(api, decks), script, viewer, language)
    assert sent(start(other_node, twin_decks), script, viewer, language) == first


def test_an_open_fault_is_told_to_nobody(table):
    """The same play, which is a fault at only one of two tables."""
    script = [(0, {"type": "play", "cards": ["hearts-9"], "after": 5})]
    for viewer, language in [(None, "en"), (0, "cs"), (1, "en")]:
        fair, faulty = (
            sent(table(public=True, practice=practice(top=top)), script, viewer, language, since=5)
            for top in ("hearts-ober", "acorns-ober")
        )
        assert faulty == fair


def test_a_practice_deck_is_never_shown(table):
    game = table(public=True)
    for viewer, hand in [(None, set()), (0, {"hearts-9", "hearts-10", "hearts-king"})]:
        words = set(re.findall(r"[\w-]+", str(sent(game, [], viewer))))
        assert words & set(DECK) == {"hearts-ober", *hand}


def repeatable(steps, viewer):
    """Another's refusal may depend on their hand, and a new stock depends on the game's seed."""
    for seat, command, reply in steps:
        if reply.is_success and "pile_shuffled" in types(reply.json()["events"]):
            return
        if reply.is_success or seat == viewer:
            yield seat, command


def seen_by(viewer, events):
    """For each round, the cards that would be seen from that seat at a real table."""

    def own(hands):
        return hands[viewer] if hands and viewer is not None else ()

    rounds = []
    for event in events:
        match event:
            case e.RoundDealt():
                rounds.append({event.top, event.shown, *own(event.hands), *own(event.passed_hands)})
            case e.CardsPlayed():
                rounds[-1].update(event.cards)
            case e.CardsDrawn() if event.seat == viewer:
                rounds[-1].update(event.cards)
            case e.HandsPassed():
                rounds[-1].update(own(event.hands))
            case e.RoundCounted():
                rounds[-1].update(*event.hands)
    return rounds


def rearranged(deck, seen, rng):
    """Fero stays at the bottom, where it decides which card is shown (D5)."""
    unseen = [card for card in deck if card not in seen and not card == deck[-1] == FERO]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    return [swap.get(card, card) for card in deck]


def sent(game, script, viewer, language=None, since=0):
    """Plays the script, and gives all that the viewer can get from then on, or after `since`.

    With a language, the viewer asks for the text and the plays.
    """
    text = {"text": True, "language": language} if language else {}
    got, plays = [], {"plays": bool(language)}
    with game.stream(viewer, **text, **plays) as stream:
        seq = next(stream)["view"]["seq"]
        for seat, command in script:
            reply = game.post("commands", seat, command, params=text | plays)
            if seat == viewer:
                got.append(reply.json())
            if reply.is_success:
                got.append(next(stream))
                seq = reply.json()["view"]["seq"]
    got += [game.view(viewer, at=at, **plays) for at in range(since + 1, seq + 1)]
    got.append(game.events(viewer, after=since, **text))
    with game.stream(viewer, after=since, **text, **plays) as stream:
        got.append(next(stream))
    listed = ok(game.api.get("/v1/games", game.player(viewer), mine=viewer is not None, limit=1))
    got.append(listed["items"])
    if viewer is not None:
        got += [game.post(action, viewer).json() for action in ("join", "leave", "bots", "rematch")]
    return comparable(got)


def comparable(value):
    if isinstance(value, dict):
        return {key: None if key in OF_ONE_GAME else comparable(v) for key, v in value.items()}
    return [comparable(item) for item in value] if isinstance(value, list) else value
