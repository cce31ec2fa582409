"""What each form becomes: the machine opcodes that ptxas attributes to its line of a probe."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ptxgen.model import Form
from ptxgen.probing import ptxas as assembler
from ptxgen.probing.kernels import Probe, entry
from ptxgen.progress import in_parallel
from ptxrt.errors import ToolError
from ptxrt.targets import Floors, Version
from ptxrt.toolkit import Tool

TARGETS = ("sm_80", "sm_90a", "sm_100a", "sm_120a")
BATCH_WEIGHT = 6000

_SCAFFOLDING, _FORM = ".loc 1 1 0", ".loc 1 2 0"
# An address that differs between threads. With uniform inputs ptxas would fold warp-wide instructions away.
_PER_THREAD = "atom.global.exch.b64 %memory, [%memory], %memory;"
# Padding, and the moves to uniform registers that those per-thread inputs then need.
_NOT_THE_FORM = ("NOP", "R2UR")
_LINE = re.compile(
    r"^(?:\.text\.probe_(?P<kernel>\d+):|(?P<label>\.L_x_\d+):|\s+//## File .*?line (?P<line>\d+)"
    r"|\s+/\*\w+\*/\s+(?P<guard>@\S+)?\s*(?P<opcode>[\w.]+)(?P<operands>[^;]*))",
    re.MULTILINE,
)


def _module(probes: Sequence[Probe], target: str, version: Version) -> str:
    lines = assembler.header(target, version)
    for index, probe in enumerate(probes):
        before, form, after = probe.assembled
        lines += [entry(index, probe, _SCAFFOLDING), _PER_THREAD, before, _FORM, form, _SCAFFOLDING, after, "ret; }"]
    return "\n".join([*lines, '.file 1 "probe"', ""])


def _opcodes(listing: str) -> dict[int, Counter[str]]:
    """By kernel. Padding, and the branch to itself that ends every kernel, belong to no form."""
    kernels: dict[int, Counter[str]] = {}
    current, line, label = Counter[str](), "", ""
    for match in _LINE.finditer(listing):
        if match["kernel"]:
            current, line = kernels.setdefault(int(match["kernel"]), Counter()), ""
        elif match["opcode"]:
            padding = match["opcode"].partition(".")[0] in _NOT_THE_FORM or match["guard"] in ("@!PT", "@!UPT")
            if line == "2" and not padding and not (label and f"({label})" in match["operands"]):
                current[match["opcode"]] += 1
            label = ""
        else:
            line, label = match["line"] or line, match["label"] or label
    return kernels


def _disassemble(ptxas: Tool, nvdisasm: Tool, version: Version, target: str, probes: list[Probe]) -> list[str]:
    answer = assembler.run(ptxas, _module(probes, target, version), target, flags=("-lineinfo",))
    if answer.errors:
        raise ToolError(f"ptxas refuses for {target} what it took before: {next(iter(answer.errors.values()))[0]}")
    with tempfile.TemporaryDirectory(prefix="ptx-catalog-") as folder:
        (cubin := Path(folder, "probe.cubin")).write_bytes(answer.cubin)
        process = nvdisasm.run("--print-code", "--print-line-info", "--no-dataflow", cubin)
    if process.returncode or len(kernels := _opcodes(process.stdout)) != len(probes):
        raise ToolError(f"nvdisasm failed for {target}: {process.stderr.strip()[-400:]}")
    return [
        " ".join(opcode + f"*{count}" * (count > 1) for opcode, count in kernels[index].items())
        for index in range(len(probes))
    ]


def _batches(floors: Mapping[Form, Floors]) -> Iterator[tuple[str, list[Probe]]]:
    probes = [Probe(form) for form in floors]
    for target in TARGETS:
        batch, weight = [], 0
        for probe in (probe for probe in probes if target in floors[probe.form]):
            batch.append(probe)
            if (weight := weight + probe.frame.weight + 10) > BATCH_WEIGHT:
                yield target, batch
                batch, weight = [], 0
        if batch:
            yield target, batch


def disassemble(ptxas: Tool, nvdisasm: Tool, version: Version, floors: Mapping[Form, Floors]) -> dict[str, str]:
    """By `ptx_hash`, a line `TARGET: OPCODE OPCODE*COUNT` for each of TARGETS that has the form."""
    found: dict[str, dict[str, str]] = {}
    jobs, title = list(_batches(floors)), f"Disassembling {len(floors)} forms"
    for (target, probes), texts in in_parallel(title, lambda job: _disassemble(ptxas, nvdisasm, version, *job), jobs):
        for probe, text in zip(probes, texts, strict=True):
            found.setdefault(probe.form.ptx_hash, {})[target] = text
    return {
        key: "\n".join(f"{target}: {texts[target]}".rstrip() for target in TARGETS if target in texts)
        for key, texts in found.items()
    }
