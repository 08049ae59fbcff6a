"""Builds a league's export from its stored events. It runs in another process."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import convert, json

from domain.instants import as_datetime
from domain.league import events as e
from domain.league.evolve import fold
from domain.league.ratings import in_order_of_play, rate_tables
from domain.league.season_table import moves_after, season_table
from domain.report import Report
from domain.tournament import events as tournament_events
from domain.tournament import evolve as tournament_evolve
from domain.tournament.scoring import UNIT
from domain.tournament.standings import counted_tables, standings, table_points
from domain.tournament.state import Table, Tournament
from infra.projections.debts import Debt
from service.competitions.directory import Named
from service.leagues.exports import schemas as s
from service.leagues.season_rows import figures

VERSION = 1
_Who = tuple[str | None, str | None, str | None]


class Stored(NamedTuple):
    """What the database holds of a league. The bulk is JSON, which is quick to hand over."""

    events: Sequence[bytes]
    """Runs of the league's events, with one to a line."""
    tournaments: Sequence[bytes]
    """The same for each tournament."""
    debts: bytes
    named: Mapping[str, Named]
    by_player: Mapping[str, str]
    texts: Mapping[str, str]
    now: int


def as_json(stored: Stored) -> bytes:
    export = Export(stored)
    league = export.league
    document = s.LeagueExport(
        format="fero-league",
        version=VERSION,
        id=league.id,
        name=stored.texts.get(league.id, ""),
        place=stored.texts.get(league.settings.place or ""),
        description=stored.texts.get(league.settings.description or ""),
        exported_at=as_datetime(stored.now),
        settings=_settings(league.settings),
        members=export.members(),
        seasons=[export.season(number) for number in range(1, league.season + 1)],
        tournaments=list(export.tournaments()),
        games=export.games(),
        ratings=export.ratings(),
        debts=list(export.debts()),
    )
    return json.encode(document)


class Export:
    def __init__(self, stored: Stored) -> None:
        self._stored = stored
        self._events = [e.decode_event(line) for run in stored.events for line in run.splitlines()]
        self.league = fold(self._events)

    def members(self) -> list[s.ExportedMember]:
        people, divisions = self.league.people, self.league.members
        return [
            s.ExportedMember(
                *(*self._who(id_), named.name, named.club, divisions.get(id_)),
                merged=[part.id for part in people.group(id_)][1:],
            )
            for id_, named in self._stored.named.items()
            if not people.records[id_].merged_into
        ]

    def season(self, number: int) -> s.ExportedSeason:
        league = self.league
        divisions = season_table(league, number)
        moved = moves_after(league, number, divisions)
        table = [
            s.ExportedSeasonRow(
                *self._who(row.member), **figures(row, rank, moved, s.ExportedScore)
            )
            for rows in divisions
            for rank, row in enumerate(rows, 1)
        ]
        return s.ExportedSeason(
            number, number < league.season, _settings(league.settings_of(number)), table
        )

    def tournaments(self) -> Iterator[s.ExportedTournament]:
        for lines in self._stored.tournaments:
            events = [tournament_events.decode_event(line) for line in lines.splitlines()]
            if not (tournament := tournament_evolve.fold(events)).cancelled:
                yield self._tournament(tournament)

    def games(self) -> list[s.ExportedGame]:
        season, seasons = 1, dict[str, int]()
        for event in self._events:
            if isinstance(event, e.SeasonOpened | e.SeasonReopened):
                season = event.number
            elif isinstance(event, e.TableRecorded) and event.source.startswith("g_"):
                seasons.setdefault(event.source, season)
        games = []
        for id_, season in seasons.items():
            recorded = self.league.tables[id_]
            report = self.league.report_of(recorded)
            seated = [*sorted(report.places, key=report.places.__getitem__), *report.stayed]
            seats = [_seat(self._anyone(x), x, report, None) for x in seated]
            if report.played:
                at, rated = as_datetime(recorded.at), bool(report.rated)
                games.append(s.ExportedGame(id_, min(season, self.league.season), at, rated, seats))
        return games

    def ratings(self) -> list[s.ExportedRating]:
        histories = rate_tables(self.league, in_order_of_play(self.league), {})
        rows = [
            s.ExportedRating(*self._who(member), last.rating, last.mu, last.sigma, len(history))
            for member, history in histories.items()
            for last in history[-1:]
            if member in self._stored.named
        ]
        return sorted(rows, key=lambda row: -row.rating)

    def debts(self) -> Iterator[s.ExportedDebt]:
        for debt in json.decode(self._stored.debts, type=list[Debt]):
            debtor, creditor = map(self._stored.by_player.get, (debt.debtor, debt.creditor))
            owed = debt.owed and (debtor is None or debtor != creditor)
            if owed or debt.paid:
                forfeit = debt.forfeit and self._stored.texts[debt.forfeit]
                about = forfeit, debt.source, as_datetime(debt.incurred)
                yield s.ExportedDebt(debt.id, debtor, creditor, *about, debt.paid, owed)

    def _tournament(self, tournament: Tournament) -> s.ExportedTournament:
        plan, counted = tournament.plan, counted_tables(tournament)
        members = {id_: self._anyone(x.member or "") for id_, x in tournament.entrants.items()}

        def exported(table: Table) -> s.ExportedTable:
            """The second seat of someone who was seated twice is listed, but gives no points."""
            result, points = table.result, table_points(tournament, counted[table.id])
            seats = [
                _seat(
                    members[x], x, result.report, points.get(whole, 0) / UNIT * (whole in members)
                )
                if result
                else s.ExportedSeat(*members[x], None, None, None)
                for x, whole in zip(table.entrants, counted[table.id].entrants, strict=True)
            ]
            at = as_datetime(result.played_at or result.at) if result else None
            return s.ExportedTable(table.id, table.number, table.game, at, seats)

        assert plan.season is not None
        return s.ExportedTournament(
            id=tournament.id,
            name=self._stored.texts.get(tournament.id, ""),
            season=plan.season.number,
            created_at=as_datetime(tournament.created.at),
            starts_at=as_datetime(plan.starts_at) if plan.starts_at else None,
            place=self._stored.texts.get(plan.place or ""),
            description=self._stored.texts.get(plan.description or ""),
            format=plan.format,
            venue=plan.venue,
            fixtures=plan.window_ms is not None,
            status=tournament.status,
            rounds=[
                s.ExportedRound(x.number, x.final, [*map(exported, tournament.tables_of(x))])
                for x in tournament.rounds
            ],
            standings=[
                s.ExportedStanding(
                    *(row.entrant.id, *members[row.entrant.id]),
                    *(rank, row.points / UNIT, row.penalties / UNIT, status),
                )
                for rank, row in enumerate(standings(tournament), 1)
                if (status := row.entrant.status) != "removed"
            ],
        )

    def _who(self, member: str) -> tuple[str, str, str]:
        """Returns a member's id, player and name."""
        return member, self.league.people.records[member].player, self._stored.named[member].shown

    def _anyone(self, named: str) -> _Who:
        id_ = self.league.counts_for(named)
        return self._who(id_) if id_ in self._stored.named else (None, None, None)


def _settings(settings: e.LeagueSettings) -> s.ExportedSettings:
    return convert(settings, s.ExportedSettings, from_attributes=True)


def _seat(who: _Who, id_: str, report: Report, points: float | None) -> s.ExportedSeat:
    notes: dict[s.Note, bool] = {
        "void": report.void,
        "absent": id_ not in report.places,
        "left": id_ in report.left,
    }
    note = next((note for note in notes if notes[note]), None)
    return s.ExportedSeat(*who, report.places.get(id_), points, note)
