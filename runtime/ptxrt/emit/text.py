"""Keeps an author's text as text in C++."""

WIDTH = 116


def comment_line(text: str) -> str:
    """A backslash at the end would join the next line to the comment."""
    line = f"// {text}".rstrip()
    return f"{line} //" if text.endswith(("\\", "??/")) else line


def string(text: str) -> str:
    """A literal that C++ and Python read alike."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
