"""The jobs that a change to people leaves."""

from infra.log.jobs import Job


class PassOnLinks(Job, frozen=True):
    """Bring up to date what depends on who these players are in a league or a tournament.

    A league's tournaments follow its links and merges, and waiting games get the new players.
    """

    kind = "pass_on_links"
    competition: str
    players: tuple[str, ...]


class PassOnRole(Job, frozen=True):
    """Give the player their role in the league, or none, in all its tournaments."""

    kind = "pass_on_role"
    league: str
    player: str
