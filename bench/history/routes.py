"""Times every route, as the player with the longest history wherever it can be."""

import secrets
from functools import partial

from bench.history import past
from bench.history.past import LEAGUE, OPERATOR, REGULAR, WEBHOOK
from bench.history.timed_client import PAGE, TimedClient
from domain.game.seed import SEED_BYTES, commitment
from domain.instants import WEEK, as_datetime

PLAYED_OUT = past.game(0)

_SAID = {"reason": "It was not my turn."}
_APP_QUERY = (
    "response_type=code&client_id=App&redirect_uri=https://app.example/"
    f"&code_challenge_method=S256&code_challenge={'c' * 43}"
)


async def time_routes(visit: TimedClient) -> None:
    parts = _lists, _account, _lobby, _replay, _game, _ruling, _tournament, _league, _webhooks
    for part in parts:
        await part(visit)
    await visit("list_cards")
    await visit("get_rules")
    await visit("get_time")
    await visit("make_qr_code", body={"text": "https://fero.example/#/lobby"})
    await visit("check_alive")
    await visit("check_ready")
    if visit.untimed:
        raise SystemExit(f"These routes were not timed: {', '.join(sorted(visit.untimed))}.")


async def _lists(visit: TimedClient) -> None:
    await visit.pages("list_games")
    await visit.pages("list_games", case="own", mine="true")
    await visit.pages("list_games", case="rare kind", seats=5, mode="pub", status="finished")
    await visit.pages("list_games", case="own, rare status", mine="true", status="playing")
    await visit.pages("list_games", case="joinable", joinable="true")
    day = as_datetime(visit.history.at(0.25)).date()
    other = partial(visit.pages, "list_games", by=past.player(2))
    await other(case="a player's", player=REGULAR)
    await other(case="a league's", league=LEAGUE)
    await other(case="a player's in a league", player=REGULAR, league=LEAGUE)
    await other(case="a day's", since=day, until=day)
    await visit.pages("list_tournaments")
    await visit.pages("list_tournaments", case="own", mine="true")
    await visit.pages("list_tournaments", case="a league's", league=LEAGUE)
    await visit.pages("list_leagues")
    await visit.pages("list_leagues", case="own", mine="true")
    await visit.pages("list_queue", by=OPERATOR)
    await visit.pages("list_queue", case="an organiser's")
    await visit.pages("list_debts", case="paid", paid="true")
    await visit.pages("list_league_debts", LEAGUE)
    debt = (await visit.pages("list_debts"))[0]
    for paid in (True, False):
        await visit("mark_debt", debt["id"], by=debt["creditor"]["id"], body={"paid": paid})
    await visit("get_statistics", REGULAR)
    await visit("get_statistics", REGULAR, case="in a league", league=LEAGUE)


async def _account(visit: TimedClient) -> None:
    for route in ("get_me", "export_me", "list_tokens", "create_own_ticket", "follow_me"):
        await visit(route)
    await visit("get_player", REGULAR)
    await visit("list_house_bots")
    await visit("rename_me", body={"name": "Štamgast"})
    token = await visit("create_token", body={"name": "Phone", "scopes": ["read"]})
    await visit("revoke_token", token["id"])
    for route in ("preview_app", "approve_app", "deny_app"):
        await visit(route, body={"query": _APP_QUERY})
    leaver, spammer = await visit.newcomer(), await visit.newcomer()
    login = {"login": secrets.token_hex(8), "password": secrets.token_hex(8)}
    await visit("set_login", by=spammer, body=login)
    await visit("sign_in", body=login)
    await visit("reset_password", spammer, by=OPERATOR)
    await visit("ban_player", spammer, by=OPERATOR)
    await visit("erase_me", by=leaver)


async def _lobby(visit: TimedClient) -> None:
    host = past.player(1)
    game = (await visit("create_game", by=host, body={"seats": 3}))["id"]
    await visit("invite_player", game, by=host, body={"player": REGULAR})
    await visit("list_invitations")
    await visit("get_vacancy", game)
    await visit("decline_invitation", game)
    await visit("leave_game", game, by=host)
    quick = (await visit("find_match", body={"hold_seconds": 60}))["id"]
    await visit("hold_seat", quick, body={"seconds": 60})
    await visit("leave_game", quick)


async def _replay(visit: TimedClient) -> None:
    for route in ("get_frame", "list_frames", "get_timeline", "get_record", "list_events"):
        await visit(route, PLAYED_OUT)
    await visit("download_records", after=past.game(visit.history.games - PAGE), player=REGULAR)
    await visit("get_role", PLAYED_OUT)
    await visit("get_game", PLAYED_OUT, case="in the past", at=100)
    share = await visit("share_replay", PLAYED_OUT)
    await visit("list_shares", PLAYED_OUT)
    await visit("revoke_share", PLAYED_OUT, share["id"])
    await visit("list_keys")


async def _game(visit: TimedClient) -> None:
    """It is the league's, so its result reaches the ratings."""
    entropy = secrets.token_bytes(SEED_BYTES)
    table = {"seats": 4, "public": True, "league": LEAGUE, "entropy_hash": commitment(entropy)}
    game = (await visit("create_game", body=table))["id"]
    await visit("join_game", game, by=past.player(1))
    await visit("add_bots", game, body={"count": 1})
    await visit("start_game", game)
    await visit("reveal_entropy", game, body={"entropy": entropy.hex()})
    for route in ("get_game", "follow_game", "open_socket", "create_ticket"):
        await visit(route, game)
    await visit(
        "open_api_socket", body={"type": "follow", "id": 1, "path": "/v1/players/me/stream"}
    )
    for route in ("pause_game", "look_at_cards", "resume_game"):
        await visit(route, game, by=OPERATOR)
    await visit("list_paused_games", by=OPERATOR, limit=PAGE)
    await visit("list_queue", by=OPERATOR, case="ruled on", status="ruled", limit=PAGE)
    view = (await visit("send_command", game, body={"type": "resign"}))["view"]
    if view["status"] == "playing":
        await visit("send_command", game, by=past.player(1), body={"type": "resign"})
    dispute = (await visit("open_dispute", game, body={"event": 1, **_SAID}))["id"]
    await visit("add_statement", game, dispute, body={"text": "Really."})
    await visit("list_disputes", game)
    await visit("list_ratings", LEAGUE, case="after a game", limit=PAGE)
    await visit("leave_game", (await visit("ask_for_rematch", game))["id"])


async def _ruling(visit: TimedClient) -> None:
    """On a league game from any time of the year. All games since then are rated again."""
    game = past.game(secrets.choice(visit.history.regulars_league_games))
    dispute = (await visit("open_dispute", game, body={"event": 1, **_SAID}))["id"]
    await visit("make_ruling", game, dispute, by=OPERATOR, body={"verdict": "void", **_SAID})


async def _tournament(visit: TimedClient) -> None:
    arena = await visit("create_tournament", body={"name": "Arena", "format": "knockout"})
    await visit("enter_house_bots", arena["id"], body={"count": 3})
    plan = {"name": "Cup", "format": "swiss", "rounds": 2, "venue": "offline", "league": LEAGUE}
    t = (await visit("create_tournament", body=plan))["id"]
    await visit("change_tournament", t, body={"name": "Spring cup"})
    await visit("appoint_to_tournament", t, OPERATOR, body={"role": "referee"})
    await visit("release_from_tournament", t, OPERATOR)
    own = (await visit("add_entrant", t))["id"]
    guests = (await visit("import_roster", t, body=b"name\nAlena\nFranta\nHanka\n"))["items"]
    link = (await visit("release_entrant", t, guests[0]["id"]))["claim"]
    await visit("preview_claim", body={"code": link["code"]})
    await visit("claim_place", by=await visit.newcomer(), body={"code": link["code"]})
    typo = (await visit("add_entrant", t, case="by name", body={"name": f"{t} typo"}))["id"]
    await _corrections(visit, "entrant", t, typo, guests[1]["id"])
    await visit("remove_entrant", t, typo)
    await visit("renew_tournament_invite", t)
    await visit("cancel_tournament", t)
    await visit("reopen_tournament", t)
    for status in ("withdrawn", "active"):
        await visit("set_entrant_status", t, own, body={"status": status})
    await visit("seat_round", t)
    await visit("cancel_round", t, 1)
    [table] = (await visit("seat_round", t))["tables"]
    await visit("swap_entrants", t, 1, body={"entrants": table["entrants"][:2]})
    places = {entrant: place for place, entrant in enumerate(table["entrants"], 1)}
    await visit("report_result", t, table["id"], body={"places": places})
    await visit("confirm_result", t, table["id"])
    await visit("delete_result", t, table["id"])
    await visit("enter_result", t, table["id"], body={"places": dict.fromkeys(places, 1)})
    penalty = await visit("give_penalty", t, body={"entrant": own, "points": 1, **_SAID})
    await visit("list_penalties", t)
    await visit("lift_penalty", t, penalty["id"])
    await visit("finish_tournament", t)

    old = past.tournament(0)
    await visit("get_round", old, 1)
    await visit("list_seats", old, 1)
    for route in ("get_tournament", "list_entrants", "get_standings", "list_tournament_debts"):
        await visit(route, old)
    for route in ("follow_standings", "follow_seating"):
        await visit(route, old)
    for route in ("export_standings", "export_seating", "export_results"):
        await visit(route, old)
    await visit("get_club_standings", old)
    await visit("get_tournament_history", t, limit=PAGE)


async def _corrections(visit: TimedClient, kind: str, id_: str, person: str, into: str) -> None:
    await visit(f"rename_{kind}", id_, person, body={"club": "Sokol"})
    await visit(f"merge_{kind}", id_, person, body={"into": into})
    await visit(f"unmerge_{kind}", id_, person)
    await visit(f"drop_{kind}_request", id_, person)


async def _league(visit: TimedClient) -> None:
    new = (await visit("create_league", body={"name": "Winter league"}))["id"]
    await visit("cancel_league", new)
    await visit("reopen_league", new)
    await visit("change_league", LEAGUE, body={"name": new})
    await visit("renew_league_invite", LEAGUE)
    await visit("get_league", LEAGUE)
    await visit("get_league_calendar", LEAGUE)
    await visit("list_members", LEAGUE, limit=PAGE)
    await visit("list_ratings", LEAGUE, case="after a ruling", limit=PAGE)
    await visit("list_ratings", LEAGUE, limit=PAGE)
    await visit("get_rating_history", LEAGUE, REGULAR, limit=PAGE)
    await visit("get_season_table", LEAGUE, case="after a change", season=1, limit=PAGE)
    await visit("get_season_table", LEAGUE, season=1, limit=PAGE)
    await visit("get_member_statistics", LEAGUE, REGULAR)
    for route in ("get_season_clubs", "get_league_statistics", "get_league_history"):
        await visit(route, LEAGUE, limit=PAGE)
    for file in ("season_table", "ratings", "members", "league_results", "league"):
        await visit(f"export_{file}", LEAGUE)
    await visit("appoint_to_league", LEAGUE, OPERATOR)
    await visit("release_from_league", LEAGUE, OPERATOR)
    member = await visit.newcomer()
    await visit("add_member", LEAGUE, by=member)
    await visit("move_member", LEAGUE, member, body={"division": 1})
    await _corrections(visit, "member", LEAGUE, member, REGULAR)
    await visit("import_members", LEAGUE, body=b"name\nAlena\nFranta\nHanka\n")
    member = (await visit("release_member", LEAGUE, member))["id"]
    await visit("remove_member", LEAGUE, member)
    fixtures = {"name": "Fixtures", "rounds": 1, "division": 2, "venue": "offline"}
    t = (await visit("schedule_fixtures", LEAGUE, body=fixtures))["id"]
    await visit("cancel_round", t, 1)
    await visit("finish_tournament", t)
    closed = (await visit("open_season", LEAGUE))["season"] - 1
    await visit("reopen_season", LEAGUE, closed)
    await visit("open_season", LEAGUE)


async def _webhooks(visit: TimedClient) -> None:
    """On a tournament that is over, so that nothing is sent."""
    hook = await visit("create_webhook", body={"source": past.tournament(1), "url": visit.url})
    await visit("list_webhooks")
    await visit("delete_webhook", hook["id"])
    await visit("list_deliveries", WEBHOOK, limit=PAGE)
    last_week = f"{visit.history.ends - WEEK}.x"
    await visit("list_deliveries", WEBHOOK, case="deep", limit=PAGE, after=last_week)
