"""Playing in a real browser, on SimCord's preview page."""
