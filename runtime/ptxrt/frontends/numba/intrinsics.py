"""Functions that exist only in kernels. Unlike Numba's `@intrinsic`, they report a wrong call in one line."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from inspect import Signature, signature
from typing import Any

from numba.cuda import types, typing
from numba.cuda.core.errors import TypingError
from numba.cuda.datamodel import models
from numba.cuda.descriptor import cuda_target
from numba.cuda.extending import register_model

from ptxrt.frontends.calls import CallError
from ptxrt.frontends.numba.site import Site

Lowering = Callable[[Any, Any, Any, Sequence[Any]], Any]
"""Takes Numba's context, builder, signature and values, and gives the result."""

Typer = Callable[[Site, Sequence[Any], Mapping[str, Any]], tuple[Any, Sequence[Any], Signature]]
"""Takes the types of the arguments, and gives the result's type, those types in order, and their parameters."""


class Intrinsic(types.Callable, types.Opaque):  # type: ignore[misc]
    """The Numba type of one such function."""

    def __init__(self, name: str, typer: Typer, lowering: Lowering) -> None:
        super().__init__(name)
        self._typer, self._lowering = typer, lowering
        self._installed = False

    @property
    def key(self) -> Typer:
        return self._typer

    def get_call_type(self, context: Any, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        try:
            result, ordered, parameters = self._typer(Site(len(arguments)), arguments, keywords)
        except CallError as error:
            raise TypingError(str(error)) from None
        return typing.signature(result, *ordered).replace(pysig=parameters)

    def get_call_signatures(self) -> tuple[list[Any], bool]:
        return [], True

    def get_impl_key(self, _: Any) -> Any:
        if not self._installed:
            cuda_target.target_context.insert_func_defn([(self._lowering, self, (types.VarArg(types.Any),))])
            self._installed = True
        return self


register_model(Intrinsic)(models.OpaqueModel)


def kernel_function(name: str, typer: Typer, lowering: Lowering) -> Callable[..., Any]:
    def function(*arguments: Any, **keywords: Any) -> Any:
        raise CallError(f"{name} can be called only inside a function that numba.cuda compiles")

    function.__dict__["_numba_type_"] = Intrinsic(name, typer, lowering)
    return function


def helper(lowering: Lowering) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Decorates a function from a site and the types of the arguments to the type of the result."""

    def decorate(result: Callable[..., Any]) -> Callable[..., Any]:
        public = Signature([each.replace(annotation=each.empty) for each in signature(result).parameters.values()][1:])

        def typer(site: Site, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
            try:
                bound = public.bind(*arguments, **keywords).arguments
            except TypeError as error:
                raise CallError(f"{result.__name__}{public}: {error}") from None
            # Numba folds `*index` into one tuple, and has nothing to pass for a parameter that is left out.
            kept = [each for each in public.parameters.values() if each.name in bound]
            ordered = [types.StarArgTuple(each) if isinstance(each, tuple) else each for each in bound.values()]
            return result(site, *arguments, **keywords), ordered, Signature(kept)

        function = wraps(result, ("__name__", "__qualname__", "__doc__", "__module__"))(
            kernel_function(result.__name__, typer, lowering)
        )
        function.__dict__["__signature__"] = public
        return function

    return decorate
