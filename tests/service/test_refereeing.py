"""What a referee keeps in view, and who is told of what a referee does."""

from functools import partial

from tests.support.api import ok
from tests.support.operators import new_operator
from tests.support.tournaments import new_tournament


def listed(api, referee, path, among, **query):
    """Returns those of the ids that are in a list, in its order. It has other tests' games too."""
    found, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(api.get(path, referee, after=page["next"], **query))
        found += [each["id"] for each in page["items"] if each["id"] in among]
    return found


def heard(api, player, game):
    with api.stream("/v1/players/me/stream", player, after=0) as news:
        notices = next(news)["notices"]
    return [(n["type"], n["by"]) for n in notices if n["game"] == game.id and n["by"]]


def tournament_game(api):
    tournament = new_tournament(api, 3, venue="online")
    referee = tournament.appoint("referee")
    return tournament.check_in(tournament.seat()[0]), referee


def test_a_referee_keeps_their_own_paused_games_and_rulings_in_view(api, database, operator):
    seated = new_operator(api, database)
    friendly = api.game(players=[seated, api.player(), api.player()], turn_seconds=None)
    official, referee = tournament_game(api)
    games = official, friendly, official
    disputes = [ok(game.dispute(1)) for game in games]
    for game, dispute in [*zip(games, disputes, strict=True), (official, disputes[0])]:
        ok(game.post("pause", operator))
        ok(game.rule(operator, dispute, "dismiss"))

    first, second, third = ids = [dispute["id"] for dispute in disputes]
    ruled = partial(listed, api, path="/v1/disputes", among=ids, status="ruled")
    paused = partial(listed, api, path="/v1/paused-games", among=[official.id, friendly.id])
    assert ruled(operator) == [first, third, second]
    assert ruled(referee, limit=1) == ruled(seated) == [first, third]
    assert paused(operator) == [official.id, friendly.id]
    assert paused(referee) == paused(seated) == [official.id]

    ok(official.post("resume", referee))
    ok(friendly.rule(operator, disputes[1], "void"))
    assert paused(operator) == []


def test_referees_hear_of_a_dispute_at_once_and_players_of_a_look(api, database, operator):
    game, referee = tournament_game(api)
    _, foreign = tournament_game(api)
    author = game.player(0).id
    dispute = ok(game.dispute(0))
    ok(game.post(f"disputes/{dispute['id']}/statements", 0, {"text": "And again."}))
    ok(game.post("look", referee))

    told = [("dispute_to_referee", author), ("statement_to_referee", author)]
    assert heard(api, referee, game) == heard(api, operator, game) == told
    assert heard(api, foreign, game) == []
    assert heard(api, game.player(1), game) == [("referee_looked", referee.id)]

    seated = new_operator(api, database)
    own = api.game(players=[seated, api.player(), api.player()], turn_seconds=None)
    ok(own.dispute(1))
    assert heard(api, seated, own) == []


def test_the_timeline_ends_with_the_ruling_that_holds(game, operator):
    ok(game.send(0, "resign"))
    first, second = ok(game.dispute(0)), ok(game.dispute(1))

    def told():
        timeline = ok(game.get("timeline"))
        return timeline["items"][-1]["text"], [ruling["holds"] for ruling in timeline["rulings"]]

    as_played, _ = told()
    ok(game.rule(operator, first, "amend", places=[1, 2, 3]))
    amended, _ = told()
    assert amended.endswith("3. Regular 2. Regular 2 buys a beer for Regular 0.")
    assert amended.count("buys") == 1

    ok(game.rule(operator, second, "void"))
    text, holding = told()
    assert ("nothing is owed" in text, "buys" in text, holding) == (True, False, [False, True])
    ok(game.rule(operator, second, "dismiss"))
    assert told() == (amended, [True, False, True])
    ok(game.rule(operator, first, "dismiss"))
    assert told() == (as_played, [False, False, True, True])
