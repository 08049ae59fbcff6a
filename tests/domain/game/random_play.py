"""A player who mostly follows the rules, and otherwise tries anything.

It reads a view's JSON and answers with a command's, so it plays in memory and over HTTP alike.
"""

from domain.game.cards import DECK, FERO, RANK, RANKS, SUITS


def next_to_act(view, rng, mischief):
    """A seat: usually one that the table is waiting for. Anyone's view will do."""
    round_ = view["round"]
    if rng.random() < mischief:
        return rng.randrange(len(view["seats"]))
    if "break" in round_:
        return rng.choice(round_["break"]["seats"])
    if round_["phase"] == "play":
        return round_["turn"]
    done = (round_["closer"], *round_["accepted"])
    return rng.choice([s["seat"] for s in view["seats"] if not s["left"] and s["seat"] not in done])


def choose(view, rng, mischief):
    """A command for the viewer. With no mischief, one whom the table waits for acts legally."""
    command = None if rng.random() < mischief else _honest(view["you"], rng)
    command = command or _anything(view, rng)
    if command["type"] == "resign":
        return command
    lag = rng.randint(1, 3) if rng.random() < mischief / 4 else 0
    return {**command, "after": max(0, view["seq"] - lag)}


def _honest(you, rng):
    legal, hand = you["legal"], you["hand"]
    if legal["ready"]:
        return {"type": "ready"}
    # Hardly a round would close if obers were spent like any other card.
    spare = [card for card in legal["cards"] if RANK[card] != "ober" or len(hand) == 1]
    if cards := spare or rng.choice([legal["cards"], []]):
        first = rng.choice(cards)
        rychlik = you["rychlik"] and first != FERO
        alike = [card for card in hand if card != first and RANK[card] in (RANK[first], None)]
        return _play([first, *(card for card in alike if rychlik and rng.random() < 0.7)], rng)
    for kind in ("accept", "stand", "draw", "call"):
        if legal[kind]:
            return {"type": kind}
    return None


def _anything(view, rng):
    hand = view["you"]["hand"]
    odds = {"play": 60, "challenge": 40, "draw": 40, "call": 20, "stand": 5, "accept": 5}
    odds |= {"start_clock": 10, "ready": 2, "resign": 1}
    [kind] = rng.choices([*odds], [*odds.values()])
    if kind in ("challenge", "start_clock"):
        return {"type": kind, "seat": rng.randrange(len(view["seats"]))}
    if kind != "play":
        return {"type": kind}
    if not hand or rng.random() < 0.1:
        return {"type": kind, "cards": [rng.choice(hand or DECK)] * rng.choice([1, 2])}
    return _play(rng.sample(hand, min(len(hand), rng.choice([1, 1, 2, 3]))), rng)


def _play(cards, rng):
    return {
        "type": "play",
        "cards": cards,
        "suit": rng.choice(SUITS),
        "rank": rng.choice(RANKS),
        "call": rng.random() < 0.6,
    }


def house_rules(rng):
    return {
        "starting_cards": rng.randint(3, 6),
        "rounds": rng.choice([None, None, 1, 4]),
        "eight_answers_eight": rng.random() < 0.5,
        "stops_stack": rng.random() < 0.5,
        "false_challenge": rng.choice(["free", "draw"]),
        "ranking": rng.choice(["at_deal", "after_loss"]),
    }
