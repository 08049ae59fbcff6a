"""Runs docs/sign-in.md, whose client is Authlib's, against a real server."""

import re
from types import SimpleNamespace

from tests.support.oauth import approve
from tests.support.programs import ROOT


def test_authlib_signs_in_by_redirect_and_by_code_and_signs_out(api, monkeypatch):
    monkeypatch.setenv("FERO_URL", api.url)
    page = (ROOT / "docs/sign-in.md").read_text("utf-8")
    by_redirect, *rest = re.findall(r"```python\n(.*?)```", page, re.S)
    vera, printed, waits = api.player("Věra"), [], []

    def approve_during_the_second_wait(seconds):
        waits.append(seconds)
        if len(waits) == 2:
            approve(api, vera, user_code=printed[-1].split()[1])

    program = {
        "input": lambda prompt: approve(api, vera, url=prompt.split()[1]),
        "print": lambda *words: printed.append(" ".join(map(str, words))),
    }
    exec(by_redirect, program)
    exec("\n".join(rest), program | {"time": SimpleNamespace(sleep=approve_during_the_second_wait)})

    assert printed[0] == "Hello, Věra"
    assert printed[2:] == ["I may read play", "Afterwards: 401"]
    assert waits == [5, 5]
