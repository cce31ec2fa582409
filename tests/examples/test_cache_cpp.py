"""<ptxlib/cache.cuh>: what each call emits, what it refuses, and what it does on a GPU."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

import ptxlib
from cache_cases import LOADS, SIZES, STORES, accesses, spelling
from compilers import INCLUDE, every_compiler, kernel, nvrtc, refusal
from ptxrt import driver, images
from ptxrt.arrays import DeviceArray
from ptxrt.nvrtc import compile_source
from ptxrt.toolkit import find, find_nvrtc, header_dirs
from support import ROOT

PAGE = (ROOT / "docs/cache.md").read_text()
CHUNK = "template <int N> struct alignas(N) Chunk { unsigned char bytes[N]; };\n"


def call(function, case, *arguments):
    hint, ordering, scope, policy = case
    options = ", ".join(f"ptxlib::{each}" for each in (ordering, hint, scope) if each)
    return f"ptxlib::{function}<{options}>({', '.join([*arguments, *['policy'] * policy])})"


def copying(lines):
    body = "const auto policy = ptxlib::l2_policy<ptxlib::evict_last>(0.5f);\n" + "\n".join(lines)
    return CHUNK + kernel(body, "cache", parameters="char* to, const char* from")


def typed_copies(size):
    """Copies a chunk with each kind of load, and with each kind of store."""
    lines = []
    for at, load in enumerate(LOADS):
        value = call("load", load, f"(const Chunk<{size}>*)from + {at}")
        lines.append(call("store", STORES[at % len(STORES)], f"(Chunk<{size}>*)to + {at}", value) + ";")
    return copying(lines)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_every_combination_emits_its_own_instruction(size):
    emitted = accesses(compile_source(typed_copies(size), "sm_90", options=[INCLUDE]).ptx)
    assert sorted(each for each in emitted if each.startswith("ld")) == sorted(spelling("ld", c, size) for c in LOADS)
    stores = [spelling("st", STORES[at % len(STORES)], size) for at in range(len(LOADS))]
    assert [each for each in emitted if each.startswith("st")] == stores


@every_compiler
def test_the_defaults_and_a_type_without_a_default_constructor(compiler):
    body = """
    struct alignas(8) Pair { const int a; float b; __device__ Pair(int a, float b) : a(a), b(b) {} };
    const Pair pair = ptxlib::load<ptxlib::evict_first>((Pair*)p);
    ptxlib::store<ptxlib::no_allocate>((Pair*)p + 1, {pair.a + 1, pair.b});
    ptxlib::store<ptxlib::release>(p, ptxlib::load((signed char*)p));
    ptxlib::store(p, 1, ptxlib::l2_policy<ptxlib::evict_first>());
    """
    ptx = compiler(kernel(body, "cache"), "sm_80").ptx
    assert accesses(ptx) == [
        "ld.global.L1::evict_first.b64",
        "st.global.L1::no_allocate.b64",
        "ld.global.b8",
        "st.release.sys.global.b32",
        "st.global.L2::cache_hint.b32",
    ]
    assert "createpolicy.fractional.L2::evict_first.b64" in ptx
    assert ".local" not in ptx


def test_cudas_own_types_move_by_their_bits():
    types = {"__half": "b16", "__half2": "b32", "__nv_bfloat162": "b32", "double": "b64", "float4": "v4.b32"}
    body = "".join(f"ptxlib::store(({each}*)p + 1, ptxlib::load(({each}*)p));" for each in types)
    source = kernel(body, "cache").replace("extern", "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\nextern")
    ptx = nvrtc(source, "sm_75", *(f"-I{folder}" for folder in header_dirs(find_nvrtc()))).ptx
    assert accesses(ptx) == [f"{opcode}.global.{width}" for width in types.values() for opcode in ("ld", "st")]
    assert "cvt." not in ptx


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("struct S { float a, b; }; load((S*)p);", "aligned to less than its size, and the GPU faults"),
        ("struct S { char a[16]; }; store((S*)p, {});", "aligned to less than its size, and the GPU faults"),
        ("load((float3*)p);", "1, 2, 4, 8 or 16 bytes"),
        ("struct S { int a; __device__ S(const S&) {} }; load((S*)p);", "trivially copyable"),
        ("load((volatile int*)p);", "would not be volatile"),
        ("store((const int*)p, 1);", "can't be const"),
        ("load<evict_first, evict_last>(p);", "at most one hint"),
        ("load<int>(p);", "a hint, an ordering or a scope"),
        ("load<gpu>(p);", "a scope needs an ordering"),
        ("load<release>(p);", "a load is weak"),
        ("store<read_only>(p, 1);", "a store is weak"),
        ("l2_policy<no_allocate>();", "an L2 priority is"),
        ("load<acquire, cluster>(p);", "ld_acquire_cluster_global_b32 needs sm_90"),
    ],
)
def test_refusals(body, message):
    assert message in refusal(nvrtc, kernel(f"using namespace ptxlib; {body}", "cache"), "sm_80")


@pytest.mark.slow
def test_the_page():
    first, second = (accesses(nvrtc(code, "sm_80").ptx) for code in re.findall(r"```cpp\n(.*?)```", PAGE, re.DOTALL))
    assert {"ld.global.L1::evict_first.v4.b32", "st.global.L1::no_allocate.v4.b32"} < set(first)
    assert second == ["ld.acquire.gpu.global.b64", "st.release.gpu.global.L2::cache_hint.b64"]

    written = dict(re.findall(r"^\| `(__\w+)\(.*?` \| `(.*?)`", PAGE, re.MULTILINE))
    assert " ".join(sorted(written)) == "__ldca __ldcg __ldcs __ldcv __ldg __ldlu __stcg __stcs __stwb __stwt"
    body = "".join(f"v += {code};" if "load" in code else f"{code};" for code in written.values())
    assert len(accesses(nvrtc(kernel(f"using namespace ptxlib; int v = 0; {body}", "cache"), "sm_80").ptx)) == 10
    assert all(ptxlib.library.find(name) for name in re.findall(r"`((?:ld|st)_\w+)`", PAGE))


def copied(source, count):
    """Runs the kernel, which must copy `count` bytes and leave the rest alone."""
    device = driver.device()
    given = np.random.default_rng(0).integers(1, 256, count + 32, np.uint8)
    to, origin = DeviceArray.copy_of(np.zeros_like(given), device), DeviceArray.copy_of(given, device)
    function = images.load(compile_source(source, device.target, options=[INCLUDE]).cubin, "k", device)
    with device.current():
        images.start(
            function, [each.pointer.to_bytes(8, "little") for each in (to, origin)], (1, 1, 1), (1, 1, 1), 0, 0
        )
    return to.numpy().tobytes() == given[:count].tobytes() + bytes(32)


@pytest.mark.gpu
@pytest.mark.parametrize("size", SIZES)
def test_every_combination_moves_its_value(size):
    assert copied(typed_copies(size), len(LOADS) * size)


@pytest.mark.gpu
def test_the_stubs_move_their_values_with_every_hint_and_width():
    widths = {"b8": 1, "b16": 2, "b32": 4, "b64": 8, "b128": 16, "v2_b32": 8, "v4_b32": 16, "v2_b64": 16}
    lines, at = [], 0
    for width, size in sorted(widths.items(), key=lambda item: -item[1]):
        for hint in ("", "_L1_evict_first", "_L1_evict_last", "_L1_no_allocate"):
            for l2, policy in (("", ""), ("_L2_cache_hint", ", policy")):
                value = f"ptxlib::ld_global{hint}{l2}_{width}(from + {at}{policy})"
                lines.append(f"ptxlib::st_global{hint}{l2}_{width}(to + {at}, {value}{policy});")
                at += size
    assert copied(copying(lines), at)


@pytest.mark.gpu
@pytest.mark.system("g++")
def test_debug_builds_report_a_bad_address(tmp_path):
    source, program = Path(__file__).with_name("bad_addresses.cu"), tmp_path / "bad_addresses"
    nvcc = find("nvcc")
    flags = ["-std=c++17", "-arch=native", "-DPTXLIB_DEBUG", INCLUDE, f"-L{nvcc.path.parent.parent}/lib"]
    built = nvcc.run(*flags, source, "-o", program)
    assert built.returncode == 0, built.stderr
    outcomes = [subprocess.run([program, str(case)], capture_output=True, text=True, timeout=60) for case in range(4)]
    assert [(each.returncode, each.stdout) for each in outcomes] == [
        (0, ""),
        (1, "ptxlib::ld_global_L1_evict_first_v4_b32: operand addr is misaligned\n"),
        (1, "ptxlib::st_global_L1_no_allocate_b32: operand addr is in the wrong space\n"),
        (1, "ptxlib::st_shared_b32: operand addr is in the wrong space\n"),
    ]
