"""Small parts of messages."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 form`, `2 forms`"""
    return f"{count} {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def suggestion(names: list[str]) -> str:
    """What follows a message about an unknown name."""
    return f"; did you mean {' or '.join(names)}?" if names else ""
