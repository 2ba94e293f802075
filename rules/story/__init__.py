"""The story: what is said and told, what the table holds, and who is on stage."""
