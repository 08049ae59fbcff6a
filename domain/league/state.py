"""A league's current state."""

from collections.abc import Mapping
from itertools import count
from math import inf

from domain.league import events as e
from domain.league.versions import RATING_MODELS, SEASON_SCORINGS, RatingModel, SeasonScoring
from domain.people.state import People, Person, member_id
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import Staff
from domain.value import Value

Divisions = Mapping[str, int]
"""Each member's division, in the order in which they joined."""


class ClosedSeason(Value, frozen=True):
    divisions: Divisions
    """Of every record that was a member's, merged or not."""
    moves: Divisions
    settings: e.LeagueSettings


class League(Value, frozen=True):
    created: e.LeagueCreated
    settings: e.LeagueSettings
    staff: Staff
    scorings: tuple[int, ...]
    """The version of each season's scoring."""
    seq: int = 0
    people: People[Person] = People()
    placed: Mapping[str, int] = {}
    """The last division of every record that has had one."""
    former_members: Mapping[str, int] = {}
    """When each of those left."""
    members: Mapping[str, int] = {}
    """Those who are in it now. Merged records are one member."""
    aliases: Mapping[str, str] = {}
    """The ids under which the first release went on with a member, once they were claimed."""
    closed_seasons: tuple[ClosedSeason, ...] = ()
    scores: Mapping[str, e.ScoresRecorded] = {}
    """Every current score of each tournament, by its id."""
    tables: Mapping[str, e.TableRecorded] = {}
    """The latest result of each game or table. They are in order of first arrival."""
    cancelled: bool = False
    settings_seq: int = 0
    """The last event that changed its name or its settings."""
    at: int = 0
    """The latest time of any event. That may not be the last event's, as nodes' clocks differ."""

    @property
    def id(self) -> str:
        return self.created.league

    @property
    def season(self) -> int:
        return len(self.closed_seasons) + 1

    @property
    def merges(self) -> dict[str, str]:
        """The record that each merged one, and each alias, stands for."""
        merged = {x.id: x.merged_into for x in self.people.records.values() if x.merged_into}
        return {**self.aliases, **merged}

    @property
    def rating_model(self) -> RatingModel:
        return RATING_MODELS[self.created.rating_model]

    def scoring(self, season: int) -> SeasonScoring:
        return SEASON_SCORINGS[self.scorings[season - 1]]

    def settings_of(self, season: int) -> e.LeagueSettings:
        return self.settings if season >= self.season else self.closed_seasons[season - 1].settings

    def record(self, named: str) -> Person | None:
        """Returns the record that an event names."""
        id_ = member_id(named)
        return self.people.records.get(self.aliases.get(id_, id_))

    def counts_for(self, named: str) -> str:
        """Returns the member who now has the results that an event gives to this id."""
        record = self.record(named)
        return self.people.survivor(record.id).id if record else member_id(named)

    def report_of(self, table: e.TableRecorded) -> Report:
        """Returns a result by the members who now have it."""
        return table.report.renamed(lambda who: self.counts_for(table.members.get(who, who)))

    def find(self, id_: str) -> Person:
        """Returns the record with that id, or that of the player with that id."""
        if record := self.people.records.get(self.people.of_player.get(id_, id_)):
            return record
        raise no_such_member()

    def id_for(self, player: str) -> str:
        """Returns the id of the player's record, or the one that a new record would get."""
        if player in self.people.of_player:
            return self.people.of_player[player]
        ids = (member_id(player) + (f"-{n}" if n > 1 else "") for n in count(1))
        return next(id_ for id_ in ids if self.record(id_) is None)

    def merged(self, divisions: Divisions) -> Divisions:
        """Makes merged records one member: as senior as any, and in the survivor's division.

        If that has none, it is the division of the first of them to have been merged in.
        """

        def division(id_: str) -> int:
            return next(divisions[x.id] for x in self.people.group(id_) if x.id in divisions)

        merges = self.merges
        whole = (self.counts_for(x) if x in merges else x for x in divisions)
        return {x: divisions.get(x) or division(x) for x in whole}

    def placed_parts(self, id_: str) -> list[str]:
        """Returns those of a person's records that are members or, if none is, were so last.

        They move, leave and come back together.
        """
        parts = (part.id for part in self.people.group(id_) if part.id in self.placed)
        until = {x: self.former_members.get(x, inf) for x in parts}
        return [x for x in until if until[x] == max(until.values())] or [id_]

    def last_division(self, id_: str) -> int:
        """Returns a person's division, or the one that they would come back to."""
        lowest = self.settings.divisions
        return self.members.get(id_) or min(
            lowest, self.placed.get(self.placed_parts(id_)[0], lowest)
        )

    def division_of(self, player: str | None) -> int | None:
        """Returns the player's division, or None if they are not a member."""
        return self.members.get(self.people.of_player.get(player or "", ""))

    def includes(self, player: str | None) -> bool:
        return player in self.staff or self.division_of(player) is not None

    def members_of(self, division: int) -> list[Person]:
        return [self.people.records[id_] for id_, own in self.members.items() if own == division]

    def is_open_to(self, player: str | None) -> bool:
        """Whether the player needs no invite to join it, or to list its tournaments."""
        return self.settings.signup == "open" or self.includes(player)

    def check_standing(self) -> None:
        if self.cancelled:
            raise Refusal("wrong_phase", "league_cancelled")

    def check_division(self, division: int) -> None:
        if division > self.settings.divisions:
            raise Refusal("no_such_division", last=self.settings.divisions)


def no_such_member() -> Refusal:
    return Refusal("not_found", "member")
