"""Addresses in CuTe DSL. Its own pointers and tensors know their memory, and stand for addresses as they are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import cutlass
from cutlass import cute
from cutlass._mlir.dialects import llvm

from ptxrt.frontends.calls import CallError, converts
from ptxrt.frontends.cute.numbers import converted, number_of
from ptxrt.frontends.numbers import Number
from ptxrt.frontends.statement import ADDRESS_SPACES
from ptxrt.isa.operands import NARROW_SPACES

_SPACES = {
    "generic": "generic",
    "gmem": "global",
    "smem": "shared",
    "dsmem": "cluster",
    "tmem": "tmem",
    "rmem": "local",
    "cmem": "constant",
}


def bits_type(space: str) -> Any:
    return cutlass.Uint32 if space in NARROW_SPACES else cutlass.Uint64


@dataclass(frozen=True)
class Address:
    """32 bits for shared, cluster and tensor memory, and a generic pointer's 64 for the other spaces."""

    space: str
    _bits: Any
    holds: Number | None = None

    def bits(self) -> Any:
        return self._bits

    def __add__(self, offset: Any) -> "Address":
        return replace(self, _bits=self._bits + self._offset(offset))

    def __sub__(self, offset: Any) -> "Address":
        return replace(self, _bits=self._bits - self._offset(offset))

    def _offset(self, offset: Any) -> Any:
        if not isinstance(offset, int | cutlass.Integer):
            raise CallError(f"an address moves by an integer count of bytes, not by {type(offset).__name__}")
        return converted(offset, bits_type(self.space))

    # With these two, a loop or a branch can carry an address.
    def __extract_mlir_values__(self) -> list[Any]:
        return [self._bits.ir_value()]

    def __new_from_mlir_values__(self, values: list[Any]) -> "Address":
        return replace(self, _bits=bits_type(self.space)(values[0]))


def _pointer(value: Any) -> Any:
    pointer = value.iterator if isinstance(value, cute.Tensor) else value
    return pointer if isinstance(pointer, cute.Pointer | cutlass.Pointer) else None


def space_of(value: Any) -> str | None:
    """Where an address, a pointer or a tensor points. None for any other value."""
    if isinstance(value, Address):
        return value.space
    pointer = _pointer(value)
    return None if pointer is None else _SPACES[pointer.memspace.name]


def held_by(value: Any) -> Number | None:
    """What an address, a pointer or a tensor holds, if that is known and is whole bytes."""
    if isinstance(value, Address):
        return value.holds
    # Only a tensor knows whether its integers have a sign.
    number = number_of(value.element_type if isinstance(value, cute.Tensor) else value.dtype)
    return number if number and number.bits % 8 == 0 else None


def operand_bits(value: Any, space: str) -> Any:
    """The integer that an instruction takes for this address in `space`."""
    source, wanted = space_of(value), bits_type(space)
    if source in NARROW_SPACES and space in NARROW_SPACES:
        return value.bits() if isinstance(value, Address) else wanted(_pointer(value).toint())
    if isinstance(value, Address):
        own = ADDRESS_SPACES[value.space] if source in NARROW_SPACES else 0
        pointer = llvm.inttoptr(llvm.PointerType.get(own), value.bits().ir_value())
    else:
        pointer = _pointer(value).llvm_ptr
    for number in (0, ADDRESS_SPACES[space]):
        if llvm.PointerType(pointer.type).address_space != number:
            pointer = llvm.addrspacecast(llvm.PointerType.get(number), pointer)
    return wanted(llvm.ptrtoint(wanted.mlir_type, pointer))


def _in_space(value: Any, space: str) -> Address:
    return Address(space, operand_bits(value, space if space in NARROW_SPACES else "generic"), held_by(value))


def addr(tensor: Any, *index: Any) -> Address:
    """The address of `tensor[index]`, or of its start, in the memory that it lies in. The index is not checked."""
    if not isinstance(tensor, cute.Tensor) or not (space := space_of(tensor)):
        raise CallError(f"addr needs a tensor in memory, not {type(tensor).__name__}")
    coordinate = index[0] if len(index) == 1 else index
    pointer = tensor.iterator + cute.crd2idx(coordinate, tensor.layout) if index else tensor
    return replace(_in_space(pointer, space), holds=held_by(tensor))


def _constructor(space: str) -> Callable[[Any], Address]:
    def construct(value: Any, /) -> Address:
        if isinstance(value, int | cutlass.Integer):
            return Address(space, converted(value, bits_type(space)))
        if not (source := space_of(value)) or not converts(source, space):
            given = f"a {source} address" if source else type(value).__name__
            raise CallError(f"{space}_addr needs an integer or a {space} address, not {given}")
        return _in_space(value, space)

    construct.__name__ = construct.__qualname__ = f"{space}_addr"
    construct.__doc__ = f"A {space} address from its {bits_type(space).width} bits, or from another address."
    return construct


global_addr, generic_addr = _constructor("global"), _constructor("generic")
shared_addr, cluster_addr, tmem_addr = _constructor("shared"), _constructor("cluster"), _constructor("tmem")
