from tests.support.api import ok, refusal


def listed(api, player=None, **query):
    return [game["id"] for game in ok(api.get("/v1/games", player, **query))["items"]]


def test_the_public_list_holds_only_public_games(other_node, table, players):
    public, private = table(public=True), table()
    for viewer in (None, players[0]):
        assert public.id in listed(other_node, viewer)
        assert private.id not in listed(other_node, viewer)


def test_ones_own_list_holds_the_games_where_one_has_a_seat(api, players):
    me = api.player()
    created = api.game(players=[me], joined=1)
    joined = api.game(players=[players[0], me], joined=2, public=True)
    assert set(listed(api, me, mine="true")) == {created.id, joined.id}
    ok(joined.post("leave", 1))
    assert listed(api, me, mine="true") == [created.id]


def test_ones_own_list_needs_a_token(api):
    assert refusal(api.get("/v1/games", mine="true")) == (401, "unauthorized")


def test_a_game_moves_from_status_to_status(api):
    game = api.game(joined=2, public=True)

    def lists():
        return [
            (status, mine)
            for status in ("waiting", "playing", "finished", "abandoned")
            for mine in (False, True)
            if game.id in listed(api, game.players[0], status=status, mine=mine)
        ]

    assert lists() == [("waiting", False), ("waiting", True)]
    ok(game.join(2))
    assert lists() == [("playing", False), ("playing", True)]
    view = ok(game.send(2, "resign"))["view"]
    assert lists() == [("finished", False), ("finished", True)]
    [item] = ok(api.get("/v1/games", game.players[0], mine=True))["items"]
    assert item["result"] == view["result"]
    assert [seat["player"] for seat in item["seats"]] == [seat["player"] for seat in view["seats"]]


def test_pages_run_newest_first_and_a_new_game_does_not_shift_them(api):
    me = api.player()
    ids = {api.game(players=[me], joined=1).id for _ in range(6)}
    pages, after = [], ""
    while after is not None:
        page = ok(api.get("/v1/games", me, mine=True, limit=2, after=after))
        pages.append([game["id"] for game in page["items"]])
        after = page["next"]
        newest = api.game(players=[me], joined=1)
    assert [len(page) for page in pages] == [2, 2, 2]
    assert {id_ for page in pages for id_ in page} == ids
    assert listed(api, me, mine=True, limit=1) == [newest.id]
