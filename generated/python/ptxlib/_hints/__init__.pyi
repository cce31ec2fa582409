# Written by `catalog gen` as python/ptxlib/_hints/__init__.pyi. Do not edit.
# Each front end has number and pointer types of its own, so these only name what an operand is.
from typing import Any, TypeAlias, TypeVar

_T = TypeVar("_T")

class Address:
    "An address in one state space. Arithmetic counts bytes."
    def __add__(self, offset: Any) -> Address: ...
    def __sub__(self, offset: Any) -> Address: ...
    def bits(self) -> Any:
        "32 bits for shared, cluster and tensor memory, and otherwise the 64 of a generic pointer."

Regs: TypeAlias = tuple[_T, ...] | Any
Global: TypeAlias = Address | Any
Generic: TypeAlias = Address | Any
Local: TypeAlias = Address | Any
Constant: TypeAlias = Address | Any
Param: TypeAlias = Address | Any
Shared: TypeAlias = Address | Any
Cluster: TypeAlias = Address | Any
Tmem: TypeAlias = Address | Any
b8: TypeAlias = Any
b16: TypeAlias = Any
b32: TypeAlias = Any
b64: TypeAlias = Any
b128: TypeAlias = Any
u8: TypeAlias = Any
u16: TypeAlias = Any
u32: TypeAlias = Any
u64: TypeAlias = Any
s8: TypeAlias = Any
s16: TypeAlias = Any
s32: TypeAlias = Any
s64: TypeAlias = Any
f32: TypeAlias = Any
f64: TypeAlias = Any
e2m1x2: TypeAlias = Any
f16: TypeAlias = Any
bf16: TypeAlias = Any
e4m3x2: TypeAlias = Any
e5m2x2: TypeAlias = Any
e2m3x2: TypeAlias = Any
e3m2x2: TypeAlias = Any
ue8m0x2: TypeAlias = Any
ue5m3x2: TypeAlias = Any
s2f6x2: TypeAlias = Any
e2m1x4: TypeAlias = Any
tf32: TypeAlias = Any
f16x2: TypeAlias = Any
bf16x2: TypeAlias = Any
u16x2: TypeAlias = Any
s16x2: TypeAlias = Any
u8x4: TypeAlias = Any
s8x4: TypeAlias = Any
e4m3x4: TypeAlias = Any
e5m2x4: TypeAlias = Any
e2m3x4: TypeAlias = Any
e3m2x4: TypeAlias = Any
f32x2: TypeAlias = Any
pred: TypeAlias = Any
