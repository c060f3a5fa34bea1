"""One module for each emulator: `run` takes a program and returns its report."""
