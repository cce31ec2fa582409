"""The adapter for CuTe DSL."""

from ptxrt.frontends.bindings import needing

with needing("cute"):
    import cutlass.cute  # noqa: F401
