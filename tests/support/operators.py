"""Operators, without the second that `fero operator` takes to start."""

from tests.support.postgres import sql


def new_operator(api, database_url, name="Referee"):
    player = api.player(name)
    sql(database_url, "UPDATE players SET operator = true WHERE id = $1", player.id)
    return player
