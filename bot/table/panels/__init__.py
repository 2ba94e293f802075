"""The private panels, which gather the other features' buttons for one person."""
