"""The kinds of operand, for oracles and other code that looks at a form's `operands`."""

from ptxrt.isa.operands import Address, Immediate, Operand, Register

__all__ = ["Address", "Immediate", "Operand", "Register"]
