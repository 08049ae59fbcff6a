"""A league's current state."""

from collections.abc import Mapping

from domain.league import events as e
from domain.league.versions import RATING_MODELS, SEASON_SCORINGS, RatingModel, SeasonScoring
from domain.refusal import Refusal
from domain.staff import Staff
from domain.value import Value

Divisions = Mapping[str, int]
"""Each member's division, in the order in which they joined."""


class League(Value, frozen=True):
    created: e.LeagueCreated
    seq: int
    staff: Staff
    members: Divisions
    past_seasons: tuple[Divisions, ...]
    past_moves: tuple[Divisions, ...]
    former_members: frozenset[str]
    claimed_by: Mapping[str, str]
    """The account that has taken over from each guest."""
    scores: Mapping[str, e.ScoresRecorded]
    """Every current score of each tournament, by its id."""
    tables: Mapping[str, e.TableRecorded]
    """The latest result of each game or table. They are rated in this order, of first arrival."""
    scorings: tuple[int, ...]
    """The version of each season's scoring."""

    @property
    def id(self) -> str:
        return self.created.league

    @property
    def settings(self) -> e.LeagueSettings:
        return self.created.charter

    @property
    def season(self) -> int:
        return len(self.past_seasons) + 1

    @property
    def rating_model(self) -> RatingModel:
        return RATING_MODELS[self.created.rating_model]

    def scoring(self, season: int) -> SeasonScoring:
        return SEASON_SCORINGS[self.scorings[season - 1]]

    def moves_after(self, season: int) -> Divisions:
        return {self.current_id(player): to for player, to in self.past_moves[season - 1].items()}

    def includes(self, player: str | None) -> bool:
        return player in self.members or player in self.staff

    def current_id(self, player: str) -> str:
        """Returns the account that has claimed this guest, or else the player themselves."""
        return self.claimed_by.get(player, player)

    def members_of(self, division: int) -> list[str]:
        return [player for player, own in self.members.items() if own == division]

    def is_open_to(self, player: str | None) -> bool:
        """Whether the player needs no invite to join it, or to list its tournaments."""
        return self.settings.signup == "open" or self.includes(player)

    def check_member(self, player: str) -> None:
        if player not in self.members:
            raise Refusal("not_found", "member")

    def check_division(self, division: int) -> None:
        if division > self.settings.divisions:
            raise Refusal("no_such_division", last=self.settings.divisions)
