"""`?text=true` adds each event's sentence, wherever events are sent."""

from service.games import feeds
from tests.service.positions import events_in, practice
from tests.support.api import ok
from tests.support.positions import position

CZECH = {"accept-language": "cs"}


def texts(events):
    return [event.get("text") for event in events]


def test_each_follower_gets_what_they_asked_for_and_may_know(api, other_node):
    name = "<b>{ $cards }</b>"
    deal = position("hearts-9", "leaves-9", "bells-9", top="hearts-ober", stock="bells-ace")
    game = api.game(players=[api.player(n) for n in (name, "B", "C")], public=True, practice=deal)
    with (
        game.stream(1) as plain,
        game.on(other_node).stream(None, text=True) as english,
        game.stream(1, text=True, headers=CZECH) as czech,
        game.socket(0, text=True, language="cs") as own,
    ):
        followers = plain, english, czech, own
        for follower in followers:
            next(follower)
        answer = own.ask(game.fresh({"type": "draw"}))["answer"]
        told = [texts(next(follower)["events"]) for follower in followers]

    assert [*told, texts(answer["events"])] == [
        [None],
        [f"{name} draws 1 card."],
        [f"{name} si líže 1 kartu."],
        *[[f"{name} si líže 1 kartu: kulové eso."]] * 2,
    ]


def test_a_reply_and_the_list_tell_why_each_challenge_was_upheld(api):
    players = [api.player(name) for name in ("Věra", "Karel", "Ota")]
    game = api.game(players=players, practice=practice())
    ok(game.send(1, "play", "leaves-9"))
    challenge = {"type": "challenge", "seat": 1}
    first = ok(game.post("commands", 2, challenge, params={"text": True}, headers=CZECH))
    ok(game.send(1, "draw"))
    asked = {"text": True, "language": "en"}
    second = ok(game.post("commands", 2, challenge, params=asked, headers=CZECH))

    assert first["events"][0]["text"] == (
        "Ota tvrdí, že Karel má chybu. Uznáno: hra mimo pořadí (P3). "
        "Karel vykládá zelenou devítku, i když je na řadě Věra. Karel přichází o výchozí kartu."
    )
    assert "Karel drew when it was Ota's turn." in second["events"][0]["text"]
    evidence = [reply["view"]["last_round"]["evidence"] for reply in (first, second)]
    assert [each["cards"] for each in evidence] == [["leaves-9"], []]
    assert [event["evidence"] for event in game.events() if "evidence" in event] == evidence
    assert first["events"][0] in game.events(2, text=True, language="cs")


def test_the_past_names_those_who_have_gone_and_comes_whole_in_parts(api, monkeypatch):
    monkeypatch.setattr(feeds, "EVENTS_PER_STEP", 2)
    players = [api.player(name) for name in ("Věra", "Karel", "Ota", "Lída")]
    game = api.game(joined=2, players=players)
    ok(game.post("leave", 1))
    ok(game.join(2))
    ok(game.join(3))
    listed = game.events(text=True)
    with game.stream(after=0, text=True) as stream:
        messages = [next(stream) for _ in range(3)]

    assert texts(listed)[1:6] == [
        "Věra sits down.",
        "Karel sits down.",
        "Karel gets up.",
        "Ota sits down.",
        "Lída sits down.",
    ]
    assert events_in(messages) == listed
    assert [{k: v for k, v in event.items() if k != "text"} for event in listed] == game.events()
