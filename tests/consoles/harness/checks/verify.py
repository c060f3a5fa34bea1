"""`dusk-time verify` on the entries whose SDKs the package registries have."""

import json
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .. import arduino_core, generator, install, process, sdl3
from ..outcome import Passed, Proof, require
from ..paths import ROOT, scratch
from . import retroarch

Compiler = list[str]

WINDOWS_CALLS = ["QueryPerformanceCounter", "QueryPerformanceFrequency"]
SDL3_CALLS = ["SDL_GetTicksNS", "SDL_GetCurrentTime", "SDL_TimeToDateTime"]
SDL3_SYMBOLS = [*SDL3_CALLS, "SDL_DelayNS", "SDL_NS_PER_SECOND"]
PERF_MEMBER = "struct retro_perf_callback.get_time_usec"
STALL = "EFI_SYSTEM_TABLE.BootServices.Stall"
GET_TIME = "EFI_SYSTEM_TABLE.RuntimeServices.GetTime"

# Each entry is wrong in one way, and the error must name its call.
WRONG_WIDTH = '[platform.arduino]\nextends = "arduino"\ntick.returns = "u64"\n'
WRONG_FIELD = """
[platform.sdl3]
extends = "sdl3"
zone.args = [
  { reading = "i64" },
  { fields = [{ type = "c_int", count = 7, weight = 0 }, { type = "i8", weight = 1 }] },
  { bool = true },
]
"""

# C takes each rate from the SDK's macro, and Rust keeps the built-in entry's number.
SDL3_RATES = '[platform.sdl3]\nextends = "sdl3"\n' + "".join(
    f'{source}.in_c.hz = {{ macro = "SDL_NS_PER_SECOND", header = "SDL3/SDL.h" }}\n'
    for source in ["tick", "real", "sleep"]
)

UEFI = """
[platform.uefi.sleep]
table = [12, 31]
member = "EFI_SYSTEM_TABLE.BootServices.Stall"
header = "efi.h"
abi = "efiapi"
args = [{ duration = "u64" }]
returns = "u64"
hz = 1_000_000

[platform.uefi.real]
table = [11, 3]
member = "EFI_SYSTEM_TABLE.RuntimeServices.GetTime"
header = "efi.h"
abi = "efiapi"
args = [
  { fields = [
    { type = "u16", is = "year" },
    { type = "u8", is = "month" },
    { type = "u8", is = "day" },
    { type = "u8", is = "hour" },
    { type = "u8", is = "minute" },
    { type = "u8", is = "second" },
    { type = "u32", count = 2, weight = 0 },
  ] },
  { null = true },
]
returns = "u64"
ok = "zero"
local = true
"""


def _clang(target: str, header: str, package: str) -> Compiler:
    """With only the folder of this header, which the package installs."""
    folder = install.file(Path(header), package).parent
    clang = str(install.program("clang"))
    return [clang, f"--target={target}", "-nostdlibinc", f"-isystem{folder}"]


def _glibc() -> Compiler:
    return [str(install.program("cc", "gcc"))]


def _sdl2() -> Compiler:
    install.header("SDL2/SDL.h", "libsdl2-dev")
    return _glibc()


def _sdl3() -> Compiler:
    return [*_glibc(), f"-isystem{sdl3.headers()}"]


def _mingw(processor: str) -> Callable[[], Compiler]:
    header = "/usr/share/mingw-w64/include/windows.h"
    return lambda: _clang(f"{processor}-w64-mingw32", header, "mingw-w64-common")


def _newlib() -> Compiler:
    return _clang("arm-none-eabi", "/usr/include/newlib/time.h", "libnewlib-dev")


def _newlib_on_superh() -> Compiler:
    """The Dreamcast's and the Saturn's processor, whose object files are unusual."""
    gcc = install.program("sh4-linux-gnu-gcc", "gcc-sh4-linux-gnu")
    return [str(gcc), _newlib()[-1]]


def _musl() -> Compiler:
    header = "/usr/include/x86_64-linux-musl/time.h"
    return _clang("x86_64-linux-musl", header, "musl-dev")


def _wasi_libc() -> Compiler:
    return _clang("wasm32-wasi", "/usr/include/wasm32-wasi/time.h", "wasi-libc")


def _libretro() -> Compiler:
    return [*_glibc(), retroarch.include_flag()]


def _gnu_efi(*flags: str) -> Compiler:
    folder = install.file(Path("/usr/include/efi/efi.h"), "gnu-efi").parent
    return [*_glibc(), f"-isystem{folder}", f"-isystem{folder / 'x86_64'}", *flags]


def _emscripten() -> Compiler:
    return [str(install.program("emcc", "emscripten"))]


def _wasi_through_its_c_library() -> str:
    """The entry names raw imports, which wasi-libc declares only as wrappers."""
    spec = (ROOT / "platforms.toml").read_text()
    entry = spec[spec.index("[platform.wasi]") : spec.index("[platform.std]")]
    entry = entry.replace('call = "', 'call = "__wasi_')
    entry = entry.replace('returns = "i32"', 'returns = "u16"')
    return re.sub(r"header = false.*\nlink = .*\n.*", 'header = "wasi/api.h"', entry)


@dataclass(frozen=True)
class Sdk:
    name: str
    compiler: Callable[[], Compiler]
    entry: str
    calls: list[str]
    """Those that must be confirmed, so that checking nothing is no pass."""
    spec: Callable[[], str] = str


SDKS = [
    Sdk("SDL2", _sdl2, "linux", ["SDL_GetTicks64"]),
    Sdk("SDL3", _sdl3, "sdl3", SDL3_SYMBOLS, lambda: SDL3_RATES),
    Sdk("MinGW", _mingw("x86_64"), "windows", WINDOWS_CALLS),
    Sdk("32-bit MinGW", _mingw("i686"), "windows7", WINDOWS_CALLS),
    Sdk("the Arduino core", arduino_core.compiler, "arduino", ["micros", "delay"]),
    Sdk("newlib", _newlib, "nds", ["time"]),
    Sdk("newlib on SuperH", _newlib_on_superh, "nds", ["time"]),
    Sdk(
        "wasi-libc",
        _wasi_libc,
        "wasi",
        ["__wasi_clock_time_get", "__wasi_poll_oneoff"],
        _wasi_through_its_c_library,
    ),
    Sdk("libretro", _libretro, "libretro", [PERF_MEMBER]),
    Sdk(
        "gnu-efi",
        lambda: _gnu_efi("-DGNU_EFI_USE_MS_ABI"),
        "uefi",
        [STALL, GET_TIME],
        lambda: UEFI,
    ),
]

# A `posix` reader has no signature in its entry, so the compiler judges its C.
C_LIBRARIES = [
    Sdk("glibc", _glibc, "linux_native", []),
    Sdk("musl", _musl, "posix", []),
    Sdk("Emscripten", _emscripten, "emscripten", []),
]


def check() -> Passed:
    for sdk in SDKS + C_LIBRARIES:
        _agrees(sdk)
    for library in C_LIBRARIES:
        _compiles(library)
    _is_caught("arduino", arduino_core.compiler(), WRONG_WIDTH, "micros")
    _is_caught("sdl3", _sdl3(), WRONG_FIELD, "SDL_TimeToDateTime")
    wrong_rate = SDL3_RATES + "tick.hz = 1_000_000\n"
    _is_caught("sdl3", _sdl3(), wrong_rate, "SDL_NS_PER_SECOND")
    _is_caught("uefi", _gnu_efi(), UEFI.replace("31", "30"), STALL)
    _is_caught("uefi", _gnu_efi(), UEFI.replace("efiapi", "system"), STALL)
    found = [
        "agrees with " + ", ".join(sdk.name for sdk in SDKS),
        "the POSIX hooks compile with " + ", ".join(sdk.name for sdk in C_LIBRARIES),
        "a wrong width, field, rate, slot and calling convention are caught",
    ]
    return Passed(Proof.STATIC, found)


def _verify(entry: str, compiler: Compiler, spec: str, *flags: str) -> process.Finished:
    folder = scratch("verify")
    if spec:
        (folder / "platforms.toml").write_text(spec)
    command: process.Command = [generator.command(), "verify", entry, *flags]
    return process.attempt([*command, "--cc", shlex.join(compiler)], cwd=folder)


def _agrees(sdk: Sdk) -> None:
    finished = _verify(sdk.entry, sdk.compiler(), sdk.spec(), "--json")
    output = finished.check(f"verify {sdk.entry}")
    report = json.loads(output[output.index("{") :])
    require(report["warnings"] == 0, f"{sdk.entry} has a warning with {sdk.name}")
    for call in sdk.calls:
        confirmed = any(f"`{call}`" in line for line in report["agreed"])
        require(confirmed, f"{call} was not confirmed with {sdk.name}")


def _compiles(library: Sdk) -> None:
    # With <time.h> first, the header uses its declarations and none of its own.
    flags = ["-std=gnu99", "-Wall", "-Wextra", "-Werror", "-include", "time.h"]
    flags += ["-DDUSK_TIME_IMPLEMENTATION", f"-DDUSK_PLATFORM_{library.entry.upper()}"]
    header = ROOT / "include" / "dusk_time.h"
    process.run([*library.compiler(), *flags, "-fsyntax-only", "-xc", header])


def _is_caught(entry: str, compiler: Compiler, spec: str, call: str) -> None:
    finished = _verify(entry, compiler, spec)
    caught = finished.status == 1 and re.search(f"error: .*`{call}`", finished.output)
    require(bool(caught), f"a wrong entry for {call} was not caught")
