"""A small generated project for the look-up tests, with a manual, equivalents and an author who means harm."""

from support import Workspace, shared_folder

HOSTILE = '</script><img src=x onerror="window.harmed=1"> {{ 7*7 }} ${window.harmed=1} <!-- & `<b>` é'

MANUAL = """\
format: 1
manual: PTX ISA 9.4
url: https://manual.invalid/ptx/
sections:
  "1.1": {title: ld, anchor: loads}
  "1.2": {title: tanh, anchor: tanh}
  "1.3": {title: "tex, tld4", left_out: Textures are for CUDA.}
"""

ENTRIES = f"""
  - ptx: ld.global.<type> $d, [$a]
    doc: Loads.
    isa: "1.1"
    omits: Vectors, which are long.
    equivalents: {{f32: b32, weak: ""}}
    operands: {{d: out <type>, a: const global align 4}}
    effects: read
    variants: [{{type: b32}}]
  - ptx: tanh.approx.f32 $d, $a
    doc: |
      {HOSTILE}
    isa: "1.2"
    operands: {{d: out f32, a: f32}}
    effects: pure
"""


def small_project(tmp_path_factory):
    """Named `small`. Don't change it."""
    with shared_folder(tmp_path_factory, "lookup") as (folder, new):
        if new:
            workspace = Workspace.start(folder, "small")
            (folder / "catalog" / "example.yaml").unlink()
            workspace.family("own", ENTRIES)
            workspace.write("catalog/manual.yaml", MANUAL)
            workspace.run("gen", expect=0)
    return Workspace(folder)
