"""docs/api.md lists every public command, header and module, and all that it lists exists."""

import importlib
import re

import click
import pytest

import ptxlib
from compilers import nvrtc
from ptxgen import commands
from support import ROOT, catalog

PAGE = (ROOT / "docs/api.md").read_text()
INCLUDE = ROOT / "generated/include"
PACKAGES = ROOT / "generated/python"


def table(key, heading):
    """For each row whose first cell is code that matches `key`, the code in its second cell."""
    section = PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    rows = re.findall(rf"^\| \[?`{key}`\S* \|(.*?)\|", section, re.MULTILINE)
    assert rows, heading
    return {first: re.findall(r"`([\w:]+)`", second) for first, second in rows}


COMMANDS = table(r"catalog (\w+)", "The command line")
HEADERS = table(r"<(\S+)>", "C++")
OF_FORMS = table(r"([\w.]+)", "Modules of forms")
MODULES = table(r"([\w.]+)", "Other modules")


def test_the_commands():
    context = click.Context(commands.main)
    assert sorted(COMMANDS) == commands.main.list_commands(context)
    assert sorted(COMMANDS["abi"]) == commands.main.get_command(context, "abi").list_commands(context)


def test_the_exit_codes(tmp_path):
    listed = [int(code) for code in re.findall(r"^\| (\d+) \|", PAGE, re.MULTILINE)]
    runs = (["--version"], ["decode", "wgmma", "0xc000"], ["--no-such-flag"], ["doctor", "--cuda", tmp_path])
    assert listed == [*(catalog(*arguments).exit_code for arguments in runs), commands.INTERRUPTED]


@pytest.mark.slow
def test_the_headers():
    values = {
        "FAMILY": ptxlib.library.family_names,
        "WORD": {form.name.partition("_")[0] for form in ptxlib.library.forms()},
        "SELECTOR": [path.stem for path in INCLUDE.glob("ptxlib/select/*.cuh")],
    }
    listed = set()
    for header in HEADERS:
        if placeholder := re.search(r"[A-Z]+", header):
            listed |= {header.replace(placeholder[0], value) for value in values[placeholder[0]]}
        else:
            listed.add(header)
    paths = (path.relative_to(INCLUDE) for path in INCLUDE.rglob("*.cuh"))
    assert listed == {path.as_posix() for path in paths if "detail" not in path.parts}


@pytest.mark.slow
def test_the_names_in_cpp():
    named = {header: names for header, names in HEADERS.items() if header.islower()}
    on_the_host = "ptxlib/tensor_maps.cuh"  # Under NVRTC it is empty.
    assert all(f" {name}(" in (INCLUDE / on_the_host).read_text() for name in named.pop(on_the_host))
    for header, names in named.items():
        uses = [f"using namespace ptxlib::{n[:-2]};" if n.endswith("::") else f"using ptxlib::{n};" for n in names]
        assert nvrtc("\n".join([f"#include <{header}>", *uses]), "sm_90").log == ""


@pytest.mark.slow
def test_the_names_in_the_typed_namespace():
    exceptions = re.findall(r"`(\w+)`", PAGE.partition("exceptions are")[2].partition("\n\n")[0])
    headers = [each for each in HEADERS if each.islower() and not each.endswith(("ported.cuh", "tensor_maps.cuh"))]
    names = [name for each in headers for name in HEADERS[each] if not name.endswith("_t")]
    lines = [f"#include <{each}>" for each in ("ptxlib/typed/redux.cuh", *headers)]
    for name in (name for name in names if name.rstrip(":") not in exceptions):
        lines.append(f"using {'namespace ' if name.endswith('::') else ''}ptxlib::typed::{name.rstrip(':')};")
    assert nvrtc("\n".join(lines), "sm_90").log == ""


def test_the_modules():
    paths = (path.relative_to(PACKAGES).with_suffix("") for path in PACKAGES.rglob("*.py"))
    public = {".".join(path.parts) for path in paths if not any(part.startswith("_") for part in path.parts)}
    raw = {name.replace(".typed", "") for name in OF_FORMS}
    assert public == {name for name in (*OF_FORMS, *raw, *MODULES) if name.startswith("ptxlib.")}


@pytest.mark.slow
@pytest.mark.parametrize("typed", OF_FORMS)
def test_the_names_beside_the_forms(typed):
    builders = {"advance_descriptor", *(name for name in dir(ptxlib.descriptors) if name.startswith("make_"))}
    listed = {"form", *OF_FORMS[typed]} if typed.endswith(".gpu") else {"form", *OF_FORMS[typed], *builders}
    forms = {form.name for form in ptxlib.library.forms()}
    for name in (typed, typed.replace(".typed", "")):
        assert set(dir(importlib.import_module(name))) - forms == listed


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_the_names_of_another_module(name):
    module = importlib.import_module(name)
    assert [each for each in MODULES[name] if not hasattr(module, each)] == []


def test_the_docs_name_nothing_internal():
    """A name of ptxrt or ptxgen that a release's docs mention must stay for good."""
    listed = {*MODULES, *(f"{module}.{name}" for module, names in MODULES.items() for name in names)}
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        assert set(re.findall(r"(?<![\w/])ptx(?:rt|gen)(?:\.\w+)+", page.read_text())) <= listed, page.name
