"""The command line: its commands, their flags with the values that those take, and the fields of its JSON."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from released_api.python import SOURCES

_DESCRIBE = """
import click, json
from ptxgen.commands import main
print(json.dumps(click.Context(main).to_info_dict()["command"], default=str))
"""
_IN_THE_TREE = ("list --json popc_b32", "show --json lop3_b32", "coverage --json")
_IN_A_NEW_PROJECT = ("check --no-probe --json", "gen --check --format json")


def _python(tree: Path, folder: Path, *arguments: str) -> str:
    """What a program prints, with the packages of that checkout."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(tree / each) for each in SOURCES)}
    return subprocess.run([sys.executable, *arguments], cwd=folder, env=env, stdout=subprocess.PIPE, text=True).stdout


def _flags(command: dict[str, Any], path: str) -> Iterator[str]:
    yield path
    for option in (each for each in command["params"] if each["param_type_name"] == "option"):
        for flag in (*option["opts"], *option["secondary_opts"]):
            yield f"{path} {flag}" if option["is_flag"] else f"{path} {flag} VALUE"
            yield from (f"{path} {flag} {choice}" for choice in option["type"].get("choices", ()))
    for name, inner in command.get("commands", {}).items():
        yield from _flags(inner, f"{path} {name}")


def _fields(value: object, path: str) -> Iterator[str]:
    """A null stands for a value of any type."""
    yield path
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, f"{path}[]")
    elif value is not None:
        yield f"{path} as {type(value).__name__}"


def _offered(tree: Path) -> set[str]:
    found = set(_flags(json.loads(_python(tree, tree, "-c", _DESCRIBE)), "catalog"))
    with tempfile.TemporaryDirectory() as project:
        _python(tree, Path(project), "-m", "ptxgen", "init", ".", "--name", "mylib")
        for folder, commands in ((tree, _IN_THE_TREE), (Path(project), _IN_A_NEW_PROJECT)):
            for command in commands:
                printed = json.loads(_python(tree, folder, "-m", "ptxgen", *command.split()))
                found.update(_fields(printed, f"catalog {command}: $"))
    return found


def breaks(released: Path, now: Path) -> Iterator[str]:
    yield from (f"`{each}` is gone" for each in sorted(_offered(released) - _offered(now)))
