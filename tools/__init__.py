"""What the tests, the benchmark and the docs are made with. None of it is installed with the bot."""
