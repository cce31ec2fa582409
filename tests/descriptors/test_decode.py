"""`catalog decode`, and the way from `catalog show` to the builders."""

import json
import re

import pytest

import ptxlib
from compilers import kernel, nvrtc
from ptxlib import descriptors
from ptxrt.isa.descriptors import DescriptorError
from ptxrt.isa.meaning import descriptors_taken
from support import ROOT, catalog


def test_the_fields_are_printed():
    text = catalog("decode", "tcgen05_mma_f16", "0x08400490", expect=0).output
    rows = {line.split()[0]: line.split()[1] for line in text.splitlines()[3:]}
    assert rows.items() >= {"m": "128", "n": "256", "d_type": "f32", "a_type": "bf16", "transpose_b": "0"}.items()


@pytest.mark.parametrize("bits", ["0x4000'4040'0001'0042ULL", str(0x4000404000010042)])
def test_as_json(bits):
    found = json.loads(catalog("decode", "make_tcgen05_shared_descriptor", bits, "--json", expect=0).output)
    fields = {
        "start": 0x420,
        "swizzle": 128,
        "stride_bytes": 1024,
        "leading_bytes": 16,
        "base_offset": 0,
        "lut_offset": 0,
    }
    assert found == {
        "descriptor": "tcgen05_shared_descriptor",
        "bits": "0x4000404000010042",
        "fields": fields,
        "problems": [],
    }


@pytest.mark.parametrize(
    ("kind", "bits", "problem"),
    [
        ("tcgen05_shared", 0x4000004000010042, "The fixed bits 46..48 must hold 1, not 0."),
        ("wgmma", 0x4000404000010042, "Reserved bits are set: 46."),
        ("tcgen05_mma_f16", 0x08400590, "`a_type` has the code 3, which stands for nothing."),
        ("tcgen05_mma_f16", 0x06400490, "`m` is 32, 64, 128 or 256, not 96."),
        ("tcgen05_mma_f16", 0x08400480, "Only f16 inputs may accumulate in f16."),
        ("tcgen05_address", 0x800000, "`lane` is from 0 to 127, not 128."),
    ],
)
def test_what_is_wrong_is_said(kind, bits, problem):
    assert re.findall("problem: (.*)", catalog("decode", kind, hex(bits), expect=1).output) == [problem]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tcgen05_mma_f61 0", "did you mean `tcgen05_mma_f16`?"),
        ("wgmma 4000ab", "write hexadecimal with 0x"),
        ("tcgen05_mma_f16 0x100000000", "has 32 bits, which can't hold 0x100000000"),
        ("wgmma --json", "--json needs KIND and BITS"),
    ],
)
def test_wrong_usage(arguments, message):
    assert message in catalog("decode", *arguments.split(), expect=2).output


def test_hexadecimal_without_its_prefix_is_said_to_be_read_as_decimal():
    assert "was read as decimal" in catalog("decode", "wgmma", "4000004000010042", expect=1).output


def test_a_kind_of_bytes_has_no_choice_of_metadata():
    assert "`sparsity_selector` is 0, not 3" in catalog("decode", "tcgen05_mma_i8", "0x84004a7", expect=1).output


def test_without_bits_it_describes_and_without_a_kind_it_lists():
    listed = catalog("decode", expect=0).output.splitlines()
    assert len(listed) == len(ptxlib.library.descriptors)
    for kind, *_, builder in map(str.split, listed):
        assert f"ptx.{builder}(" in catalog("decode", kind, expect=0).output
        assert f"`{builder}" in (ROOT / "docs/descriptors.md").read_text().replace(
            "_mma_KIND_", kind.removeprefix("tcgen05") + "_"
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((8, 128), "`start` is an address of 32 bits and a multiple of 16, not 8"), ((0, 128.0), "can't be a float")],
)
def test_the_host_refuses_a_bad_address_or_type(arguments, message):
    with pytest.raises(DescriptorError, match=message):
        descriptors.make_wgmma_descriptor(*arguments)


def test_every_operand_that_is_a_descriptor_says_which():
    forms = [form for family in ptxlib.library.families("desc") for form in family.forms.values()]
    takers = [form for form in forms if form.name.startswith(("wgmma_mma", "tcgen05_mma", "tcgen05_cp"))]
    for form in {(form.signature, form.meanings): form for form in takers}.values():
        assert descriptors_taken(form.meanings).keys() == set(re.findall(r"\w*desc\b", form.signature)) != set()


@pytest.mark.slow
@pytest.mark.parametrize(
    "form",
    [
        "tcgen05_mma_sp_cta_group_2_kind_f16",
        "tcgen05_mma_ws_cta_group_1_kind_f16_mask",
        "tcgen05_mma_cta_group_2_kind_f16_guarded",
    ],
)
def test_the_builders_that_show_gives_make_what_the_form_takes(form):
    (shown,) = json.loads(catalog("show", "--json", form, expect=0).output)
    assert all(each["cpp"] in catalog("show", form).output for each in shown["descriptors"].values())
    head = """constexpr int swizzle = 128, m = 128, n = 64, skip_span = 1, use_span = 7, accumulate = 1, guard = 1;
    using d_type = float; using a_type = ptxlib::tag::f16; using b_type = a_type;
    const ptxlib::shared_addr start(0); const ptxlib::tmem_addr d(0), metadata(0);\n"""
    made = "".join(f"auto {name} = {each['cpp']};\n" for name, each in shown["descriptors"].items())
    body = head + made + shown["typed_cpp"].partition("\n")[2]
    assert shown["ptx"] in nvrtc(ptxlib.source(form, typed=True) + kernel(body, "descriptors"), "sm_100a").ptx


def test_show_leads_from_an_address_in_tensor_memory_to_its_builder():
    assert "Builders   taddr: make_tcgen05_address" in catalog("show", "tcgen05.ld.sync.aligned.32x32b.x1.b32").output
    assert "Builders" not in catalog("show", "ld.shared.b32").output
