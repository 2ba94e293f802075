"""The Delta-System in Discord, a module or a folder for each feature."""
