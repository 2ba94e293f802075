"""What a campaign needs whichever game it plays. It knows a game only as a `System`."""
