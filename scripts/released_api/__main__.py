"""`python -m released_api REF` prints what the commit REF offered and the working tree no longer does."""

import subprocess
import sys
import tempfile
from pathlib import Path

from released_api import command_line, cpp, python

ROOT = Path(__file__).resolve().parents[2]


def main(ref: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", ref], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        broken = [each for part in (python, command_line, cpp) for each in part.breaks(Path(folder), ROOT)]
    print("\n".join(broken) or f"The Python modules, flags, JSON fields and C++ names of {ref} are all still there.")
    return 1 if broken else 0


sys.exit(main(*sys.argv[1:]))
