"""Wheels, sdists and editable installs, each built from a copy of the package with a library that is given."""

import shutil
import struct
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import pytest
from hatchling import build
from packaging import tags
from packaging.utils import parse_wheel_filename

from pioche import _native

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = Path(_native.PATH).resolve()
NAMES = "libpioche.so", "libpioche.dylib", "pioche.dll"
INTEL, APPLE_SILICON = 0x1000007, 0x100000C


def elf(machine):
    return struct.pack("<4s14xH", b"\x7fELF", machine)


def dll(machine):
    return struct.pack("<2s58xI4sH", b"MZ", 64, b"PE", machine)


def dylib(cpu, major, minor, system=1):
    """A header, a UUID, and the deployment target, whose command has had another form since macOS 10.14."""
    version = major << 16 | minor << 8
    old, new = struct.pack("<4I", 0x24, 16, version, 0), struct.pack("<6I", 0x32, 24, system, version, 0, 0)
    commands = struct.pack("<2I16x", 0x1B, 24) + (old if (major, minor) < (10, 14) else new)
    return struct.pack("<8I", 0xFEEDFACF, cpu, 0, 6, 2, len(commands), 0, 0) + commands


def universal(first, second):
    return struct.pack(">2I8xI8x8xI8x", 0xCAFEBABE, 2, 48, 48 + len(first)) + first + second


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    for name in "pyproject.toml", "Cargo.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "bindings/python", tmp_path / "bindings/python", ignore=shutil.ignore_patterns(*NAMES))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PIOCHE_LIBRARY", "given")
    return tmp_path / "bindings/python/pioche"


def wheel(library):
    """The tag of a wheel with this library, and the libraries in it."""
    Path("given").write_bytes(library)
    name = build.build_wheel("dist")
    (tag,) = parse_wheel_filename(name)[3]
    with zipfile.ZipFile(f"dist/{name}") as archive:
        return tag, [(file, archive.read(file)) for file in archive.namelist() if file.endswith(("given", *NAMES))]


def install_editable(library):
    Path("given").write_bytes(library)
    build.build_editable("dist")


def test_this_python_accepts_the_wheel_and_finds_its_library():
    tag, libraries = wheel(LIBRARY.read_bytes())
    assert tag in set(tags.sys_tags())
    assert libraries == [(f"pioche/{LIBRARY.name}", LIBRARY.read_bytes())]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody replace a loaded DLL")
def test_installing_again_leaves_a_running_python_its_library(package):
    old = LIBRARY.read_bytes()
    install_editable(old)
    program = "import pioche; print(flush=True); input(); print(len(pioche.Game('tausendeins', 7).scores))"
    with subprocess.Popen(
        [sys.executable, "-c", f"import os; del os.environ['PIOCHE_LIBRARY']; {program}"],
        cwd=package.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as running:
        running.stdout.readline()
        install_editable(old)
        install_editable(old + b"newer")
        assert running.communicate(b"\n")[0].strip() == b"2"
    assert running.returncode == 0
    assert (package / LIBRARY.name).read_bytes() == old + b"newer"


def test_what_an_editable_install_leaves_is_never_packed():
    for library in elf(62), dll(0x8664), dylib(INTEL, 10, 12):
        install_editable(library)
    assert wheel(elf(183))[1] == [("pioche/libpioche.so", elf(183))]
    with tarfile.open(f"dist/{build.build_sdist('dist')}") as archive:
        files = {Path(name).name for name in archive.getnames()}
    assert "build_hook.py" in files
    assert files.isdisjoint(NAMES)


@pytest.mark.parametrize("python", ["macosx-14.5-arm64", "macosx-10.9-universal2"])
@pytest.mark.parametrize(
    ("library", "platform", "oldest"),
    [
        (dylib(APPLE_SILICON, 11, 0), "macosx_11_0_arm64", ((11, 0), "arm64")),
        (dylib(APPLE_SILICON, 14, 5), "macosx_14_0_arm64", ((14, 5), "arm64")),
        (dylib(INTEL, 10, 12), "macosx_10_12_x86_64", ((10, 12), "x86_64")),
        (dylib(INTEL, 10, 15), "macosx_10_15_x86_64", ((10, 15), "x86_64")),
        (universal(dylib(INTEL, 10, 12), dylib(APPLE_SILICON, 11, 0)), "macosx_10_12_universal2", ((11, 0), "arm64")),
        (universal(dylib(INTEL, 10, 12), dylib(APPLE_SILICON, 13, 0)), "macosx_13_0_universal2", ((13, 0), "arm64")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mac_wheel_has_the_cpu_and_deployment_target_of_its_library(python, library, platform, oldest, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    tag, libraries = wheel(library)
    assert (tag.platform, libraries) == (platform, [("pioche/libpioche.dylib", library)])
    assert platform in tags.mac_platforms(*oldest)


@pytest.mark.parametrize(
    ("python", "library", "platform"),
    [
        ("linux-x86_64", elf(183), "linux_aarch64"),
        ("linux-x86_64", elf(3), "linux_i686"),
        ("linux-aarch64", elf(40), "linux_armv7l"),
        ("linux-armv6l", elf(40), "linux_armv6l"),
        ("linux-riscv64", elf(243), "linux_riscv64"),
        ("freebsd-14.1-RELEASE-amd64", elf(62), "freebsd_14_1_release_amd64"),
        ("linux-x86_64", dll(0x8664), "win_amd64"),
        ("win-amd64", dll(0xAA64), "win_arm64"),
        ("win-amd64", dll(0x14C), "win32"),
        ("mingw_x86_64_ucrt_gnu", dll(0x8664), "mingw_x86_64_ucrt_gnu"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_wheels_have_the_platform_of_their_library(python, library, platform, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    assert wheel(library)[0].platform == platform


def test_a_file_that_cannot_be_packed_is_refused():
    with pytest.raises(SystemExit, match="given cannot be read"):
        build.build_wheel("dist")
    with pytest.raises(SystemExit, match="given is not a shared library"):
        wheel(b"!<arch>\n")
    for_ios = dylib(APPLE_SILICON, 13, 0, system=2)
    for library in for_ios, b"MZ", dll(1):
        with pytest.raises(SystemExit, match="given is damaged, or is for a platform that has no tag"):
            wheel(library)


@pytest.mark.skipif(sys.platform == "win32", reason="its cargo is a shell script")
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("exit 101", "cargo could not build Pioche"),
        ("""echo '{"target": {"name": "pioche"}, "filenames": ["libpioche.a"]}'""", "no shared library.*-crt-static"),
    ],
)
def test_a_build_that_gives_no_library_says_so(script, message, tmp_path, monkeypatch):
    cargo = tmp_path / "cargo"
    cargo.write_text(f"#!/bin/sh\n{script}\n")
    cargo.chmod(0o755)
    monkeypatch.setenv("CARGO", str(cargo))
    monkeypatch.delenv("PIOCHE_LIBRARY")
    with pytest.raises(SystemExit, match=message):
        build.build_wheel("dist")
