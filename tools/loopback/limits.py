"""Rate limits: Discord's documented one for a bot, and those that are commonly met in channels and by follow-ups."""

from collections import deque
from time import perf_counter

from tools.loopback.errors import too_fast

A_SECOND = 50
CHANNEL_CALLS = 5
CHANNEL_SECONDS = 5
TOKEN_CALLS = 5
TOKEN_SECONDS = 2
FOLLOW_UPS_A_MINUTE = 30
# Without these, discord.py sends one request at a time on each route, which would hide races.
ROOMY_BUCKET = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


class NoLimits:
    a_second = 100_000

    def admit(self, method, channel):
        return ROOMY_BUCKET

    def admit_with_token(self, method, token, channel):
        return ROOMY_BUCKET


class Limits:
    """The bot's limit holds over every second, wherever it starts. A channel has a bucket for each method."""

    def __init__(self, a_second=A_SECOND):
        self.a_second = a_second
        self._recent = deque(maxlen=a_second)
        self._buckets = {}

    def admit(self, method, channel):
        """Count a call and give the headers for its answer, or raise its 429."""
        time = perf_counter()
        if len(self._recent) == self._recent.maxlen and time < self._recent[0] + 1:
            raise too_fast(self._recent[0] + 1 - time, is_global=True)
        self._recent.append(time)
        if channel is None:
            return ROOMY_BUCKET
        return self._draw_on((method, channel), CHANNEL_CALLS, CHANNEL_SECONDS)

    def admit_with_token(self, method, token, channel):
        """As `admit`, for a follow-up or an edit through an interaction. No header warns of the channel's limit."""
        headers = self._draw_on(token, TOKEN_CALLS, TOKEN_SECONDS)
        if method == "POST":
            self._draw_on(("follow-up", channel), FOLLOW_UPS_A_MINUTE, 60)
        return headers

    def _draw_on(self, bucket, calls, seconds):
        time = perf_counter()
        resets, used = self._buckets.get(bucket, (0, 0))
        if resets <= time:
            resets, used = time + seconds, 0
        if used == calls:
            raise too_fast(resets - time)
        self._buckets[bucket] = resets, used + 1
        return {
            "X-RateLimit-Limit": str(calls),
            "X-RateLimit-Remaining": str(calls - used - 1),
            "X-RateLimit-Reset-After": f"{resets - time:.3f}",
        }
