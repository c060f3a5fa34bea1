"""The real Arduino core for AVR, from Debian."""

from pathlib import Path

from . import install

UNO_HZ = 16_000_000

_ROOT = Path("/usr/share/arduino/hardware/arduino/avr")
SOURCES = _ROOT / "cores" / "arduino"


def compiler(clock_hz: int = UNO_HZ) -> list[str]:
    """For an Uno, with the macros of the core's platform.txt."""
    gcc = install.program("avr-gcc", "gcc-avr")
    install.file(Path("/usr/lib/avr/include/avr/io.h"), "avr-libc")
    install.file(SOURCES / "Arduino.h", "arduino-core-avr")
    return [
        *[str(gcc), "-mmcu=atmega328p", f"-DF_CPU={clock_hz}L", "-DARDUINO=10819"],
        *[f"-I{SOURCES}", f"-I{_ROOT / 'variants' / 'standard'}"],
    ]
