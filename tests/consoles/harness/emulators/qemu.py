"""Linux handhelds under QEMU: Knulli, with Debian's arm64 SDL2, and a 32-bit one."""

from pathlib import Path

from .. import install, process
from ..paths import scratch
from ..report import Report

SDL_PACKAGE = "libsdl2-2.0-0"
LIBRARIES = "usr/lib/aarch64-linux-gnu"
SYSTEM_32_BIT = Path("/usr/arm-linux-gnueabihf")


def linking() -> process.Environment:
    """What cargo needs to link an aarch64 program against that SDL2."""
    install.file(Path("/usr/aarch64-linux-gnu/lib/crt1.o"), "libc6-dev-arm64-cross")
    linker = install.program("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu")
    # SDL's own dependencies are left for the loader to find.
    flags = f"-L{_system() / LIBRARIES} -Clink-arg=-Wl,--allow-shlib-undefined"
    return {
        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER": str(linker),
        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS": flags,
    }


def run(program: Path, zone: str) -> Report:
    qemu = install.program("qemu-aarch64", "qemu-user")
    output = process.run(
        [qemu, "-L", _system(), program],
        env={"TZ": zone},
        seconds=process.EMULATOR_SECONDS,
    )
    return Report(output)


def linking_32_bit() -> process.Environment:
    install.file(SYSTEM_32_BIT / "lib/crt1.o", "libc6-dev-armhf-cross")
    linker = install.program("arm-linux-gnueabihf-gcc", "gcc-arm-linux-gnueabihf")
    return {"CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER": str(linker)}


def run_32_bit(program: Path, zone: str, seconds_ahead: int) -> Report:
    """faketime moves QEMU's own date, so the guest's C library runs unchanged."""
    ahead = ["--exclude-monotonic", "-f", f"+{seconds_ahead}"]
    qemu = install.program("qemu-arm", "qemu-user")
    guest: process.Command = ["-U", "LD_PRELOAD", "-L", SYSTEM_32_BIT, program]
    output = process.run(
        [install.program("faketime"), *ahead, qemu, *guest],
        env={"TZ": zone},
        seconds=process.EMULATOR_SECONDS,
    )
    return Report(output)


def _system() -> Path:
    return install.folder("arm64-system", f"{SDL_PACKAGE} for arm64", _download)


def _download() -> Path:
    """Uses an apt state of its own, so that the host gains no second architecture."""
    state = scratch("arm64-download")
    for folder in ["lists/partial", "archives/partial", "system"]:
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    settings = [
        "APT::Architecture=arm64",
        "APT::Architectures=arm64",
        f"Dir::State={state}",
        f"Dir::State::status={state / 'status'}",
        f"Dir::Cache={state}",
        "Debug::NoLocking=true",
    ]
    apt = ["apt-get", *(f"--option={setting}" for setting in settings)]
    process.attempt([*apt, "update"])
    only_download = ["--yes", "--download-only", "--no-install-recommends"]
    process.run([*apt, "install", *only_download, SDL_PACKAGE])

    system = state / "system"
    for package in sorted(state.glob("archives/*.deb")):
        process.run(["dpkg", "--extract", package, system])
    (system / LIBRARIES / "libSDL2.so").symlink_to("libSDL2-2.0.so.0")
    return system
