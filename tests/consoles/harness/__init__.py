"""Builds programs that invoke `dusk_platform!`, runs them and judges their reports."""
