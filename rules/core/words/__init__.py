"""Text as people type it: cleaning it, finding what it names, and asking or refusing when that fails."""
