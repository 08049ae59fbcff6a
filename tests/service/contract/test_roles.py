"""Every route against every role and scope. The table is roles.txt."""

import pytest
from websockets.exceptions import InvalidStatus

from service.app import create_app
from tests.service.contract.rows import ROLES, ROWS, SCOPES
from tests.service.contract.scene import Scene

pytestmark = pytest.mark.usefixtures("cheap_hashes")

FOR_PROFILE = {"GET /v1/players/me": "ok", "GET /v1/games?mine=true": "ok", "POST /v1/claims": "-"}


def test_every_route_has_a_row():
    served = {
        (method, route.path_format)
        for route in create_app().routes
        for method in route.methods - {"OPTIONS", "HEAD"}
    }
    paths = {path for _, path in served}
    assert {row.route_among(paths) for row in ROWS if row.method != "HEAD"} == served, (
        "Add a row to roles.txt."
    )


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_who_may(own_node, row):
    scene, found = Scene(*own_node), {}
    for column in [*ROLES, *SCOPES, "profile"]:
        if row.target.startswith(("/v1/disputes", "/v1/paused-games")):
            assert scene.dispute  # only then are the organiser and the referee on a staff
        if column not in ROLES:
            caller = scene.with_scope(row.entitled, column)
        else:
            caller = None if column == "nobody" else scene.person(column)
        found[column] = outcome(scene, row, caller)
        if found[column] == "ok" and row.method != "GET":
            scene = Scene(*own_node)
    assert found == row.roles | row.scopes | {"profile": for_profile(row)}


def for_profile(row):
    """A token with only `profile` gets what nobody gets, but is told which scope it lacks."""
    if own := FOR_PROFILE.get(f"{row.method} {row.target}"):
        return own
    return "-" if row.roles["nobody"] == "401" and row.target != "/metrics" else row.roles["nobody"]


def outcome(scene, row, caller):
    api, target = scene.api, scene.fill(row.target)
    headers = {"authorization": f"Bearer {caller.token}"} if caller else {}
    if target.endswith("/socket"):
        try:
            with api.socket(target, caller):
                return "ok"
        except InvalidStatus as refused:
            return str(refused.response.status_code)
    with api.http.stream(
        row.method, target, headers=headers, content=scene.fill(row.body)
    ) as reply:
        if reply.is_success and target.endswith("/stream"):
            return "ok"
        reply.read()
    api.contract.check(reply)
    if reply.is_success:
        return "ok"
    return "-" if '"missing_scope"' in reply.text else str(reply.status_code)
