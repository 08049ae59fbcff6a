"""The document's introduction, and its descriptions of tags and path parameters."""

INTRODUCTION = """\
The Czech pub card game where a wrong play stands until challenged.

1. `POST /v1/players` gives a token. Send it as `Authorization: Bearer TOKEN`.
2. `POST /v1/games` opens a table, and `POST /v1/games/{game}/bots` fills it.
3. Follow `/v1/games/{game}/stream`. Each message has your view, and `you.legal` says what you may \
send to `/v1/games/{game}/commands`.

A body may hold no unknown field, but a reply may gain some. A query parameter that is unknown or \
empty is ignored, and of one that is repeated the last counts. Every error is a `Problem`. Besides \
those listed, any request can meet `malformed` (400), `method_not_allowed` (405), \
`headers_too_large` (431) or \
`internal_error` (500). Any origin may call the API, which uses no cookies."""

TOKEN = """\
`POST /v1/players` gives one. An app asks a player for one with OAuth 2, at the endpoints that \
`/.well-known/oauth-authorization-server` lists."""

TAGS = {
    "Players": "Accounts and tokens.",
    "Games": "Opening a table, playing at it and watching it.",
    "Lobby": "Finding a game, and hearing of one.",
    "Socket": "The whole API on one connection, for a bridge or an arena of bots.",
    "Replay and proof": "A game that is over: its frames, its story and its signed record.",
    "Disputes": "For players who object, and the referees who rule.",
    "Tournaments": "Online or with real cards. Anyone who has a tournament's id can follow it.",
    "Leagues": "Seasons, divisions and ratings. Anyone who has a league's id can follow it.",
    "Statistics and beer": "How players have done, and who owes whom.",
    "Webhooks": "News of a tournament or a league, posted to its organiser's server.",
    "Reference": "What a client shows: the cards' names, the rulebook and QR codes.",
    "Health": "For orchestrators.",
}

PATH_PARAMETERS = {
    "member": "A player's id.",
    "token": "A token's `id`, never the token itself.",
    "number": "The round's number, from 1.",
}
"""Any other is the id of what it is named after."""
