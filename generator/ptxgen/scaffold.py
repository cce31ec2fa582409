"""Starts a project from the files in starter/."""

import os
import re
from pathlib import Path

from ptxgen.installed import SHIPPED
from ptxgen.outputs.rendering import renamed
from ptxgen.project import CATALOG, CONFIG, EVIDENCE, FORMAT, GENERATED, LEDGER, ORACLES, name_problem
from ptxgen.writing import write_whole

STARTER = Path(__file__).with_name("starter")


def default_name(folder: Path) -> str:
    name = "_".join(re.findall(r"[a-z0-9]+", Path(os.path.realpath(folder)).name.lower()))
    return "mylib" if name_problem(name) or name == SHIPPED else name


def start_project(folder: Path, name: str) -> None:
    """Files that exist are kept, and git's settings are appended to, so a second run can finish one that failed."""
    for each in (CATALOG, GENERATED, LEDGER, EVIDENCE, ORACLES):
        (folder / each).mkdir(parents=True, exist_ok=True)
    for source in sorted(path for path in STARTER.rglob("*") if path.is_file()):
        text = renamed(source.read_text(encoding="utf-8"), name).encode()
        if source.name.startswith("git"):
            settings = folder / f".{source.name}"
            before = settings.read_bytes() if settings.exists() else b""
            if text not in before:
                write_whole(settings, before + b"\n" + text if before else text)
        elif not (destination := folder / source.relative_to(STARTER)).exists():
            write_whole(destination, text)
    write_whole(folder / CONFIG, f'format = {FORMAT}\nname = "{name}"\n'.encode())
