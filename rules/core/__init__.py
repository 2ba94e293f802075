"""What both games share: seats, characters' names, events, refusals and the shape of a move."""
