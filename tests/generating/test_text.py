"""An author's text stays text in every output."""

import ast
import json

import pytest
from markdown_it import MarkdownIt

from ptxgen.project import open_project
from ptxrt.nvrtc import compile_source

HOSTILE = [
    "*/ #error out",
    '""" + 1 / 0 + """',
    "</script><script>alert(1)</script> `<b>` <!--",
    "{{ 7 * 7 }} {% raw %} $a %0",
    "[link](javascript:x) ![i](x) | cell | # title",
    "MYLIB_HAS(fake, gate)",
    "Ends with a backslash \\",
]
DOC = "\n\n".join(HOSTILE)


@pytest.fixture
def hostile(project):
    text = project.read("catalog/example.yaml").replace("effects: pure", f"effects: pure\n    omits: {json.dumps(DOC)}")
    lines = [
        f"{line.partition('doc:')[0]}doc: {json.dumps(DOC)}" if "doc:" in line else line for line in text.split("\n")
    ]
    project.write("catalog/example.yaml", "\n".join(lines))
    project.run("gen", expect=0)
    return project


def test_in_cpp(hostile):
    source = "#include <mylib/example.cuh>\n__global__ void k(int* p) { *p = mylib::szext_clamp_s32(*p, 3); }"
    assert compile_source(source, "sm_80", options=[f"-I{hostile.root}/generated/include"]).log == ""
    assert all(text in hostile.read("generated/include/mylib/example.cuh") for text in HOSTILE)


def test_in_python(hostile):
    assert open_project(hostile.root).library.form("szext_wrap_u32").doc == DOC
    for path in hostile.root.glob("generated/python/**/*.py*"):
        if path.suffix != ".pyc":
            assert not any(isinstance(node, ast.Div) for node in ast.walk(ast.parse(path.read_text())))


def test_in_markdown(hostile):
    parser = MarkdownIt("commonmark").enable("table")
    page = parser.parse(hostile.read("generated/reference/example.md").partition("\n")[2])
    inline = [child for token in page for child in token.children or ()]
    assert not {"html_block", "html_inline", "image"} & {token.type for token in page + inline}
    assert [token.attrs["href"] for token in inline if token.type == "link_open"] == ["index.md"]
    assert all(text in "".join(token.content for token in inline) for text in HOSTILE)


@pytest.mark.slow
def test_a_quote_in_a_body_stays_in_its_string_and_keywords_name_operands(project):
    project.family(
        "odd",
        r"""
        - ptx: odd
          doc: D.
          body: |
            .pragma "nounroll";
            mad.lo.u32 $class, $lambda, $vec, $NULL;
          operands: {class: out u32, lambda: u32, vec: u32, NULL: u32}
          effects: pure
        """,
    )
    project.run("gen", expect=0)
    assert r'".pragma \"nounroll\";\n"' in project.read("generated/include/mylib/odd.cuh")
