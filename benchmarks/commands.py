"""The everyday commands, against one nvcc compilation of a one-line kernel that includes <cuda/ptx>."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import CATALOG, ROOT, Result, timed
from ptxgen.project import CONFIG
from ptxrt.toolkit import find

REPEATS = 5
ENTRY = """
  - ptx: vabsdiff4.u32.u32.u32.add $d, $a, $b, $c{0}
    suffix: added{0}
    doc: A new entry.
    operands: {{d: out u32, a: b32, b: b32, c{0}: u32}}
    effects: pure
"""


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("catalog", "generated", "abi_ledger", "probes/evidence"):
            shutil.copytree(ROOT / name, copy / name)
        shutil.copy(ROOT / CONFIG, copy)
        (copy / "k.cu").write_text("#include <cuda/ptx>\n__global__ void k(int* p) { *p = 1; }\n")
        commands = {
            "nvcc": (str(find("nvcc").path), "-cubin", "-arch=sm_90a", "k.cu"),
            "`catalog gen` after adding an entry": (*CATALOG, "gen"),
            "`catalog gen --check`": (*CATALOG, "gen", "--check"),
            "`catalog show NAME`": (*CATALOG, "show", "ld_global_L1_evict_first_v4_b32"),
        }
        times: dict[str, list[float]] = {name: [] for name in commands}
        for turn in range(REPEATS):
            with (copy / "catalog/arithmetic/dp4a.yaml").open("a") as family:
                family.write(ENTRY.format(turn))
            for name, command in commands.items():
                times[name].append(timed(*command, cwd=copy)[0])
    baseline = median(times.pop("nvcc"))
    for (name, taken), limit in zip(times.items(), (6, 4, 0.5), strict=True):
        yield Result(
            name, f"{median(taken):.2f} s", f"`nvcc -cubin`, {baseline:.2f} s", median(taken) / baseline, limit
        )
