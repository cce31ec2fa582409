"""Reads small families from text, with no probe."""

import pytest

from ptxgen.findings import FindingsError
from ptxgen.project import Project
from ptxgen.reading.catalog import read_catalog


def family_text(ptx="op", head="", **keys):
    """A family of one entry, whose `ptx` is on line 6."""
    keys = {"doc": "Does it.", "effects": "read_write"} | keys
    lines = "".join(f"    {key}: {value}\n" for key, value in keys.items() if value is not None)
    return f"format: 1\nfamily: sample\ndoc: A family.\n{head}\nentries:\n  - ptx: '{ptx}'\n{lines}"


def read_text(folder, text, name="sample.yaml"):
    (folder / "catalog").mkdir(exist_ok=True)
    (folder / "catalog" / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return read_catalog(Project(folder, "mylib"))


def forms_of(folder, ptx, **keys):
    return {form.name: form for form in read_text(folder, family_text(ptx, **keys))[0].forms}


def findings_of(folder, text):
    with pytest.raises(FindingsError) as caught:
        read_text(folder, text)
    return caught.value.findings
