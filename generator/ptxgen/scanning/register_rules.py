"""The rules about a statement's registers: which it reads and writes, in what order, and how far their names reach."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ptxgen.asm.matching import Matched, Outcome
from ptxgen.asm.ptx import HOLE, Directive, Instruction, Label
from ptxgen.asm.statement import Language
from ptxgen.asm.values import COPY
from ptxgen.findings import Severity
from ptxgen.scanning import mending
from ptxgen.scanning.problems import Problem, Rule
from ptxgen.scanning.surroundings import Surroundings

_COMPILERS_NAMES = {"h": ["%rs"], "r": ["%r"], "l": ["%rd"], "f": ["%f", "%r"], "d": ["%fd", "%rd"], "b": ["%p"]}
"""By constraint. Newer compilers hold floats in the registers of integers."""

Guard = tuple[str, int, bool]
"""A predicate's name, how often it has been written so far, and whether it is negated."""
Write = tuple[Guard | None, frozenset[int]]
"""The guard of a write, and the input that it is a copy of, if any."""


@dataclass(frozen=True)
class _Access:
    """What one instruction does with the statement's operands, by the number of their register."""

    instruction: Instruction
    guard: Guard | None
    reads: frozenset[int] = frozenset()
    updates: frozenset[int] = frozenset()
    writes: frozenset[int] = frozenset()
    copies: bool = False


def _opposite(guard: Guard | None) -> Guard | None:
    return (guard[0], guard[1], not guard[2]) if guard else None


def _accesses(matched: Matched) -> Iterator[_Access]:
    registers, writes = matched.statement.registers, dict[str, int]()

    def numbers(outcome: Outcome, direction: str) -> frozenset[int]:
        operands = outcome.fit.operands() if outcome.fit else []
        found = (atom.number for operand, lanes in operands if operand.direction == direction for atom in lanes)
        return frozenset(registers[each] for each in found if each is not None)

    for outcome in matched.outcomes:
        own, reading = outcome.instruction.guard, outcome.fit.candidate.reading if outcome.fit else None
        guard = (own.name, writes.get(own.name, 0), bool(own.sign)) if own else None
        reads, updates, written = (numbers(outcome, direction) for direction in ("in", "inout", "out"))
        yield _Access(outcome.instruction, guard, reads, updates, written, bool(reading and reading.operator == COPY))
        for operand, lanes in outcome.fit.operands() if outcome.fit else ():
            if operand.direction != "in" and not operand.count:
                writes[lanes[0].name] = writes.get(lanes[0].name, 0) + 1


def _listed(matched: Matched, indices: Iterable[int]) -> str:
    mark = "%" if matched.statement.language is Language.CPP else "$"
    names = [f"{mark}{index}" for index in sorted(indices)]
    return ", ".join(names if len(names) <= 4 else [*names[:3], f"and {len(names) - 3} more"])


def _with_second_turns(matched: Matched, accesses: list[_Access]) -> Iterator[_Access | Label]:
    """In the order of execution, with the body of each loop twice."""
    starts, count = dict[str, int](), 0
    for item in matched.statement.program.items:
        if isinstance(item, Label):
            starts[item.name] = count
            yield item
        elif isinstance(item, Instruction):
            yield from accesses[starts.pop(item.target, count) : count]
            yield accesses[count]
            count += 1


def _only_if(matched: Matched, output: int, read: int) -> str:
    """The unusual case in which an output and an input share a register. Empty where any loop may bring that about."""
    bindings = matched.names.bindings
    if "+" in bindings[output].constraint or output in matched.statement.tied_inputs:
        return ", if they start with the same value"
    return "" if bindings[output].letter == bindings[read].letter else ", if the bits of one are fed to the other"


def _early_clobbers(matched: Matched, accesses: list[_Access]) -> Iterator[Problem]:
    """Only registers of one width can be shared, and a copy of an input does that input no harm."""
    bindings, widths = matched.names.bindings, matched.names.widths
    inputs = {at for at, each in enumerate(bindings) if not each.is_output and widths[f"%{at}"]}
    written: dict[int, set[Write]] = {}
    clashes: dict[int, list[int]] = {}
    ahead: dict[str, list[tuple[int, Write]]] = {}
    for access in _with_second_turns(matched, accesses):
        if isinstance(access, Label):
            for output, write in ahead.pop(access.name, ()):
                written.setdefault(output, set()).add(write)
            continue
        if target := access.instruction.target:
            ahead.setdefault(target, []).extend((output, each) for output in written for each in written[output])
            written = written if access.guard else {}
        for read in sorted(access.reads & inputs):
            for output in (each for each in written if widths[f"%{each}"] == widths[f"%{read}"]):
                exclusive = _opposite(access.guard) or ()
                if any(guard != exclusive and read not in copied for guard, copied in written[output]):
                    clashes.setdefault(output, []).append(read)
        for output in (access.writes | access.updates) - inputs:
            if "&" not in bindings[output].constraint:
                written.setdefault(output, set()).add((access.guard, access.reads if access.copies else frozenset()))
    if clashes:
        pairs = [(output, read) for output, reads in clashes.items() for read in reads]
        output, read = min(pairs, key=lambda pair: (bool(_only_if(matched, *pair)), pair))
        condition = _only_if(matched, output, read)
        message = (
            f"{_listed(matched, [output])} is written before {_listed(matched, [read])} is read, "
            f"and without `&` the compiler may give both one register{condition}"
        )
        severity = Severity.NOTE if condition else Severity.WARNING
        yield Problem(Rule.MISSING_EARLY_CLOBBER, severity, message, mending.constrain(clashes, early=True))


def _written_inputs(matched: Matched, accesses: list[_Access]) -> Iterator[Problem]:
    written = {each for access in accesses for each in access.writes | access.updates}
    if inputs := written - set(matched.statement.outputs):
        message = f"it writes {_listed(matched, inputs)}, an input, which the compiler takes to be unchanged"
        in_cpp = matched.statement.language is Language.CPP
        mend = mending.constrain(inputs, sign="+") if in_cpp else None
        yield Problem(Rule.WRITES_INPUT, Severity.ERROR, message, mend, "write an output, or a register of its own")


def _always_written(matched: Matched, accesses: list[_Access]) -> set[int]:
    """The operands that every path writes. A branch ahead takes what is written so far to its label."""
    written: set[int] = set()
    under: set[tuple[int, Guard | None]] = set()
    ahead: dict[str, set[int]] = {}
    remaining, reachable = iter(accesses), True
    for item in matched.statement.program.items:
        if isinstance(item, Label) and item.name in ahead:
            written, reachable = ahead[item.name] & written if reachable else ahead[item.name], True
        elif isinstance(item, Label):
            reachable = True
        elif isinstance(item, Instruction):
            access = next(remaining)
            if item.target:
                ahead[item.target] = ahead.get(item.target, written) & written
                reachable = reachable and access.guard is not None
            for each in access.writes | access.updates:
                if access.guard is None or (each, _opposite(access.guard)) in under:
                    written.add(each)
                under.add((each, access.guard))
    return written


def _outputs_without_value(matched: Matched, accesses: list[_Access]) -> Iterator[Problem]:
    """An `=` tells the compiler that the old value is dead."""
    statement, bindings = matched.statement, matched.names.bindings
    fresh = {at for at in statement.outputs if "=" in bindings[at].constraint} - statement.tied_inputs.keys()
    written, read_first = set[int](), set[int]()
    for access in accesses:
        read_first |= (access.reads & fresh) - written
        written |= access.writes | access.updates
    in_cpp = statement.language is Language.CPP
    advice = "pass the old value as an input that is tied to it, with the constraint of its number"
    if read_first:
        message = f"it reads {_listed(matched, read_first)} first, but `=` says that the old value is not needed"
        mend = mending.constrain(read_first, sign="+") if in_cpp else None
        yield Problem(Rule.WRONG_CONSTRAINT, Severity.ERROR, message, mend, advice)
    if in_cpp and (never := fresh - written - read_first):
        message = f"it never writes the output {_listed(matched, never)}, whose old value is lost"
        yield Problem(Rule.WRONG_CONSTRAINT, Severity.WARNING, message, mending.constrain(never, sign="+"))
    if sometimes := (fresh & written) - read_first - _always_written(matched, accesses):
        message = f"a false guard leaves {_listed(matched, sometimes)} unwritten, but `=` gives up the old value"
        mend = mending.constrain(sometimes, sign="+") if in_cpp else None
        guards = [{each.guard for each in accesses if output in each.writes} for output in sometimes]
        may_cover_all = all(len(own - {None}) > 1 for own in guards)  # Two predicates may be each other's opposite.
        yield Problem(Rule.GUARDED_OUTPUT, Severity.NOTE if may_cover_all else Severity.WARNING, message, mend, advice)


def unscoped_names(matched: Matched) -> list[str]:
    """The labels and registers that it declares outside its own braces. A label with `%=` is new each time."""
    names: list[str] = []
    for item in matched.statement.program.items:
        if isinstance(item, Label | Directive) and item.depth <= 0:
            names += [item.name] if isinstance(item, Label) else item.registers
    return [name for name in names if "%=" not in name and HOLE not in name]


def _unscoped(matched: Matched, around: Surroundings) -> Iterator[Problem]:
    if not (names := unscoped_names(matched)) or around.depth > 0 or matched.statement.template.startswith(HOLE):
        return
    message = f"it declares `{names[0]}` outside braces, so a second copy in one function does not assemble"
    is_shared = not around.borrowed.isdisjoint(names)
    advice = "open a brace before it, and close it after the last statement that uses the name"
    yield Problem(Rule.UNSCOPED_NAME, Severity.WARNING, message, None if is_shared else mending.add_braces, advice)


def _captured(matched: Matched) -> Iterator[Problem]:
    """The compiler writes the name of its own register, such as `%r5`, in the place of each operand."""
    letters = {each.letter for each in matched.names.bindings}
    stems = {stem for letter in letters for stem in _COMPILERS_NAMES.get(letter, ())}
    for name in matched.statement.program.registers:
        stem = name.rstrip("0123456789")
        if stem in stems and name[len(stem) :].lstrip("0"):  # Its registers count from 1.
            message = f"it declares `{name}`, a name of the compiler's own, which hides an operand that is held there"
            yield Problem(Rule.CAPTURED_OPERAND, Severity.WARNING, message, advice=f"rename the registers `{stem}…`")
            return


def check(matched: Matched, around: Surroundings) -> Iterator[Problem]:
    yield from _unscoped(matched, around)
    yield from _captured(matched)
    if matched.understood and matched.names.complete and not matched.statement.holes and matched.outcomes:
        accesses = list(_accesses(matched))
        yield from _written_inputs(matched, accesses)
        yield from _outputs_without_value(matched, accesses)
        yield from _early_clobbers(matched, accesses)
