"""Holds the oracles to recorded buffers. It needs neither a GPU nor a toolkit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from ptxgen.project import Project
from ptxgen.verifying import recordings, twins
from ptxgen.verifying.oracles import Oracle, blame
from ptxgen.verifying.recordings import Recording
from ptxgen.verifying.trial import Trial
from ptxgen.verifying.worker import judge
from ptxrt.isa.form import Form
from ptxrt.library import Library


def recorded(path: Path) -> Iterator[Recording]:
    """From one file, or from all in a folder."""
    for file in sorted(path.glob(f"*{recordings.SUFFIX}")) if path.is_dir() else [path]:
        yield from recordings.read(file)


def trial_of(library: Library, recording: Recording, oracle: Oracle | None, form: Form | None) -> Trial:
    if not (oracle and form and twins.claims(library, oracle, form)):
        raise LookupError("this oracle no longer claims this form")
    with np.errstate(all="ignore"):
        trial = next(islice(twins.trials(library, oracle, form), recording.index, None), None)
    if trial is None or trial.check is None:
        raise LookupError("the oracle no longer has this trial")
    return trial


def replay(project: Project, oracles: Sequence[Oracle], chosen: Iterable[Recording]) -> Iterator[tuple[Recording, str]]:
    """Each recording, with what its oracle finds wrong in it, if anything."""
    by_name = {each.name: each for each in oracles}
    library = project.library
    shipped = {form.name: form for form in library.forms()}
    for recording in chosen:
        try:
            form = shipped.get(recording.form) or library.named(recording.form)
            trial = trial_of(library, recording, by_name.get(recording.oracle), form)
            before, after = recording.buffers(trial)
        except Exception as error:
            yield recording, f"the recording does not fit the oracle ({blame(project, error)[1]})"
        else:
            yield recording, judge(project, trial, before, after)
