"""Playing an adventure many times with seeded players, and measuring the plays."""
