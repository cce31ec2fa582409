"""Writes a function's IR anew from a walk through it: a block for each place, in which what is known is put to use.

Every value keeps the type that Numba would give it on the paths that remain.
A constant becomes a literal only in a call that can use one.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from numba import cuda
from numba.cuda.core import ir
from numba.cuda.core.errors import TypingError

from ptxrt.frontends.numba import local_arrays, passing
from ptxrt.frontends.numba.blocks import tidied
from ptxrt.frontends.numba.intrinsics import Roles, roles_of
from ptxrt.frontends.numba.known import (
    ARITHMETIC,
    UNKNOWN,
    LocalArray,
    is_integer,
    is_static_index,
    item_of,
    named_arguments,
)
from ptxrt.frontends.numba.site import CONSTANTS
from ptxrt.frontends.numba.unrolling import Known, Place, Turn, Walk
from ptxrt.frontends.outside import why_not_in_kernels

_ALLOCATOR = Roles(("shape", "dtype", "alignment"), constants=("shape", "alignment"))


def _as_literal(value: Any) -> Any:
    """An integer or a tuple of them, in Python's own types."""
    if isinstance(value, tuple):
        return tuple(map(int, value)) if all(map(is_integer, value)) else UNKNOWN
    if isinstance(value, bool):
        return value
    return int(value) if is_integer(value) else UNKNOWN


def _with_arguments(call: Any, parameters: Sequence[str], replaced: Callable[[str, Any], Any]) -> Any:
    """The call with other variables. `replaced` gets the name of the parameter, or an empty one if that has none."""
    names = [*parameters, *[""] * len(call.args)]
    arguments = list(map(replaced, names, call.args))
    return ir.Expr.call(call.func, arguments, [(name, replaced(name, each)) for name, each in call.kws], call.loc)


class _Writer:
    def __init__(self, walk: Walk, kinds: Sequence[Any], debug: bool) -> None:
        self._walk, self._kinds, self._debug = walk, kinds, debug
        self._takes_wrapped = cache(passing.takes_wrapped)
        self._has_wrapped = any(isinstance(kind, passing.Wrapped) for kind in kinds)
        self._parameters: set[str] = set()
        self._pure: set[int] = set()
        self._shared_arrays: set[int] = set()
        self._block: Any = None
        self._line: Any = None

    def blocks(self) -> dict[int, Any]:
        places, blocks = [self._walk.entry], {}
        labels = {self._walk.entry: 0}
        for place in places:
            last, known = self._write_body(place)
            successors = self._walk.successors(place, known)
            for each in successors:
                if each not in labels:
                    labels[each] = len(labels)
                    places.append(each)
            match [labels[each] for each in successors]:
                case [only]:
                    last = ir.Jump(only, last.loc)
                case [true, false]:
                    last = ir.Branch(last.cond, true, false, last.loc)
            self._block.append(last)
            blocks[labels[place]] = self._block
        return tidied(blocks, self._pure)

    def _write_body(self, place: Place) -> tuple[Any, Known]:
        """Starts a new block. Gives the statement that ends the old one, and what is known there."""
        old = self._walk.blocks[place.label]
        self._block = ir.Block(old.scope, old.loc)
        for statement, result, known in self._walk.statements(place):
            self._line = statement.loc
            if isinstance(statement, ir.assign_types):
                self._write_assignment(statement, result, known)
            elif isinstance(statement, (*ir.setitem_types, *ir.staticsetitem_types)):
                self._write_store(statement, known)
            elif not statement.is_terminator:
                self._block.append(statement)
        return statement, known

    def _write_assignment(self, statement: Any, result: Any, known: Known) -> None:
        value = statement.value
        operation = getattr(value, "op", None)
        if is_integer(result) and operation in (*ARITHMETIC, "call", "pair_first", "pair_second"):
            value = ir.Const(result, self._line, use_literal_type=False)
        elif operation == "inplace_binop" and isinstance(known.read(value.lhs), tuple):
            value = ir.Expr.binop(value.immutable_fn, value.lhs, value.rhs, self._line)  # Numba lacks `+=` for tuples.
        elif operation == "getitem" and is_static_index(index := known.read(value.index)):
            index = index if isinstance(index, slice) else int(index)
            value = ir.Expr.static_getitem(value.value, index, value.index, self._line)
        elif operation == "call" and not value.vararg and not isinstance(result, range):
            value = self._call(value, known)
        elif isinstance(value, ir.arg_types) and self._has_wrapped:
            self._parameters.add(statement.target.name)
            if isinstance(self._kinds[value.index], passing.Wrapped):
                value = self._called(passing.unwrap, self._variable(value))
        elif operation == "cast" and value.value.name in self._parameters:
            value = ir.Expr.cast(self._called(passing.wrap_returned, value.value), self._line)
        self._block.append(assignment := ir.Assign(value, statement.target, self._line))
        # A debugger may ask for a variable that the code doesn't read.
        plain = isinstance(value, (*CONSTANTS, *ir.var_types)) and (statement.target.is_temp or not self._debug)
        if plain or isinstance(result, range | Turn):
            self._pure.add(id(assignment))

    def _write_store(self, statement: Any, known: Known) -> None:
        """Numba itself can't assign one array to a part of another, since it would allocate a copy."""
        index = getattr(statement, "index_var", statement.index)
        part, value = item_of(known.read(statement.target), known.read(index)), known.read(statement.value)
        if isinstance(part, LocalArray) and isinstance(value, LocalArray) and not value.guessed:
            if part.shape != value.shape:
                message = f"this part of a local array has the shape {part.shape}, not {value.shape}"
                raise TypingError(message, loc=self._line)
            view = self._variable(ir.Expr.getitem(statement.target, index, self._line))
            self._called(local_arrays.writer(part), view, self._called(local_arrays.reader(value), statement.value))
            return
        if isinstance(part, LocalArray) and part.ndim == 1:
            self._called(local_arrays.length_check(part.size), statement.value)
        self._block.append(statement)

    def _variable(self, value: Any) -> Any:
        variable = self._block.scope.redefine("$ptx", self._line)
        self._block.append(ir.Assign(value, variable, self._line))
        return variable

    def _constant(self, value: Any) -> Any:
        return self._variable(ir.Global("constant", value, self._line))

    def _called(self, function: Any, *arguments: Any) -> Any:
        return self._variable(ir.Expr.call(self._constant(function), list(arguments), (), self._line))

    def _call(self, call: Any, known: Known) -> Any:
        function = known.read(call.func)
        if why := why_not_in_kernels(function):
            raise TypingError(why, loc=self._line)
        if function is cuda.shared.array:
            self._check_shared(call, known)
        if function is cuda.shared.array or function is cuda.local.array:
            return self._call_with_roles(call, _ALLOCATOR, known)
        if roles := roles_of(function):
            return self._call_with_roles(call, roles, known)
        if hasattr(function, "py_func") and self._takes_wrapped(function):
            call = _with_arguments(call, (), lambda _, variable: self._wrapped(variable, known))
            return self._called(passing.unwrap, self._variable(call))
        return call

    def _check_shared(self, call: Any, known: Known) -> None:
        """Refuses a shared array in an unrolled loop: each turn would get its own, where any other loop's share one."""
        shape = known.read(named_arguments(call, _ALLOCATOR.parameters).get("shape"))
        if id(call) in self._shared_arrays and _as_literal(shape) not in (0, (0,)):
            raise TypingError("a shared array can't be declared in an unrolled loop; declare it before", loc=self._line)
        self._shared_arrays.add(id(call))

    def _wrapped(self, variable: Any, known: Known) -> Any:
        wrapper = passing.wrapper(known.read(variable))
        return self._called(wrapper, variable) if wrapper else variable

    def _argument(self, roles: Roles, name: str, variable: Any, value: Any) -> Any:
        if name in roles.registers and isinstance(value, LocalArray):
            return self._called(local_arrays.reader(value), variable)
        if name in roles.constants and (literal := _as_literal(value)) is not UNKNOWN:
            return self._constant(literal)
        # An operand that is updated comes back in its own type, so that must stay.
        return self._constant(value) if type(value) in (int, float) and name not in roles.results else variable

    def _call_with_roles(self, call: Any, roles: Roles, known: Known) -> Any:
        """A call with its constants as literals, and its local arrays read before it and written back after it."""
        passed = named_arguments(call, roles.parameters)
        call = _with_arguments(call, roles.parameters, lambda name, v: self._argument(roles, name, v, known.read(v)))
        arrays = {name: known.read(passed.get(name)) for name in roles.results}
        writers = {name: local_arrays.writer(each) for name, each in arrays.items() if isinstance(each, LocalArray)}
        if not writers:
            return call
        returned, results = self._variable(call), []
        several = len(roles.results) > 1
        for at, name in enumerate(roles.results):
            result = self._variable(ir.Expr.static_getitem(returned, at, None, self._line)) if several else returned
            results.append(self._called(writers[name], passed[name], result) if name in writers else result)
        return ir.Expr.build_tuple(results, self._line) if several else results[0]


def rewritten(blocks: dict[int, Any], kinds: Sequence[Any], debug: bool) -> dict[int, Any]:
    """The blocks of a function whose arguments have these types."""
    return _Writer(Walk(blocks, list(map(passing.known_of, kinds))), kinds, debug).blocks()
