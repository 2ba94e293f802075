"""Settings, from the environment and from .env in the working directory."""

import os
import re
from difflib import get_close_matches
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal, Self

from dotenv import dotenv_values
from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    IPvAnyAddress,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.delivery.throttle import GLOBAL_LIMIT
from storage.charges import DEFAULT_ALLOWANCE, Allowance
from storage.sqlite import IN_MEMORY
from storage.store import POOL_SIZE, sqlite_path

CONTAINER_HOSTS = ("FLY_APP_NAME", "RAILWAY_PROJECT_ID", "RENDER")
"""Set by hosts that keep only the files on a mounted volume."""


class BadSettings(Exception):
    """Raised for settings that cannot be used. Its one line names each setting at fault, and quotes no value."""


class HostSettings(BaseModel):
    model_config = ConfigDict(alias_generator=str.upper, frozen=True)

    discord_token: str | None = Field(None, repr=False)
    discord_rate_limit: int = Field(GLOBAL_LIMIT, ge=1)
    database_url: str = Field("sqlite:///diceless.db", repr=False)
    database_pool_size: int = Field(POOL_SIZE, ge=1)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: list[int] | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    storage_per_person: int = Field(DEFAULT_ALLOWANCE.person, ge=1)
    storage_per_server: int = Field(DEFAULT_ALLOWANCE.guild, ge=1)
    move_to_application: int | None = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_address: IPvAnyAddress = IPv4Address("127.0.0.1")
    dyno: str | None = None
    """Set by Heroku."""
    container_host: str | None = Field(None, validation_alias=AliasChoices(*CONTAINER_HOSTS))

    @property
    def allowance(self) -> Allowance:
        return Allowance(person=self.storage_per_person, guild=self.storage_per_server)

    @property
    def calls_a_second(self) -> int:
        """This process's share of the bot's rate limit, by its share of the shards."""
        if self.shard_ids and self.shard_count:
            return max(1, self.discord_rate_limit * len(self.shard_ids) // self.shard_count)
        return self.discord_rate_limit

    @field_validator("discord_token")
    @classmethod
    def _bare(cls, token: str) -> str:
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError("give the token alone, without spaces, quotes or brackets")
        return token

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, text: str) -> list[str]:
        return text.split(",")

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, text: str) -> str:
        return text.upper()

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards across all processes")
        if len({shard for shard in self.shard_ids if 0 <= shard < self.shard_count}) < len(self.shard_ids):
            raise ValueError(f"SHARD_IDS must be different numbers from 0 to {self.shard_count - 1}")
        if len(self.shard_ids) < self.shard_count and sqlite_path(self.database_url):
            raise ValueError("SHARD_IDS leaves shards to other processes, so DATABASE_URL must be a shared PostgreSQL")
        return self


def _is_on_a_volume(file: Path) -> bool:
    return any(folder.is_mount() for folder in file.resolve().parents[:-1])


def check_games_last(settings: HostSettings) -> None:
    """Refuse a database that would be lost at the next restart."""
    path = sqlite_path(settings.database_url)
    if path is None:
        return
    if path == IN_MEMORY:
        raise BadSettings("DATABASE_URL is in memory, so every game would be lost when the bot stops. Name a file.")
    if settings.dyno:
        raise BadSettings(
            "DATABASE_URL is a SQLite file, and Heroku wipes a dyno's disk about daily, so every game would be lost."
            " Attach PostgreSQL, which sets DATABASE_URL: heroku addons:create heroku-postgresql"
        )
    if settings.container_host and not _is_on_a_volume(Path(path)):
        raise BadSettings(
            "DATABASE_URL is a SQLite file on a disk that this host wipes at each deploy, so every game would be lost."
            " Put the file on a mounted volume, or use PostgreSQL."
        )


def _dotenv() -> dict[str, str | None]:
    try:
        return dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except OSError as error:
        raise BadSettings(f".env: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadSettings(".env is not UTF-8 text: save it as UTF-8") from None


def misspelt_settings() -> dict[str, str]:
    """The names in .env that are no setting but nearly one, each with the setting. Others may be another program's."""
    known = [name.upper() for name in HostSettings.model_fields]
    misspelt = {}
    for name in _dotenv():
        near = get_close_matches(name.upper(), known, cutoff=0.85)
        if near and name not in known:
            misspelt[name] = near[0]
    return misspelt


def read_settings() -> HostSettings:
    """Read and check the settings. The environment wins over .env, and an empty value counts as none."""
    pairs = [*_dotenv().items(), *os.environ.items()]
    try:
        return HostSettings.model_validate({name: value.strip() for name, value in pairs if value and value.strip()})
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        raise BadSettings("; ".join(dict.fromkeys(faults))) from None
