"""The C++ in the docs compiles as it stands."""

import re

import pytest

from compilers import nvrtc
from support import ROOT

SNIPPETS = [
    pytest.param(code, id=f"{page} {index}")
    for page in ("README.md", "docs/cpp.md")
    for index, code in enumerate(re.findall(r"```cpp\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
]


@pytest.mark.slow
@pytest.mark.parametrize("code", SNIPPETS)
def test_a_snippet(code):
    assert nvrtc(code, "sm_90a").log == ""
