"""What Escalation teaches: its rules by topic, and a solo adventure."""
