"""`catalog build`"""

import os
import runpy
import shutil
import threading
from pathlib import Path

import pytest

from ptxrt import toolkit
from ptxrt.build import build
from ptxrt.build.compilers import Compiler, choose
from support import Workspace

NVCC = pytest.param("nvcc", marks=[pytest.mark.system("g++"), pytest.mark.slow])
PLAIN = 'extern "C" __global__ void k(int* p) { *p = 41; }\n'


class Place(Workspace):
    """A folder that is no project."""

    def build(self, *arguments, expect=0, compiler="nvrtc", env=None):
        options = ["--arch", "sm_80", "-o", "out dir", "--compiler", compiler]
        return self.run("build", *options, *arguments, expect=expect, env=env).output

    def module(self):
        return runpy.run_path(self.root / "out dir/kernels.py")

    def written(self):
        return sorted(path.name for path in (self.root / "out dir").glob("[!._]*"))


@pytest.fixture
def place(tmp_path):
    place = Place(tmp_path / "my kernels, too")
    place.write("k.cu", PLAIN)
    return place


@pytest.mark.parametrize("compiler", ["nvrtc", NVCC])
def test_headers_macros_flags_and_mangled_names(place, compiler):
    place.write("in, clude/step.h", "#define STEP 1234")
    place.write("src/near.h", "struct Pair { int a; double b; };")
    source = """
        #include <cuda_fp16.h>
        #include <ptxlib/logic.cuh>
        #include <step.h>
        #include "near.h"
        namespace ns {
        template <class T, int N> __global__ void fill(T* p) { *p = N; }
        template __global__ void fill<float, 4>(float*);
        __global__ void mix(unsigned* p, float f, __half h, Pair q) {
          int both[] = {BOTH};
          *p = ptxlib::lop3_b32<0x96>(STEP, both[1], f / __half2float(h));
        }
        }"""
    place.write("src/a b.cu", source)
    options = ["--emit", "ptx", "-I", "in, clude", "-D", "BOTH=1, 5678", "--", "--use_fast_math"]
    place.build("src/*.cu", *options, compiler=compiler)
    ptx = place.read("out dir/a b.sm_80.ptx")
    assert all(text in ptx for text in ("lop3.b32", "1234", "5678", "div.approx"))
    module = place.module()
    assert sorted(module["KERNELS"]) == ["ns::fill<float, 4>", "ns::mix"]
    assert module["KERNELS"]["ns::fill<float,4>"] is module["fill"]
    assert "parameters=['u64', 'f32', 'b8[2]', 'b8[16]']" in place.read("out dir/kernels.py")


@pytest.mark.parametrize("compiler", ["nvrtc", NVCC])
def test_a_cubin_for_each_target(place, compiler):
    place.write("k.cu", f"{PLAIN}#if __CUDA_ARCH__ == 900\n__global__ void hopper() {{}}\n#endif\n")
    assert "2 compiled" in place.build("k.cu", "--arch", "sm_90a", compiler=compiler)
    assert place.written() == ["k.sm_80.cubin", "k.sm_90a.cubin", "kernels.py"]
    module = place.module()
    assert (list(module["k"].files), list(module["hopper"].files)) == (["sm_80", "sm_90a"], ["sm_90a"])
    assert "sm_90a" in toolkit.find("nvdisasm").run(module["hopper"].files["sm_90a"]).stdout
    assert "0 compiled, 2 up to date" in place.build("k.cu", "--arch", "sm_90a", compiler=compiler)


def test_only_what_changed_is_compiled(place):
    place.write("uses.cu", "#include <outer.h>\n__global__ void uses(int* p) { *p = VALUE; }")
    place.write("second/outer.h", '#pragma once\n# include "inner.h"\n')
    place.write("second/inner.h", '#define VALUE 1\n#include "../second/outer.h"')
    (place.root / "first").mkdir()

    def compiled(*more):
        return int(place.build("*.cu", "-Ifirst", "-Isecond", *more).split()[0])

    assert compiled() == 2
    os.utime(place.root / "k.cu")
    place.write("second/unrelated.h", "")
    assert compiled() == 0
    place.replace("second/inner.h", "1", "2")
    assert compiled() == 1
    place.write("first/outer.h", "#define VALUE 3")
    assert compiled() == 1
    place.replace("k.cu", "41", "42")
    assert compiled() == 1
    place.write("out dir/k.sm_80.cubin", "damaged")
    (place.root / "out dir/uses.sm_80.cubin").unlink()
    assert compiled() == 2
    assert [compiled("-DX"), compiled("-DX"), compiled("-DX", "--", "-lineinfo")] == [2, 0, 2]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("#include CONFIG", ['-DCONFIG="c/config.h"']),
        ("#include <config.h>", ["--", "--include-path=c"]),
        ("", ["--", "--pre-include=c/config.h", "-I."]),
    ],
)
def test_a_header_that_is_named_indirectly(place, text, arguments):
    place.write("k.cu", f"{text}\n__global__ void k(int* p) {{ *p = VALUE; }}")
    for value in ("1111", "2222"):
        place.write("c/config.h", f"#define VALUE {value}")
        place.build("k.cu", "--emit", "ptx", *arguments)
        assert value in place.read("out dir/k.sm_80.ptx")


@pytest.mark.slow
@pytest.mark.system("g++")
def test_another_compiler_rebuilds(place):
    assert ["1 compiled" in place.build("k.cu", compiler=name) for name in ("nvrtc", "nvcc", "nvcc")] == [1, 1, 0]
    assert "1 compiled" in place.build("k.cu", compiler="nvcc", env={"NVCC_APPEND_FLAGS": "-lineinfo"})


def test_files_are_compiled_side_by_side(place, monkeypatch):
    meeting, compile = threading.Barrier(2, timeout=60), Compiler.compile
    monkeypatch.setattr(Compiler, "compile", lambda *arguments: (meeting.wait(), compile(*arguments))[1])
    built = build(place.root / "k.cu", arch=["sm_80", "sm_90"], out=place.root, compiler="nvrtc", jobs=2)
    assert [path.name for path in built.compiled] == ["k.sm_80.cubin", "k.sm_90.cubin"]


def test_names_that_clash(place):
    place.write("other/k.cu", PLAIN.replace("41", "42"))
    awkward = "".join(f"__global__ void {name}() {{}}\n" for name in ("lambda", "KERNELS", "kernel", "_launch"))
    place.write("more.cu", f"{awkward}__global__ void twice(int) {{}}\n__global__ void twice(float) {{}}")
    place.build("**/*.cu", "./k.cu", "--emit", "ptx")
    module = place.module()
    kernels = module["KERNELS"]
    assert "41" in kernels["k.cu:k"].files["sm_80"].read_text()
    assert "42" in kernels["other/k.cu:k"].files["sm_80"].read_text()
    assert {"lambda", "KERNELS", "kernel", "_launch", "_Z5twicei", "_Z5twicef"} < set(kernels)
    assert "k" not in module and "twice" not in module and module["kernel"] is kernels["kernel"]
    with pytest.raises(KeyError, match=r"k is ambiguous; ask for k.cu:k or other/k.cu:k"):
        kernels["k"]
    with pytest.raises(KeyError, match="did you mean lambda"):
        kernels["lamda"]


@pytest.mark.parametrize("name", ["kernels.py", "k.sm_80.cubin"])
def test_a_file_that_it_did_not_write_is_never_replaced(place, name):
    place.write(f"out dir/{name}", "mine")
    assert f"{name} is in the way" in place.build("k.cu", expect=1)
    assert (place.written(), place.read(f"out dir/{name}")) == ([name], "mine")


def test_only_its_own_unchanged_files_are_removed(place):
    place.write("out dir/notes.sm_80.cubin", "mine")
    place.build("k.cu", "--arch", "sm_86", "--arch", "sm_89")
    place.write("out dir/k.sm_86.cubin", "edited")
    place.build("k.cu", "--module", "renamed")
    assert place.written() == ["k.sm_80.cubin", "k.sm_86.cubin", "notes.sm_80.cubin", "renamed.py"]


def test_a_damaged_record_costs_only_a_rebuild(place):
    place.build("k.cu")
    place.write("out dir/.catalog-build.json", '{"files": [')
    assert "1 compiled" in place.build("k.cu")


def test_the_folder_may_move(place, tmp_path):
    place.build("k.cu")
    moved = shutil.move(place.root / "out dir", tmp_path / "elsewhere")
    assert runpy.run_path(Path(moved, "kernels.py"))["k"].files["sm_80"].is_file()


@pytest.mark.parametrize("compiler", ["nvrtc", NVCC])
def test_every_error_is_reported_and_nothing_changes(place, compiler):
    place.build("k.cu")
    place.write("k.cu", "__global__ void k() { first_mistake; }")
    place.write("b.cu", "__global__ void b() { second_mistake; }")
    before = place.files()
    said = place.build("*.cu", expect=1, compiler=compiler)
    assert "first_mistake" in said and "second_mistake" in said and place.files() == before


def test_warnings_are_shown_and_any_encoding_is_read(place):
    (place.root / "k.cu").write_bytes(b"\xef\xbb\xbf// caf\xe9\n__global__ void k() { int idle; }")
    assert '"idle" was declared but never referenced' in place.build("k.cu")


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["none*.cu"], 2, "no file matches 'none*.cu'"),
        (["k.cu", "--arch", "90"], 2, "`90` is not a target"),
        (["k.cu", "--module", "a-b"], 2, "can't name a Python module"),
        (["k.cu", "-I", "absent"], 2, "absent, on the include path, is not a folder"),
        (["k.cu", "--arch", "sm_99"], 1, "does not compile for sm_99"),
        (["k.cu", "--", "--no-such-flag"], 1, "no-such-flag"),
        (["k.cu", "--nvrtc", "absent"], 3, "the nvrtc that was chosen, absent, is not a file"),
        (["k.cu", "--nvcc", "absent"], 3, "the nvcc that was chosen, absent, is not a file"),
    ],
)
def test_bad_requests(place, arguments, code, message):
    assert message in place.build(*arguments, expect=code)


@pytest.mark.system("g++")
def test_a_path_that_nvcc_would_expand(place):
    place.write("$HOME.cu", PLAIN)
    assert "use --compiler nvrtc" in place.build("$HOME.cu", expect=1, compiler="nvcc")
    assert "1 compiled" in place.build("$HOME.cu")


@pytest.mark.system("g++")
def test_the_default_compiler(monkeypatch):
    assert choose().name == "nvcc"
    monkeypatch.setenv("PATH", "")
    assert choose().name == "nvrtc"


@pytest.mark.slow
def test_a_project_has_its_own_library_and_ptxlib(project):
    body = "*p = ptxlib::lop3_b32<1>(mylib::szext_clamp_u32(*p, 3), 1, 2);"
    includes = "#include <mylib/example.cuh>\n#include <ptxlib/logic.cuh>\n"
    project.write("k.cu", f"{includes}__global__ void k(unsigned* p) {{ {body} }}")
    Place(project.root).build("k.cu", "--emit", "ptx")
    assert "szext.clamp.u32" in project.read("out dir/k.sm_80.ptx")
