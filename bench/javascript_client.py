"""Times the JavaScript client on small and large inputs, over REST and SSE and over one socket."""

import json
import subprocess
from functools import partial

from bench import servers
from bench.libraries import Library, command

_SCRIPT = "node", "--experimental-websocket", "--no-warnings", servers.BENCH / "library.js"


def measure(name: str, *given: object) -> list[float]:
    figures: list[float] = json.loads(subprocess.check_output([*_SCRIPT, name, json.dumps(given)]))
    return figures


if __name__ == "__main__":
    command(Library(*(partial(measure, name) for name in Library._fields)), __doc__)()
