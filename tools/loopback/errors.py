"""Discord's error responses, and faults that make a route give them."""

import asyncio
import re
from dataclasses import dataclass, field


class ApiError(Exception):
    def __init__(self, status, code, message, *, headers=None, **details):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message, **details}
        self.headers = headers


def too_fast(retry_after, is_global=False, code=0):
    headers = {
        # Without Via, discord.py takes a 429 for a Cloudflare ban and does not retry.
        "Via": "1.1 google",
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    else:
        headers["X-RateLimit-Limit"] = "5"
        headers["X-RateLimit-Remaining"] = "0"
        headers["X-RateLimit-Reset-After"] = str(retry_after)
    details = {"retry_after": retry_after, "global": is_global}
    return ApiError(429, code, "You are being rate limited.", headers=headers, **details)


@dataclass
class Fault:
    """Answers the next `times` requests whose path contains the regular expression `path` with an error.

    With no status it holds them instead, and they take effect when it is cleared.
    """

    method: str
    path: str
    status: int | None
    times: float = 1
    code: int = 0
    retry_after: float = 0.1
    is_global: bool = False
    # The request takes effect and only its answer is lost, which is what makes a retry dangerous.
    applied: bool = False
    hits: int = 0
    cleared: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, method, path):
        if self.hits >= self.times or method != self.method or not re.search(self.path, path):
            return False
        self.hits += 1
        return True

    def clear(self):
        self.times = 0
        self.cleared.set()

    def error(self):
        if self.status != 429:
            return ApiError(self.status, self.code, "Injected fault")
        return too_fast(self.retry_after, self.is_global, self.code)
