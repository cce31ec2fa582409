"""Buffers from a GPU, kept so that oracles can be held to them with no GPU: the sample, and dumps of failures.

A file is an xz stream. Its first line is a JSON index, and the rest is each buffer before the kernel, then the XOR of
that with the buffer afterwards, which is mostly zeros.
"""

import json
import lzma
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ptxgen.verifying.trial import Array, Buffers, Trial
from ptxrt.isa.digest import digest
from ptxrt.records import RecordError

FORMAT = 1
SUFFIX = ".trials.xz"
SAMPLE_BYTES = 1_300_000
SAMPLE_ROWS = 64


def _xor(a: bytes, b: bytes) -> bytes:
    return (np.frombuffer(a, np.uint8) ^ np.frombuffer(b, np.uint8)).tobytes()


@dataclass(frozen=True)
class Recording:
    """The buffers of one launch: that of the `index`-th trial that an oracle gives for a form."""

    oracle: str
    form: str
    index: int
    before: dict[str, bytes]
    after: dict[str, bytes]

    @property
    def data(self) -> bytes:
        return b"".join(raw + _xor(raw, self.after[name]) for name, raw in self.before.items())

    @cached_property
    def cost(self) -> int:
        """About how many bytes it adds to a file, with its entry in the index."""
        return len(zlib.compress(self.data, 1)) + 20

    def buffers(self, trial: Trial) -> tuple[Buffers, Buffers]:
        """Before and after, with the types and shapes of the trial's own. Raises ValueError if they don't fit."""
        if set(self.before) != set(trial.buffers):
            raise ValueError("the trial now has other buffers")

        def shaped(name: str, raw: bytes) -> Array:
            like = trial.buffers[name]
            return np.frombuffer(raw, like.dtype).reshape((-1, *like.shape[1:]) if trial.rows else like.shape).copy()

        before, after = ({name: shaped(name, raw) for name, raw in side.items()} for side in (self.before, self.after))
        return before, after


def recording(oracle: str, form: str, index: int, trial: Trial, after: Buffers, *, thin: bool) -> Recording:
    """With `thin`, only some rows are kept of a trial whose rows can be checked alone."""

    def raw(buffer: Array) -> bytes:
        if thin and trial.rows and len(buffer) > SAMPLE_ROWS:
            chosen = np.random.RandomState(int(digest(form)[:8], 16)).permutation(len(buffer))[:SAMPLE_ROWS]
            buffer = buffer[np.sort(chosen)]
        return buffer.tobytes()

    before = {name: raw(buffer) for name, buffer in trial.buffers.items()}
    return Recording(oracle, form, index, before, {name: raw(buffer) for name, buffer in after.items()})


def write(path: Path, on: str, recordings: Iterable[Recording], preset: int = 6) -> None:
    ordered = sorted(recordings, key=lambda each: (each.form, each.oracle, each.index))
    trials = [[r.oracle, r.form, r.index, {name: len(raw) for name, raw in r.before.items()}] for r in ordered]
    index = json.dumps({"format": FORMAT, "on": on, "trials": trials}).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(lzma.compress(b"".join([index, b"\n", *(each.data for each in ordered)]), preset=preset))
    partial.replace(path)


def read(path: Path) -> Iterator[Recording]:
    try:
        line, _, data = lzma.decompress(path.read_bytes()).partition(b"\n")
        header, at = json.loads(line), 0
        if header["format"] != FORMAT:
            raise ValueError
        for oracle, form, index, sizes in header["trials"]:
            before, after = {}, {}
            for name, size in sizes.items():
                before[name] = data[at : at + size]
                after[name] = _xor(before[name], data[at + size : at + 2 * size])
                at += 2 * size
            yield Recording(str(oracle), str(form), int(index), before, after)
    except (lzma.LZMAError, ValueError, TypeError, KeyError, AttributeError):
        raise RecordError(path, 1, "damaged-file", "this is not a file of trials that this version reads") from None


def choose_sample(candidates: Iterable[Recording], oracles: int) -> Mapping[str, list[Recording]]:
    """The recordings to keep of each oracle: its smallest, then others in a fixed shuffle while its share lasts.

    `oracles` counts all of the project's, which share SAMPLE_BYTES. What a small one leaves goes to the larger ones.
    """
    queues: dict[str, list[Recording]] = {}
    for each in sorted(candidates, key=lambda each: digest(each.form)):
        queues.setdefault(each.oracle, []).append(each)
    left = SAMPLE_BYTES * len(queues) // max(oracles, 1)
    chosen: dict[str, list[Recording]] = {}
    for name, queue in sorted(queues.items(), key=lambda item: sum(each.cost for each in item[1])):
        first = min(queue, key=lambda each: each.cost)
        share, used = left // (len(queues) - len(chosen)), first.cost
        taken = chosen[name] = [first]
        for each in queue:
            if each is not first and used + each.cost <= share:
                taken.append(each)
                used += each.cost
        left -= used
    return chosen
