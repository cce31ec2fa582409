"""From what somebody typed or pasted to the forms that they mean."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ptxgen.lookup.operands import immediates, misfit, own_statement
from ptxgen.lookup.pasted import Statement, pasted, statements
from ptxrt.isa.form import Form, Status
from ptxrt.isa.grammar import Objection, spelling_and_suffix
from ptxrt.isa.spelling import distance, name_of, normal, same
from ptxrt.library import Library, UnknownFormError

# A call copied from C++ or Python, such as `x = lib::name<1>(a)` or `ptx.name(a)`.
_CALL = re.compile(r"(?:::|\bptx\.|^)(\w++)\s*+(?:[<(]|$)")


@dataclass(frozen=True)
class Match:
    """`others` are the same instruction with other operands, or in another spelling."""

    statement: Statement
    library: Library
    form: Form
    others: Sequence[Form] = ()
    immediates: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Miss:
    """`objection` is set where the catalog knows why the spelling is illegal."""

    statement: Statement
    objection: Objection | None = None


def _opcodes(ptx: str) -> set[str]:
    return {statement.opcode for statement in statements(ptx)}


def _shipped(library: Library, statement: Statement) -> tuple[list[Form], Objection | None]:
    """The forms that are this instruction, or else why ptxas refuses it. An exact spelling outranks an equivalent."""
    spelling = statement.spelling
    # A table that has the instruction holds each of its parts, in a spelling or among the equivalents.
    families = library.families(f'"{statement.opcode}', *spelling.split(".")[1:])
    forms = [form for each in families for form in each.forms.values() if same(spelling, form.ptx, form.equivalents)]
    rejects = [reject for each in families for reject in each.rejects if same(spelling, reject.ptx, reject.equivalents)]
    exact = [reject for reject in rejects if normal(reject.ptx) == normal(spelling)]
    if exact and all(normal(form.ptx) != normal(spelling) for form in forms):
        return [], Objection(exact[0].because)
    return forms, Objection(rejects[0].because) if rejects else None


def _on_demand(library: Library, statement: Statement) -> list[Form]:
    """The grammar's forms with this spelling. One that touches memory is guarded if the statement is."""
    hints = {word for operand in statement.operands for word in re.findall(r"\w+", operand)}
    forms = []
    for reading in library.grammar.spelled(statement.spelling, hints):
        forms.append(form := library.unshipped(reading))
        twin = reading._replace(guarded=True)
        if statement.guarded and form.effects.touches_memory and not twin.objections:
            forms.append(library.unshipped(twin))
    return forms


def _alike(library: Library, statement: Statement) -> tuple[list[Form], Objection | None]:
    """Shipped forms and those made on demand. The grammar's objection to the very spelling outranks an equivalent."""
    forms, objection = _shipped(library, statement)
    if not (made := _on_demand(library, statement)):
        exact = any(normal(form.spelling) == normal(statement.spelling) for form in forms)
        if not exact and (broken := library.grammar.objection(statement.spelling)):
            return [], broken
    names = {form.name for form in forms}
    return forms + [library.find(form.name) or form for form in made if form.name not in names], objection


def _register_read(library: Library, statement: Statement) -> Form | None:
    """The form of a special register, where the statement does no more than read that register."""
    for operand in statement.operands:
        form = library.named(name_of(operand)) if re.fullmatch(r"%[a-z_][\w.]*", operand) else None
        if form and own_statement(form).opcode == statement.opcode:
            return form
    return None


def _resolve(library: Library, statement: Statement, around: Sequence[Statement]) -> Match | Miss:
    """`around` is everything that was pasted, which tells a wait from a loop around it, and one `cvt` from a block."""
    opcodes, repeats = {each.opcode for each in around}, sum(each.spelling == statement.spelling for each in around)

    def rank(form: Form) -> tuple[int, ...]:
        return (
            own_statement(form).guarded != statement.guarded,
            form.text.count(f"{form.spelling} ") > max(repeats, 1),
            len(_opcodes(form.text) ^ opcodes),
            misfit(form, statement),
            form.status is Status.ON_DEMAND,
            distance(form.ptx.split("."), statement.spelling.split(".")),
            len(form.name),
        )

    if register := _register_read(library, statement):
        return Match(Statement(register.ptx, guarded=statement.guarded), library, register)
    forms, objection = _alike(library, statement)
    if not forms and not objection and not statement.operands:
        forms = _alike(library, Statement(f"%{statement.spelling}"))[0]
    if not forms:
        return Miss(statement, objection)
    best, *others = sorted(forms, key=rank)
    return Match(statement, library, best, others, immediates(best, statement))


def _first(libraries: Sequence[Library], statement: Statement, around: Sequence[Statement]) -> Match | Miss:
    """The first library's answer, unless a later one has the form with the statement's guard and it has not."""
    answers: list[Match | Miss] = []
    for library in libraries:
        answer = _resolve(library, statement, around)
        if isinstance(answer, Match) and own_statement(answer.form).guarded == statement.guarded:
            return answer
        answers.append(answer)
    return max(answers, key=lambda each: 2 if isinstance(each, Match) else bool(each.objection))


def _named(libraries: Sequence[Library], name: str) -> Match | None:
    for library in libraries:
        if name.isidentifier() and (form := library.named(name)):
            statement = Statement(form.ptx)
            others = [other for other in _alike(library, statement)[0] if other.name != name]
            return Match(statement, library, form, others)
    return None


def _suffixed(libraries: Sequence[Library], spelling: str, suffix: str) -> Match | None:
    """`ld.global.b32 guarded`, as `catalog export` and `catalog add` take it."""
    for library in libraries:
        with suppress(UnknownFormError):
            return _named([library], library.resolve(spelling, suffix).name)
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


def _answers(libraries: Sequence[Library], text: str) -> list[Match | Miss]:
    if re.fullmatch(r"[\w\s]*", text) and (names := text.split()) and _named(libraries, names[0]):
        return [_named(libraries, name) or _first(libraries, Statement(name), ()) for name in names]
    suffixed = re.fullmatch(r"\s*[\w.:%]+( +\w+)+\s*", text)
    if suffixed and (match := _suffixed(libraries, *spelling_and_suffix(text))):
        return [match]
    if '"' not in text and (call := _CALL.search(text.strip())) and (match := _named(libraries, call[1])):
        return [match]
    found = list(dict.fromkeys(pasted(text)))
    answers = [_first(libraries, statement, found) for statement in found]
    distinct = {each.form.name if isinstance(each, Match) else each.statement.spelling: each for each in answers}
    return _without_plumbing(list(distinct.values()))


def look_up(libraries: Sequence[Library], text: str) -> list[Match | Miss]:
    """An answer for each name in `text`, or for each instruction, from the first library that has it."""
    answers = _answers(libraries, text)
    found = [answer.form for answer in answers if isinstance(answer, Match)]
    asked = {
        (form.library, form.name): form
        for library in libraries
        for form in library.asked([form for form in found if form.library == library.name])
    }
    return [replace(e, form=asked[e.form.library, e.form.name]) if isinstance(e, Match) else e for e in answers]
