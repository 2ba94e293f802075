"""Escalation in Discord. The rest of the bot reaches it through `presenter.PRESENTER`."""
