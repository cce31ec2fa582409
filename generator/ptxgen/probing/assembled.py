"""The `assembled` level: on which targets ptxas makes a cubin of each form, and from which PTX version."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ptxgen.model import Form
from ptxgen.probing import ptxas as assembler
from ptxgen.probing.kernels import Module, Probe, module
from ptxgen.probing.ptxas import CrashError, Toolkit
from ptxgen.progress import in_parallel
from ptxrt.errors import ToolError
from ptxrt.targets import Version, parse_floors, parse_version
from ptxrt.toolkit import Tool

BATCH = 2500
FEW = 8

_HINT = re.compile(r"\.version (\d+\.\d+)")
_KERNEL = re.compile(r"probe_(\d+)")

Messages = dict[Probe, list[str]]


@dataclass
class Verdict:
    """`partial` names the targets that take some values of an immediate and refuse others."""

    floors: dict[str, Version] = field(default_factory=dict)
    refusals: dict[str, list[str]] = field(default_factory=dict)
    partial: list[str] = field(default_factory=list)
    warnings: set[str] = field(default_factory=set)


def _attributed(messages: dict[int, list[str]], built: Module) -> tuple[Messages, list[str]]:
    """The messages that belong to one probe, by their line or their kernel, and the others."""
    mine: Messages = {}
    stray = []
    for line, texts in messages.items():
        for text in texts:
            owner = built.owners[line] if line < len(built.owners) else None
            kernel = _KERNEL.search(text)
            suspects = built.kernels[int(kernel[1]) % len(built.kernels)] if kernel else built.kernels[0]
            if owner is None and len(suspects) == 1 and (kernel or len(built.kernels) == 1):
                owner = suspects[0]
            if owner is None:
                stray.append(text)
            else:
                text = re.sub(r"(around|at) line \d+", "here", _KERNEL.sub("kernel", text))
                mine.setdefault(owner, []).append(text)
    return mine, stray


class _Target:
    """The questions for one target."""

    def __init__(self, ptxas: Tool, toolkit: Toolkit, target: str) -> None:
        self.ptxas, self.target = ptxas, target
        self.versions = [version for version in toolkit.ptx_versions if version >= parse_floors(toolkit.known)[target]]
        self.warnings: Messages = {}
        self.partial: set[Probe] = set()

    def refused(self, probes: Sequence[Probe], version: Version, parse_only: bool, apart: bool = False) -> Messages:
        """A message without a line sends the batch back with a kernel for each probe, and then in halves."""
        refused: Messages = {}
        while probes:
            built = module(probes, self.target, version, parse_only=parse_only, apart=apart)
            try:
                answer = assembler.run(self.ptxas, built.text, self.target, parse_only=parse_only)
            except CrashError as error:
                self.control(version, parse_only)
                if len(probes) == 1:
                    raise ToolError(f"{probes[0].form.place}: on {probes[0].form.name}, {error}") from None
                return refused | self.halved(probes, version, parse_only)
            errors, stray = _attributed(answer.errors, built)
            notices, stray_notices = _attributed(answer.notices, built)
            if not errors and (stray or (stray_notices and not parse_only)):
                if apart:
                    return refused | self.halved(probes, version, parse_only)
                apart = True
                continue
            if 0 in answer.errors and len(probes) == 1:
                self.control(version, parse_only)
            if parse_only and version == self.versions[-1] and not answer.stopped:
                self.note_partial(answer.errors, built)
            refused |= errors
            if not errors and not parse_only:
                self.warnings |= notices
            if not errors or (parse_only and not answer.stopped):
                break
            probes = [probe for probe in probes if probe not in errors]
        return refused

    def halved(self, probes: Sequence[Probe], version: Version, parse_only: bool) -> Messages:
        halves = probes[: len(probes) // 2], probes[len(probes) // 2 :]
        return self.refused(halves[0], version, parse_only, True) | self.refused(halves[1], version, parse_only, True)

    def control(self, version: Version, parse_only: bool) -> None:
        """A ptxas that fails on an empty kernel says nothing about any form."""
        empty = assembler.empty_module(self.target, version)
        if errors := assembler.run(self.ptxas, empty, self.target, parse_only=parse_only).errors:
            raise ToolError(f"ptxas refuses an empty kernel for {self.target}: {next(iter(errors.values()))[0]}")

    def note_partial(self, errors: dict[int, list[str]], built: Module) -> None:
        lines: dict[Probe, int] = {}
        for line in errors:
            if line < len(built.owners) and (owner := built.owners[line]):
                lines[owner] = lines.get(owner, 0) + 1
        self.partial |= {probe for probe, count in lines.items() if count < len(probe.samples)}

    def floors(self, probes: Sequence[Probe]) -> tuple[dict[Probe, Version], Messages]:
        """Climbs the versions. A floor is where a cubin is made, with a refusal one version below.

        ptxas often names the version that it wants. That only saves the questions in between.
        """
        newest = self.versions[-1]
        refused = self.refused(probes, newest, parse_only=True)
        floors: dict[Probe, Version] = {}
        ask_at = {probe: 0 for probe in probes if probe not in refused}
        last_refused = dict.fromkeys(ask_at, -1)
        misled: set[Probe] = set()
        while ask_at:
            step = min(ask_at.values())
            version, asked = self.versions[step], [probe for probe, at in ask_at.items() if at == step]
            # A parse first spares a large batch from being made twice. For a few forms it is only one more process.
            few = len(asked) < FEW and all(len(p.samples) == 1 and last_refused[p] == step - 1 for p in asked)
            errors = {} if few or version == newest else self.refused(asked, version, parse_only=True)
            passed = [probe for probe in asked if probe not in errors]
            late = self.refused([probe for probe in passed if last_refused[probe] == step - 1], version, False)
            unhinted = [probe for probe, texts in late.items() if not _HINT.search(" ".join(texts))]
            refused |= late if version == newest else self.refused(unhinted, newest, False)
            errors |= late
            for probe in asked:
                if probe in refused:
                    del ask_at[probe]
                elif probe in errors:
                    hints = [parse_version(hint) for text in errors[probe] for hint in _HINT.findall(text)]
                    below = sum(known < max(hints) for known in self.versions) - 1 if hints else 0
                    ask_at[probe] = step + 1 if probe in misled else max(step + 1, below)
                    last_refused[probe] = step
                elif last_refused[probe] == step - 1:
                    floors[probe] = version
                    del ask_at[probe]
                else:
                    misled.add(probe)
                    ask_at[probe] = last_refused[probe] + 1
        return floors, refused


def assemble(ptxas: Tool, toolkit: Toolkit, forms: Sequence[Form]) -> dict[str, Verdict]:
    """The verdict on each form for every target, by its `ptx_hash`."""
    probes = {Probe(form): key for key, form in {form.ptx_hash: form for form in forms}.items()}
    verdicts = {key: Verdict() for key in probes.values()}
    ordered = list(probes)
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]

    def work(job: tuple[list[Probe], str]) -> tuple[_Target, dict[Probe, Version], Messages]:
        questions = _Target(ptxas, toolkit, job[1])
        return questions, *questions.floors(job[0])

    jobs = [(batch, target) for batch in batches for target in parse_floors(toolkit.known)]
    for (_, target), (questions, floors, refused) in in_parallel(f"Assembling {len(probes)} forms", work, jobs):
        for probe, floor in floors.items():
            verdicts[probes[probe]].floors[target] = floor
            verdicts[probes[probe]].warnings.update(questions.warnings.get(probe, ()))
        for probe, messages in refused.items():
            verdicts[probes[probe]].refusals[target] = messages
        for probe in questions.partial:
            verdicts[probes[probe]].partial.append(target)
    return verdicts
