"""A PostgreSQL address as hosts hand it out, made into one that asyncpg takes and that is as safe as it asks to be.

Each client has options of its own, so they are sorted by kind. The driver's go to it. One that speaks of security is
honoured or refused. Of the rest, the server is asked which are its settings, and the others are ignored.
"""

import configparser
import os
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from storage.database import Unavailable

TLS_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
TLS_DETAILS = (*TLS_FILES, "sslpassword", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version")
FOR_THE_DRIVER = {
    *("host", "port", "dbname", "database", "service", "target_session_attrs", "options"),
    *("user", "password", "passfile", "krbsrvname", "gsslib"),
    *("sslmode", *TLS_DETAILS),
}
"""Those that asyncpg's connect_utils.py reads, and `options`, by which some hosts' proxies find the database."""

MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
"""The values of `sslmode`, from the weakest."""
MODE_NEEDED: dict[str, dict[str, str | None]] = {
    # asyncpg lacks channel binding. Checking the certificate foils an impostor instead.
    "channel_binding": {"require": "verify-full", "prefer": None, "disable": None},
    "gssencmode": {"prefer": None, "disable": None},
    "requiressl": {"1": "require", "0": None},
    "ssl": {"true": "require", "require": "require", "false": None},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": None},
    "sslcertmode": {"allow": None},
    "sslcompression": {"1": None, "0": None},
    "sslsni": {"1": None, "0": None},
}
"""Other clients' safeguards that can be honoured, with the least `sslmode` that each value needs."""
SAFEGUARD = re.compile("ssl|tls|gss|krb|cert|auth|scram|encrypt|secure|require|verify|binding|hostaddr", re.IGNORECASE)
"""Found in the name of an option that bears on secrecy, or on who is at either end."""

FROM_ENVIRONMENT = {
    name: f"PG{name.replace('_', '').upper()}"
    for name in (
        *("sslmode", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version", *TLS_FILES),
        *("channel_binding", "gssencmode", "require_auth", "requirepeer", "requiressl", "sslcertmode", "sslcrldir"),
    )
}
"""The safeguards that libpq reads from a variable, where the address is silent."""

Sources = dict[str, str]
"""Each option, named for a message by where it was given."""


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    timeout: float | None
    """The seconds to wait to connect."""
    default_tls: bool
    """Whether to check the server with Python's default context, as the system's roots are in no one file."""
    others: dict[str, str] = field(repr=False)
    """The options that are either the server's settings, or for other programs."""


def for_asyncpg(url: str) -> Address:
    """Adapt an address for asyncpg. Raises ValueError if it is malformed. No message quotes a secret."""
    place, _, query = url.partition("?")
    options, sources = _gather(dict(parse_qsl(query, keep_blank_values=True)))
    timeout = float(options.pop("connect_timeout", "") or 0)
    driver = {name: value for name, value in options.items() if name in FOR_THE_DRIVER and value}
    others = {name: value for name, value in options.items() if name not in FOR_THE_DRIVER}
    for name, value in others.items():
        _check_can_honour(name, value, sources[name])
    if mode := _mode(driver, others, sources):
        driver["sslmode"] = mode
    default_tls = False
    if mode == "verify-full" and not _has_roots(driver):
        default_tls = _use_systems_roots(driver, sources)
    if mode != "disable":
        _check_files(driver, sources)
    return Address(f"{place}?{urlencode(driver)}", timeout if timeout > 0 else None, default_tls, _settings(others))


def _gather(given: dict[str, str]) -> tuple[dict[str, str], Sources]:
    """All the options, as libpq ranks them: the address's, over the service file's, over the environment's."""
    options = {}
    sources = {}
    for name, variable in FROM_ENVIRONMENT.items():
        if os.environ.get(variable):
            options[name] = os.environ[variable]
            sources[name] = variable
    service = given.get("service") or os.environ.get("PGSERVICE", "")
    for name, value in _safeguards_of_service(service).items():
        options[name] = value
        sources[name] = f"The option {name} in the service file's section [{service}]"
    for name, value in given.items():
        options[name] = value
        sources[name] = f"DATABASE_URL's option {name}"
    return options, sources


def _safeguards_of_service(service: str) -> dict[str, str]:
    """The safeguards in this section of libpq's service file. asyncpg passes over those that it does not know."""
    if not service:
        return {}
    path = os.environ.get("PGSERVICEFILE") or os.path.expanduser("~/.pg_service.conf")  # noqa: PTH111
    services = configparser.ConfigParser(interpolation=None)
    try:
        services.read(path)
    except configparser.Error:
        raise Unavailable(f"The service file {path} is malformed") from None
    if service not in services:
        raise Unavailable(f"The service file {path} has no section [{service}]")
    return {name: value for name, value in services[service].items() if SAFEGUARD.search(name)}


def _check_can_honour(name: str, value: str, source: str) -> None:
    if not re.fullmatch(r"[\w.-]+", name):
        raise ValueError("This may be the end of a password")
    if "?" in value:
        raise Unavailable("DATABASE_URL has a second question mark. Join its options with &")
    if name in MODE_NEEDED:
        if value not in MODE_NEEDED[name]:
            choices = " or ".join(f"{name}={choice}" for choice in MODE_NEEDED[name])
            raise Unavailable(f"{source} asks for what Diceless cannot give. It can honour {choices}")
    elif SAFEGUARD.search(name) or value in ("require", "verify-ca", "verify-full"):
        raise Unavailable(
            f"{source} asks for a safeguard that Diceless cannot give, so it did not connect. Check the"
            " spelling, or put sslmode=verify-full in its place, which encrypts and checks the server's identity"
        )


def _mode(driver: dict[str, str], others: dict[str, str], sources: Sources) -> str | None:
    """The weakest `sslmode` that gives all that is asked, if anything is."""
    given = driver.get("sslmode", "").replace("_", "-")
    if given and given not in MODES:
        raise Unavailable(f"{sources['sslmode']} must be one of {', '.join(MODES)}")
    needed = [given, *(MODE_NEEDED[name][value] for name, value in others.items() if name in MODE_NEEDED)]
    if driver.get("sslrootcert") == "system":
        needed.append("verify-full")
    if given != "disable":
        # In a weaker mode, asyncpg would pass over these files, or go on unencrypted.
        if any(name in driver for name in TLS_DETAILS):
            needed.append("require")
        if "sslcrl" in driver:
            needed.append("verify-ca")
    return max(filter(None, needed), key=MODES.index, default=None)


def _has_roots(driver: dict[str, str]) -> bool:
    """Whether the host has supplied roots of their own, in any of the places where asyncpg looks."""
    if "sslrootcert" in driver:
        return driver["sslrootcert"] != "system"
    return Path(os.path.expanduser("~/.postgresql/root.crt")).exists()  # noqa: PTH111 (it allows for having no home)


def _use_systems_roots(driver: dict[str, str], sources: Sources) -> bool:
    """Name the file of the system's roots. If there is none, give True: Python's default context must serve."""
    driver.pop("sslrootcert", None)
    if roots := ssl.get_default_verify_paths().cafile:
        driver["sslrootcert"] = roots
        sources["sslrootcert"] = "This system's list of root certificates"
        return False
    for name in TLS_DETAILS:
        if name in driver and name != "sslnegotiation":
            raise Unavailable(f"{sources[name]} needs a file of root certificates here. Add sslrootcert=<that file>")
    return True


def _check_files(driver: dict[str, str], sources: Sources) -> None:
    for name in TLS_FILES:
        if name not in driver:
            continue
        named = f"{sources[name]} names the file {driver[name]}"
        try:
            content = Path(driver[name]).read_bytes()
        except OSError as error:
            raise Unavailable(f"{named}: {error.strerror}. Get it from your provider, or correct the path") from None
        if b"-----BEGIN" not in content:
            raise Unavailable(f"{named}: it is not in PEM format, which has a line that starts -----BEGIN")


def _settings(others: dict[str, str]) -> dict[str, str]:
    """The options that are left for the server, with Prisma's and JDBC's names for a schema put in its terms."""
    settings = {name: value for name, value in others.items() if value and name not in MODE_NEEDED}
    # The default goes unsaid, since a pooler refuses a search_path.
    schema = settings.pop("schema", "public")
    if schema != "public":
        settings["search_path"] = '"' + schema.replace('"', '""') + '"'
    path = settings.pop("currentSchema", "public")
    if path != "public":
        settings["search_path"] = path
    return settings
