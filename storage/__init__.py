"""The journal of every game, on SQLite or PostgreSQL. It stores bytes and JSON text, and knows no rules."""

from storage.database import Conflict, Database, Unavailable
from storage.store import Store, open_store

__all__ = ["Conflict", "Database", "Store", "Unavailable", "open_store"]
