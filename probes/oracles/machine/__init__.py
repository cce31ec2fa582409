"""Special registers, and control of the machine."""
