"""Rosters in and spreadsheets out."""

import csv
import io
from pathlib import Path

import pytest

from service.spreadsheets.roster import LARGEST_FILE
from tests.service.spreadsheets.reading import SIX
from tests.service.spreadsheets.test_workbook import ROSTER, workbook
from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament

SAMPLES = Path(__file__).parents[1] / "spreadsheets" / "rosters"
FILES = {path.name: path.read_bytes() for path in sorted(SAMPLES.iterdir())}
FILES["a workbook"] = workbook(Players=ROSTER)


def names(listed):
    return [item["name"] for item in listed["items"]]


@pytest.mark.parametrize("file", FILES)
def test_a_roster_is_previewed_and_then_gives_the_same_six_people(api, file):
    t = new_tournament(api)

    assert names(ok(t.upload(FILES[file], preview=True))) == SIX
    assert names(t.get("entrants")) == []

    imported = ok(t.upload(FILES[file]))
    assert names(imported) == names(t.get("entrants")) == SIX
    assert len({item["claim"]["code"] for item in imported["items"]}) == 6


@pytest.mark.parametrize("preview", [True, False])
@pytest.mark.parametrize(
    ("file", "code", "words"),
    [
        ("Eva,Sokol\nOta,Orel\n", "bad_roster", "row 1"),
        ("Jméno\nEva\nOta\nJan\n", "tournament_full", "room for 2"),
    ],
)
def test_a_roster_with_a_fault_says_where_and_imports_nothing(api, file, code, words, preview):
    t = new_tournament(api, cap=3)
    t.add("Věra")

    reply = t.upload(file, preview=preview)

    assert refusal(reply) == (422, code)
    assert words in reply.json()["detail"]
    assert names(t.get("entrants")) == ["Věra"]


def test_the_organiser_can_name_the_column_and_the_charset(api):
    t, file = new_tournament(api), "Orel;Søren\nSokol;Zoë\n".encode("cp1252")

    reply = t.upload(file, headers={"content-type": "text/csv; charset=windows-1252"}, column=2)

    assert names(ok(reply)) == ["Søren", "Zoë"]


def test_the_organiser_chooses_the_sheet_the_columns_and_the_rows(api):
    t = new_tournament(api)
    rows = [["Novák", "Jan", "Sokol"], ["Malá", "Eva", "Orel"], ["Novák", "Jan", "Sokol"]]
    file = workbook(Old=ROSTER, New=rows)

    assert t.upload(file, preview=True).json()["params"]["sheets"] == ["Old", "New"]
    unclear = t.upload(file, preview=True, sheet="New").json()["params"]
    assert [each["samples"][0] for each in unclear["all_columns"]] == rows[0]
    chosen = {"sheet": 2, "column": [2, 1], "club": 3}
    preview = ok(t.upload(file, headers={"accept-language": "cs"}, preview=True, **chosen))
    assert [item["club"] for item in preview["items"]] == ["Sokol", "Orel"]
    assert [(x["row"], x["detail"]) for x in preview["skipped"]] == [(3, "Opakuje řádek 1.")]
    assert names(ok(t.upload(file, preview=True, exclude=[1, 2, 3], **chosen))) == []
    assert names(ok(t.upload(file, include=3, exclude=[1, 2], **chosen))) == ["Jan Novák"]


def test_what_is_no_roster_is_refused(api):
    t = new_tournament(api)

    for content in (b"", b"\0" * 9, b"PK\x03\x04", b"%PDF-1.7", bytes(range(256)), b"x" * 70):
        assert refusal(t.upload(content)) == (422, "bad_roster"), content
    for column in ("\0", "0", "9" * 99, "ě"):
        assert refusal(t.upload("name\nEva\n", column=column))[0] in (400, 422), column
    for charset in ("nonsense", "hex", "idna", "utf-16", '"\\"'):
        reply = t.upload(b"\xff", headers={"content-type": f"text/csv; charset={charset}"})
        assert refusal(reply) == (422, "bad_roster"), charset
    assert refusal(t.upload(b"x" * (LARGEST_FILE + 1)))[0] == 413
    assert names(t.get("entrants")) == []


@pytest.mark.parametrize(
    ("language", "separator", "name", "points", "two_thirds", "absent"),
    [
        ("en", ",", "Name", "Points", "0.6667", "absent"),
        ("cs", ";", "Jméno", "Body", "0,6667", "neúčast"),
    ],
)
def test_exports_keep_accents_and_hold_no_formula(
    api, language, separator, name, points, two_thirds, absent
):
    t, formulas = new_tournament(api, table_size=5), ["=1+1", "@SUM(A1)", "-2+3"]
    for entrant in ["Věra Šťastná", 'Novák; "Pepa", st.', *formulas]:
        t.add(entrant)
    (table,) = t.seat()
    ok(t.result(table, 1, 2, 3, 4, None))

    def sheet(file):
        reply = t.request("GET", file, by=None, headers={"accept-language": language})
        assert reply.content.startswith(b"\xef\xbb\xbf")
        assert file in reply.headers["content-disposition"]
        text = io.StringIO(reply.content.decode("utf-8-sig"))
        return list(csv.DictReader(text, delimiter=separator))

    seating, results, standings = map(sheet, ["seating.csv", "results.csv", "standings.csv"])

    written = [f"'{x}" if x in formulas else x for x in table["names"]]
    assert [row[name] for row in seating] == [row[name] for row in results] == written
    assert [row[name] for row in standings[:3]] == written[:3]
    assert results[1][points] == standings[1][points] == two_thirds
    assert absent in results[4].values()
