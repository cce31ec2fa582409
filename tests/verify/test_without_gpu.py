"""`catalog verify --compile-only`, its usage errors, and the oracles in the docs."""

import re

import pytest

from ptxgen.verifying import compiler
from ptxrt.errors import ToolError
from support import ROOT


@pytest.mark.slow
def test_the_oracles_in_the_docs_compile_and_the_other_forms_are_listed(bench):
    for index, text in enumerate(re.findall(r"```python\n(.*?)```", (ROOT / "docs/oracles.md").read_text(), re.S)):
        bench.write(f"probes/oracles/from_docs{index}.py", text)
    before = bench.files()
    output = bench.run("verify", "--compile-only", expect=0).output
    assert "No oracle in example: szext_clamp_u32, szext_wrap_s32" in output
    assert "all families 2 0 2 0 50.0% 50.0%" in " ".join(output.split())
    assert bench.files() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('yield seven(form, "nonsense;")', '"nonsense" is undefined'),
        ("yield 1 / 0", r"probes/oracles/mine.py:\d+: ZeroDivisionError"),
        ('yield Trial("KERNEL() {}", {}, unobservable="none")', "does not call ptx::szext_clamp_s32"),
        ('yield Trial("KERNEL() {}", {})', "needs a check"),
        ('__import__("os")._exit(7)', "its worker crashed"),
    ],
)
def test_a_broken_trial_fails_its_own_form_alone(bench, body, message):
    bench.oracles(f"""
        @oracle("szext.*.u32", "szext.wrap.s32")
        def sound(form):
            yield seven(form)

        @oracle("szext.clamp.s32")
        def broken(form):
            {body}
    """)
    output = bench.run("verify", "--compile-only", "--jobs", 1, expect=1).output
    assert re.findall(r"FAILED (\w+)", output) == ["szext_clamp_s32"]
    assert re.search(message, output)
    assert "all families 3 0 0 1" in " ".join(output.split())


@pytest.mark.slow
def test_an_immediate_value_that_no_form_of_the_entry_takes_is_reported(bench):
    bench.family(
        "tables",
        """
        - ptx: lop3.<op>.b32 _|$p, $a, $a, $a, $lut, $q
          doc: A truth table.
          operands: {p: out pred, a: b32, lut: imm 1|2|4|8, q: pred}
          effects: pure
          variants: [{op: [and, or]}]
        """,
    )
    bench.run("gen", expect=0)
    bench.oracles("""
        @oracle(family="tables")
        def tables(form):
            lut, declared = ("0x1", {}) if ".and" in form.ptx else ("1 + 1", {"lut": [2]})
            yield Trial(f"KERNEL() {{ {call(form, a=1, q=1, lut=lut)} }}", {}, unobservable="no", immediates=declared)
    """)
    assert "`lut` was never 4, 8\n" in bench.run("verify", "--compile-only", "--family", "tab*", expect=0).output


def test_a_file_that_cannot_be_imported_is_a_finding(bench):
    bench.write("probes/oracles/typo.py", "x = 1\nx +\n")
    assert "probes/oracles/typo.py:2:1: error" in bench.run("verify", "--compile-only", expect=1).output


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--family", "exampel"], 2, "did you mean `example`"),
        (["nothing*"], 1, "matches 'nothing*'"),
        (["--target", "sm_80"], 2, "goes with --compile-only"),
        (["--compile-only", "--target", "sm_1"], 1, "never probed"),
        (["--compile-only", "--dump", "here"], 2, "--compile-only doesn't go with --dump"),
        (["--plant", "1", "--skip-current"], 2, "--plant doesn't go with --skip-current"),
        (["--replay", "ptx-catalog.toml"], 1, "not a file of trials"),
        (["--replay", "catalog"], 1, "holds no trials"),
        (["--device", "99"], 3, "GPU"),
    ],
)
def test_bad_requests(starter, arguments, code, message):
    assert message in starter.run("verify", *arguments, expect=code).output


def test_a_kept_cubin_is_found_for_its_own_source_and_target_alone(tmp_path):
    source = "__global__ void k() {}"
    made = compiler.in_hand("sm_80", tmp_path)
    cubin, kept = made.cubin(source), compiler.prebuilt("sm_80", tmp_path)
    assert (kept.cubin(source), kept.version, kept.ptx) == (cubin, made.version, made.ptx)
    for other, text in ((kept, source + " "), (compiler.prebuilt("sm_86", tmp_path), source)):
        with pytest.raises(ToolError, match="lacks the cubins"):
            other.cubin(text)
