"""Connects to Postgres by a URL that was written for libpq, as managed databases hand them out."""

import os
import re
import ssl
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, quote, urlencode

import asyncpg

from infra.errors import SetupError

PlainConnection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

# asyncpg sends any parameter that it does not know to the server, which refuses it as a setting.
# These only tune libpq, or are handled here.
_NOT_FOR_ASYNCPG = re.compile(
    r"channel_binding|connect_timeout|client_encoding|fallback_application_name|gssdelegation"
    r"|gssencmode|keepalives(_idle|_interval|_count)?|load_balance_hosts|m.._protocol_version"
    r"|ssl(certmode|compression|keylogfile|sni)|tcp_user_timeout"
)
# asyncpg cannot give these protections. Each is listed with the values that Fero can honour.
_PROTECTIONS = {
    "channel_binding": ("disable", "prefer", "require"),
    "gssencmode": ("disable", "prefer"),
    "require_auth": (),
    "requirepeer": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
_TRY_THE_NEXT = OSError, asyncpg.PostgresError, asyncpg.TargetServerAttributeNotMatched


async def connect(url: str, **options: Any) -> PlainConnection:
    """Connects as `asyncpg.connect` does. Of several hosts, it takes the writable by default.

    Each host gets `connect_timeout`, or else its share of `timeout`, so that one that does not
    answer cannot use up the time of the next.
    """
    address, parameters = parsed(url)
    seconds = int(parameters.get("connect_timeout", 0))
    wanted = options.get("target_session_attrs") or parameters.get("target_session_attrs")
    known = {k: v for k, v in parameters.items() if not _NOT_FOR_ASYNCPG.fullmatch(k)}
    urls = _one_for_each_host(address, known) if wanted in ("read-write", "primary") else []
    order = _order_of_trying(*(urls or [_joined(address, known)]))
    options["timeout"] = seconds if seconds > 0 else options.get("timeout", 60) / len(order)
    errors = []
    for one in list(order):
        try:
            connection: PlainConnection = await asyncpg.connect(one, **options)
        except BaseException as error:  # also if cancelled: the next call tries another host first
            order.remove(one)
            order.append(one)
            if not isinstance(error, _TRY_THE_NEXT):
                raise
            errors.append(error)
        else:
            return connection
    raise min(errors, key=lambda error: isinstance(error, asyncpg.TargetServerAttributeNotMatched))


def parsed(url: str) -> tuple[str, dict[str, str]]:
    """Splits a URL into its address, and parameters that mean the same to asyncpg and libpq."""
    address, _, query = url.partition("?")
    parameters = dict(parse_qsl(query, strict_parsing=True))
    for name, honoured in _PROTECTIONS.items():
        if name in parameters and parameters[name] not in honoured:
            raise _refusal(f"Fero's driver cannot honour that `{name}`: remove it")
    if not re.fullmatch(r"-?\d{1,9}", parameters.get("connect_timeout", "0")):
        raise _refusal("`connect_timeout` must be a whole number of seconds")
    for name, values in (("ssl", ("true", "require")), ("requiressl", ("1",))):
        if parameters.get(name) in values:
            del parameters[name]
            parameters.setdefault("sslmode", "require")
    if "hostaddr" in parameters:
        if _hosts(address, parameters):
            raise _refusal("Fero's driver takes a host or `hostaddr`, but not both")
        parameters["host"] = parameters.pop("hostaddr")
    hosts = _hosts(address, parameters)
    if len(hosts) > 1 and parameters.get("target_session_attrs", "any") == "any":
        parameters["target_session_attrs"] = "read-write"
    return address, parameters | _verification(hosts, parameters)


def _verification(hosts: list[str], parameters: dict[str, str]) -> dict[str, str]:
    """Returns the TLS parameters that `sslrootcert=system` or channel binding calls for.

    asyncpg has no channel binding. Verifying the certificate and the host's name serves the same
    purpose, which is to shut out a man in the middle.
    """
    roots = parameters.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    binding = parameters.get("channel_binding") or os.environ.get("PGCHANNELBINDING")
    if roots != "system" and binding != "require":
        return {}
    on_a_socket = not hosts or any(host.lower().startswith(("/", "%2f")) for host in hosts)
    if parameters.get("sslmode") == "disable" or (binding == "require" and on_a_socket):
        raise _refusal("`channel_binding=require` and `sslrootcert=system` need TLS, over TCP")
    return {
        "sslmode": "verify-full",
        "sslrootcert": roots if roots and roots != "system" else _system_roots(),
    }


def _system_roots() -> str:
    """Returns the file of this system's root certificates.

    To the pg_dump that Fero installs, the word `system` would mean conda-forge's roots.
    """
    paths = ssl.get_default_verify_paths()
    bundles = [f"{paths.capath}/{name}" for name in ("ca-certificates.crt", "ca-bundle.crt")]
    for bundle in (paths.cafile, *(bundles if paths.capath else ())):
        if bundle and Path(bundle).is_file():
            return bundle
    raise _refusal("this system's root certificates were not found, so add `sslrootcert=FILE`")


def _hosts(address: str, parameters: dict[str, str]) -> list[str]:
    listed = _around_hosts(address)[1] or parameters.get("host")
    return listed.split(",") if listed else []


def _around_hosts(address: str) -> tuple[str, ...]:
    """Splits an address into what comes before the hosts, the hosts, and what follows them."""
    parts = re.fullmatch(r"([^/]*//(?:[^/]*@)?)([^/]*)(.*)", address, re.DOTALL)
    return parts.groups() if parts else (address, "", "")


def _one_for_each_host(address: str, parameters: dict[str, str]) -> list[str]:
    before, in_address, after = _around_hosts(address)
    hosts = _hosts(address, parameters)
    if in_address:
        return [_joined(before + host + after, parameters) for host in hosts]
    ports = parameters.get("port", "").split(",")
    return [
        _joined(address, parameters | {"host": host, "port": port})
        for host, port in zip(hosts, ports * len(hosts) if len(ports) == 1 else ports, strict=True)
    ]


@cache
def _order_of_trying(*urls: str) -> list[str]:
    """Returns the process's one list of these URLs. `connect` moves a failing one to the back."""
    return list(urls)


def _joined(address: str, parameters: dict[str, str]) -> str:
    return f"{address}?{urlencode(parameters, quote_via=quote)}"


def _refusal(reason: str) -> SetupError:
    return SetupError(f"Check FERO_DATABASE_URL: {reason}.")
