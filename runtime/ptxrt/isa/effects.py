"""What a form does beside giving its results, which decides what the compiler may do with a call."""

from enum import StrEnum


class Effects(StrEnum):
    PURE = "pure"
    STATE = "state"
    READ = "read"
    WRITE = "write"
    READ_WRITE = "read_write"
    INVARIANT = "invariant"

    @property
    def volatile(self) -> bool:
        """Whether the compiler must keep every call, where it stands."""
        return self not in (Effects.PURE, Effects.INVARIANT)

    @property
    def touches_memory(self) -> bool:
        return self not in (Effects.PURE, Effects.STATE)

    @property
    def clobbers_memory(self) -> bool:
        return self in (Effects.READ, Effects.WRITE, Effects.READ_WRITE)
