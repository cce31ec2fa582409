"""A translation as C++ statements on the typed layer. Each operand is evaluated once, before anything is written."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ptxgen.asm.constants import Constant
from ptxgen.asm.cpp_expressions import (
    Conversions,
    Expression,
    Type,
    argument,
    as_int,
    may_have_effects,
    outermost,
    tight,
)
from ptxgen.asm.cpp_types import Declarations
from ptxgen.asm.statement import BITS
from ptxgen.asm.translating import Translation
from ptxgen.asm.values import CHOICE, NOT, RESIZE, Computed, Input, NoCallError, Result, Step, Value
from ptxrt.emit.call import cpp_expression
from ptxrt.emit.shapes import cpp_constant, cpp_constant_type
from ptxrt.isa.form import Form
from ptxrt.isa.maker import GUARD
from ptxrt.isa.meaning import Source, parse_meanings
from ptxrt.isa.operands import NARROW_SPACES, REGISTERS, Address, FloatImmediate, Immediate, Operand, Register

_FIELDS = ("first", "second", "third", "fourth", "fifth", "sixth")
_BY_NATURE = {"unsigned": Type.UNSIGNED, "signed": Type.SIGNED, "float": Type.FLOAT, "pred": Type.BOOL}
_PREDICATE = REGISTERS["pred"]


def _uses(translation: Translation) -> Counter[Value]:
    """How often each value is needed. One that an operator may skip, or take in any order, counts twice."""
    flow, uses = translation.flow, Counter[Value]()

    def count(value: Value, weight: int = 1) -> None:
        uses[value] += weight
        if isinstance(value, Computed) and uses[value] == weight:
            for position, each in enumerate(value.arguments):
                always_first = position == 0 and (value.operator in (CHOICE, NOT, RESIZE) or _against_constant(value))
                count(each, 1 if always_first else 2)

    needed = [value for step in flow.steps for value in step.values()]
    for value in (*needed, *flow.outputs.values(), *([flow.loop.until] if flow.loop else ())):
        count(value)
    return uses


def _against_constant(value: Computed) -> bool:
    return isinstance(value.arguments[-1], Constant)


class _Operands:
    """The statement's own expressions. One that can't be evaluated where it is used goes first, into a variable."""

    def __init__(self, translation: Translation, declarations: Declarations, lines: "_Lines", namespace: str) -> None:
        self.bindings = translation.statement.bindings or ()
        self.registers, self.declarations, self.lines = translation.statement.registers, declarations, lines
        self.namespace, self.uses = namespace, _uses(translation)
        self.disturbed = False
        """Whether something may have been written by now."""
        self.texts = [each.expression for each in self.bindings]
        self.kept: dict[int, Expression] = {}
        outputs = translation.statement.outputs
        names = {self.texts[index] for index in outputs}
        for index in outputs:
            text = self.texts[index]
            depends = not text.isidentifier() and not names.isdisjoint(re.findall(r"\w+", text))
            if depends or (may_have_effects(text) and (len(outputs) > 1 or self.uses[Input(index)])):
                self.texts[index] = lines.first("auto&&", "out", argument(text))
        for index, binding in enumerate(self.bindings):
            unused = not (binding.is_output or binding.is_constant or self.uses[Input(index)])
            if unused and may_have_effects(binding.expression):
                lines.first("", "", f"static_cast<void>({argument(binding.expression)})")

    def evident(self, index: int) -> Expression | None:
        """The operand as it stands, if it is plainly a number of the kind that its constraint asks for."""
        letter = self.bindings[self.registers[index]].letter
        known = self.declarations.type_of(self.bindings[index].expression)
        if known and (known[0] is Type.FLOAT, known[1]) == (letter in "fd", BITS[letter]):
            return Expression(self.texts[index], *known)
        return None

    def is_own(self, value: Value, output: int) -> bool:
        """Whether a value is what that output's variable holds."""
        if not isinstance(value, Input):
            return False
        text = self.bindings[output].expression
        return value.index == output or (self.bindings[value.index].expression == text and not may_have_effects(text))

    def read(self, value: Input, *, as_pointer: bool = False) -> Expression:
        if value.index in self.kept:
            return self.kept[value.index]
        text, letter = self.texts[value.index], self.bindings[self.registers[value.index]].letter
        held = Type.FLOAT if letter in "fd" else Type.UNSIGNED
        plain = self.evident(value.index) or Expression(f"{self.namespace}::reg({argument(text)})", held, BITS[letter])
        if self.disturbed or (self.uses[value] > 1 and may_have_effects(text)):
            self.kept[value.index] = replace(plain, text=self.lines.first("auto", "in", plain.text))
            return self.kept[value.index]
        return replace(plain, text=argument(text)) if as_pointer else plain


class _Lines:
    """The statements so far. Their variables get names that none of the user's expressions has."""

    def __init__(self, translation: Translation) -> None:
        self.shielded = translation.statement.in_parentheses
        self.taken = {
            word for each in translation.statement.bindings or () for word in re.findall(r"\w+", each.expression)
        }
        self.opening: list[str] = []
        self.body: list[str] = []

    def _statement(self, lines: list[str], declared: str, stem: str, text: str) -> str:
        if self.shielded and "," in outermost(text):  # In a macro's argument, a comma would end that.
            text = f"({text})"
        name = next(each for n in range(len(self.taken) + 1) if (each := f"{stem}{n or ''}_") not in self.taken)
        if declared:
            self.taken.add(name)
        lines.append(f"{declared} {name} = {text};" if declared else f"{text};")
        return name

    def first(self, declared: str, stem: str, text: str) -> str:
        return self._statement(self.opening, declared, stem, text)

    def keep(self, stem: str, text: str) -> str:
        return self._statement(self.body, "auto", stem, text)

    def do(self, text: str) -> None:
        self._statement(self.body, "", "", text)


class _Writer:
    def __init__(self, translation: Translation, forms: Mapping[Step, Form], declarations: Declarations) -> None:
        self.flow, self.forms = translation.flow, forms
        self.namespace = forms[self.flow.steps[0]].library
        self.to, self.lines = Conversions(self.namespace), _Lines(translation)
        self.operands = _Operands(translation, declarations, self.lines, self.namespace)
        self.uses, self.outputs = self.operands.uses, dict(self.flow.outputs)
        self.known: dict[Value, Expression] = {}

    def value(self, value: Value, kind: Register) -> Expression:
        """`kind` is what it is wanted as, which decides how a constant is written."""
        if isinstance(value, Constant):
            return self.to.constant(value, kind)
        if isinstance(value, Input):
            return self.operands.read(value)
        if value in self.known:
            return self.known[value]
        if isinstance(value, Result):  # Of a call that stands where it is used.
            call, given = self._call(value.step)
            return self._result(value.step, self._results(value.step)[0], call, given)
        computed = self._computed(value)
        if self.uses[value] > 1:
            self.known[value] = computed = replace(computed, text=self.lines.keep("value", computed.text))
        return computed

    def _number(self, value: Value, kind: Register) -> Expression:
        return self.to.number(self.value(value, kind), kind)

    def _computed(self, value: Computed) -> Expression:
        kind, first = value.kind, value.arguments[0]
        if value.operator == NOT:
            return Expression(f"!{tight(self.value(first, kind).text)}", Type.BOOL, 1)
        if value.operator == RESIZE:
            own = self.to.integer(self.value(first, kind), kind.bits, kind.nature == "signed")
            return self.to.integer(own, value.bits)
        if value.operator == CHOICE:
            condition = self.value(first, _PREDICATE).text
            one, other = (self._number(each, kind) for each in value.arguments[1:])
            text = f"{tight(condition)} ? {tight(one.text)} : {tight(other.text)}"
            held = Expression(text, Type.INTEGER, max(kind.bits, 32))
            return replace(one, text=text) if kind.nature in ("float", "pred") else self.to.integer(held, kind.bits)
        against_zero = value.operator in ("==", "!=") and getattr(value.arguments[1], "value", None) == 0
        signed = None if against_zero else kind.nature == "signed"
        one, other = (self.to.integer(self.value(each, kind), kind.bits, signed) for each in value.arguments)
        return Expression(f"{tight(one.text)} {value.operator} {tight(other.text)}", Type.BOOL, 1)

    def _immediate(self, known: Value, kind: Immediate) -> str:
        if not isinstance(known, Constant) or (known.value is None and isinstance(kind, FloatImmediate)):
            raise NoCallError("it uses a name that it does not declare")
        if known.value is not None:
            plain = cpp_constant_type(kind) == "int"
            return known.text if plain else cpp_constant(kind, known.value, self.namespace)
        return as_int(known.text) if cpp_constant_type(kind) == "int" else f"({cpp_constant_type(kind)})({known.text})"

    def _address(self, step: Step, operand: Operand, kind: Address) -> str:
        if kind.space not in ("generic", "global", *NARROW_SPACES):
            raise NoCallError("a call takes a pointer, where it has an address within another space", kind.space)
        (value,), offset = step.arguments[operand.name], step.offsets.get(operand.name)
        if isinstance(value, Input):
            base = self.operands.read(value, as_pointer=kind.bits == 64)
        else:
            base = self.value(value, REGISTERS[f"u{kind.bits}"])
        if offset is None or offset.value == 0:
            return self.to.address(base, kind, "")
        return self.to.address(base, kind, offset.text if offset.value else as_int(offset.text))

    def _registers(self, step: Step, operand: Operand, kind: Register) -> list[Expression]:
        """A result that is like some arguments has their type, so those are all built-in numbers of one sort."""
        lanes = [self.value(each, kind) for each in step.arguments[operand.name]]
        likenesses = [each.operands for each in parse_meanings(self.forms[step].meanings).values()]
        beside = [each for each in likenesses if operand.name in each]
        alone_and_float = beside == [(operand.name,)] and (lanes[0].type, lanes[0].bits) == (Type.FLOAT, kind.bits)
        if beside and not (alone_and_float and not operand.count):
            return [self.to.number(each, kind) for each in lanes]
        return [self.to.register(each, kind) for each in lanes]

    def _call(self, step: Step, updated: Mapping[str, str] | None = None) -> tuple[str, dict[str, Expression]]:
        """`updated` has the variable for each operand that is read and written. Also gives the plain arguments."""
        form, texts, given = self.forms[step], dict(updated or {}), {}
        for operand in (each for each in form.operands if each.direction == "in"):
            name, kind = operand.name, operand.kind
            if name == GUARD and step.guard:
                texts[name] = self.value(step.guard, _PREDICATE).text
            elif isinstance(kind, Immediate):
                texts[name] = self._immediate(step.arguments[name][0], kind)
            elif isinstance(kind, Address):
                texts[name] = self._address(step, operand, kind)
            else:
                lanes = self._registers(step, operand, kind)
                given[name] = lanes[0]
                texts[name] = "{" + ", ".join(each.text for each in lanes) + "}" if operand.count else lanes[0].text
        for known, wanted in step.fit.required:
            self.lines.opening.append(f"static_assert({as_int(known.text)} == {wanted});")
        self.operands.disturbed |= form.effects.clobbers_memory
        return cpp_expression(form, self.namespace, texts, typed=True), given

    def _results(self, step: Step) -> list[Operand]:
        return [each for each in self.forms[step].operands if each.direction == "out"]

    def _result(self, step: Step, operand: Operand, text: str, given: Mapping[str, Expression]) -> Expression:
        """One register of a result, in the type that the typed layer gives it."""
        kind, meaning = operand.kind, parse_meanings(self.forms[step].meanings).get(operand.name)
        assert not isinstance(kind, Immediate)
        if isinstance(kind, Address):
            return Expression(text, Type.ADDRESS if kind.bits == 32 else Type.OTHER, kind.bits, kind.space)
        if meaning and meaning.source is Source.LIKE and (operand.count or kind.bits == 128):
            return Expression(text, Type.OTHER, kind.bits)
        if meaning and meaning.source is Source.LIKE:
            is_float = given[meaning.operands[0]].type is Type.FLOAT
            return Expression(text, Type.FLOAT if is_float else Type.INTEGER, kind.bits)
        if kind.nature == "bits":
            is_integer = meaning and meaning.source is Source.INTEGER
            return Expression(text, Type.UNSIGNED if is_integer else Type.OPAQUE, kind.bits, kind.name)
        return Expression(text, _BY_NATURE.get(kind.nature, Type.OTHER), kind.bits, kind.name)

    def _homes(self, step: Step, operands: Sequence[Operand]) -> list[int] | None:
        """The outputs that get these results of the last step, if that is all that is left to do."""
        results = [Result(step, each.name, lane) for each in operands for lane in range(each.count or 1)]
        homes = {value: index for index, value in self.outputs.items()}
        if step is not self.flow.steps[-1] or len(self.outputs) != len(results) or homes.keys() != set(results):
            return None
        return [homes[each] for each in results] if all(self.uses[each] == 1 for each in results) else None

    def _tied(self, homes: Sequence[int]) -> str:
        return f"{self.namespace}::tie({', '.join(argument(self.operands.texts[index]) for index in homes)})"

    def _in_place(self, step: Step, operand: Operand) -> str | None:
        """The user's own variables as an operand that is read and written, where they can be that."""
        homes = None if self.flow.loop or self.operands.disturbed else self._homes(step, [operand])
        if not homes or not all(map(self.operands.is_own, step.arguments[operand.name], homes)):
            return None
        assert isinstance(operand.kind, Register)
        evident = self.operands.evident(homes[0])
        if not operand.count and (not evident or self.to.register(evident, operand.kind) != evident):
            return None
        self.outputs = {}
        return self._tied(homes) if operand.count else self.operands.texts[homes[0]]

    def _copied(self, step: Step, operand: Operand) -> str:
        """A new variable as an operand that is read and written."""
        kind = operand.kind
        assert isinstance(kind, Register)
        if kind.bits == 128:
            raise NoCallError("a guard keeps a register of 128 bits")
        lanes = [self._number(each, kind) for each in step.arguments[operand.name]]
        typed = [f"{self.to.scalar_type(kind)}({each.text})" for each in lanes]
        whole = f"{self.namespace}::vec<{self.to.scalar_type(kind)}, {operand.count}>{{{', '.join(typed)}}}"
        name = self.lines.keep(operand.name, whole if operand.count else typed[0])
        for lane in range(len(lanes)):
            text, held = f"{name}[{lane}]" if operand.count else name, _BY_NATURE.get(kind.nature, Type.UNSIGNED)
            self.known[Result(step, operand.name, lane)] = Expression(text, held, kind.bits)
        return name

    def _stands_where_used(self, step: Step) -> bool:
        form, results = self.forms[step], self._results(step)
        if len(results) != 1 or results[0].count or any(each.direction == "inout" for each in form.operands):
            return False
        is_all_that_is_left = step is self.flow.steps[-1] and len(self.outputs) == 1
        movable = not self.flow.loop and (not form.effects.volatile or is_all_that_is_left)
        return movable and self.uses[Result(step, results[0].name)] == 1

    def step(self, step: Step) -> None:
        if self._stands_where_used(step):
            return
        results, updated = self._results(step), [e for e in self.forms[step].operands if e.direction == "inout"]
        call, given = self._call(step, {e.name: self._in_place(step, e) or self._copied(step, e) for e in updated})
        if not any(self.uses[Result(step, each.name, lane)] for each in results for lane in range(each.count or 1)):
            self.lines.do(call)
        elif len({getattr(each.kind, "bits", 0) for each in results}) == 1 and (homes := self._homes(step, results)):
            self.lines.do(f"{self._tied(homes)} = {call}")
            self.outputs = {}
        else:
            name = self.lines.keep(results[0].name if len(results) == 1 else "results", call)
            for field, operand in zip(_FIELDS, results, strict=False):
                whole = name if len(results) == 1 else f"{name}.{field}"
                for lane in range(operand.count or 1):
                    text = f"{whole}[{lane}]" if operand.count else whole
                    self.known[Result(step, operand.name, lane)] = self._result(step, operand, text, given)

    def assign(self, index: int, value: Value) -> None:
        letter = self.operands.bindings[index].letter
        kind = REGISTERS[f"{'f' if letter in 'fd' else 'b'}{BITS[letter]}"]
        given, home = self.value(value, kind), self.operands.evident(index)
        if given.bits != kind.bits or given.type is Type.ADDRESS:
            given = self.to.integer(given, kind.bits)
        alike = home and (given.type is home.type or (given.is_integer and home.is_integer))
        text = given.text if alike or given.type is Type.OPAQUE else f"{self.namespace}::bits({given.text})"
        self.lines.do(f"{tight(self.operands.texts[index])} = {text}")
        self.operands.disturbed = True

    def statements(self) -> list[str]:
        steps, loop, body = self.flow.steps, self.flow.loop, self.lines.body
        for number in range(len(steps) + 1):
            if loop and number == loop.first:
                self.operands.disturbed = True
                body.append("for (;;) {")
            if loop and number == loop.end:
                body.append(f"if (!{tight(self.value(loop.until, _PREDICATE).text)}) continue;")
            if number < len(steps):
                self.step(steps[number])
        for index, value in self.outputs.items():
            self.assign(index, value)
        return [*self.lines.opening, *body, *(["break;", "}"] if loop else ())]


def cpp_statements(translation: Translation, forms: Mapping[Step, Form], declarations: Declarations) -> list[str]:
    """`forms` has the one to call for each step. Raises NoCallError."""
    return _Writer(translation, forms, declarations).statements()
