"""The errors that a caller is expected to handle."""


class ToolError(RuntimeError):
    """A tool, the driver or a GPU is missing, or failed for a reason of its own."""


class CompileError(RuntimeError):
    """A compiler refused its input. The message holds the compiler's log."""
