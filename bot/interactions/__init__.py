"""One command, click, form or direct message, from its arrival to its answer."""
