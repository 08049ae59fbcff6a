"""A league's dates: its calendar, fixtures that wait, and results from the past."""

from datetime import UTC, datetime, timedelta

from icalendar import Calendar

from tests.support.api import ok, refusal
from tests.support.dates import from_now
from tests.support.tournaments import by_seat
from tests.support.waiting import eventually

FRIDAY = datetime(2099, 3, 6, 18, tzinfo=UTC)
AWKWARD = 'Žízeň; "a", C:\\Nový \\n\nEND:VEVENT\nBEGIN:VEVENT\n' + "ř" * 200


def fetch(club, **query):
    reply = club.api.get(f"{club.path}/calendar.ics", **query)
    assert reply.headers["content-type"].startswith("text/calendar")
    return reply.text


def entries(club, **query):
    return {str(x["summary"]): x for x in Calendar.from_ical(fetch(club, **query)).events}


def test_the_calendar_follows_a_tournament_and_keeps_text_as_text(new_club):
    club = new_club(name="U Fera, s.r.o.", description=AWKWARD)
    t = club.announce(starts_at=FRIDAY.isoformat(), place="Brno, U Fera", description=AWKWARD)
    club.announce(name="Some day")
    (first,) = entries(club).values()

    assert (first.start, first["location"]) == (FRIDAY, "Brno, U Fera")
    assert (first["description"], first["status"]) == (AWKWARD, "CONFIRMED")
    assert first["url"].endswith(f"/#/tournament/{t.details()['id']}")
    lines = fetch(club).split("\r\n")
    assert "X-WR-CALNAME:U Fera\\, s.r.o." in lines
    assert lines.count("BEGIN:VEVENT") == 1
    assert max(len(line.encode()) for line in lines) <= 75

    ok(t.upload("abc"))
    seen = [entries(club)["Evening"]]
    assert seen == [first]
    for request in [
        ("PATCH", "", {"name": "Cup"}),
        ("PATCH", "", {"starts_at": (FRIDAY + timedelta(7)).isoformat()}),
        ("DELETE",),
        ("POST", "reopen"),
    ]:
        ok(t.ask(*request))
        seen.append(entries(club)["Cup"])
        assert (seen[-1].uid, seen[-1].sequence > seen[-2].sequence) == (first.uid, True)
    assert [x["status"] for x in seen[-3:]] == ["CONFIRMED", "CANCELLED", "CONFIRMED"]
    assert seen[-1].start == FRIDAY + timedelta(7)


def test_the_calendar_is_no_way_into_an_invited_league(club):
    t = club.announce(starts_at=FRIDAY.isoformat())
    fixtures, before = club.fixtures(venue="offline"), entries(club)
    ok(club.ask("PATCH", body={"signup": "invited"}))

    unfolded = fetch(club).replace("\r\n ", "")
    assert all(x.details()["id"][2:] not in unfolded for x in (t, fixtures))
    assert [x.uid for x in entries(club).values()] == [x.uid for x in before.values()]
    assert len(before) == 2
    assert refusal(club.api.get("/v1/leagues/l_unknown/calendar.ics")) == (404, "not_found")


def test_fixtures_wait_for_their_start_and_their_window_runs_from_it(club):
    t = club.fixtures(venue="offline", rounds=2, starts_at=FRIDAY.isoformat())
    expected = entries(club)["Spring: deadline of round 1"]
    assert (t.details()["status"], expected.start) == ("signing_up", FRIDAY + timedelta(7))

    start = ok(t.ask("PATCH", body={"starts_at": from_now(seconds=0.2)}))["starts_at"]
    (round_,) = eventually(lambda: t.details()["seated_rounds"])
    deadline = datetime.fromisoformat(round_["deadline"])
    assert deadline >= datetime.fromisoformat(start) + timedelta(7)
    actual = entries(club, lang="cs")["Spring: uzávěrka 1. kola"]
    assert (actual.uid, actual.start) == (expected.uid, deadline.replace(microsecond=0))
    assert actual.sequence > expected.sequence

    t.result("abc")
    club.settle()
    assert [*entries(club)] == ["Spring", "Spring: deadline of round 2"]
    (listed,) = ok(club.api.get("/v1/tournaments", league=club.id))["items"]
    assert (listed["season"], listed["starts_at"]) == (1, start)
    assert club.fixtures(venue="offline", starts_at=from_now(days=-1)).details()["seated_rounds"]


def test_a_league_has_a_place_and_a_description(new_club):
    club = new_club(place="U Fera", description="On Fridays.")
    assert (club.created["place"], club.created["description"]) == ("U Fera", "On Fridays.")

    changed = ok(club.ask("PATCH", body={"place": None, "movers": 1}))
    assert (changed["place"], changed["description"]) == (None, "On Fridays.")
    assert ok(club.ask("PATCH", body={"description": "On Fridays."})) == changed


def test_old_results_count_by_their_date_and_bring_no_debts(new_club):
    dates = {"abc": "2020-01-03T19:00:00Z", "cab": "2020-02-07T19:00:00Z"}
    in_order, late = new_club(), new_club()
    for order in "abc", "cab", "bca":
        in_order.evening(order)
    late.evening("bca")
    owed = late.debts()
    late.ratings()  # so that what is cached has to be put right

    t = late.evening("cab", starts_at=dates["cab"])
    slip = late.evening("abc")
    (table,) = slip.tables()
    path, body = f"tables/{table['id']}/result", {"places": table["result"]["places"]}
    future = slip.ask("PUT", path, body | {"played_at": from_now(hours=1)})
    assert refusal(future) == (422, "bad_date")
    ok(slip.ask("PUT", path, body | {"played_at": dates["abc"]}))

    assert late.ratings() == in_order.ratings()
    history = late.items(f"ratings/{late['a'].id}")
    assert [x["at"] for x in history[:2]] == [*dates.values()]
    assert late.statistics("a") | {"player": 0} == in_order.statistics("a") | {"player": 0}
    (table,) = t.tables()
    result = ok(t.ask("PUT", f"tables/{table['id']}/result", by_seat(table, 1, 1, 3)))["result"]
    assert (result["played_at"], result["brings_debts"]) == (dates["cab"], False)
    assert late.debts() == owed != []
