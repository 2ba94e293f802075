"""Settings, from the environment and from .env in the working directory."""

import io
import json
import os
import re
from pathlib import Path
from typing import Literal, Self

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from storage.store import sqlite_path


class BadSettings(Exception):
    """One line that names each setting at fault and quotes no value."""


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=str.upper, frozen=True)

    discord_token: str | None = Field(None, repr=False)
    database_url: str = Field("sqlite:///diceless.db", repr=False)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: list[int] | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    dyno: str | None = None
    """Set by Heroku."""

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


def _dotenv(path: Path) -> dict[str, str | None]:
    try:
        raw = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise BadSettings(f"{path}: {error.strerror}") from None
    # Notepad may add a byte order mark, and PowerShell writes UTF-16.
    text = raw.decode(json.detect_encoding(raw), errors="replace")
    return dotenv_values(stream=io.StringIO(text), interpolate=False)


def read_settings() -> Settings:
    """The environment wins over .env, and an empty value counts as none."""
    pairs = [*_dotenv(Path(".env")).items(), *os.environ.items()]
    try:
        return Settings.model_validate({name: value.strip() for name, value in pairs if value and value.strip()})
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        raise BadSettings("; ".join(dict.fromkeys(faults))) from None
