"""Reads roles.txt."""

import re
from dataclasses import dataclass
from pathlib import Path

ROLES = ["nobody", "outsider", "player", "organiser", "referee", "operator"]
SCOPES = ["read", "play", "organise", "account"]


@dataclass(frozen=True)
class Row:
    roles: dict
    scopes: dict
    method: str
    target: str
    body: str = ""

    def __str__(self):
        return f"{self.method} {self.target} {self.body}".strip()

    @property
    def entitled(self):
        """The first role that may, or the last if none may."""
        return next((role for role in ROLES[2:] if self.roles[role] == "ok"), ROLES[-1])

    def route_among(self, paths):
        """A literal part comes before a parameter, as it does in the router."""
        for path in sorted(paths, key=lambda path: path.count("{")):
            pattern = re.sub(r"{\w+}", "[^/]+", path.replace("{file_path}", ".+"))
            if re.fullmatch(pattern, self.target.partition("?")[0]):
                return self.method, path
        raise LookupError(f"No route serves {self}")


def _row(line):
    roles, scopes, request = line.split("|")
    return Row(
        dict(zip(ROLES, roles.split(), strict=True)),
        dict(zip(SCOPES, scopes.split(), strict=True)),
        *request.split(maxsplit=2),
    )


_LINES = Path(__file__).with_name("roles.txt").read_text("utf-8").splitlines()
ROWS = [_row(line) for line in _LINES if line and not line.startswith("#")]
