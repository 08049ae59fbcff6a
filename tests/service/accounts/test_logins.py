import pytest

from tests.support.accounts import PASSWORD, me, new_login, set_login, sign_in, with_login
from tests.support.api import Player, ok, refusal
from tests.support.operators import new_operator
from tests.support.postgres import sql
from tests.support.server import fero
from tests.support.waiting import eventually

UNAUTHORIZED, FORBIDDEN, BANNED = (401, "unauthorized"), (403, "forbidden"), (403, "banned")


@pytest.fixture(scope="module")
def regular(api):
    return with_login(api)


def test_a_guest_with_a_login_signs_in_elsewhere_in_any_case(other_node, regular):
    player, login = regular
    reply = ok(sign_in(other_node, login.upper()))
    again = Player(reply["id"], reply["name"], reply["token"])
    assert again.id == player.id
    assert again.token != player.token
    assert ok(me(other_node, again))["login"] == ok(me(other_node, player))["login"] == login


def test_a_password_is_kept_as_an_argon2id_hash(database, regular):
    [(row,)] = sql(database, "SELECT p::text FROM players p WHERE id = $1", regular[0].id)
    assert "$argon2id$" in row
    assert PASSWORD not in row


def test_a_wrong_password_is_refused_like_an_unknown_login(api, regular):
    wrong, unknown = sign_in(api, regular[1], "wrong\0horse"), sign_in(api, new_login(), "")
    assert refusal(wrong) == UNAUTHORIZED
    assert wrong.content == unknown.content


def test_a_login_belongs_to_one_player(api, regular):
    assert refusal(set_login(api, api.player(), regular[1].upper())) == (422, "login_taken")


@pytest.mark.parametrize(
    ("login", "password"),
    [("ab", PASSWORD), ("p_like-an-id", PASSWORD), ("věra", PASSWORD), ("vera", "seven77")],
)
def test_an_unfit_login_or_password_is_refused(api, stranger, login, password):
    assert refusal(set_login(api, stranger, login, password)) == (400, "malformed")


def test_a_player_is_found_by_login_and_the_login_is_not_shown(api, regular):
    player, login = regular
    assert ok(api.get(f"/v1/players/{login}")) == {"id": player.id, "name": "Věra", "bot": False}


def test_changing_a_password_takes_the_old_one_and_revokes_the_other_tokens(api, other_node):
    player, login = with_login(api)
    app = api.token(player, "play")
    assert refusal(set_login(api, player, login, "another horse")) == FORBIDDEN
    ok(me(other_node, app))
    ok(set_login(api, player, login, "another horse", current_password=PASSWORD))
    assert refusal(me(other_node, app)) == UNAUTHORIZED
    ok(me(other_node, player))
    assert refusal(sign_in(api, login)) == UNAUTHORIZED
    ok(sign_in(api, login, "another horse"))


def test_an_operators_reset_replaces_the_password_and_revokes_every_token(
    api, other_node, operator
):
    player, login = with_login(api)
    ok(me(other_node, player))
    reset = ok(api.put(f"/v1/players/{login}/password", operator))
    assert refusal(me(other_node, player)) == UNAUTHORIZED
    assert refusal(sign_in(api, login)) == UNAUTHORIZED
    assert ok(sign_in(api, login, reset["password"]))["id"] == player.id


def test_a_guest_has_no_password_to_reset(api, operator, stranger):
    assert refusal(api.put(f"/v1/players/{stranger.id}/password", operator)) == (422, "no_login")


@pytest.mark.parametrize("action", ["ban", "password"])
def test_only_an_operator_bans_and_resets(api, regular, stranger, action):
    assert refusal(api.put(f"/v1/players/{regular[1]}/{action}", stranger)) == FORBIDDEN


def test_an_operator_cannot_be_banned(api, operator):
    assert refusal(api.put(f"/v1/players/{operator.id}/ban", operator)) == FORBIDDEN


def test_a_ban_shuts_a_player_out_of_every_node_until_it_is_lifted(api, other_node, operator):
    player, login = with_login(api)
    with other_node.stream("/v1/players/me/stream", player) as news:
        next(news)
        assert ok(api.put(f"/v1/players/{login}/ban", operator))["banned"]
        assert refusal(me(other_node, player)) == BANNED
        assert list(news) == []
    assert refusal(sign_in(api, login)) == BANNED
    ok(api.put(f"/v1/players/{login}/ban", operator, {"banned": False}))
    ok(me(other_node, player))


@pytest.mark.parametrize(
    ("scopes", "seconds"),
    [(["account"], None), (["play", "organise", "account"], 3600)],
    ids=["weaker", "expiring"],
)
def test_a_lesser_token_cannot_get_a_password_with_which_to_sign_in(
    api, database, regular, scopes, seconds
):
    app = api.token(new_operator(api, database), *scopes, expires_in_seconds=seconds)
    assert refusal(set_login(api, app, new_login())) == FORBIDDEN
    assert refusal(api.put(f"/v1/players/{regular[1]}/password", app)) == FORBIDDEN


def test_the_command_line_bans_lifts_and_resets(api, cluster):
    def command(*arguments):
        done = fero("player", *arguments, urls=cluster[0].urls)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    player, login = with_login(api)
    command("ban", login)
    eventually(lambda: me(api, player).status_code == 403)
    command("ban", player.id, "--lift")
    eventually(lambda: me(api, player).is_success)
    password = command("reset-password", login)
    eventually(lambda: me(api, player).status_code == 401)
    assert ok(sign_in(api, login, password))["id"] == player.id


def test_the_command_line_says_when_there_is_no_such_player(cluster):
    done = fero("player", "ban", "nobody", urls=cluster[0].urls)
    assert done.returncode != 0
    assert "no such player" in done.stderr
    assert "Traceback" not in done.stderr
