"""Refusals as a client gets them: in its language, and with their parameters."""

import pytest

from tests.service.positions import practice
from tests.support.tournaments import new_tournament

CZECH = {"accept-language": "cs-CZ, en;q=0.8"}


def test_a_move_is_refused_in_czech_by_rest_and_over_a_socket(table):
    game = table(mode="strict", practice=practice("bells-8", "bells-9", "bells-7", top="hearts-10"))
    move = game.fresh({"type": "play", "cards": ["bells-8"]})

    english = game.post("commands", 0, move).json()
    czech = game.post("commands", 0, move, headers=CZECH).json()
    with game.api.socket(f"{game.path}/socket", game.players[0], CZECH) as socket:
        assert socket.ask(move)["answer"] == czech
        unheld = socket.ask(move | {"cards": ["leaves-king"]})["answer"]

    detail = "Tato karta nepasuje: hraje se na červené nebo desítku. Vylož jinou, nebo si lízni."
    assert czech == english | {"detail": detail}
    assert czech["params"] == {"suit": "hearts", "rank": "10"}
    assert unheld["params"] == {"reason": "not_held", "card": "leaves-king"}
    assert unheld["detail"].startswith("Nemáš v ruce zeleného krále.")


@pytest.mark.parametrize(
    ("roster", "detail"),
    [
        ("Jméno\nJan Nvoák", "Řádek 2: Jan Nvoák může být 'Jan Novák'."),
        ('Jméno\n"J. {row}\nK."', "je 'J. {row}\\nK.'. Odstraň ze jména řídicí znak U+000A."),
        ("Sokol,league\nOrel,hearts", "na řádku 1 je 'Sokol', 'league'."),
        ("%PDF-1.7", "Soubor je PDF."),
        pytest.param("\n" * 60_000, "až na řádek 50\u00a0001,", id="long"),
    ],
)
def test_a_roster_is_refused_in_czech_with_its_row_and_its_own_words(api, roster, detail):
    t = new_tournament(api)
    t.add("Jan Novák")
    path = f"/v1/tournaments/{t.id}/roster?include=2"

    reply = api.request("POST", path, t.organiser, headers=CZECH, content=roster)

    assert detail in reply.json()["detail"]


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("/v1/players", {"name": " "}, "Napiš do pole `name` něco viditelného"),
        ("/v1/players", {"name": ""}, "Pole `name` je příliš krátké, nejmenší délka je 1"),
        ("/v1/players", {"name": "x" * 65}, "Pole `name` je příliš dlouhé, největší délka je 64"),
        ("/v1/leagues", {"name": "A", "divisions": 0}, "V poli `divisions` musí být aspoň 1"),
        ("/v1/leagues", {"name": "A", "divisions": 21}, "V poli `divisions` smí být nejvýš 20"),
        (
            "/v1/games/g_0/invitations",
            {"player": "Věra"},
            "Pole `player` obsahuje nepovolené znaky, nebo má špatný tvar",
        ),
    ],
)
def test_what_a_form_can_get_wrong_is_said_in_czech(api, stranger, path, body, detail):
    reply = api.post(path, stranger, body, headers=CZECH)

    assert reply.json()["detail"] == f"Oprav zadání. {detail}."


def test_a_broken_limit_names_its_field_and_the_limit(api):
    params = api.post("/v1/players", None, {"name": "x" * 65}).json()["params"]

    assert params.pop("diagnostic")
    assert params == {
        "reason": "too_long",
        "part": "body",
        "path": "$.name",
        "field": "name",
        "limit": 64,
    }


def test_a_failed_check_is_the_cause_of_the_refusal(api):
    problem = api.post("/v1/players", None, {"name": "a\x1b"}).json()

    assert problem["detail"] == "Correct the body: Remove the control character U+001B from `name`."
    assert (
        problem["plain"] == "That has an invisible character in it. Type it again, without pasting."
    )
    assert problem["params"]["cause"] == {
        "code": "invalid",
        "params": {"reason": "control_character", "character": "U+001B", "field": "name"},
    }


def test_a_programmers_mistake_is_explained_by_the_diagnostic(api):
    problem = api.request("POST", "/v1/players", content=b"{name:1}", headers=CZECH).json()

    assert problem["detail"] == f"Oprav zadání. {problem['params']['diagnostic']}."
