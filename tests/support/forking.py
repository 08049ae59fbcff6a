"""Starts the `fero` command in a process that has its libraries imported already.

The tests start it two hundred times, and importing those is half of a start. Fero's own modules are
imported afresh each time, after the environment is set.
"""

import multiprocessing
import os
import subprocess
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        *("alembic.command", "argon2", "asyncpg", "authlib.oauth2", "click", "httpx", "jinja2"),
        *("litestar.openapi.plugins", "markdown_it", "msgspec"),
        *("rapidfuzz", "redis.asyncio", "sqlalchemy.ext.asyncio", "tqdm", "uvicorn", "uvloop"),
        *("sqlalchemy.dialects.postgresql", "chardet", "joserfc.jwt", __name__),
    ]
)


class Forked:
    """Has as much of `subprocess.Popen` as the tests use. Output is added to the named files."""

    def __init__(self, command, env, cwd, stdout, stderr):
        self._command = [str(word) for word in command]
        self._process = _CONTEXT.Process(
            target=_run, args=[self._command, env, cwd, stdout, stderr]
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            self._process.kill()
            raise subprocess.TimeoutExpired(self._command, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def _run(command, env, cwd, stdout, stderr):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    for number, name in ((1, stdout), (2, stderr)):
        os.dup2(os.open(name, os.O_WRONLY | os.O_APPEND), number)
    sys.argv, sys.dont_write_bytecode = command, False
    from service.cli import main

    main()
