"""Delta's part in what every table has: waits, previews, house rules, imports and recaps."""
