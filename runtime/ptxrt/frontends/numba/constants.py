"""A float that is known when a kernel is compiled, as a Numba type that holds its value."""

from typing import Any

from llvmlite import ir
from numba.cuda import types
from numba.cuda.datamodel import models
from numba.cuda.extending import lower_cast, register_model


class FloatConstant(types.Type):  # type: ignore[misc]
    def __init__(self, value: float | None) -> None:
        self.literal_value = value
        super().__init__(f"float constant {value!r}")


@register_model(FloatConstant)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: FloatConstant) -> None:
        super().__init__(manager, kind, ir.DoubleType())


@lower_cast(types.Float, FloatConstant)  # type: ignore[untyped-decorator]
def _from_float(context: Any, builder: Any, source: Any, wanted: FloatConstant, value: Any) -> Any:
    return value
