"""yuzu, a Switch with no firmware or keys."""

import struct
from pathlib import Path

from .. import binary, install, process
from ..paths import scratch
from ..report import END_MARK, Report

PAGE_BYTES = 0x1000
HEADER_OFFSET = 0x10

SETTINGS = """\
[Core]
use_multi_core={real_time:d}
[Renderer]
backend=2
[Audio]
output_engine=null
[WebService]
enable_telemetry=false
[Miscellaneous]
log_filter=*:Warning Debug.Emulated:Trace
"""


def run(program: Path, *, real_time: bool = False) -> Report:
    """Its clocks follow the host's, or else emulated time.

    Emulated time leaps ahead whenever the guest waits for a service, as for the date.
    """
    yuzu = install.program("yuzu-cmd", "yuzu")
    home = scratch("yuzu")
    (home / "yuzu.ini").write_text(SETTINGS.format(real_time=real_time))
    (home / "guest.nro").write_bytes(_nro(program))
    folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]
    output = process.run(
        [yuzu, "-c", home / "yuzu.ini", "-g", home / "guest.nro"],
        env={**dict.fromkeys(folders, str(home)), "SDL_VIDEODRIVER": "dummy"},
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)


def _nro(program: Path) -> bytes:
    image = bytearray(binary.memory_image(program))
    image += bytes(-len(image) % PAGE_BYTES)
    sections = binary.sections(program)
    rodata, data = sections[".rodata"].address, sections[".data"].address
    parts = (0, rodata, rodata, data - rodata, data, len(image) - data)
    struct.pack_into("<4s4xI4x6I", image, HEADER_OFFSET, b"NRO0", len(image), *parts)
    return bytes(image)
