"""Each mistake gets a finding that names its cause, at its place."""

import json

import pytest

from entries import family_text as entry
from entries import findings_of, read_text
from support import catalog

GOOD = entry()
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))
WIDE = "[{" + ", ".join(f"a{i}: 0..999" for i in range(8)) + "}]"

MISTAKES = [
    ("empty-file", "empty", "# Nothing.\n"),
    ("tab", "tab", GOOD.replace("    doc: Does", "\tdoc: Does")),
    ("merge-conflict", "marker", GOOD + "<<<<<<< HEAD\n"),
    ("duplicate-key", "`doc`", GOOD + "    doc: Again.\n"),
    ("unknown-key", "did you mean `converges`", entry(converge="warp")),
    ("missing-key", "add `effects: pure`", entry(effects=None)),
    ("wrong-type", "must be a list", entry(variants="{a: b}")),
    ("wrong-type", "must be a mapping", "- a\n"),
    ("newer-format", "format 2", GOOD.replace("format: 1", "format: 2") + "future: key\n"),
    ("yaml-syntax", "not valid YAML", GOOD + "  - ptx: %tid.x\n"),
    ("yaml-syntax", "tag", entry(doc="!!python/object/apply:os.getcwd []")),
    ("yaml-syntax", "anchor", entry(variants="&loop [*loop]")),
    ("yaml-syntax", "second YAML document", GOOD + "---\n" + GOOD),
    ("encoding", "UTF-8", GOOD.replace("Does", "Dôes").encode("latin-1")),
    ("encoding", "U+001B", entry(doc='"\\e[2J"')),
    ("bad-value", "family", GOOD.replace("family: sample", "family: ../../escape")),
    ("bad-name", "family", GOOD.replace("family: sample", "family: core")),
    ("bad-name", "family", GOOD.replace("family: sample", 'family: "sample\\n"')),
    ("bad-name", "function", entry(suffix="a/../b")),
    ("bad-name", "function", entry("while")),
    ("bad-value", "did you mean `pure`", entry(effects="pur")),
    ("bad-value", "did you mean `warp`", entry(converges="wrap")),
    ("bad-spelling", "spelling", entry('op"x')),
    ("undeclared-operand", "did you mean `value`", entry("op $valeu", operands="{value: b32}")),
    ("unused-operand", "`b`", entry("op $a", operands="{a: b32, b: b32}")),
    ("undeclared-axis", "did you mean `type`", entry("op.<typ>", variants="[{type: a}]")),
    ("undeclared-axis", "`type`", entry("op.<type>")),
    ("unused-axis", "`b`", entry("op.<a>", variants="[{a: x, b: y}]")),
    ("missing-axis", "`b`", entry("op.<a>.<b>", variants="[{a: x, b: y}, {a: z}]")),
    ("unknown-table", "`a`", entry("op.<a.n>", variants="[{a: x}]")),
    ("unknown-row", "no row `y`", entry("op.<a.n>", "tables: {a: {x: {n: 1}}}", variants="[{a: y}]")),
    ("unknown-column", "`regs`", entry("op.<a.reg>", "tables: {a: {x: {regs: 1}}}", variants="[{a: x}]")),
    ("bad-placeholder", "whole number", entry("op.<n / 2>", variants="[{n: 3}]")),
    ("bad-placeholder", "whole number", entry("op.<2 / n>", variants="[{n: 0}]")),
    ("bad-placeholder", "can't be read", entry("op.<n ** n ** n>", variants="[{n: 99}]")),
    ("undeclared-axis", "__import__", entry('op.<__import__("os")>')),
    ("bad-range", "whole steps", entry("op.<n>", variants="[{n: 8..20 step 8}]")),
    ("bad-operand", "did you mean `global`", entry("op [$a]", operands="{a: const globl}")),
    ("bad-operand", "power of two", entry("op [$a]", operands="{a: global align 3}")),
    ("bad-operand", "no immediate", entry("op [$a]", operands="{a: global align $n}")),
    ("bad-operand", "can't be `out`", entry("op $a", operands="{a: out imm 0..1}")),
    ("bad-operand", "1 to 256", entry("op $a", operands="{a: b32 x 999999}")),
    ("bad-text", "braces", entry(body="'} .entry other() { op;'")),
    ("bad-text", "quote", entry(body="'op; \" : : ); evil('")),
    ("bad-text", "not finished", entry(body="op")),
    ("pure-access", "dereferences", entry("op $d, [$a]", operands="{d: out b32, a: global}", effects="pure")),
    ("no-result", "nothing", entry(effects="pure")),
    ("unnamed-invariant", "suffix", entry("op $d", operands="{d: out b32}", effects="invariant")),
    ("collective", "converges", entry("op.sync")),
    ("collective", "can't be `pure`", entry("op $d", operands="{d: out b32}", effects="pure", converges="warp")),
    ("lost-carry", "carry", entry("add.cc.u32 $d", operands="{d: out u32}")),
    ("duplicate-name", "twice", entry("op.<a>", variants="[{a: [x.y, 'x::y']}]")),
    ("duplicate-text", "same text", entry(suffix="<a>", variants="[{a: [x, y]}]")),
    (
        "bad-selector",
        "selects both",
        entry("op.<a>.<b>", variants="[{a: x, b: [y, z]}]", selector="{name: s, over: [a]}"),
    ),
    ("bad-selector", "kinds", entry("op.<a>", variants="[{a: [x, 1]}]", selector="s")),
    ("limit", "1 MiB", GOOD + "#" * (1 << 20)),
    ("limit", "20 levels", entry(variants="[" * 100_000 + "]" * 100_000)),
    ("limit", "aliases", LAUGHS),
    ("limit", "5,000", entry("op", variants=WIDE)),
    ("limit", "5,000", entry("op.<n>", variants="[{n: 0..999999999999}]")),
    ("limit", "200,000", GOOD + "  - {ptx: op.<n>, doc: D., effects: read, variants: [{n: 1..5000}]}\n" * 41),
]


@pytest.mark.parametrize(("rule", "words", "text"), MISTAKES, ids=[f"{rule} {words}" for rule, words, _ in MISTAKES])
def test_a_mistake_is_named(tmp_path, rule, words, text):
    said = [f"{finding.message} {finding.fix}" for finding in findings_of(tmp_path, text) if finding.rule == rule]
    assert any(words in each for each in said), findings_of(tmp_path, text)


def test_two_files_cannot_be_one_family(tmp_path):
    read_text(tmp_path, GOOD, "other.yml")
    assert [finding.rule for finding in findings_of(tmp_path, GOOD)] == ["duplicate-family"]


@pytest.fixture
def broken(project):
    project.write("catalog/a, b.yaml", entry(effects="pur") + "  - {ptx: other $x, doc: D., effects: read, bodi: x}\n")
    project.write("catalog/empty.yaml", "")
    return project


def test_all_findings_come_at_once_and_nothing_is_written(broken):
    before = broken.files()
    findings = broken.findings("gen")
    assert [(f["file"], f["line"], f["column"], f["rule"]) for f in findings] == [
        ("catalog/a, b.yaml", 8, 14, "bad-value"),
        ("catalog/a, b.yaml", 9, 45, "unknown-key"),
        ("catalog/empty.yaml", 1, 1, "empty-file"),
    ]
    assert findings[0]["text"] == "    effects: pur"
    assert broken.files() == before


def test_findings_as_text(broken):
    assert broken.run("gen", expect=1).stderr.splitlines()[:4] == [
        "catalog/a, b.yaml:8:14: error: `pur` is not a value of `effects` [bad-value]",
        "  |     effects: pur",
        "  |              ^",
        "  fix: did you mean `pure`?",
    ]


def test_findings_for_github(broken):
    lines = broken.run("gen", "--format", "github", expect=1).stdout.splitlines()
    assert len(lines) == 3
    assert lines[0].startswith("::error file=catalog/a%2C b.yaml,line=8,col=14,title=bad-value::")
    assert "%0Afix: did you mean" in lines[0]


@pytest.mark.parametrize("folder", [".", "catalog"])
def test_an_annotation_has_the_path_from_the_top_of_the_repository(broken, folder):
    (broken.root.parent / ".git").mkdir()
    said = catalog("gen", "--format", "github", cwd=broken.root / folder, expect=1).stdout
    assert said.startswith(f"::error file={broken.root.name}/catalog/a%2C b.yaml,line=8,")


def test_no_findings_is_an_empty_json_array(project):
    assert json.loads(project.run("gen", "--check", "--format", "json", expect=0).stdout) == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [("format = 2\n", "newer-format"), ("format = ", "bad-config"), ('format = 1\nname = "../x"', "bad-config")],
)
def test_a_bad_project_file(project, text, rule):
    project.write("ptx-catalog.toml", text)
    assert [finding["rule"] for finding in project.findings("gen")] == [rule]
