"""Runs forms on a GPU and holds them to their oracles. An oracle imports what it needs from here."""

from ptxgen.verifying.checks import MismatchError, expect, require
from ptxgen.verifying.harness import call, cpp_type, per_thread, poison, random_bits, rng, unsigned
from ptxgen.verifying.oracles import CannotRunError, oracle
from ptxgen.verifying.trial import Buffers, Check, Im2colMap, TiledMap, Trial

__all__ = [
    "Buffers",
    "CannotRunError",
    "Check",
    "Im2colMap",
    "MismatchError",
    "TiledMap",
    "Trial",
    "call",
    "cpp_type",
    "expect",
    "oracle",
    "per_thread",
    "poison",
    "random_bits",
    "require",
    "rng",
    "unsigned",
]
