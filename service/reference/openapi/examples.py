"""An example of every body and of the main replies. Those of a game come from playing one."""

from typing import Any

from msgspec import json

from domain.cause import Cause
from domain.game.commands import Command, Join, Play
from domain.game.decide import decide
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.seed import commitment
from domain.game.settings import Settings
from domain.game.showing import show
from domain.game.view import player_view, spectator_view, you

_NOW = 1_790_000_000_000
_GAME, _TOURNAMENT = "g_Zk3v8QnT0bYw5LcA", "t_h7RmP2xVd9KsE4uN"
_VERA, _FIRST, _SECOND, _THIRD = "p_q1WnB6tYc8JfL3oD", "e_1", "e_2", "e_3"
_NAMES = {_VERA: "Věra", "p_M5gXa0sHr7UeK2iC": "Karel", "p_v9TdF4yNz1PbS6wG": "Jarda"}
_SECRET = "5f0c" * 16
_SECRETS_HASH = commitment(bytes.fromhex(_SECRET))
_PASSWORD = "seven of bells"

_COMMANDS = {
    "Play": {"type": "play", "cards": ["bells-ober"], "suit": "hearts", "call": True, "after": 41},
    "Draw": {"type": "draw", "after": 41},
    "Stand": {"type": "stand", "after": 41},
    "Call": {"type": "call", "after": 41},
    "Accept": {"type": "accept", "after": 41},
    "Challenge": {"type": "challenge", "seat": 2, "after": 41},
    "Ready": {"type": "ready", "after": 41},
    "StartClock": {"type": "start_clock", "seat": 2, "after": 41},
    "Resign": {"type": "resign"},
}
_BODIES = {
    "Nothing": {},
    "NewPlayer": {"name": "Věra"},
    "NewName": {"name": "Věra N."},
    "NewLogin": {"login": "vera", "password": _PASSWORD},
    "SignIn": {"login": "vera", "password": _PASSWORD},
    "NewToken": {"name": "My phone", "scopes": ["play"], "expires_in_seconds": 86_400},
    "AppRequest": {"user_code": "BDW-PHQ-PKZ"},
    "Ban": {"banned": True},
    "NewGame": {"seats": 3, "public": True, "rules": {"rounds": 5}},
    "Joining": {"entropy_hash": _SECRETS_HASH},
    "Rematch": {"entropy_hash": _SECRETS_HASH},
    "Entropy": {"entropy": _SECRET},
    "Bots": {"count": 2, "level": "expert"},
    "Command": _COMMANDS["Play"],
    "SocketCommand": {"id": 7, "key": "my-move-7", "command": _COMMANDS["Draw"]},
    "FollowMessage": {"type": "follow", "id": 1, "path": "/v1/players/me/stream?after=12"},
    "UnfollowMessage": {"type": "unfollow", "id": 2, "feed": 1},
    "CommandMessage": {"type": "command", "id": 3, "game": "g_1", "command": _COMMANDS["Draw"]},
    "RequestMessage": {"type": "request", "id": 4, "method": "GET", "path": "/v1/time"},
    "NewInvitation": {"player": "karel"},
    "QuickMatch": {"seats": 4, "bots_after_seconds": 20},
    "Hold": {"seconds": 15},
    "NewQrCode": {"text": "https://fero.example/#/lobby"},
    "NewDispute": {"event": 41, "reason": "I called before Karel challenged."},
    "NewStatement": {"text": "I heard no call."},
    "NewRuling": {"verdict": "amend", "places": [1, 3, 2], "reason": "The call came in time."},
    "NewTournament": {"name": "Friday cup", "format": "swiss", "rounds": 4},
    "Changes": {"rounds": 5},
    "Appointment": {"role": "referee"},
    "NewEntrant": {"name": "Jarda"},
    "NewBots": {"count": 3, "level": "expert"},
    "EntrantChanges": {"club": "Sokol", "external_id": "CZ-1204"},
    "NewStatus": {"status": "withdrawn"},
    "Claim": {"code": _SECRET[:32]},
    "NewRound": {"after": 12},
    "Swap": {"entrants": [_FIRST, _SECOND]},
    "Places": {"places": {_FIRST: 1, _SECOND: 1, _THIRD: 3}},
    "EnteredResult": {"places": {_FIRST: 1, _SECOND: 2, _THIRD: 3}, "after": 12},
    "Confirmation": {"entrant": _FIRST},
    "NewPenalty": {"entrant": _FIRST, "points": 0.25, "reason": "Late to the table."},
    "NewLeague": {"name": "Pub league", "divisions": 2},
    "LeagueChanges": {"best_of": 8, "after": 12},
    "Closing": {"season": 1},
    "NewPerson": {"name": "Jarda", "club": "Sokol"},
    "PersonChanges": {"name": "Jaroslav Novák", "after": 12},
    "MergeInto": {"into": _FIRST},
    "Based": {"after": 12},
    "Placement": {"division": 1},
    "NewFixtures": {"name": "Autumn", "rounds": 6},
    "Payment": {"paid": True},
    "NewWebhook": {"source": _TOURNAMENT, "url": "https://example.org/fero"},
}
_REPLIES = {
    "Registered": {"id": _VERA, "name": "Věra", "token": f"fero_{_SECRET}"},
    "Ticket": {"ticket": _SECRET, "expires_at": "2026-09-21T14:14:20Z"},
    "Problem": {
        "title": "Unprocessable Entity",
        "status": 422,
        "code": "does_not_fit",
        "detail": "That card does not fit.",
        "params": {"suit": "hearts", "rank": "10"},
        "rule": "P2",
    },
    "News": {
        "notices": [
            {"type": "your_turn", "game": _GAME}
            | dict.fromkeys(["tournament", "dispute", "by", "at"])
        ],
        "situation": {
            "invitations": [],
            "games": [{"id": _GAME, "status": "playing", "your_turn": True, "rematch": None}],
            "tables": [],
            "rulings": [],
            "knocked_out": [],
        },
        "position": 1790000000000001,
        "more": False,
        "missed": None,
    },
}


def examples() -> dict[str, Any]:
    """Returns an example for each schema, by its name."""
    message = _first_play()
    return _COMMANDS | _BODIES | _REPLIES | {"Message": message, "View": message["view"]}


def _first_play() -> Any:
    settings = Settings(len(_NAMES), "pub", True, 60_000, 5000, 0, None)
    game = fold([new_game(_GAME, settings, bytes(range(32)), _VERA, _NOW)])

    def cause(player: str, command: Command) -> Cause[Command]:
        return Cause(command, "player", _NOW, player)

    for player in _NAMES:
        game = fold(decide(game, cause(player, Join()), _NOW), game)
    assert game.round
    seat = game.round.turn
    assert seat is not None
    holder = you(game, seat)
    play = Play((holder.legal.cards or holder.hand)[:1], "hearts", "9")
    events = decide(game, cause(game.seats[seat].player, play), _NOW)
    game = fold(events, game)
    message = {
        "events": [show(event, bytes.fromhex(_SECRET), seat) for event in events],
        "view": player_view(spectator_view(game, _NAMES), game, seat),
    }
    return json.decode(json.encode(message))
