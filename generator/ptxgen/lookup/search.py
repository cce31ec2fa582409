"""From what somebody typed or pasted to the forms that they mean."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ptxgen.lookup.operands import immediates, misfit, own_statement
from ptxgen.lookup.pasted import Statement, pasted, statements
from ptxrt.isa.form import Form
from ptxrt.isa.spelling import distance, name_of, normal, same
from ptxrt.library import Library

# A call copied from C++ or Python, such as `x = lib::name<1>(a)` or `ptx.name(a)`.
_CALL = re.compile(r"(?:::|\bptx\.|^)(\w++)\s*+(?:[<(]|$)")


@dataclass(frozen=True)
class Match:
    """`others` are the same instruction with other operands, or in another spelling."""

    statement: Statement
    form: Form
    others: Sequence[Form] = ()
    immediates: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Miss:
    """`because` is set where the catalog knows that ptxas refuses the spelling."""

    statement: Statement
    because: str = ""


def _opcodes(ptx: str) -> set[str]:
    return {statement.opcode for statement in statements(ptx)}


def _alike(library: Library, statement: Statement) -> tuple[list[Form], str]:
    """The forms that are this instruction, or else why ptxas refuses it. An exact spelling outranks an equivalent."""
    spelling = statement.spelling
    # A table that has the instruction holds each of its parts, in a spelling or among the equivalents.
    families = library.families(f'"{statement.opcode}', *spelling.split(".")[1:])
    forms = [form for each in families for form in each.forms.values() if same(spelling, form.ptx, form.equivalents)]
    rejects = [reject for each in families for reject in each.rejects if same(spelling, reject.ptx, reject.equivalents)]
    exact = [reject for reject in rejects if normal(reject.ptx) == normal(spelling)]
    if exact and all(normal(form.ptx) != normal(spelling) for form in forms):
        return [], exact[0].because
    return forms, rejects[0].because if rejects else ""


def _register_read(library: Library, statement: Statement) -> Form | None:
    """The form of a special register, where the statement does no more than read that register."""
    for operand in statement.operands:
        form = library.find(name_of(operand)) if re.fullmatch(r"%[a-z_][\w.]*", operand) else None
        if form and own_statement(form).opcode == statement.opcode:
            return form
    return None


def _resolve(library: Library, statement: Statement, around: set[str]) -> Match | Miss:
    """`around` has the opcodes of everything that was pasted, which tell a wait from a loop around that wait."""

    def rank(form: Form) -> tuple[int, ...]:
        return (
            own_statement(form).guarded != statement.guarded,
            len(_opcodes(form.text) ^ around),
            misfit(form, statement),
            distance(form.ptx.split("."), statement.spelling.split(".")),
            len(form.name),
        )

    if register := _register_read(library, statement):
        return Match(Statement(register.ptx, guarded=statement.guarded), register)
    forms, because = _alike(library, statement)
    if not forms and not because and not statement.operands:
        forms = _alike(library, Statement(f"%{statement.spelling}"))[0]
    if not forms:
        return Miss(statement, because)
    best, *others = sorted(forms, key=rank)
    return Match(statement, best, others, immediates(best, statement))


def _first(libraries: Sequence[Library], statement: Statement, around: set[str]) -> Match | Miss:
    miss = Miss(statement)
    for library in libraries:
        answer = _resolve(library, statement, around)
        if isinstance(answer, Match):
            return answer
        miss = miss if miss.because else answer
    return miss


def _named(libraries: Sequence[Library], name: str) -> Match | None:
    for library in libraries:
        if name.isidentifier() and (form := library.find(name)):
            statement = Statement(form.ptx)
            return Match(statement, form, [other for other in _alike(library, statement)[0] if other is not form])
    return None


def _plumbing(answers: Iterable[Match | Miss]) -> set[str]:
    """The opcodes that the matched stubs emit around their own: to set a predicate, or to loop."""
    forms = [answer.form for answer in answers if isinstance(answer, Match)]
    return {op for form in forms for op in _opcodes("\n".join(form.asm("$").lines)) - {own_statement(form).opcode}}


def _without_plumbing(answers: Sequence[Match | Miss]) -> list[Match | Miss]:
    """Instructions that are each other's plumbing, as in a carry chain, all stay."""
    serving = _plumbing(answers)
    dropped = _plumbing(answer for answer in answers if answer.statement.opcode not in serving)
    return [answer for answer in answers if answer.statement.opcode not in dropped]


def look_up(libraries: Sequence[Library], text: str) -> list[Match | Miss]:
    """An answer for each name in `text`, or for each instruction, from the first library that has it."""
    if re.fullmatch(r"[\w\s]*", text) and (names := text.split()) and _named(libraries, names[0]):
        return [_named(libraries, name) or Miss(Statement(name)) for name in names]
    if '"' not in text and (call := _CALL.search(text.strip())) and (match := _named(libraries, call[1])):
        return [match]
    found = list(dict.fromkeys(pasted(text)))
    around = {statement.opcode for statement in found}
    answers = [_first(libraries, statement, around) for statement in found]
    distinct = {each.form.name if isinstance(each, Match) else each.statement.spelling: each for each in answers}
    return _without_plumbing(list(distinct.values()))
