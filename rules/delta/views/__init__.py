"""What a viewer may know of a Delta game. A field that no view names is shown to nobody."""
