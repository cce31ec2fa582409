"""What every command has: help with an example, completion, and manners in terminals and pipes."""

import os
import pty
import re
import shlex
import subprocess
import sys
from contextlib import suppress

import click
import pytest

import ptxgen
from ptxgen.commands import main
from support import CATALOG, ROOT, catalog


def commands(command=main, path=()):
    yield path, command
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), (*path, name))


EVERY = dict(commands())


@pytest.mark.parametrize("path", EVERY, ids=" ".join)
def test_help_has_an_example_that_parses(path):
    assert "Example" in catalog(*path, "--help", expect=0).stdout
    examples = re.findall(r"(?:^|: | {2})catalog (.*)", EVERY[path].epilog, re.MULTILINE)
    assert examples
    for example in examples:
        words = shlex.split(example.partition(" | ")[0])
        assert tuple(words[: len(path)]) == path
        depth = max(len(each) for each in EVERY if tuple(words[: len(each)]) == each)
        command = EVERY[tuple(words[:depth])]
        command.make_parser(click.Context(command)).parse_args(words[depth:])  # Raises for a flag that it lacks.


@pytest.mark.parametrize("group", [(), ("abi",)])
def test_the_list_of_commands_cuts_no_sentence_short(group):
    listed = catalog(*group, "--help", expect=0).stdout.partition("Commands:")[2]
    assert "check" in listed and "..." not in listed


@pytest.mark.parametrize(("typed", "meant"), [("serch", "search"), ("abi relase", "release")])
def test_a_misspelt_command_gets_a_suggestion(typed, meant):
    assert f"did you mean {meant}?" in catalog(*typed.split(), expect=2).stderr


def test_the_version():
    assert catalog("--version", expect=0).stdout == f"catalog {ptxgen.__version__}\n"


def test_the_licence():
    assert (ROOT / "LICENSE").read_text().split()[:4] == ["Apache", "License", "Version", "2.0,"]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("catalog ex", ["export"]),
        ("catalog abi de", ["deprecate"]),
        ("catalog build --em", ["--emit"]),
        ("catalog build --emit ", ["cubin", "ptx"]),
        ("catalog export popc_b", ["popc_b32", "popc_b64"]),
        ("catalog show popc_b", ["popc_b32", "popc_b64"]),
    ],
)
def test_completion(line, offered, tmp_path):
    asking = {"_CATALOG_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert catalog(cwd=tmp_path, env=asking).stdout.split() == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_a_completion_script(shell):
    assert f"_CATALOG_COMPLETE={shell}_complete" in catalog(env={"_CATALOG_COMPLETE": f"{shell}_source"}).stdout


@pytest.mark.slow
@pytest.mark.system("bash")
def test_the_documented_line_completes_in_bash(tmp_path):
    (line,) = re.findall(r"\| bash \| `(.*)`", (ROOT / "docs/install.md").read_text())
    script = f"{line}; COMP_WORDS=(catalog doc); COMP_CWORD=1; _catalog_completion catalog; echo $COMPREPLY"
    path = {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=os.environ | path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("doctor\n", "")


def on_a_terminal(workspace, *arguments, **variables):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    said = b""
    with subprocess.Popen([*CATALOG, *arguments], cwd=workspace.root, env=environment, stdout=theirs, stderr=theirs):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                said += chunk
    os.close(ours)
    return said


@pytest.mark.slow
def test_colour_needs_a_terminal_and_no_color_ends_it(project):
    colour = re.compile(rb"\x1b\[(?:\d+;)*[349]\d[;m]")
    project.family("bad", "- ptx: add.u32 $d")
    assert colour.search(on_a_terminal(project, "gen"))
    for arguments in (["gen"], ["show", "szext.clamp.u32"], ["list"], ["doctor"]):
        plain = on_a_terminal(project, *arguments, NO_COLOR="1")
        assert plain and not colour.search(plain)
        piped = subprocess.run([*CATALOG, *arguments], cwd=project.root, capture_output=True)
        assert not re.search(rb"[\x1b\r]", piped.stdout + piped.stderr)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["list"], ["export", "cvt_*"]])
def test_a_pipe_that_closes_early_is_no_error(arguments, tmp_path):
    done = subprocess.run(
        f"{shlex.join([*CATALOG, *arguments])} | head -1", shell=True, cwd=tmp_path, capture_output=True
    )
    assert (done.stdout.count(b"\n"), done.stderr) == (1, b"")


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_a_terminal_that_lacks_a_sign(project, encoding):
    project.family(
        "bits", "- {ptx: 'brev.b32 $d, $a', doc: 'a \u2192 d.', operands: {d: out b32, a: b32}, effects: pure}"
    )
    project.run("gen", expect=0)
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([*CATALOG, "show", "brev_b32"], cwd=project.root, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"a \\u2192 d." in done.stdout or "a \u2192 d.".encode() in done.stdout
