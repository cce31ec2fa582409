"""`catalog gen --check` on ten copies of the catalog, against the real one.

The copies have made-up opcodes, so ptxas can't be asked. They borrow the evidence of their originals, in a
temporary folder.
"""

import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import yaml

from benchmarks.measure import CATALOG, ROOT, Result, timed
from ptxgen import pipeline
from ptxgen.evidence.probed import read_evidence
from ptxgen.model import Family
from ptxgen.probing.prove import Prover
from ptxgen.project import CONFIG, MANUAL, open_project
from ptxgen.reading.catalog import read_catalog
from ptxgen.reading.documents import catalog_files
from ptxrt.isa.form import Form

COPIES = 10


def _copy(family: Any, mark: str) -> Any:
    family["family"] = f"{mark}{family['family']}"
    for entry in family["entries"]:
        entry["ptx"] = re.sub(r"^%?", rf"\g<0>{mark}", entry["ptx"])
        if "body" in entry:
            entry["body"] = f"{mark}: {entry['body']}"
        if isinstance(selector := entry.get("selector"), str):
            entry["selector"] = mark + selector
        elif selector:
            entry["selector"] = {**selector, "name": mark + selector["name"]}
    return family


class _Borrower(Prover):
    def assembled(self, families: Sequence[Family]) -> None:
        originals = {family.name: family for family in read_catalog(open_project(ROOT))}
        for family in families:
            both = [
                [*each.forms, *(reject.form for reject in each.rejects)]
                for each in (family, originals[family.name[2:]])
            ]
            for copy, original in zip(*both, strict=True):
                self.evidence.add(self.evidence.row(original.ptx_hash) | {"assembled": copy.ptx_hash})

    def emitted(self, code_hashes: Mapping[Form, str]) -> None:
        """Taken as read."""


def _build(folder: Path) -> None:
    real = open_project(ROOT)
    (folder / "catalog").mkdir()
    for name in (CONFIG, MANUAL):
        shutil.copy(ROOT / name, folder / name)
    for path in catalog_files(real):
        for mark in (f"x{number}" for number in range(COPIES)):
            family = _copy(yaml.load(path.read_bytes(), yaml.CBaseLoader), mark)
            text = yaml.dump(family, Dumper=yaml.CSafeDumper, sort_keys=False)
            (folder / "catalog" / f"{mark}{path.name}").write_text(text)
    large = open_project(folder)
    pipeline.write(large, pipeline.plan(large, lambda *_: _Borrower(large, read_evidence(real))))


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        with ProcessPoolExecutor(1) as apart:  # A child's peak memory starts from its parent's.
            apart.submit(_build, Path(folder)).result()
        small, large = (timed(*CATALOG, "gen", "--check", cwd=root) for root in (ROOT, Path(folder)))
    what = "`gen --check` on ten times the catalog"
    yield Result(f"{what}: time", f"{large[0]:.1f} s", f"the real one, {small[0]:.1f} s", large[0] / small[0], 12)
    yield Result(f"{what}: memory", f"{large[1]:.0f} MB", f"the real one, {small[1]:.0f} MB", large[1] / small[1], 12)
    yield Result("`gen --check`: memory", f"{small[1]:.0f} MB", "500 MB", small[1] / 500, 1)
