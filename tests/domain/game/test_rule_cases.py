import pytest

from domain.instants import SECOND
from domain.refusal import Refusal
from tests.domain.table import Table
from tests.rule_cases import check, every_case


@every_case
def test_worked_case(case):
    table = Table(**case["game"])
    check(table.view(0), case.get("expect", {}))
    for step in case["steps"]:
        command = {**step["command"], "after": table.game.seq}
        table.now += SECOND
        if "refused" in step:
            with pytest.raises(Refusal) as refusal:
                table.send(step["seat"], command)
            assert refusal.value.code == step["refused"]
        else:
            table.send(step["seat"], command)
        check(table.view(step["seat"]), step.get("expect", {}))
