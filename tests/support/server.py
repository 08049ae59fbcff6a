"""`fero serve` in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.forking import Forked
from tests.support.waiting import PATIENCE, eventually

FERO = str(Path(sys.executable).with_name("fero"))
METRICS_TOKEN = "for-prometheus-only"
TLS = httpx.create_ssl_context()
"""Each client would otherwise load the certificates afresh, which is slow."""


def environment(urls=None, **more):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("FERO_")}
    clean.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling afresh makes each start thrice as slow
    if urls:
        clean |= {"FERO_DATABASE_URL": urls.database, "FERO_REDIS_URL": urls.redis}
    return clean | {"FERO_RATE_LIMITS": "off", "FERO_METRICS_TOKEN": METRICS_TOKEN} | more


def fero(*arguments, urls=None, **more):
    """Runs a command to its end."""
    command = [FERO, *map(str, arguments)]
    with tempfile.NamedTemporaryFile() as out, tempfile.NamedTemporaryFile() as err:
        status = _start(command, environment(urls, **more), Path.cwd(), out, err).wait(PATIENCE)
        output = [Path(file.name).read_text() for file in (out, err)]
    return subprocess.CompletedProcess(command, status, *output)


def _start(command, env, cwd, stdout, stderr, process_group=None):
    """Forks, which is quicker, unless the process itself or a library is set up specially."""
    changed = {name for name, value in env.items() if os.environ.get(name) != value}
    is_plain = command[0] == FERO and process_group is None and "--workers" not in command
    if is_plain and all(name.startswith("FERO_") for name in changed):
        return Forked(command, env, cwd, stdout.name, stderr.name)
    output = {"stdout": stdout, "stderr": stderr}
    return subprocess.Popen(command, env=env, cwd=cwd, process_group=process_group, **output)


class Server:
    def __init__(self, data, urls, *options, program=FERO, own_group=False, **more):
        self.data, self.urls = data, urls
        self._command = [program, "serve", "--data", str(data), *options]
        self._environment = environment(urls, **more)
        self._own_group = own_group
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.port = 0

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()

    @property
    def output(self):
        return Path(self._log.name).read_text()

    def start(self):
        """After a stop, it comes back on the same port."""
        self.launch()
        self.wait_until_ready()

    def launch(self):
        self._earlier_output = len(self.output)
        self.process = _start(
            [*self._command, "--port", str(self.port)],
            env=self._environment,
            cwd=tempfile.gettempdir(),
            stdout=self._log,
            stderr=self._log,
            process_group=0 if self._own_group else None,
        )

    def wait_until_ready(self):
        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)", self.output[self._earlier_output :])

        found = eventually(address)
        self.url, self.port = found[0], int(found[1])
        httpx.get(f"{self.url}/readyz", timeout=PATIENCE, verify=TLS).raise_for_status()

    def stop(self, number=signal.SIGINT):
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)
