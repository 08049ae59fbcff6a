from itertools import cycle

from tests.rule_cases import check, every_case
from tests.support.api import ok, refusal


@every_case
def test_worked_case_on_two_nodes_in_turn(api, other_node, players, case):
    game = api.game(players=players, **case["game"])
    view = game.on(other_node).view(0)
    check(view, case.get("expect", {}))
    for step, node in zip(case["steps"], cycle([api, other_node])):
        seat, seq = step["seat"], view["seq"]
        reply = game.on(node).post("commands", seat, step["command"] | {"after": seq})
        if "refused" in step:
            assert refusal(reply) == (422, step["refused"])
            assert reply.json()["rule"]
            view = game.on(node).view(seat)
            assert view["seq"] == seq
        else:
            view = ok(reply)["view"]
        check(view, step.get("expect", {}))
