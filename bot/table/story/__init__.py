"""The story: speaking and narrating, handouts, the journal and clocks."""
