"""The rules about single instructions: their spelling, their operands, their targets and their known faults."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ptxgen.asm.choosing import choose
from ptxgen.asm.fitting import LuckyMisfitError
from ptxgen.asm.matching import Matched, Outcome, Verdict
from ptxgen.asm.ptx import HOLE, atoms
from ptxgen.asm.spellings import Spellings
from ptxgen.asm.statement import CUT_BY_IF
from ptxgen.findings import Severity
from ptxgen.lookup.manual import manual_of
from ptxgen.lookup.nearest import nearest
from ptxgen.scanning import mending
from ptxgen.scanning.problems import Problem, Rule
from ptxgen.scanning.surroundings import Surroundings
from ptxrt.isa.form import Form
from ptxrt.isa.grammar import first_word
from ptxrt.isa.spelling import name_of
from ptxrt.library import Library

_manual = cache(manual_of)
_LONGEST = 200


def _left_out(library: Library, spelling: str) -> str:
    """Why the catalog has nothing of the manual's section on a spelling."""
    manual = _manual(library)
    sections = manual.about(spelling) if manual else []
    return sections[0].left_out if sections and all(each.left_out for each in sections) else ""


@cache
def _meant(spellings: Spellings, spelling: str) -> str:
    """The legal spelling that this one is a slip for, if there is a plain one."""
    hint = re.search(r"`\.([^`]+)`\. Did you mean `([^`]+)`", spellings.library.grammar.misspelling(spelling))
    if hint:
        guess = ".".join(hint[2] if part == hint[1] else part for part in spelling.split("."))
    else:
        opcode, dot, rest = spelling.partition(".")
        near = [] if spellings.library.grammar.entries(first_word(opcode)) else nearest([spellings.library], spelling)
        guess = near[0].spelling.partition(".")[0] + dot + rest if near else ""
    return guess if guess and spellings.spelled(guess).candidates else ""


def _unknown(outcome: Outcome, targets: Sequence[str], around: Surroundings) -> Iterator[Problem]:
    spelling, library = outcome.instruction.spelling[:_LONGEST], outcome.spellings.library
    objection = outcome.spelled.objection
    if why := _left_out(library, spelling):
        if library.grammar.entries(first_word(spelling)):  # It has a successor, and is no control flow.
            severity = Severity.ERROR if targets and not around.on_architecture else Severity.NOTE
            yield Problem(Rule.UNAVAILABLE_ON_TARGET, severity, f"`{spelling}` is on no current target. {why}")
    elif not spelling:
        yield Problem(Rule.BAD_SYNTAX, Severity.ERROR, f"`{outcome.instruction.text[:_LONGEST]}` is no instruction")
    elif not objection or objection.ptxas_refuses:
        why = objection.because if objection else library.grammar.misspelling(spelling)
        meant = _meant(outcome.spellings, spelling)
        yield Problem(
            Rule.UNKNOWN_INSTRUCTION,
            Severity.ERROR,
            f"PTX has no `{spelling}`. {why}".strip(),
            mending.respell(spelling, meant) if meant else None,
            f"`catalog show {spelling}` lists the nearest forms",
        )


def _misspelt_part(outcome: Outcome) -> Iterator[Problem]:
    """Where a macro gives part of a spelling, checks the qualifiers that are written out whole."""
    opcode, *parts = outcome.instruction.spelling.split(".")
    grammar = outcome.spellings.library.grammar
    if HOLE in opcode:
        return
    for part in (each for each in parts if each and HOLE not in each):
        if "has no qualifier" in (why := grammar.misspelling(f"{opcode}.{part}")):
            yield Problem(Rule.UNKNOWN_INSTRUCTION, Severity.ERROR, why[0].lower() + why[1:])


def _misfit(outcome: Outcome) -> Problem:
    assert outcome.misfit
    spelling, letters = outcome.instruction.spelling, outcome.misfit.letters
    advice = f"`catalog show {spelling}` lists its operands"
    if outcome.instruction.target:  # A branch has no form to show.
        advice = "correct the number, or add the operand"
    return Problem(
        Rule.WRONG_CONSTRAINT,
        Severity.WARNING if isinstance(outcome.misfit, LuckyMisfitError) else Severity.ERROR,
        f"in `{spelling}`, {outcome.misfit.reason}",
        mending.constrain(letters, letters=letters) if letters else None,
        advice,
    )


def _misspelt_registers(outcome: Outcome, around: Surroundings) -> Iterator[Problem]:
    """A name that is declared nowhere in the file, and comes near to that of a special register."""
    if not re.search(r"%[a-z]{3}", outcome.instruction.text):
        return
    spellings = outcome.spellings
    for atom in atoms(outcome.instruction.operands):
        name = atom.name + atom.suffix
        if not re.fullmatch(r"%[a-z]{3}[\w.]*", name) or atom.name in around.declared:
            continue
        if spellings.special_register(name) or spellings.special_register(atom.name):
            continue
        near = next((form.spelling for form in nearest([spellings.library], name)), None)
        if near and name_of(near).replace("_", "") == name_of(name).replace("_", "").lower():
            message = f"PTX has no special register `{name}`; did you mean `{near}`?"
            yield Problem(Rule.UNKNOWN_INSTRUCTION, Severity.ERROR, message, mending.respell(name[1:], near[1:]))


def _unfinished(outcome: Outcome, matched: Matched) -> Problem:
    is_last = outcome is matched.outcomes[-1] and outcome.instruction.operands is not None
    message = f"a `;` or a `,` is missing in `{outcome.instruction.text[:_LONGEST]}`"
    mend = mending.end_with_semicolon if is_last else None
    return Problem(Rule.BAD_SYNTAX, Severity.ERROR, message, mend, "end each instruction with `;`")


def forms_of(outcome: Outcome) -> Iterator[Form]:
    """The form of the instruction, and those of the special registers that it reads."""
    if candidate := outcome.candidate:
        yield candidate.form
    if re.search(r"%[a-z]", outcome.instruction.text):
        for atom in atoms(outcome.instruction.operands):
            if special := outcome.spellings.special_register(atom.name + atom.suffix):
                yield special.form


def placed(outcome: Outcome) -> list[Form]:
    """Its forms, each replaced by a shipped equivalent if there is one, since that knows where it runs."""
    return [choose(form, outcome.spellings).preferred for form in forms_of(outcome)]


def _unavailable(outcome: Outcome, targets: Sequence[str], around: Surroundings) -> Iterator[Problem]:
    for form in outcome.spellings.library.asked(placed(outcome)):
        if not form.floors:
            message = f"no ptxas has said whether `{form.spelling}` is on {', '.join(targets)}"
            yield Problem(Rule.UNAVAILABLE_ON_TARGET, Severity.NOTE, message, advice="install the `toolchain` extra")
        elif missing := [each for each in targets if form.refusal(each)]:
            name = form.spelling if form.spelling.startswith("%") else outcome.instruction.spelling
            yield Problem(
                Rule.UNAVAILABLE_ON_TARGET,
                Severity.NOTE if around.on_architecture else Severity.ERROR,
                f"`{name}` is not on {', '.join(missing)}: it needs {form.needs}",
                advice="" if around.on_architecture else "put it under an `#if` on __CUDA_ARCH__, with a fallback",
            )


def _faults(outcome: Outcome, targets: Sequence[str]) -> Iterator[Problem]:
    """A known fault is only a note if it is rare, or was seen on none of the given targets."""
    if not outcome.fit:
        return
    for fault in outcome.fit.form.faults:
        is_likely = not fault.rare and (not targets or fault.may_affect(targets))
        message = f"`{outcome.instruction.spelling}` has a known fault. {fault}"
        yield Problem(Rule.KNOWN_MISCOMPILE, Severity.WARNING if is_likely else Severity.NOTE, message)


def check(matched: Matched, around: Surroundings, targets: Sequence[str]) -> Iterator[Problem]:
    is_cut = matched.statement.obstacle == CUT_BY_IF
    built = bool(matched.statement.holes) or is_cut
    for outcome in matched.outcomes:
        if outcome.verdict is Verdict.UNKNOWN and not (built and not outcome.instruction.qualifiers):
            yield from _unknown(outcome, targets, around)
        elif outcome.verdict is Verdict.BUILT:
            yield from _misspelt_part(outcome)
        elif outcome.verdict is Verdict.MISFIT and not is_cut:
            yield _misfit(outcome)
        elif not outcome.instruction.finished and not built:
            yield _unfinished(outcome, matched)
        yield from _faults(outcome, targets)
        yield from _misspelt_registers(outcome, around)
        if targets:
            yield from _unavailable(outcome, targets, around)
