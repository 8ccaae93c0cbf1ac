"""Builds the library with cargo, and puts it in the wheel. ctypes loads it, so one wheel serves every Python."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SUFFIXES = (".so", ".dylib", ".dll")


def build_library(root: str) -> Path:
    cargo = shutil.which(os.environ.get("CARGO", "cargo"))
    if cargo is None:
        raise SystemExit(
            "Building Pioche needs Rust 1.85 or later, and cargo is not on the PATH: see https://rustup.rs"
        )
    command = [cargo, "build", "--release", "--locked", "--lib", "--message-format=json-render-diagnostics"]
    output = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE).stdout
    messages = map(json.loads, output.splitlines())
    ours = (message for message in messages if message.get("target", {}).get("name") == "pioche")
    return next(Path(file) for message in ours for file in message.get("filenames", ()) if file.endswith(SUFFIXES))


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(os.environ.get("PIOCHE_LIBRARY") or build_library(self.root))
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
        if version == "editable":
            shutil.copy(library, Path(__file__).parent / "pioche")
        else:
            build_data["force_include"][str(library)] = f"pioche/{library.name}"
