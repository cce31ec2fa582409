"""The guide, the workflow and the layout's own rules."""

import ast
import json
import os
import re
import subprocess
import sys
import textwrap

import jsonschema
import pytest
import yaml

import ptxgen
import ptxlib
from entries import read_text
from support import ROOT


@pytest.mark.slow
def test_the_steps_of_the_contributing_guide(project):
    project.write("scripts/catalog", f'#!/bin/sh\nexec "{sys.executable}" -m ptxgen "$@"\n')
    (project.root / "scripts/catalog").chmod(0o755)
    project.commit()
    steps = re.findall(r"```sh\n(.*?) *```", (ROOT / "CONTRIBUTING.md").read_text(), re.DOTALL)
    who = {f"GIT_{role}_{key}": "test" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}
    script = "".join(map(textwrap.dedent, steps))
    done = subprocess.run(
        ["bash", "-ec", script], cwd=project.root, env=os.environ | who, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "mylib::vabsdiff4_u32_u32_u32_add(" in done.stdout
    assert project.git("status", "--short") == ""
    assert "generated/include/mylib/vabsdiff4.cuh" in project.git("show", "--name-only")


@pytest.mark.system("actionlint")
def test_the_workflow():
    done = subprocess.run(["actionlint", ".github/workflows/ci.yml"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.slow
def test_an_editor_finds_the_schema_and_accepts_every_family():
    for path in ROOT.glob("catalog/*/*.yaml"):
        text = path.read_text()
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        jsonschema.Draft202012Validator(json.loads(schema.read_text())).validate(yaml.load(text, yaml.CSafeLoader))


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    return {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)} | {
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    }


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("runtime/**/*.py", "ptxgen|ptxlib|yaml|jinja2|jsonschema"),
        ("generated/python/**/*.py", "ptxgen|yaml|jinja2|jsonschema"),
        ("generator/ptxgen/model.py", r"ptxgen\.outputs"),
        ("generator/ptxgen/reading/*.py", r"ptxgen\.(outputs|probing|ledger)"),
    ],
)
def test_imports_go_one_way(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths and [(p.name, name) for p in paths for name in imports(p) if re.match(forbidden, name)] == []


def test_links_in_the_docs_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_one_version():
    assert f'\nversion = "{ptxgen.__version__}"\n' in (ROOT / "pyproject.toml").read_text()


def test_the_catalog_holds_every_hard_case(hard_cases):
    from_cases = ptxlib.Library(hard_cases.root / "generated/python/hard").family("hard_cases").forms
    shipped = {form.name: form.floors for form in ptxlib.library.forms()}
    assert {name: shipped.get(name) for name in from_cases} == {name: form.floors for name, form in from_cases.items()}


def test_the_entry_of_the_readme_gives_forms_that_ship(tmp_path):
    [entry] = re.findall(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (family,) = read_text(tmp_path, f"format: 1\nfamily: readme\ndoc: D.\nentries:\n{entry}")
    assert len(family.forms) == 6
    assert all(ptxlib.library.form(form.name).signature == form.signature for form in family.forms)
