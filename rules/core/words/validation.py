"""Bounding the work of validation."""

_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")


def stop_at_first_fault(schema: object) -> None:
    """Have each collection report only its first faulty member. A million empty ones would take gigabytes to list."""
    if isinstance(schema, list | tuple):
        for part in schema:
            stop_at_first_fault(part)
    elif isinstance(schema, dict) and "fail_fast" not in schema:
        if schema.get("type") in _COLLECTIONS:
            schema["fail_fast"] = True
        for name, part in schema.items():
            if name not in ("default", "metadata", "serialization"):
                stop_at_first_fault(part)
