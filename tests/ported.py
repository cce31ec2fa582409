"""Kernels around asm statements, and their machine code before and after `catalog scan --fix`.

A statement names its variables by their constraint, as `r0`, `f1`, `l2`, `h3` or `d4`. `p` points to global memory,
and `s` is the 32-bit address of shared memory.
"""

import re
import tempfile
from collections import Counter
from pathlib import Path

from ptxrt.toolkit import find

PLAIN = {"h": "unsigned short", "r": "unsigned", "l": "unsigned long long", "f": "float", "d": "double"}
SIGNED = PLAIN | {"h": "short", "r": "int", "l": "long long"}
UNSEEN = {"h": "Half", "r": "Word", "l": "Pointer", "f": "Real", "d": "Wide"}
"""Types that the text of a statement doesn't tell."""
PRELUDE = "enum class Half : short {}; enum Word : int {}; using Pointer = const int*; using Real = float;\n"
PRELUDE += "using Wide = double;\n"
SLOTS = 320


def variables(statement):
    return sorted(set(re.findall(r"(?<![\w%.])[hrlfd][0-9]+\b(?![^()]*\")", statement)))


def kernel(name, statement, types=PLAIN):
    """Each variable has 8 bytes of `slots` in each thread, which hold it before, and as many further on for after."""
    places = {each: f"*({types[each[0]]}*)(own + {at})" for at, each in enumerate(variables(statement))}
    lines = [f'extern "C" __global__ void {name}(long long* slots, int* memory) {{']
    lines += [
        f"  long long* own = slots + {SLOTS} * threadIdx.x;",
        "  [[maybe_unused]] int* p = memory + 16 * threadIdx.x;",
    ]
    lines += [f"  [[maybe_unused]] long long* after = own + {SLOTS // 2};"]
    if "(s)" in statement:
        lines += ["  __shared__ alignas(16) int tile[512];", "  int* mine = tile + 16 * threadIdx.x;"]
        lines += ["  for (int i = 0; i < 16; ++i) mine[i] = p[i];", "  unsigned s = __cvta_generic_to_shared(mine);"]
        lines += ["  __syncthreads();"]
    lines += [f"  {types[each[0]]} {each} = {place};" for each, place in places.items()]
    lines += [f"  {statement}", *(f"  {place.replace('own', 'after')} = {each};" for each, place in places.items())]
    if "(s)" in statement:
        lines += ["  __syncthreads();", "  for (int i = 0; i < 16; ++i) p[i] = mine[i];"]
    return "\n".join([*lines, "}\n"])


def kernels(statements, types=PLAIN):
    return PRELUDE + "".join(kernel(f"k{number}", each, types) for number, each in enumerate(statements))


def sass(cubin):
    """The opcodes of each kernel, without padding."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "k.cubin").write_bytes(cubin)
        listing = find("nvdisasm").run("-c", Path(folder, "k.cubin")).stdout
    names_and_code = re.split(r"^\.text\.(\w+):", listing, flags=re.M)[1:]
    opcode = re.compile(r"\*/\s+(?:@!?\w+ )?(?!NOP)([A-Z][\w.]*)")
    return {name: opcode.findall(code) for name, code in zip(names_and_code[::2], names_and_code[1::2], strict=True)}


def inline_instructions(ptx):
    """The spellings that inline asm put into the PTX, each as a set of qualifiers, less the moves of predicates."""
    blocks = re.sub(r"//.*", "", ";".join(re.findall(r"// begin inline asm(.*?)// end inline asm", ptx, re.S)))
    spellings = re.findall(r"(?:^|[;{}]|:(?<!::)(?!:))\s*(?:@!?[\w%]+\s+)?([a-z][\w.:]*)(?<!:)(?=[\s;{])", blocks)
    kept = (each for each in spellings if not each.startswith(("setp", "selp", "mov", "bra")))
    return Counter(".".join(sorted(each.split("."))) for each in kept)
