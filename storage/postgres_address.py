"""A PostgreSQL address as hosts hand it out, made into one that asyncpg takes and that is as safe as it asks to be."""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from storage.database import Unavailable

FOR_OTHER_CLIENTS = {
    # libpq's
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
    # Prisma's
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
}
"""Options that only tune a client. asyncpg passes any that it does not know to the server, which refuses them."""
FROM_ENVIRONMENT = {"channel_binding": "PGCHANNELBINDING", "sslmode": "PGSSLMODE", "sslrootcert": "PGSSLROOTCERT"}
"""As libpq reads them, where the address is silent."""


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    timeout: float | None
    """The seconds to wait to connect."""
    default_tls: bool
    """Whether to check the server with Python's default context, as the system's roots are in no one file."""


def _has_roots(options: dict[str, str]) -> bool:
    """Whether the host has supplied roots of their own, in any of the places where asyncpg looks."""
    if "sslrootcert" in options:
        return options["sslrootcert"] != "system"
    return Path(os.path.expanduser("~/.postgresql/root.crt")).exists()  # noqa: PTH111 (it allows for having no home)


def for_asyncpg(url: str) -> Address:
    """Adapt an address for asyncpg, which lacks channel binding: checking the certificate foils an impostor instead."""
    place, _, query = url.partition("?")
    options = {name: os.environ[variable] for name, variable in FROM_ENVIRONMENT.items() if os.environ.get(variable)}
    options |= {name: value for name, value in parse_qsl(query) if name not in FOR_OTHER_CLIENTS}
    binding = options.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise Unavailable("in DATABASE_URL, channel_binding must be require, prefer or disable")
    if binding == "require" or options.get("sslrootcert") == "system":
        options["sslmode"] = "verify-full"
    default_tls = False
    if options.get("sslmode") == "verify-full" and not _has_roots(options):
        if roots := ssl.get_default_verify_paths().cafile:
            options["sslrootcert"] = roots
        else:
            default_tls = True
    timeout = float(options.pop("connect_timeout", 0))
    return Address(f"{place}?{urlencode(options)}", timeout if timeout > 0 else None, default_tls)
