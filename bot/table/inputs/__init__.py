"""What people give to a command or a form: options, fields, files and pictures."""
