"""The runner on a real GPU: launches of each kind, faults, hangs, and what is recorded."""

import shutil
import subprocess

import pytest

from ptxrt import driver
from support import CATALOG, ROOT

pytestmark = [pytest.mark.gpu, pytest.mark.slow]


def test_a_fault_and_a_hang_fail_their_forms_and_the_run_goes_on(bench):
    bench.oracles("""
        @oracle("szext.clamp.u32")
        def fault(form):
            yield seven(form, "*(volatile int*)8 = 1;")

        @oracle("szext.clamp.s32")
        def hang(form):
            # Seconds on any GPU, and yet bounded.
            yield seven(form, "for (long long t = clock64(); clock64() - t < 30000000000;);")

        @oracle("szext.wrap.u32")
        def stray(form):
            yield seven(form, "out[32] = 1;")

        @oracle("szext.wrap.s32")
        def sound(form):
            yield seven(form)
    """)
    output = bench.run("verify", "--jobs", 1, "--timeout", 2, expect=1).output
    runs = bench.runs()
    assert "FAILED szext_clamp_u32" in output
    assert "ILLEGAL_ADDRESS" in runs["szext_clamp_u32"].note
    assert "hung" in runs["szext_clamp_s32"].note
    assert "4 bytes outside its buffers" in runs["szext_wrap_u32"].note
    assert [name for name, level in bench.levels().items() if level != "emitted"] == ["szext_wrap_s32"]


def test_levels_follow_the_latest_run_and_a_failure_can_be_replayed(bench):
    bench.oracles("""
        @oracle("szext.clamp.*")
        def sound(form):
            yield seven(form, unobservable="there is nothing to see" * (".s32" in form.ptx))

        @oracle("szext.wrap.u32")
        def barred(form):
            raise CannotRunError("it needs two GPUs")
    """)
    output = bench.run("verify", "--sample", "sample", expect=0).output
    assert "all families 1 1 1 1 0 50.0% 25.0%" in " ".join(output.split())
    assert list(bench.levels().values()) == ["executed", "ran", "emitted", "emitted"]
    assert "0 failed" in bench.run("verify", "--replay", "sample", expect=0).output

    bench.run("verify", "--skip-current", "szext.clamp.*", expect=0)
    bench.replace("probes/oracles/mine.py", 'after["out"], 7', 'after["out"], 8')
    bench.run("verify", "--skip-current", "szext.clamp.u32", "--dump", "dump", expect=1)
    assert list(bench.levels().values()) == ["emitted"] * 4
    assert "got=7 expected=8" in bench.run("verify", "--replay", "dump", expect=1).output
    bench.replace("probes/oracles/mine.py", 'after["out"], 8', 'after["out"], 7')
    bench.run("verify", "--replay", "dump", expect=0)


def test_each_kind_of_argument_and_launch_arrives(bench):
    bench.oracles('''
        @oracle("szext.clamp.u32")
        def launch(form):
            source = f"""
            struct Pair {{ int a, b; }};
            BOUNDED_KERNEL(64, 1)(int* out, char small, Pair pair) {{
              extern __shared__ int room[];
              {call(form, a="pair.b", bits=8)}
              room[15000] = d;
              __syncthreads();
              out[0] = small, out[1] = room[15000], out[2] = gridDim.y, out[3] = blockDim.z;
            }}"""
            arguments = {"out": poison(4, np.int32), "small": np.int8(5), "pair": np.int32([1, 2]).tobytes()}
            check = lambda before, after: expect(after["out"], [5, 2, 3, 4], "out")
            yield Trial(source, arguments, check, grid=(1, 3), block=(8, 2, 4), shared=60004)

        @oracle("szext.clamp.s32")
        def short_of_arguments(form):
            yield Trial(f"KERNEL(int* out, int a) {{ {call(form, bits=8)} }}", {}, unobservable="nothing")
    ''')
    bench.run("verify", expect=1)
    assert bench.runs()["szext_clamp_u32"].level == "executed"
    assert "takes parameters of [8, 4] bytes" in bench.runs()["szext_clamp_s32"].note


def test_faults_planted_in_stubs_are_caught_by_the_real_oracles(bench):
    shutil.copytree(ROOT / "probes/oracles/arithmetic", bench.root / "probes/oracles/arithmetic")
    entries = {
        "integer": ("sub.s32 $d, $a, $b", "{d: out s32, a: s32, b: s32}"),
        "float": ("add.rz.f32 $d, $a, $b", "{d: out f32, a: f32, b: f32}"),
        "mov": ("mov.v2.b32 $d, $a", "{d: out b32 x 2, a: b32 x 2}"),
    }
    for family, (ptx, operands) in entries.items():
        bench.family(family, f"- ptx: {ptx}\n  doc: An instruction.\n  operands: {operands}\n  effects: pure")
    bench.run("gen", expect=0)
    bench.run("verify", expect=0)
    assert [run.level for run in bench.runs().values()] == ["executed"] * 7

    tables = "generated/python/mylib/forms"
    bench.replace(f"{tables}/integer.jsonl", "$a, $b;", "$b, $a;")
    bench.replace(f"{tables}/float.jsonl", '"text":"add.rz.f32', '"ptx":"add.rz.f32","text":"add.rn.f32')
    bench.replace(f"{tables}/mov.jsonl", "$a", "{$a[1], $a[0]}")
    bench.run("verify", expect=1)
    caught = {name for name, run in bench.runs().items() if run.level == "failed" and "are wrong" in run.note}
    assert caught == {"sub_s32", "add_rz_f32", "mov_v2_b32"}


def test_a_run_that_is_killed_keeps_what_had_arrived(bench):
    bench.oracles("""
        import os, signal, time

        @oracle("szext.clamp.u32")
        def sound(form):
            yield seven(form)

        @oracle("szext.clamp.s32")
        def fatal(form):
            def check(before, after):
                time.sleep(2)
                os.kill(os.getppid(), signal.SIGTERM)
                time.sleep(60)

            yield Trial(seven(form).source, seven(form).arguments, check)
    """)
    assert subprocess.run([*CATALOG, "verify"], cwd=bench.root, timeout=300).returncode == 130
    assert {name: run.level for name, run in bench.runs().items()} == {"szext_clamp_u32": "executed"}


def test_cubins_from_elsewhere_run_only_for_the_source_that_they_came_from(bench):
    bench.oracles("""
        @oracle("szext.*")
        def sound(form):
            yield seven(form)
    """)
    bench.run("verify", "--compile-only", "--target", driver.device(0).target, "--cubins", "built", expect=0)
    bench.run("verify", "--cubins", "built", expect=0, env={"PTX_CATALOG_NVRTC": "/no/such/file"})
    assert set(bench.levels().values()) == {"executed"}
    bench.replace("probes/oracles/mine.py", "bits=8", "bits=9")
    assert "lacks the cubins" in bench.run("verify", "--cubins", "built", expect=3).output
