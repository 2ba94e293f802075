"""What every game is made of: seats, names, events, refusals, the shape of a move, and `System`."""
