"""`catalog scan`: finds the faults in a tree's inline asm, and rewrites it as calls. Start at `scan.py`."""
