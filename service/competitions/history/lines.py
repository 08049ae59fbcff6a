"""Tells each event of a tournament or a league as a line of its history."""

from collections.abc import Container, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, assert_never

from domain.competition import Cancelled, InviteRenewed, Renamed, Reopened
from domain.league import events as le
from domain.people import events as pe
from domain.people.state import member_id
from domain.report import Report
from domain.staff import StaffChanged
from domain.tournament import events as te
from domain.tournament.state import Tournament
from service.competitions.directory import Competition
from service.competitions.history import settings
from service.competitions.history.memory import SETTINGS, Event, Subject
from service.competitions.history.words import Phrase, Ref, Series, Word, change

LeftOut = le.ScoresRecorded | le.TableRecorded
"""A league's copies of results. Who entered those is in their tournament's history, or the game."""


class Line(NamedTuple):
    """The lines of one change that have the same `key` are one sentence, with all their `items`."""

    key: str
    items: Sequence[Word] = ()
    people: Sequence[str] = ()
    table: str | None = None
    params: Mapping[str, Word] = {}


def line_of(event: Event, seq: int, was: Mapping[Subject, Any], now: Competition) -> Line:
    """`was` has the values that held just before the event."""
    assert not isinstance(event, LeftOut)
    match event:
        case te.TournamentCreated():
            return Line("tournament_created")
        case le.LeagueCreated():
            return Line("league_created")
        case te.PlanChanged():
            return Line("settings", [*settings.changes(was[SETTINGS], event.plan)])
        case le.SettingsChanged():
            return Line("settings", [*settings.changes(was[SETTINGS], event.settings)])
        case Renamed():
            old, new = (Phrase("quoted", text=Ref("text", x)) for x in (event.old, event.new))
            return Line("renamed", [change(old, new)])
        case InviteRenewed():
            return Line("invite_renewed")
        case Cancelled():
            return Line("cancelled")
        case Reopened():
            return Line("reopened")
        case te.TournamentEnded():
            return Line("ended")
        case te.StartReached():
            return Line("start_reached")
        case te.StartMissed():
            return Line("start_missed")
        case StaffChanged():
            roles = was.get(Subject("role", event.player)), event.role
            values = change(*(Phrase(f"value_{role}" if role else "no_role") for role in roles))
            return Line("staff", [_labelled(Ref("player", event.player), values)])
        case te.EntrantAdded():
            return _about("entered", event.entrant)
        case te.EntrantStatusChanged():
            statuses = was.get(Subject("status", event.entrant), "active"), event.status
            values = change(*(Phrase(f"value_{status}") for status in statuses))
            return _about("status", event.entrant, values)
        case te.ExternalIdChanged():
            return _about("their_id", event.entrant) if event.entrant else Line("external_id")
        case te.EntrantClaimed():
            return _about("linked", event.entrant, Ref("account", event.player))
        case le.MemberClaimed():
            return _about("linked", member_id(event.guest), Ref("account", event.player))
        case te.RoundSeated():
            params = {"round": event.number, "count": len(event.tables)}
            return Line("final_seated" if event.final else "round_seated", params=params)
        case te.RoundCancelled():
            return Line("round_cancelled", params={"round": event.number})
        case te.TableReseated() | te.ResultReported() | te.ResultRecorded() | te.ResultDeleted():
            assert isinstance(now, Tournament)
            return _at_table(event, seq, was, now)
        case te.PenaltyGiven():
            return _penalty("penalty_given", event)
        case te.PenaltyLifted():
            return _penalty("penalty_lifted", was[Subject("penalty", event.penalty)])
        case le.MemberAdded():
            return _about("joined" if event.division else "guested", event.member)
        case le.MemberRestored():
            return _about("restored", event.member)
        case le.MemberPlaced():
            if before := was.get(Subject("division", id_ := member_id(event.member))):
                return _about("moved", id_, change(before, event.division))
            return _about("joined", id_)
        case le.MemberLeft():
            return _about("left", member_id(event.member))
        case le.SeasonOpened():
            return _season("season_closed", event.number - 1, event.moves, was, now)
        case le.SeasonReopened():
            return _season("season_reopened", event.number, event.moves, was, now)
        case _:
            return _of_person(event, now)


def once_each(lines: list[Line], now: Competition) -> list[Line]:
    """Names a merged person once, where one change has been made to each of their records."""
    if lines[0].key not in ("moved", "left", "restored", "status", "linked"):
        return lines
    named = {line.people[0] for line in lines}
    return [line for line in lines if not _is_part(line.people[0], named, now)]


def _is_part(id_: str, of: Container[str], now: Competition) -> bool:
    """Whether the record has been merged into one of those."""
    record = now.people.records.get(id_)
    return bool(record and record.merged_into and now.people.survivor(id_).id in of)


def _of_person(event: pe.Event, now: Competition) -> Line:
    match event:
        case pe.PersonNamed():
            person = now.people.records[event.person]
            earlier = person.labels[: person.labels.index(event.label)]
            old = Ref("label", earlier[-1]) if earlier else Ref("account", person.first_player)
            return Line("named", [change(old, Ref("label", event.label))], [event.person])
        case pe.PersonLinked():
            return _about("linked", event.person, Ref("account", event.player))
        case pe.PersonReleased():
            return _about("released", event.person)
        case pe.PeopleMerged():
            return _pair("merged", event.person, event.into)
        case pe.MergeUndone():
            return _pair("unmerged", event.person, event.into)
        case pe.PlaceAsked():
            if event.place:
                return _pair("asked", event.person, event.place)
            return _about("request_dropped", event.person)
    assert_never(event)


def _at_table(
    event: te.TableReseated | te.ResultReported | te.ResultRecorded | te.ResultDeleted,
    seq: int,
    was: Mapping[Subject, Any],
    now: Tournament,
) -> Line:
    id_ = event.seating.table if isinstance(event, te.TableReseated) else event.table
    versions = now.replaced.get(id_, ())
    table = now.tables.get(id_) or next(iter(versions), None)
    where = Phrase("table", round=table.round, table=table.number) if table else Phrase("gone")
    if isinstance(event, te.TableReseated):
        seatings = was[Subject("seating", id_)], event.seating.entrants
        values = change(*(Series([Ref("person", x) for x in seats]) for seats in seatings))
        people = [*dict.fromkeys(x for seats in seatings for x in seats)]
        return Line("reseated", [_labelled(where, values)], people, id_)
    if isinstance(event, te.ResultReported):
        places = _labelled(where, _places(event.report))
        return Line("reported", [places], [*event.report.places], id_)
    last = next((x.result for x in reversed(versions) if x.result and x.seq < seq), None)
    if isinstance(event, te.ResultDeleted):
        item = _labelled(where, _result(last)) if last else where
        return Line("result_deleted", [item], [*last.report.places] if last else [], id_)
    places = _result(event)
    item = _labelled(where, change(_result(last), places) if last else places)
    key = "corrected" if last else "confirmed" if event.source == "entrant" else "result"
    return Line(key, [item], [*event.report.places], id_)


def _result(result: te.ResultRecorded) -> Word:
    places = _places(result.report)
    if result.played_at:
        places = Phrase("dated", places=places, time=Ref("time", str(result.played_at)))
    return places if result.brings_debts else Phrase("no_debts", places=places)


def _places(report: Report) -> Word:
    if not report.places:
        return Phrase("void" if report.void else "nobody")
    ranked = sorted(report.places.items(), key=lambda pair: pair[1])
    places = Series([Phrase("place", place=n, name=Ref("person", id_)) for id_, n in ranked])
    return places if report.played else Phrase("walkover", places=places)


def _penalty(key: str, given: te.PenaltyGiven) -> Line:
    reason = Phrase("quoted", text=Ref("text", given.penalty))
    return _about(key, given.entrant, Phrase("penalty", points=given.hundredths / 100, why=reason))


def _season(
    key: str, season: int, moves: Mapping[str, int], was: Mapping[Subject, Any], now: Competition
) -> Line:
    moved = {member_id(id_): division for id_, division in sorted(moves.items(), key=itemgetter(1))}
    moved = {id_: division for id_, division in moved.items() if not _is_part(id_, moved, now)}
    items = [
        _labelled(Ref("person", id_), change(was.get(Subject("division", id_)) or "?", division))
        for id_, division in moved.items()
    ]
    return Line(key, items, [*moved], params={"season": season})


def _about(key: str, person: str, value: Word | None = None) -> Line:
    name = Ref("record", person)
    return Line(key, [name if value is None else _labelled(name, value)], [person])


def _pair(key: str, person: str, other: str) -> Line:
    names = Phrase(f"pair_{key}", name=Ref("record", person), other=Ref("record", other))
    return Line(key, [names], [person, other])


def _labelled(label: Word, value: Word) -> Word:
    return Phrase("labelled", label=label, value=value)
