"""How a table came out, in the one form that tournaments and leagues take."""

from collections.abc import Callable, Mapping

from domain.disputes.effects import counts_as_leaver, final_places, is_void
from domain.game.house_bots import HOUSE_BOTS
from domain.game.state import Game
from domain.game.view import Outcome
from domain.value import Value


class Report(Value, frozen=True, omit_defaults=True):
    """A table's result. Whoever was seated and has no place was absent."""

    places: dict[str, int]
    played: bool
    """False for a walkover, or a table to which nobody came."""
    left: tuple[str, ...] = ()
    rated: tuple[str, ...] = ()
    """Whose ratings it changes."""
    void: bool = False
    stayed: tuple[str, ...] = ()
    """At a voided table, which has no places: those who had come, and had not left."""

    def renamed(self, name: Callable[[str], str]) -> "Report":
        places = {name(who): place for who, place in self.places.items()}
        left, rated = tuple(map(name, self.left)), tuple(map(name, self.rated))
        return Report(places, self.played, left, rated, self.void, tuple(map(name, self.stayed)))


def report_of(game: Game, ruling: Outcome | None) -> Report:
    """Returns how a game that is over came out, after the ruling in force."""
    if is_void(ruling) or game.abandoned_for not in (None, "no_show"):
        stayed = tuple(seat.player for seat in game.seats if not seat.left)
        return Report({}, played=game.rounds_completed > 0, void=True, stayed=stayed)
    if game.result is None:
        unplayed_scores_nothing = game.created.terms and game.created.terms.all_or_none
        return Report({} if unplayed_scores_nothing else {s.player: 1 for s in game.seats}, False)

    places = final_places(game.result.places, ruling)
    by_player = {seat.player: place for seat, place in zip(game.seats, places, strict=True)}
    left = [s for s in game.seats if counts_as_leaver(s.left, s.left_in_place, by_player[s.player])]
    early = tuple(seat.player for seat in left if seat.left_early)
    rated = (early or tuple(by_player)) if _is_rated(game, by_player) else ()
    return Report(by_player, True, tuple(seat.player for seat in left), rated)


def _is_rated(game: Game, players: Mapping[str, int]) -> bool:
    settings = game.settings
    serious = settings.practice is None and settings.turn_ms is not None
    return serious and not any(player in HOUSE_BOTS for player in players)
