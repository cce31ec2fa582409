"""A form as C++ text: its stub, the gate on its targets, and a call of it."""
