"""Time zones, and the hours in which someone wants no direct messages."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

MINUTES_A_DAY = 24 * 60


def zone_called(name: str | None) -> tzinfo:
    """The zone of a stored name, which is IANA's or an offset such as UTC+05:30. With no name, it is UTC."""
    if name is None:
        return UTC
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name)


def end_of_quiet(time: float, zone: str | None, quiet: tuple[int, int] | None) -> float | None:
    """When the quiet hours end, if this time lies in them. They run between two minutes of the day in that zone."""
    if quiet is None:
        return None
    start, end = quiet
    local = datetime.fromtimestamp(time, zone_called(zone)).replace(second=0, microsecond=0)
    minute = local.hour * 60 + local.minute
    if (minute - start) % MINUTES_A_DAY >= (end - start) % MINUTES_A_DAY:
        return None
    # The sum is on the wall clock, so it holds on a night when the clocks change. It forgets which of two 01:30s it is.
    waking = local + timedelta(minutes=(end - minute) % MINUTES_A_DAY)
    return waking.replace(fold=local.fold).timestamp()
