"""Plays the example game as a person would: by its buttons, and by what it shows."""
