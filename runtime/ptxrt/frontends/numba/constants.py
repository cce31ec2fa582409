"""A number that is known when a kernel is compiled, where Numba's own type for it would not hold its value."""

from typing import Any

from numba.cuda import types
from numba.cuda.datamodel import models
from numba.cuda.extending import lower_cast, register_model


class Constant(types.Type):  # type: ignore[misc]
    """It stands in a signature in place of the type `plain`, so that each value has a signature of its own."""

    def __init__(self, value: float, plain: Any) -> None:
        self.plain = plain
        super().__init__(f"{plain} constant {value!r}")


@register_model(Constant)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Constant) -> None:
        super().__init__(manager, kind, manager.lookup(kind.plain).get_value_type())


@lower_cast(types.Number, Constant)  # type: ignore[untyped-decorator]
def _from_number(context: Any, builder: Any, source: Any, wanted: Constant, value: Any) -> Any:
    return value
